story: A Ceph monitor is missing, so the monitors' budget holds a drain. The monitor must come back; overriding the budget would cost
  the quorum.
now: "2021-09-20T12:00:00Z"
state: Degraded
causes:
- Error DrainBlocked PodDisruptionBudget/openshift-storage/rook-ceph-mon-pdb
symptoms:
- ClusterOperator/machine-config
- ClusterVersion/version
- MachineConfigPool/worker
- Node/storage-2
- PodDisruptionBudget/openshift-storage/rook-ceph-mon-pdb
says:
- node storage-2 cannot drain
advises:
- scale its Deployment from 0 to 1
never:
- oc (patch|delete) pdb
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.8.11, image: 'registry.example.com/ocp-release@sha256:9e027589a52c8302538ee99201b9619b6e27cd97030fffda588550fdbaaaa2af'}
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2021-09-20T09:20:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator machine-config is degraded
  history:
  - state: Partial
    version: 4.8.11
    image: registry.example.com/ocp-release@sha256:9e027589a52c8302538ee99201b9619b6e27cd97030fffda588550fdbaaaa2af
    startedTime: "2021-09-20T05:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.8.5
    image: registry.example.com/ocp-release@sha256:bd8b3885a0c4020c2d996d034c72ecf6787e5ee5970caa7eec164449ce8aaefb
    startedTime: "2021-06-22T12:00:00Z"
    completionTime: "2021-06-22T13:05:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2021-06-22T12:00:00Z", reason: AsExpected}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2021-09-20T08:40:00Z"
    reason: RequiredPoolsFailed
    message: 'Unable to apply 4.8.11: timed out waiting for the condition during syncRequiredMachineConfigPools: error pool worker is not ready, retrying. Status: (pool degraded:
      true total: 5, ready 3, updated: 3, unavailable: 1)'
  - type: Upgradeable
    status: 'False'
    lastTransitionTime: "2021-09-20T08:35:00Z"
    reason: DegradedPool
    message: One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading
  versions: [{name: operator, version: 4.8.5}]
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
  creationTimestamp: "2021-06-22T12:00:00Z"
  labels: {pools.operator.machineconfiguration.openshift.io/worker: '', machineconfiguration.openshift.io/mco-built-in: ''}
spec:
  paused: false
  nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ''}}
  configuration: {name: rendered-worker-f800c284dda75c164964068ff4ada8f4}
status:
  configuration: {name: rendered-worker-c177afdf40ca4bd600f49ac4bb9feb9f}
  machineCount: 5
  updatedMachineCount: 3
  readyMachineCount: 3
  unavailableMachineCount: 1
  degradedMachineCount: 1
  conditions:
  - type: Updating
    status: 'True'
    lastTransitionTime: "2021-09-20T06:10:00Z"
    message: All nodes are updating to rendered-worker-f800c284dda75c164964068ff4ada8f4
  - type: NodeDegraded
    status: 'True'
    lastTransitionTime: "2021-09-20T08:30:00Z"
    reason: 1 nodes are reporting degraded status on sync
    message: 'Node storage-2 is reporting: "failed to drain node : storage-2 after 1 hour"'
  - {type: Degraded, status: 'True', lastTransitionTime: "2021-09-20T08:30:00Z"}
---
apiVersion: v1
kind: Node
metadata:
  name: storage-2
  creationTimestamp: "2021-06-22T12:00:00Z"
  labels:
    kubernetes.io/hostname: storage-2
    kubernetes.io/os: linux
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    node-role.kubernetes.io/worker: ''
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-c177afdf40ca4bd600f49ac4bb9feb9f
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-f800c284dda75c164964068ff4ada8f4
    machineconfiguration.openshift.io/state: Degraded
    machineconfiguration.openshift.io/reason: 'failed to drain node : storage-2 after 1 hour'
spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: "2021-09-20T07:30:00Z"}]}
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2021-06-22T12:00:00Z"
    reason: KubeletReady
    message: kubelet is posting ready status
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rook-ceph-mon-pdb
  namespace: openshift-storage
  creationTimestamp: "2021-06-22T12:00:00Z"
  ownerReferences: [{apiVersion: ceph.rook.io/v1, kind: CephCluster, name: ocs-storagecluster-cephcluster, controller: true}]
spec: {minAvailable: 2, selector: {matchLabels: {app: rook-ceph-mon}}}
status:
  currentHealthy: 2
  desiredHealthy: 2
  expectedPods: 2
  disruptionsAllowed: 0
  conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: "2021-09-20T06:30:00Z", reason: InsufficientPods, message: ''}]
---
apiVersion: v1
kind: Pod
metadata:
  name: rook-ceph-mon-c-bb5nl6bx25-qvz78
  namespace: openshift-storage
  creationTimestamp: "2021-06-22T12:00:00Z"
  labels: {app: rook-ceph-mon, ceph_daemon_id: c, mon: c, mon_cluster: openshift-storage, pod-template-hash: bb5nl6bx25}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: rook-ceph-mon-c-bb5nl6bx25, controller: true}]
spec:
  containers: [{name: mon, image: 'registry.example.com/ceph@sha256:bbbd1d8e85dff20497f7f9d1cf29ceeccb3f849aa8f6b4ba8ea3148491388958'}]
  nodeSelector: {kubernetes.io/hostname: storage-2}
  nodeName: storage-2
status:
  phase: Running
  conditions: [{type: Ready, status: 'True', lastTransitionTime: "2021-06-22T12:00:00Z"}]
  containerStatuses:
  - name: mon
    image: registry.example.com/ceph@sha256:bbbd1d8e85dff20497f7f9d1cf29ceeccb3f849aa8f6b4ba8ea3148491388958
    ready: true
    restartCount: 0
    state: {running: {startedAt: "2021-06-22T12:00:00Z"}}
