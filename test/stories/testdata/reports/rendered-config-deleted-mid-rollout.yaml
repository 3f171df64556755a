story: The rendered config that a node is on was deleted during a rollout. The machine-config operator's complaint is a symptom.
now: "2021-06-22T16:00:00Z"
state: Degraded
causes:
- Error NodeDegraded Node/worker-1.lab.example.com
- Error NodeDegraded Node/worker-2.lab.example.com
symptoms:
- ClusterOperator/machine-config
- ClusterVersion/version
- MachineConfigPool/worker
says:
- which was deleted
advises:
- Point the node at the pool's configuration
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.7.16, image: 'registry.example.com/platform/release@sha256:2c150f17739a508c8d19ba024959e66f6ce403338ac1b8e586c64fcc5bdfba22'}
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2021-06-22T12:10:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator machine-config is degraded
  - type: Upgradeable
    status: 'False'
    lastTransitionTime: "2021-06-22T11:16:00Z"
    reason: DegradedPool
    message: 'Cluster operator machine-config should not be upgraded between minor versions: One or more machine config pools are degraded, please see `oc get mcp` for further
      details and resolve before upgrading'
  history:
  - state: Partial
    version: 4.7.16
    image: registry.example.com/platform/release@sha256:2c150f17739a508c8d19ba024959e66f6ce403338ac1b8e586c64fcc5bdfba22
    startedTime: "2021-06-22T10:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.7.13
    image: registry.example.com/platform/release@sha256:329c708479a38f48d2e678ce42db2beba8abc399e55d94a3d7124110cd9330dc
    startedTime: "2021-03-24T16:00:00Z"
    completionTime: "2021-03-24T16:40:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2021-03-24T16:00:00Z", reason: AsExpected}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2021-06-22T11:25:00Z"
    reason: RequiredPoolsFailed
    message: 'Unable to apply 4.7.16: timed out waiting for the condition during syncRequiredMachineConfigPools: error pool worker is not ready, retrying. Status: (pool degraded:
      true total: 3, ready 1, updated: 1, unavailable: 0)'
  - type: Upgradeable
    status: 'False'
    lastTransitionTime: "2021-06-22T11:16:00Z"
    reason: DegradedPool
    message: One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading
  versions: [{name: operator, version: 4.7.13}]
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1.lab.example.com
  creationTimestamp: "2021-03-24T16:00:00Z"
  labels:
    kubernetes.io/hostname: worker-1.lab.example.com
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    node-role.kubernetes.io/worker: ''
    node.openshift.io/os_id: rhcos
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-9f2a0b2f5d086aa31d61842c6cb6a117
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-9851238241441ec121b985c0c30a85fc
    machineconfiguration.openshift.io/state: Degraded
    machineconfiguration.openshift.io/reason: machineconfig.machineconfiguration.openshift.io "rendered-worker-9f2a0b2f5d086aa31d61842c6cb6a117" not found
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2021-03-24T16:00:00Z"
    reason: KubeletReady
    message: kubelet is posting ready status
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2.lab.example.com
  creationTimestamp: "2021-03-24T16:00:00Z"
  labels:
    kubernetes.io/hostname: worker-2.lab.example.com
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    node-role.kubernetes.io/worker: ''
    node.openshift.io/os_id: rhcos
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-9f2a0b2f5d086aa31d61842c6cb6a117
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-9f2a0b2f5d086aa31d61842c6cb6a117
    machineconfiguration.openshift.io/state: Degraded
    machineconfiguration.openshift.io/reason: machineconfig.machineconfiguration.openshift.io "rendered-worker-9f2a0b2f5d086aa31d61842c6cb6a117" not found
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2021-03-24T16:00:00Z"
    reason: KubeletReady
    message: kubelet is posting ready status
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
  creationTimestamp: "2021-03-24T16:00:00Z"
  labels: {machineconfiguration.openshift.io/mco-built-in: '', pools.operator.machineconfiguration.openshift.io/worker: ''}
spec:
  paused: false
  configuration: {name: rendered-worker-9851238241441ec121b985c0c30a85fc}
  machineConfigSelector: {matchLabels: {machineconfiguration.openshift.io/role: worker}}
  nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ''}}
status:
  configuration: {name: rendered-worker-9f2a0b2f5d086aa31d61842c6cb6a117}
  machineCount: 3
  updatedMachineCount: 1
  readyMachineCount: 1
  unavailableMachineCount: 0
  degradedMachineCount: 2
  conditions:
  - type: Updating
    status: 'True'
    lastTransitionTime: "2021-06-22T11:02:00Z"
    reason: ''
    message: All nodes are updating to rendered-worker-9851238241441ec121b985c0c30a85fc
  - type: NodeDegraded
    status: 'True'
    lastTransitionTime: "2021-06-22T11:14:00Z"
    reason: 2 nodes are reporting degraded status on sync
    message: 'Node worker-1.lab.example.com is reporting: "machineconfig.machineconfiguration.openshift.io \"rendered-worker-9f2a0b2f5d086aa31d61842c6cb6a117\" not found",
      Node worker-2.lab.example.com is reporting: "machineconfig.machineconfiguration.openshift.io \"rendered-worker-9f2a0b2f5d086aa31d61842c6cb6a117\" not found"'
  - {type: Degraded, status: 'True', lastTransitionTime: "2021-06-22T11:14:00Z", reason: '', message: ''}
