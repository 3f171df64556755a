story: The plan of a first install failed after it made the CSV. Starting over must remove the Subscription before the CSV, and never
  the Subscription alone.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error InstallPlanFailed InstallPlan/team/install-a
never:
- (?s)oc delete (csv|clusterserviceversion).*oc delete subscription
- oc delete installplan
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
  creationTimestamp: "2026-03-02T11:00:00Z"
  annotations: {operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"widgets","version":"1.0.0"}}]}'}
spec: {version: 1.0.0}
status:
  phase: Pending
  reason: RequirementsNotMet
  lastTransitionTime: "2026-03-02T11:00:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: widgets
  namespace: team
  creationTimestamp: "2026-03-02T11:00:00Z"
spec: {name: widgets, channel: stable, source: catalog, sourceNamespace: team}
status:
  state: UpgradePending
  currentCSV: widgets.v1.0.0
  installPlanRef: {name: install-a, namespace: team}
  installedCSV: widgets.v1.0.0
  lastUpdated: "2026-03-02T11:00:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  name: install-a
  namespace: team
  creationTimestamp: "2026-03-02T11:00:00Z"
spec:
  approval: Automatic
  approved: true
  clusterServiceVersionNames: [widgets.v1.0.0]
status:
  phase: Failed
  conditions:
  - type: Installed
    status: 'False'
    lastTransitionTime: "2026-03-02T11:01:00Z"
    reason: InstallComponentFailed
    message: 'api-server resource not found installing ServiceMonitor widgets: GroupVersionKind monitoring.coreos.com/v1, Kind=ServiceMonitor not found
      on the cluster'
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
