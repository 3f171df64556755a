story: A catalog's pod cannot pull its image, so the catalog never answers.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Pod/team/catalog-r8w2n
symptoms:
- CatalogSource/team/catalog
advises:
- (?i)secret
never:
- rollout restart.*catalog-operator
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
    lastObservedState: TRANSIENT_FAILURE
    lastConnect: "2026-03-02T11:00:00Z"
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
kind: Subscription
metadata:
  name: widgets
  namespace: team
  creationTimestamp: "2026-02-27T00:40:00Z"
spec: {name: widgets, channel: stable, source: catalog, sourceNamespace: team}
status:
  state: AtLatestKnown
  currentCSV: widgets.v1.0.0
  installedCSV: widgets.v1.0.0
  lastUpdated: "2026-02-27T00:40:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: widgets.v1.0.0
  namespace: team
  creationTimestamp: "2026-02-27T00:40:00Z"
  annotations: {operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"widgets","version":"1.0.0"}}]}'}
spec: {version: 1.0.0}
status:
  phase: Succeeded
  reason: InstallSucceeded
  lastTransitionTime: "2026-02-27T00:40:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: catalog-r8w2n
  namespace: team
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {olm.catalogSource: catalog}
spec:
  nodeName: worker-0
  containers:
  - {name: main, image: 'registry.example.com/catalog:1'}
status:
  phase: Pending
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2026-03-02T10:00:00Z"
  containerStatuses:
  - name: main
    ready: false
    restartCount: 0
    state:
      waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/catalog:1": ErrImagePull: initializing source docker://registry.example.com/catalog:1:
          reading manifest 1 in registry.example.com/catalog: unauthorized: authentication required'}
---
apiVersion: apps/v1
kind: DeploymentList
items: []
---
apiVersion: v1
kind: EventList
items: []
---
apiVersion: packages.operators.coreos.com/v1
kind: PackageManifestList
items: []
