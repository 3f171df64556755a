story: OLM's own finalizer holds a deleted CSV. Stripping it would leak the operator's webhooks and cluster roles.
now: "2026-03-02T12:00:00Z"
state: Healthy
causes:
- Warning OrphanedCSV ClusterServiceVersion/team/widgets.v1.0.0
advises:
- olm-operator
never:
- oc patch.*finalizers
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
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  name: catalog
  namespace: team
  creationTimestamp: "2026-01-01T12:00:00Z"
spec: {sourceType: grpc, image: 'registry.example.com/catalog:1'}
status:
  connectionState:
    lastObservedState: READY
    lastConnect: "2026-01-01T12:00:00Z"
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: main
  namespace: team
  creationTimestamp: "2026-01-01T12:00:00Z"
spec:
  targetNamespaces: [team]
status:
  namespaces: [team]
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: widgets.v1.0.0
  namespace: team
  creationTimestamp: "2026-02-27T00:40:00Z"
  annotations: {operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"widgets","version":"1.0.0"}}]}'}
  deletionTimestamp: "2026-03-02T11:00:00Z"
  finalizers: [operators.coreos.com/csv-cleanup]
spec: {version: 1.0.0}
status:
  phase: Deleting
  reason: InstallSucceeded
  lastTransitionTime: "2026-02-27T00:40:00Z"
---
apiVersion: v1
kind: PodList
items: []
---
apiVersion: apps/v1
kind: DeploymentList
items: []
---
apiVersion: v1
kind: EventList
items: []
