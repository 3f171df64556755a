story: A pool has waited four hours for its image build.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error PoolStuck MachineConfigPool/worker
advises:
- machineosbuilds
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
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: worker}
spec:
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/worker: ''}
  configuration: {name: rendered-worker-b}
status:
  configuration: {name: rendered-worker-a}
  machineCount: 1
  updatedMachineCount: 0
  conditions:
  - type: Updating
    status: 'True'
    lastTransitionTime: "2026-03-02T08:00:00Z"
    message: 'Pool is waiting for a new OS image build to start (mosc: worker)'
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
kind: PodList
items: []
---
apiVersion: apps/v1
kind: DeploymentList
items: []
---
apiVersion: apps/v1
kind: DaemonSetList
items: []
---
apiVersion: apps/v1
kind: StatefulSetList
items: []
---
apiVersion: v1
kind: EventList
items: []
