story: The ingress VIP is on a node without a router, so every route probe is refused. Three operators complain of one fault.
now: "2021-12-25T23:00:00Z"
state: Degraded
causes:
- Error RoutesUnreachable ClusterOperator/ingress
symptoms:
- ClusterOperator/authentication
- ClusterOperator/console
- ClusterOperator/ingress
- ClusterVersion/version
says:
- does not get to the routers
advises:
- keepalived
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired:
    version: 4.8.0-0.okd-2021-10-24-061736
    image: registry.example.com/release/payload@sha256:a3ccaa33afc9a8a3a77ca8a55bb5a0ec3dd273e4d2519745f40885cf484cbcbd
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2021-12-25T18:50:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator ingress is degraded
  history:
  - state: Partial
    version: 4.8.0-0.okd-2021-10-24-061736
    image: registry.example.com/release/payload@sha256:a3ccaa33afc9a8a3a77ca8a55bb5a0ec3dd273e4d2519745f40885cf484cbcbd
    startedTime: "2021-12-25T16:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.7.0-0.okd-2021-09-19-013247
    image: registry.example.com/release/payload@sha256:b17a2866f361cf9f02ac3f5e494563ef9d28927a87585bc1fa3fcc18468d5dba
    startedTime: "2021-11-15T23:00:00Z"
    completionTime: "2021-11-16T00:20:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: authentication}
status:
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: "2021-12-25T18:07:00Z"
    reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
    message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.lab.example.com/healthz": dial tcp 192.0.2.6:443: connect: connection
      refused'
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2021-12-25T18:07:00Z"
    reason: OAuthServerRouteEndpointAccessibleController_SyncError
    message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.lab.example.com/healthz": dial tcp 192.0.2.6:443: connect: connection
      refused'
  versions: [{name: operator, version: 4.8.0-0.okd-2021-10-24-061736}]
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: console}
status:
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: "2021-12-25T18:07:00Z"
    reason: RouteHealth_FailedGet
    message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.lab.example.com): Get "https://console-openshift-console.apps.lab.example.com":
      dial tcp 192.0.2.6:443: connect: connection refused'
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2021-12-25T18:07:00Z"
    reason: RouteHealth_FailedGet
    message: 'RouteHealthDegraded: failed to GET route (https://console-openshift-console.apps.lab.example.com): Get "https://console-openshift-console.apps.lab.example.com":
      dial tcp 192.0.2.6:443: connect: connection refused'
  versions: [{name: operator, version: 4.8.0-0.okd-2021-10-24-061736}]
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: ingress}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2021-11-15T23:00:00Z", reason: AsExpected}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2021-12-25T18:10:00Z"
    reason: IngressDegraded
    message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=False
      (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)'
  versions: [{name: operator, version: 4.8.0-0.okd-2021-10-24-061736}]
