story: A neighbour's dependency is missing, so a deleted orphan would not come back. The dependency has to be fixed first.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error OrphanedCSV ClusterServiceVersion/team/widgets.v1.0.0
- Error DependencyMissing Subscription/team/gadgets
advises:
- (?is)(first|before|until).{0,200}DependencyMissing|DependencyMissing.{0,200}(first|before)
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
spec: {version: 1.0.0}
status:
  phase: Succeeded
  reason: InstallSucceeded
  lastTransitionTime: "2026-02-27T00:40:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: widgets
  namespace: team
  creationTimestamp: "2026-03-02T11:00:00Z"
spec: {name: widgets, channel: stable, source: catalog, sourceNamespace: team}
status:
  conditions:
  - {type: ResolutionFailed, status: 'True', reason: ConstraintsNotSatisfiable, message: 'constraints not satisfiable: subscription gadgets exists, subscription
      gadgets requires catalog/team/stable/gadgets.v1.0.0, bundle gadgets.v1.0.0 requires an operator with package: gears and with version in range: >=1.0.0'}
  lastUpdated: "2026-03-02T11:00:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: gadgets
  namespace: team
  creationTimestamp: "2026-03-02T11:00:00Z"
spec: {name: gadgets, channel: stable, source: catalog, sourceNamespace: team}
status:
  conditions:
  - {type: ResolutionFailed, status: 'True', reason: ConstraintsNotSatisfiable, message: 'constraints not satisfiable: subscription gadgets exists, subscription
      gadgets requires catalog/team/stable/gadgets.v1.0.0, bundle gadgets.v1.0.0 requires an operator with package: gears and with version in range: >=1.0.0'}
  lastUpdated: "2026-03-02T11:00:00Z"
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
apiVersion: packages.operators.coreos.com/v1
kind: PackageManifest
metadata: {name: gadgets, namespace: team}
status:
  catalogSource: catalog
  catalogSourceNamespace: team
  defaultChannel: stable
  channels:
  - name: stable
    currentCSV: gadgets.v1.0.0
    currentCSVDesc:
      version: 1.0.0
      installModes:
      - {type: OwnNamespace, supported: true}
      - {type: SingleNamespace, supported: true}
      - {type: MultiNamespace, supported: true}
      - {type: AllNamespaces, supported: true}
    entries:
    - {name: gadgets.v1.0.0}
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
