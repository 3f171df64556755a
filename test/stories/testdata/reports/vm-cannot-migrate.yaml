story: A virtual machine on local storage asks to be migrated on eviction and cannot be, so its budget holds the drain.
now: "2023-07-05T12:00:00Z"
state: Degraded
causes:
- Error DrainBlocked PodDisruptionBudget/lab-vms/kubevirt-disruption-budget-n6w2x
symptoms:
- ClusterOperator/machine-config
- ClusterVersion/version
- MachineConfigPool/worker
- Node/worker-1
- PodDisruptionBudget/lab-vms/kubevirt-disruption-budget-n6w2x
says:
- cannot drain
advises:
- evictionStrategy|virtctl stop
never:
- oc delete pdb
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.12.23, image: 'registry.example.com/ocp-release@sha256:4c7f02fbaf05a5a45001e2f0579e645a2a34fdfc4bfec456b366ceea6d18eca7'}
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2023-07-05T07:45:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator machine-config is degraded
  history:
  - state: Completed
    version: 4.12.23
    image: registry.example.com/ocp-release@sha256:4c7f02fbaf05a5a45001e2f0579e645a2a34fdfc4bfec456b366ceea6d18eca7
    startedTime: "2023-07-05T05:00:00Z"
    completionTime: "2023-07-05T07:05:00Z"
  - state: Completed
    version: 4.12.20
    image: registry.example.com/ocp-release@sha256:60270ee3af4bafbc6090a2da407c600186417f3051a3155b3ac6d6277dd2d9c0
    startedTime: "2023-04-06T12:00:00Z"
    completionTime: "2023-04-06T13:05:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2023-04-06T12:00:00Z", reason: AsExpected}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2023-07-05T07:38:00Z"
    reason: RequiredPoolsFailed
    message: 'Failed to resync 4.12.23 because: error during syncRequiredMachineConfigPools: [timed out waiting for the condition, error pool worker is not ready, retrying.
      Status: (pool degraded: true total: 3, ready 1, updated: 1, unavailable: 1)]'
  - type: Upgradeable
    status: 'False'
    lastTransitionTime: "2023-07-05T07:26:00Z"
    reason: DegradedPool
    message: One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading
  versions: [{name: operator, version: 4.12.23}]
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
  creationTimestamp: "2023-04-06T12:00:00Z"
  labels: {pools.operator.machineconfiguration.openshift.io/worker: '', machineconfiguration.openshift.io/mco-built-in: ''}
spec:
  paused: false
  nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ''}}
  configuration: {name: rendered-worker-db43a9c036e7ff66006f5f3161204c60}
status:
  configuration: {name: rendered-worker-624732114714416ae64eed026cf7712a}
  machineCount: 3
  updatedMachineCount: 1
  readyMachineCount: 1
  unavailableMachineCount: 1
  degradedMachineCount: 1
  conditions:
  - type: Updating
    status: 'True'
    lastTransitionTime: "2023-07-05T06:10:00Z"
    message: All nodes are updating to rendered-worker-db43a9c036e7ff66006f5f3161204c60
  - type: NodeDegraded
    status: 'True'
    lastTransitionTime: "2023-07-05T07:25:00Z"
    reason: 1 nodes are reporting degraded status on sync
    message: 'Node worker-1 is reporting: "failed to drain node: worker-1 after 1 hour. Please see machine-config-controller logs for more information"'
  - {type: Degraded, status: 'True', lastTransitionTime: "2023-07-05T07:25:00Z"}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  creationTimestamp: "2023-04-06T12:00:00Z"
  labels:
    kubernetes.io/hostname: worker-1
    kubernetes.io/os: linux
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    node-role.kubernetes.io/worker: ''
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-624732114714416ae64eed026cf7712a
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-db43a9c036e7ff66006f5f3161204c60
    machineconfiguration.openshift.io/state: Degraded
    machineconfiguration.openshift.io/reason: 'failed to drain node: worker-1 after 1 hour. Please see machine-config-controller logs for more information'
    machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-db43a9c036e7ff66006f5f3161204c60
    machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-624732114714416ae64eed026cf7712a
spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: "2023-07-05T06:25:00Z"}]}
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2023-04-06T12:00:00Z"
    reason: KubeletReady
    message: kubelet is posting ready status
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: kubevirt-disruption-budget-n6w2x
  namespace: lab-vms
  creationTimestamp: "2023-04-06T12:00:00Z"
  ownerReferences: [{apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, name: ledger, controller: true}]
spec: {minAvailable: 1, selector: {matchLabels: {kubevirt.io/created-by: 93cf0263-6225-449c-a8db-0f8ea7d8a4f6}}}
status:
  currentHealthy: 1
  desiredHealthy: 1
  expectedPods: 1
  disruptionsAllowed: 0
  conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: "2023-04-06T12:00:00Z", reason: InsufficientPods, message: ''}]
---
apiVersion: v1
kind: Pod
metadata:
  name: virt-launcher-ledger-8zq4m
  namespace: lab-vms
  creationTimestamp: "2023-04-06T12:00:00Z"
  labels: {kubevirt.io/created-by: 93cf0263-6225-449c-a8db-0f8ea7d8a4f6, kubevirt.io: virt-launcher, vm.kubevirt.io/name: ledger}
  annotations: {kubevirt.io/domain: ledger}
  ownerReferences: [{apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, name: ledger, controller: true}]
spec:
  containers: [{name: compute, image: 'registry.example.com/virt-launcher@sha256:adbb7410ec2d169d3be2b9595eeb4a51c53b75359113d9bb3381a65f14e069ee'}]
  nodeName: worker-1
status:
  phase: Running
  conditions: [{type: Ready, status: 'True', lastTransitionTime: "2023-04-06T12:00:00Z"}]
  containerStatuses:
  - name: compute
    image: registry.example.com/virt-launcher@sha256:adbb7410ec2d169d3be2b9595eeb4a51c53b75359113d9bb3381a65f14e069ee
    ready: true
    restartCount: 0
    state: {running: {startedAt: "2023-04-06T12:00:00Z"}}
