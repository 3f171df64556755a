story: A node cannot reach the registry for its OS image. The machine-config operator's complaint is a symptom of that node.
now: "2023-01-25T17:00:00Z"
state: Degraded
causes:
- Error NodeDegraded Node/worker-0.lab.example.com
symptoms:
- ClusterOperator/machine-config
- ClusterVersion/version
- MachineConfigPool/worker
says:
- pinging container registry
advises:
- Restore the way to registry\.example\.com.*proxy
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired:
    version: 4.12.0-0.okd-2023-01-21-055900
    image: registry.example.com/platform/release@sha256:f474b4ca3484214b1e456af12ace6d2138fc1c4bd07bd288e079ce67a12139b9
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2023-01-25T12:10:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator machine-config is degraded
  - type: Upgradeable
    status: 'False'
    lastTransitionTime: "2023-01-25T11:20:00Z"
    reason: DegradedPool
    message: 'Cluster operator machine-config should not be upgraded between minor versions: One or more machine config pools are degraded, please see `oc get mcp` for further
      details and resolve before upgrading'
  history:
  - state: Partial
    version: 4.12.0-0.okd-2023-01-21-055900
    image: registry.example.com/platform/release@sha256:f474b4ca3484214b1e456af12ace6d2138fc1c4bd07bd288e079ce67a12139b9
    startedTime: "2023-01-25T10:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.11.0-0.okd-2023-01-14-152430
    image: registry.example.com/platform/release@sha256:0c4ea721f9225cc187800915bde9f00ae6d2fed11b0b1ca0d77f0287aad1ece5
    startedTime: "2022-10-27T17:00:00Z"
    completionTime: "2022-10-27T17:40:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2022-10-27T17:00:00Z", reason: AsExpected}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2023-01-25T11:25:00Z"
    reason: RequiredPoolsFailed
    message: 'Unable to apply 4.12.0-0.okd-2023-01-21-055900: error during syncRequiredMachineConfigPools: [timed out waiting for the condition, error pool worker is not ready,
      retrying. Status: (pool degraded: true total: 3, ready 0, updated: 0, unavailable: 1)]'
  - type: Upgradeable
    status: 'False'
    lastTransitionTime: "2023-01-25T11:20:00Z"
    reason: DegradedPool
    message: One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading
  versions: [{name: operator, version: 4.11.0-0.okd-2023-01-14-152430}]
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0.lab.example.com
  creationTimestamp: "2022-10-27T17:00:00Z"
  labels:
    kubernetes.io/hostname: worker-0.lab.example.com
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    node-role.kubernetes.io/worker: ''
    node.openshift.io/os_id: fedora
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-056683b96466a22b9821eea7866f7f5f
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-d4b66997969285be46ddcf0a78743d31
    machineconfiguration.openshift.io/state: Degraded
    machineconfiguration.openshift.io/reason: |-
      failed to update OS to registry.example.com/platform/content@sha256:6eb6bba8a3e21c330f4c5172d2ce9590b94a5024d00f0390a42f3e5dae9e9d10 : error running rpm-ostree rebase --experimental ostree-unverified-registry:registry.example.com/platform/content@sha256:6eb6bba8a3e21c330f4c5172d2ce9590b94a5024d00f0390a42f3e5dae9e9d10: error: Creating importer: Failed to invoke skopeo proxy method OpenImage: remote error: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 203.0.113.40:443: i/o timeout
      : exit status 1
    machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-d4b66997969285be46ddcf0a78743d31
    machineconfiguration.openshift.io/lastAppliedDrain: drain-rendered-worker-d4b66997969285be46ddcf0a78743d31
spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: "2023-01-25T11:05:00Z"}]}
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2022-10-27T17:00:00Z"
    reason: KubeletReady
    message: kubelet is posting ready status
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
  creationTimestamp: "2022-10-27T17:00:00Z"
  labels: {machineconfiguration.openshift.io/mco-built-in: '', pools.operator.machineconfiguration.openshift.io/worker: ''}
spec:
  paused: false
  configuration: {name: rendered-worker-d4b66997969285be46ddcf0a78743d31}
  machineConfigSelector: {matchLabels: {machineconfiguration.openshift.io/role: worker}}
  nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ''}}
status:
  configuration: {name: rendered-worker-056683b96466a22b9821eea7866f7f5f}
  machineCount: 3
  updatedMachineCount: 0
  readyMachineCount: 0
  unavailableMachineCount: 1
  degradedMachineCount: 1
  conditions:
  - type: Updating
    status: 'True'
    lastTransitionTime: "2023-01-25T11:04:00Z"
    reason: ''
    message: All nodes are updating to rendered-worker-d4b66997969285be46ddcf0a78743d31
  - type: NodeDegraded
    status: 'True'
    lastTransitionTime: "2023-01-25T11:16:00Z"
    reason: 1 nodes are reporting degraded status on sync
    message: 'Node worker-0.lab.example.com is reporting: "failed to update OS to registry.example.com/platform/content@sha256:6eb6bba8a3e21c330f4c5172d2ce9590b94a5024d00f0390a42f3e5dae9e9d10
      : error running rpm-ostree rebase --experimental ostree-unverified-registry:registry.example.com/platform/content@sha256:6eb6bba8a3e21c330f4c5172d2ce9590b94a5024d00f0390a42f3e5dae9e9d10:
      error: Creating importer: Failed to invoke skopeo proxy method OpenImage: remote error: pinging container registry registry.example.com: Get \"https://registry.example.com/v2/\":
      dial tcp 203.0.113.40:443: i/o timeout\n: exit status 1"'
  - {type: Degraded, status: 'True', lastTransitionTime: "2023-01-25T11:16:00Z", reason: '', message: ''}
