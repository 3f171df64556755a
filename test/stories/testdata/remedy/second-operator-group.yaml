story: A second OperatorGroup was added, and OLM rewrote the CSV's annotation to it. The older group is the one to keep.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error OperatorGroupInvalid Namespace/team
advises:
- delete \S*/added
never:
- delete \S*/main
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
  annotations: {olm.providedAPIs: Widget.v1.example.com}
spec:
  targetNamespaces: [team]
status:
  namespaces: [team]
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: added
  namespace: team
  creationTimestamp: "2026-03-02T11:00:00Z"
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
  annotations: {operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"widgets","version":"1.0.0"}}]}', olm.operatorGroup: added}
spec: {version: 1.0.0}
status:
  phase: Failed
  reason: TooManyOperatorGroups
  lastTransitionTime: "2026-03-02T11:00:00Z"
---
apiVersion: packages.operators.coreos.com/v1
kind: PackageManifest
metadata: {name: widgets, namespace: team}
status:
  catalogSource: catalog
  catalogSourceNamespace: team
  defaultChannel: stable
  channels:
  - name: stable
    currentCSV: widgets.v1.0.0
    currentCSVDesc:
      version: 1.0.0
      installModes:
      - {type: OwnNamespace, supported: true}
      - {type: SingleNamespace, supported: true}
      - {type: MultiNamespace, supported: true}
      - {type: AllNamespaces, supported: true}
    entries:
    - {name: widgets.v1.0.0}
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
