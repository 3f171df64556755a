story: A cordoned Windows node has the worker role, but takes no slot of the worker pool.
now: "2026-03-02T12:00:00Z"
target: 4.19.3
state: Healthy
causes: []
nearMissOf:
- PoolCannotUpdate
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
  availableUpdates:
  - {version: 4.19.3, image: 'registry.example.com/release:4.19.3'}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: worker}
spec:
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/worker: ''}
  configuration: {name: rendered-worker-a}
status:
  configuration: {name: rendered-worker-a}
  machineCount: 1
  updatedMachineCount: 1
  conditions:
  - type: Updating
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-a, machineconfiguration.openshift.io/desiredConfig: rendered-worker-a,
    machineconfiguration.openshift.io/state: Done}
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: v1
kind: Node
metadata:
  name: windows-0
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {node-role.kubernetes.io/worker: '', kubernetes.io/os: windows}
spec:
  unschedulable: true
  taints:
  - key: node.kubernetes.io/unschedulable
    effect: NoSchedule
    timeAdded: "2026-02-28T10:00:00Z"
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
