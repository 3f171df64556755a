story: The daemon rebases from the node's own copy of the OS image, which the image policy rejects.
now: "2025-10-06T18:00:00Z"
state: Degraded
causes:
- Error NodeDegraded Node/worker-0
symptoms:
- ClusterOperator/machine-config
- ClusterVersion/version
- MachineConfigPool/worker
says:
- from local storage
advises:
- podman rmi
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.19.13, image: 'registry.example.com/release/payload@sha256:6e4756059eeb79fc9bc22c01eafb3855f70d5281973cec0f1ba6fded366a22ef'}
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2025-10-06T13:20:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator machine-config is degraded
  history:
  - state: Partial
    version: 4.19.13
    image: registry.example.com/release/payload@sha256:6e4756059eeb79fc9bc22c01eafb3855f70d5281973cec0f1ba6fded366a22ef
    startedTime: "2025-10-06T11:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.19.10
    image: registry.example.com/release/payload@sha256:572d6184c7aa5e6af4dd9389d737d41578e6c3967aaba70e91f8f5ebfb6caaa7
    startedTime: "2025-08-27T18:00:00Z"
    completionTime: "2025-08-27T19:20:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2025-08-27T18:00:00Z", reason: AsExpected}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2025-10-06T12:40:00Z"
    reason: RequiredPoolsFailed
    message: 'Unable to apply 4.19.13: error during syncRequiredMachineConfigPools: [context deadline exceeded, error MachineConfigPool worker is not ready, retrying. Status:
      (pool degraded: true total: 3, ready 0, updated: 0, unavailable: 1)]'
  versions: [{name: operator, version: 4.19.10}]
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
  creationTimestamp: "2025-03-20T18:00:00Z"
  labels: {pools.operator.machineconfiguration.openshift.io/worker: '', machineconfiguration.openshift.io/mco-built-in: ''}
spec:
  paused: false
  configuration: {name: rendered-worker-8eafe468a6c100d18b42e2f4b2a506b9}
  nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ''}}
status:
  configuration: {name: rendered-worker-c3c9dc308d84bb9fda6746fec2c4aab9}
  machineCount: 3
  updatedMachineCount: 0
  readyMachineCount: 0
  unavailableMachineCount: 1
  degradedMachineCount: 1
  conditions:
  - type: Updating
    status: 'True'
    lastTransitionTime: "2025-10-06T12:20:00Z"
    message: All nodes are updating to rendered-worker-8eafe468a6c100d18b42e2f4b2a506b9
  - type: NodeDegraded
    status: 'True'
    lastTransitionTime: "2025-10-06T12:28:00Z"
    reason: 1 nodes are reporting degraded status on sync
    message: 'Node worker-0 is reporting: "Failed to update OS from local storage: registry.example.com/release/content@sha256:840a8dcfeae95966a870b0b5257997ce94cbc19dd979409d1671d2e93a9e0de6:
      error running rpm-ostree rebase --experimental ostree-unverified-image:containers-storage:registry.example.com/release/content@sha256:840a8dcfeae95966a870b0b5257997ce94cbc19dd979409d1671d2e93a9e0de6:
      error: Creating importer: failed to invoke method OpenImage: failed to invoke method OpenImage: Running image containers-storage:[overlay@/var/lib/containers/storage+/run/containers/storage]registry.example.com/release/content@sha256:840a8dcfeae95966a870b0b5257997ce94cbc19dd979409d1671d2e93a9e0de6@a56145270ce6b3bebd1dd012b73948677dd618d496488bc608a3cb43ce3547dd
      is rejected by policy.\n: exit status 1"'
  - {type: Degraded, status: 'True', lastTransitionTime: "2025-10-06T12:28:00Z"}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0
  creationTimestamp: "2025-03-20T18:00:00Z"
  labels: {kubernetes.io/hostname: worker-0, kubernetes.io/os: linux, node-role.kubernetes.io/worker: ''}
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-c3c9dc308d84bb9fda6746fec2c4aab9
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-8eafe468a6c100d18b42e2f4b2a506b9
    machineconfiguration.openshift.io/state: Degraded
    machineconfiguration.openshift.io/reason: |-
      Failed to update OS from local storage: registry.example.com/release/content@sha256:840a8dcfeae95966a870b0b5257997ce94cbc19dd979409d1671d2e93a9e0de6: error running rpm-ostree rebase --experimental ostree-unverified-image:containers-storage:registry.example.com/release/content@sha256:840a8dcfeae95966a870b0b5257997ce94cbc19dd979409d1671d2e93a9e0de6: error: Creating importer: failed to invoke method OpenImage: failed to invoke method OpenImage: Running image containers-storage:[overlay@/var/lib/containers/storage+/run/containers/storage]registry.example.com/release/content@sha256:840a8dcfeae95966a870b0b5257997ce94cbc19dd979409d1671d2e93a9e0de6@a56145270ce6b3bebd1dd012b73948677dd618d496488bc608a3cb43ce3547dd is rejected by policy.
      : exit status 1
    machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-8eafe468a6c100d18b42e2f4b2a506b9
    machineconfiguration.openshift.io/lastAppliedDrain: drain-rendered-worker-8eafe468a6c100d18b42e2f4b2a506b9
spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: "2025-10-06T12:20:00Z"}]}
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2025-08-27T19:20:00Z"
    reason: KubeletReady
    message: kubelet is posting ready status
