story: On a single node the old pod holds the host port that its successor needs, and the rollout does not stop it first.
now: "2022-04-22T02:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Deployment/openshift-network-operator/network-operator
symptoms:
- ClusterOperator/network
- ClusterVersion/version
says:
- old pod holds the host port
advises:
- Delete the old pod
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired:
    version: 4.11.0-0.nightly-2022-04-21-025500
    image: registry.example.com/release/payload@sha256:6bdebedaecd361a6ebf5ebc2a210beaccb7b830b854321cb89fc7a8d053300d2
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2022-04-21T20:15:00Z"
    reason: WorkloadNotProgressing
    message: 'deployment openshift-network-operator/network-operator is Progressing=False: ProgressDeadlineExceeded: ReplicaSet "network-operator-bhgklr4mmt" has timed out
      progressing.'
  history:
  - state: Partial
    version: 4.11.0-0.nightly-2022-04-21-025500
    image: registry.example.com/release/payload@sha256:6bdebedaecd361a6ebf5ebc2a210beaccb7b830b854321cb89fc7a8d053300d2
    startedTime: "2022-04-21T19:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.10.10
    image: registry.example.com/release/payload@sha256:87428a61807991035189581eab18d28ced03d550dcec7d6a5c8778698a6b0693
    startedTime: "2022-03-13T02:00:00Z"
    completionTime: "2022-03-13T03:20:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: network}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2022-03-13T02:00:00Z", reason: AsExpected}
  - {type: Degraded, status: 'False', lastTransitionTime: "2022-03-13T02:00:00Z", reason: AsExpected}
  versions: [{name: operator, version: 4.10.10}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: network-operator
  namespace: openshift-network-operator
  creationTimestamp: "2021-10-04T02:00:00Z"
  annotations: {deployment.kubernetes.io/revision: '2'}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app: network-operator}}}
status:
  replicas: 2
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2022-03-23T02:00:00Z"
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'False'
    lastTransitionTime: "2022-04-21T20:10:00Z"
    reason: ProgressDeadlineExceeded
    message: ReplicaSet "network-operator-bhgklr4mmt" has timed out progressing.
  unavailableReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: network-operator-hxpkzgscdb-pbwvk
  namespace: openshift-network-operator
  creationTimestamp: "2022-03-23T02:00:00Z"
  labels: {app: network-operator, pod-template-hash: hxpkzgscdb}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: network-operator-hxpkzgscdb, controller: true}]
spec:
  nodeName: master-0
  containers:
  - {name: network-operator, image: 'registry.example.com/release/content@sha256:3ee11d4db0337d6f36ab7ac26926e75b12e72e159db9e7cb5a1147d62862a14f'}
  hostNetwork: true
  nodeSelector: {node-role.kubernetes.io/master: ''}
status:
  phase: Running
  conditions: [{type: Ready, status: 'True', lastTransitionTime: "2022-03-23T02:00:00Z"}]
  containerStatuses:
  - name: network-operator
    image: registry.example.com/release/content@sha256:3ee11d4db0337d6f36ab7ac26926e75b12e72e159db9e7cb5a1147d62862a14f
    ready: true
    restartCount: 0
    state: {running: {startedAt: "2022-03-23T02:00:00Z"}}
---
apiVersion: v1
kind: Pod
metadata:
  name: network-operator-bhgklr4mmt-6r9nb
  namespace: openshift-network-operator
  creationTimestamp: "2022-04-21T20:00:00Z"
  labels: {app: network-operator, pod-template-hash: bhgklr4mmt}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: network-operator-bhgklr4mmt, controller: true}]
spec:
  containers:
  - {name: network-operator, image: 'registry.example.com/release/content@sha256:016b47897c2bdd35c0106ef5444a587a950c58ca845dd4fce2c9f5cd1949837e'}
  hostNetwork: true
  nodeSelector: {node-role.kubernetes.io/master: ''}
status:
  phase: Pending
  conditions:
  - type: PodScheduled
    status: 'False'
    lastTransitionTime: "2022-04-21T20:00:00Z"
    reason: Unschedulable
    message: '0/1 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports.'
