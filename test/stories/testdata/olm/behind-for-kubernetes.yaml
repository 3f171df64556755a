story: The channel's head needs a newer Kubernetes than the cluster has.
now: "2026-03-02T12:00:00Z"
state: Healthy
causes:
- Warning BehindChannel Subscription/team/widgets
says:
- 1\.33\.0.*1\.32\.5
advises:
- Update the cluster
never:
- reinstall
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
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: kube-apiserver}
status:
  versions:
  - {name: operator, version: 4.19.2}
  - {name: kube-apiserver, version: 1.32.5}
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  - type: Degraded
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
  creationTimestamp: "2026-02-27T00:40:00Z"
spec: {name: widgets, channel: stable, source: catalog, sourceNamespace: team}
status:
  state: AtLatestKnown
  currentCSV: widgets.v1.0.0
  installedCSV: widgets.v1.0.0
  lastUpdated: "2026-02-27T00:40:00Z"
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
    currentCSV: widgets.v2.0.0
    currentCSVDesc:
      version: 2.0.0
      installModes:
      - {type: OwnNamespace, supported: true}
      - {type: SingleNamespace, supported: true}
      - {type: MultiNamespace, supported: true}
      - {type: AllNamespaces, supported: true}
      minKubeVersion: 1.33.0
    entries:
    - {name: widgets.v2.0.0}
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
