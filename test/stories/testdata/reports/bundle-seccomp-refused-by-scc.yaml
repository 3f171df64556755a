story: An operator's Deployment sets a seccomp profile that no SCC open to it allows. The long refusal must keep the part that says
  so.
now: "2023-06-01T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Deployment/openshift-operators/obo-prometheus-operator
symptoms:
- ClusterServiceVersion/openshift-operators/observability-operator.v0.0.21
says:
- seccomp may not be set
advises:
- narrowest SCC
- fixed version
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.10.59, image: 'registry.example.com/ocp-release@sha256:76d2dfc488d6aca9f4eda43b71c4494a6b3ee15b01732e92095eaff02f5eb068'}
  conditions: []
  history:
  - state: Completed
    version: 4.10.59
    image: registry.example.com/ocp-release@sha256:76d2dfc488d6aca9f4eda43b71c4494a6b3ee15b01732e92095eaff02f5eb068
    startedTime: "2023-03-03T12:00:00Z"
    completionTime: "2023-03-03T13:05:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: observability-operator.v0.0.21
  namespace: openshift-operators
  creationTimestamp: "2023-06-01T07:02:00Z"
  labels: {operators.coreos.com/observability-operator.openshift-operators: ''}
  annotations:
    olm.operatorGroup: global-operators
    olm.operatorNamespace: openshift-operators
    olm.targetNamespaces: ''
    operatorframework.io/properties: '{"properties": [{"type": "olm.package", "value": {"packageName": "observability-operator", "version": "0.0.21"}}]}'
spec: {version: 0.0.21, installModes: [{type: OwnNamespace, supported: true}, {type: AllNamespaces, supported: true}]}
status:
  phase: Failed
  reason: InstallCheckFailed
  message: 'install failed: deployment obo-prometheus-operator not ready before timeout: deployment "obo-prometheus-operator" exceeded its progress deadline'
  lastTransitionTime: "2023-06-01T07:12:00Z"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: obo-prometheus-operator
  namespace: openshift-operators
  creationTimestamp: "2023-06-01T07:02:00Z"
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: observability-operator.v0.0.21, controller: false}]
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app: obo-prometheus-operator}}}
status:
  unavailableReplicas: 1
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: "2023-06-01T07:02:00Z"
    reason: MinimumReplicasUnavailable
    message: Deployment does not have minimum availability.
  - type: Progressing
    status: 'False'
    lastTransitionTime: "2023-06-01T07:12:00Z"
    reason: ProgressDeadlineExceeded
    message: ReplicaSet "obo-prometheus-operator-ll7jpplv76" has timed out progressing.
  - type: ReplicaFailure
    status: 'True'
    lastTransitionTime: "2023-06-01T07:02:00Z"
    reason: FailedCreate
    message: 'pods "obo-prometheus-operator-ll7jpplv76-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable
      by user or serviceaccount, pod.metadata.annotations.seccomp.security.alpha.kubernetes.io/pod: Forbidden: seccomp may not be set, pod.metadata.annotations.container.seccomp.security.alpha.kubernetes.io/obo-prometheus-operator:
      Forbidden: seccomp may not be set, provider "nonroot": Forbidden: not usable by user or serviceaccount, provider "hostmount-anyuid": Forbidden: not usable by user or
      serviceaccount, provider "machine-api-termination-handler": Forbidden: not usable by user or serviceaccount, provider "hostnetwork": Forbidden: not usable by user or
      serviceaccount, provider "hostaccess": Forbidden: not usable by user or serviceaccount, provider "node-exporter": Forbidden: not usable by user or serviceaccount, provider
      "privileged": Forbidden: not usable by user or serviceaccount]'
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: observability-catalog, namespace: openshift-marketplace, creationTimestamp: "2023-03-03T12:00:00Z"}
spec: {sourceType: grpc, image: 'registry.example.com/observability/catalog:latest'}
status:
  connectionState: {address: 'observability-catalog.openshift-marketplace.svc:50051', lastConnect: "2023-06-01T11:56:00Z", lastObservedState: READY}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: global-operators, namespace: openshift-operators, creationTimestamp: "2023-03-03T12:00:00Z"}
spec: {}
status: {lastUpdated: "2023-03-03T12:00:00Z", namespaces: ['']}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: observability-operator
  namespace: openshift-operators
  creationTimestamp: "2023-06-01T07:00:00Z"
  labels: {operators.coreos.com/observability-operator.openshift-operators: ''}
spec: {name: observability-operator, installPlanApproval: Automatic, source: observability-catalog, sourceNamespace: openshift-marketplace}
status:
  lastUpdated: "2023-06-01T07:00:00Z"
  conditions:
  - type: CatalogSourcesUnhealthy
    status: 'False'
    lastTransitionTime: "2023-06-01T07:00:00Z"
    reason: AllCatalogSourcesHealthy
    message: all available catalogsources are healthy
  installedCSV: observability-operator.v0.0.21
  state: AtLatestKnown
  installPlanGeneration: 1
  currentCSV: observability-operator.v0.0.21
