story: Two hours after an upgrade the resolver still names the old CSV, which is gone.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error GhostCSV ClusterServiceVersion/team/widgets.v1.0.0
advises:
- catalog-operator
never:
- oc delete (csv|clusterserviceversion)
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
  name: widgets.v1.1.0
  namespace: team
  creationTimestamp: "2026-03-02T09:59:00Z"
  annotations: {operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"widgets","version":"1.1.0"}}]}'}
spec: {version: 1.1.0, replaces: widgets.v1.0.0}
status:
  phase: Succeeded
  reason: InstallSucceeded
  lastTransitionTime: "2026-03-02T10:00:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: widgets
  namespace: team
  creationTimestamp: "2026-03-02T09:59:00Z"
spec: {name: widgets, channel: stable, source: catalog, sourceNamespace: team}
status:
  state: AtLatestKnown
  currentCSV: widgets.v1.1.0
  installedCSV: widgets.v1.1.0
  conditions:
  - {type: ResolutionFailed, status: 'True', reason: ConstraintsNotSatisfiable, message: 'constraints not satisfiable: subscription widgets exists, subscription
      widgets requires @existing/team//widgets.v1.1.0, @existing/team//widgets.v1.0.0 and @existing/team//widgets.v1.1.0 originate from package widgets,
      clusterserviceversion widgets.v1.0.0 exists and is not referenced by a subscription'}
  lastUpdated: "2026-03-02T09:59:00Z"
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
    currentCSV: widgets.v1.1.0
    currentCSVDesc:
      version: 1.1.0
      installModes:
      - {type: OwnNamespace, supported: true}
      - {type: SingleNamespace, supported: true}
      - {type: MultiNamespace, supported: true}
      - {type: AllNamespaces, supported: true}
    entries:
    - {name: widgets.v1.1.0}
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
