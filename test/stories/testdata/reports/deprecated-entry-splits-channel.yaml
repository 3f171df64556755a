story: The resolver finds two heads in a channel and says so only in an Event on the Namespace. The Subscription has no condition.
now: "2021-07-16T12:00:00Z"
state: Degraded
causes:
- Error InstallStalled Subscription/streams/amq-streams
says:
- multiple channel heads
advises:
- correct the catalog
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2021-04-17T12:00:00Z"}
status:
  desired: {version: 4.8.0, image: 'registry.example.com/ocp-release@sha256:48dd3b46c134f88efd635605cb8d22e6fb034af0a76917d7963dfa585343e52c'}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2021-04-17T13:05:00Z", message: Done applying 4.8.0}
  - {type: Failing, status: 'False', lastTransitionTime: "2021-04-17T13:05:00Z"}
  history:
  - state: Completed
    version: 4.8.0
    image: registry.example.com/ocp-release@sha256:48dd3b46c134f88efd635605cb8d22e6fb034af0a76917d7963dfa585343e52c
    startedTime: "2021-04-17T12:00:00Z"
    completionTime: "2021-04-17T13:05:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: amq-streams
  namespace: streams
  creationTimestamp: "2021-07-16T07:00:00Z"
  labels: {operators.coreos.com/amq-streams.streams: ''}
spec: {name: amq-streams, installPlanApproval: Automatic, source: redhat-operators, sourceNamespace: openshift-marketplace}
status:
  lastUpdated: "2021-07-16T07:00:00Z"
  catalogHealth:
  - catalogSourceRef: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, name: redhat-operators, namespace: openshift-marketplace}
    healthy: true
    lastUpdated: "2021-07-16T07:00:00Z"
  conditions:
  - type: CatalogSourcesUnhealthy
    status: 'False'
    lastTransitionTime: "2021-07-16T07:00:00Z"
    reason: AllCatalogSourcesHealthy
    message: all available catalogsources are healthy
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: redhat-operators, namespace: openshift-marketplace, creationTimestamp: "2021-04-17T12:00:00Z"}
spec: {sourceType: grpc, image: 'registry.example.com/redhat/redhat-operator-index:v4.8', displayName: redhat-operators}
status:
  connectionState: {address: 'redhat-operators.openshift-marketplace.svc:50051', lastConnect: "2021-07-16T11:56:00Z", lastObservedState: READY}
  registryService:
    createdAt: "2021-04-17T12:00:00Z"
    protocol: grpc
    serviceName: redhat-operators
    serviceNamespace: openshift-marketplace
    port: '50051'
---
apiVersion: v1
kind: Event
metadata: {name: streams.0eba9bce405f24f1, namespace: default, creationTimestamp: "2021-07-16T07:01:00Z"}
type: Warning
reason: ResolutionFailed
message: 'found multiple channel heads: [amqstreams.v1.6.2 amqstreams.v1.7.2], please check the `replaces`/`skipRange` fields of the operator bundles'
involvedObject: {apiVersion: v1, kind: Namespace, name: streams}
count: 900
lastTimestamp: "2021-07-16T11:58:00Z"
source: {component: operator-lifecycle-manager}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: streams, namespace: streams, creationTimestamp: "2021-04-17T12:00:00Z"}
spec: {targetNamespaces: [streams]}
status: {lastUpdated: "2021-04-17T12:00:00Z", namespaces: [streams]}
