story: Only console cannot reach its route. Authentication reaches its own, so the shared path works.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorUnavailable ClusterOperator/console
nearMissOf:
- RoutesUnreachable
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.19.2, image: 'registry.example.com/release:4.19.2'}
  history:
  - state: Completed
    version: 4.19.2
    image: registry.example.com/release:4.19.2
    startedTime: "2026-01-01T12:00:00Z"
    completionTime: "2026-01-01T13:00:00Z"
  conditions:
  - type: Failing
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: authentication}
status:
  versions:
  - {name: operator, version: 4.19.2}
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  - type: Degraded
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: console}
status:
  versions:
  - {name: operator, version: 4.19.2}
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: "2026-03-02T11:15:00Z"
    reason: RouteHealth_FailedGet
    message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.example.com): Get "https://console-openshift-console.apps.example.com/healthz":
      dial tcp: lookup console-openshift-console.apps.example.com on 172.30.0.10:53: no such host'
  - type: Degraded
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: ingress}
status:
  versions:
  - {name: operator, version: 4.19.2}
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  - type: Degraded
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: v1
kind: PodList
items: []
---
apiVersion: apps/v1
kind: DeploymentList
items: []
---
apiVersion: apps/v1
kind: DaemonSetList
items: []
---
apiVersion: apps/v1
kind: StatefulSetList
items: []
---
apiVersion: v1
kind: EventList
items: []
