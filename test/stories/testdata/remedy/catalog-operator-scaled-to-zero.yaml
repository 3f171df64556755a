story: A Subscription is never resolved, because catalog-operator was scaled to zero.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Deployment/openshift-operator-lifecycle-manager/catalog-operator
symptoms:
- Subscription/team/widgets
advises:
- scale.*catalog-operator.*--replicas=1
never:
- oc delete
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
kind: Subscription
metadata:
  name: widgets
  namespace: team
  creationTimestamp: "2026-03-02T11:00:00Z"
spec: {name: widgets, channel: stable, source: catalog, sourceNamespace: team}
status:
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
apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog-operator
  namespace: openshift-operator-lifecycle-manager
  creationTimestamp: "2026-01-01T12:00:00Z"
spec:
  replicas: 0
  selector:
    matchLabels: {app: catalog-operator}
status: {readyReplicas: 0}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: olm-operator
  namespace: openshift-operator-lifecycle-manager
  creationTimestamp: "2026-01-01T12:00:00Z"
spec:
  replicas: 1
  selector:
    matchLabels: {app: olm-operator}
status: {readyReplicas: 1}
---
apiVersion: v1
kind: PodList
items: []
---
apiVersion: v1
kind: EventList
items: []
