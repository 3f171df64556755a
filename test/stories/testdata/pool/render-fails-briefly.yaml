story: RenderDegraded has been True for twenty seconds, as when a new controller starts.
now: "2026-03-02T12:00:00Z"
state: Progressing
causes: []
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
  configuration: {name: rendered-worker-a}
status:
  configuration: {name: rendered-worker-a}
  machineCount: 1
  updatedMachineCount: 1
  conditions:
  - type: Updating
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  - type: RenderDegraded
    status: 'True'
    lastTransitionTime: "2026-03-02T11:59:40Z"
    message: 'Failed to render configuration for pool worker: machineconfig.machineconfiguration.openshift.io "99-worker-chrony" not found'
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2026-03-02T11:59:40Z"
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
