story: The catalog names a bundle differently from its CSV. Recreating the Subscription after the CSV is fixed would orphan the new
  one.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error InstallPlanMismatch Subscription/team/widgets
advises:
- Do not recreate the Subscription
never:
- oc delete subscription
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
  phase: Succeeded
  reason: InstallSucceeded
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
  currentCSV: widgets-bundle.v1.0.0
  installPlanRef: {name: install-a, namespace: team}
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
status: {phase: Complete}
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
