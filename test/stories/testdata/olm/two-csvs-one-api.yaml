story: An operator is installed for one namespace while another copy serves the same API for all. The finding names the other one.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error CSVNotReady ClusterServiceVersion/team/widgets.v1.0.0
says:
- other/widgets\.v1\.1\.0
never:
- oc delete .*-n other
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
kind: CatalogSource
metadata:
  name: catalog
  namespace: other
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
  name: all
  namespace: other
  creationTimestamp: "2026-01-01T12:00:00Z"
  annotations: {olm.providedAPIs: Widget.v1.example.com}
spec: {}
status:
  namespaces: ['']
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: widgets
  namespace: team
  creationTimestamp: "2026-03-02T11:00:00Z"
spec: {name: widgets, channel: stable, source: catalog, sourceNamespace: team}
status:
  state: AtLatestKnown
  currentCSV: widgets.v1.0.0
  installedCSV: widgets.v1.0.0
  lastUpdated: "2026-03-02T11:00:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: widgets.v1.0.0
  namespace: team
  creationTimestamp: "2026-03-02T11:00:00Z"
  annotations: {operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"widgets","version":"1.0.0"}}]}'}
spec:
  version: 1.0.0
  customresourcedefinitions:
    owned:
    - {name: widgets.example.com, kind: Widget, version: v1}
status:
  phase: Failed
  reason: InterOperatorGroupOwnerConflict
  lastTransitionTime: "2026-03-02T11:00:00Z"
  message: intersecting operatorgroups provide the same apis
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: widgets
  namespace: other
  creationTimestamp: "2026-02-27T00:40:00Z"
spec: {name: widgets, channel: stable, source: catalog, sourceNamespace: other}
status:
  state: AtLatestKnown
  currentCSV: widgets.v1.1.0
  installedCSV: widgets.v1.1.0
  lastUpdated: "2026-02-27T00:40:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: widgets.v1.1.0
  namespace: other
  creationTimestamp: "2026-02-27T00:40:00Z"
  annotations: {operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"widgets","version":"1.1.0"}}]}'}
spec:
  version: 1.1.0
  customresourcedefinitions:
    owned:
    - {name: widgets.example.com, kind: Widget, version: v1}
status:
  phase: Succeeded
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
---
apiVersion: packages.operators.coreos.com/v1
kind: PackageManifestList
items: []
