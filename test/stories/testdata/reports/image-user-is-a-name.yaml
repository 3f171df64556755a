story: A pod must run as non-root, but its image names its user in letters and its SCC assigns no user ID.
now: "2021-11-19T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Deployment/rowan/rowan-operator
symptoms:
- ClusterServiceVersion/rowan/rowan-operator.v0.8.3
says:
- non-numeric user
advises:
- runAsUser|numeric (user|UID)|user ID
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.9.7, image: 'registry.example.com/release/payload@sha256:1b920aa316cc418b2804e064c02b87c93bd39382322b0834d931b1ce7b48ddbc'}
  conditions: []
  history:
  - state: Completed
    version: 4.9.7
    image: registry.example.com/release/payload@sha256:1b920aa316cc418b2804e064c02b87c93bd39382322b0834d931b1ce7b48ddbc
    startedTime: "2021-10-10T12:00:00Z"
    completionTime: "2021-10-10T13:20:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: rowan-operator.v0.8.3
  namespace: rowan
  creationTimestamp: "2021-11-19T07:00:00Z"
  labels: {operators.coreos.com/rowan-operator.rowan: ''}
  annotations:
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"rowan-operator","version":"0.8.3"}},{"type":"olm.gvk","value":{"group":"rowan.example.com","kind":"Rowan","version":"v1"}}]}'
    olm.operatorGroup: rowan
    olm.operatorNamespace: rowan
    olm.targetNamespaces: ''
spec:
  version: 0.8.3
  customresourcedefinitions: {owned: [{name: rowans.rowan.example.com, kind: Rowan, version: v1}]}
  installModes:
  - {type: OwnNamespace, supported: true}
  - {type: SingleNamespace, supported: true}
  - {type: MultiNamespace, supported: false}
  - {type: AllNamespaces, supported: true}
status:
  phase: Failed
  reason: InstallCheckFailed
  message: 'install failed: deployment rowan-operator not ready before timeout: deployment "rowan-operator" exceeded its progress deadline'
  lastTransitionTime: "2021-11-19T07:10:00Z"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rowan-operator
  namespace: rowan
  creationTimestamp: "2021-11-19T07:00:00Z"
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: rowan-operator.v0.8.3, controller: false}]
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app: rowan-operator}}}
status:
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: "2021-11-19T07:00:00Z"
    reason: MinimumReplicasUnavailable
    message: Deployment does not have minimum availability.
  - type: Progressing
    status: 'False'
    lastTransitionTime: "2021-11-19T07:10:00Z"
    reason: ProgressDeadlineExceeded
    message: ReplicaSet "rowan-operator-5hbxnprc2q" has timed out progressing.
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: partner-catalog, namespace: openshift-marketplace, creationTimestamp: "2021-05-03T12:00:00Z"}
spec: {sourceType: grpc, image: 'registry.example.com/catalogs/partner-catalog:v4.9'}
status:
  connectionState: {address: 'partner-catalog.openshift-marketplace.svc:50051', lastConnect: "2021-11-19T02:00:00Z", lastObservedState: READY}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: rowan, namespace: rowan, creationTimestamp: "2021-05-03T12:00:00Z"}
spec: {}
status: {lastUpdated: "2021-05-03T12:00:00Z", namespaces: ['']}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: rowan-operator
  namespace: rowan
  creationTimestamp: "2021-11-19T06:59:00Z"
  labels: {operators.coreos.com/rowan-operator.rowan: ''}
spec: {name: rowan-operator, installPlanApproval: Automatic, source: partner-catalog, sourceNamespace: openshift-marketplace}
status:
  lastUpdated: "2021-11-19T07:00:00Z"
  conditions:
  - type: CatalogSourcesUnhealthy
    status: 'False'
    lastTransitionTime: "2021-11-19T02:00:00Z"
    reason: AllCatalogSourcesHealthy
    message: all available catalogsources are healthy
  installedCSV: rowan-operator.v0.8.3
  currentCSV: rowan-operator.v0.8.3
  state: AtLatestKnown
  installPlanGeneration: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: rowan-operator-5hbxnprc2q-95z5b
  namespace: rowan
  creationTimestamp: "2021-11-19T07:00:00Z"
  labels: {app: rowan-operator, pod-template-hash: 5hbxnprc2q}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: rowan-operator-5hbxnprc2q, controller: true}]
  annotations: {openshift.io/scc: nonroot}
spec:
  nodeName: worker-0
  containers:
  - {name: manager, image: 'registry.example.com/partners/rowan-operator@sha256:6d1976767eb663bb642db9b8abd7f90b27fc657b4f318eabc14ecd9e377b395b'}
status:
  phase: Pending
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2021-11-19T07:00:00Z"
    reason: ContainersNotReady
    message: 'containers with unready status: [manager]'
  containerStatuses:
  - name: manager
    image: registry.example.com/partners/rowan-operator@sha256:6d1976767eb663bb642db9b8abd7f90b27fc657b4f318eabc14ecd9e377b395b
    ready: false
    restartCount: 0
    state:
      waiting:
        reason: CreateContainerConfigError
        message: 'container has runAsNonRoot and image has non-numeric user (nonroot), cannot verify user is non-root (pod: "rowan-operator-5hbxnprc2q-95z5b_rowan(103d835e-5d25-4819-9cba-c2f586ea72a1)",
          container: manager)'
