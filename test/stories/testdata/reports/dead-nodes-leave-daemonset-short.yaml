story: The machine-config operator is unavailable for want of two daemon pods, and two dead nodes account for both.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error NodeNotReady Node/worker-0
- Error NodeNotReady Node/worker-1
symptoms:
- ClusterOperator/machine-config
says:
- no longer reports to the API server
advises:
- power it on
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
  conditions: [{type: Failing, status: 'False', lastTransitionTime: "2026-01-01T12:00:00Z"}]
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config}
status:
  versions: [{name: operator, version: 4.19.2}]
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: "2026-03-02T11:10:00Z"
    reason: MachineConfigDaemonFailed
    message: 'Cluster not available for [{operator 4.19.2}]: error during waitForDaemonsetRollout: [context deadline exceeded, daemonset machine-config-daemon is not ready.
      status: (desired: 3, updated: 3, ready: 1, unavailable: 2)]'
  - {type: Degraded, status: 'False', lastTransitionTime: "2026-01-01T12:00:00Z"}
  relatedObjects: [{group: '', resource: namespaces, name: openshift-machine-config-operator}]
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {node-role.kubernetes.io/worker: ''}
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-a
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-a
    machineconfiguration.openshift.io/state: Done
status:
  conditions:
  - type: Ready
    status: Unknown
    lastTransitionTime: "2026-03-02T10:50:00Z"
    reason: NodeStatusUnknown
    message: Kubelet stopped posting node status.
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {node-role.kubernetes.io/worker: ''}
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-a
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-a
    machineconfiguration.openshift.io/state: Done
status:
  conditions:
  - type: Ready
    status: Unknown
    lastTransitionTime: "2026-03-02T10:50:00Z"
    reason: NodeStatusUnknown
    message: Kubelet stopped posting node status.
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {node-role.kubernetes.io/worker: ''}
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-a
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-a
    machineconfiguration.openshift.io/state: Done
status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-01-01T12:00:00Z"}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: machine-config-daemon, namespace: openshift-machine-config-operator, creationTimestamp: "2026-01-01T12:00:00Z"}
spec: {selector: {matchLabels: {app: machine-config-daemon}}}
status: {desiredNumberScheduled: 3, updatedNumberScheduled: 3, numberReady: 1, numberAvailable: 1, numberUnavailable: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: machine-config-daemon-0
  namespace: openshift-machine-config-operator
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {app: machine-config-daemon}
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: machine-config-daemon, controller: true}]
spec: {nodeName: worker-0, containers: [{name: main, image: 'registry.example.com/machine-config-daemon:1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: "2026-03-02T10:50:00Z"}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: machine-config-daemon-1
  namespace: openshift-machine-config-operator
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {app: machine-config-daemon}
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: machine-config-daemon, controller: true}]
spec: {nodeName: worker-1, containers: [{name: main, image: 'registry.example.com/machine-config-daemon:1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: "2026-03-02T10:50:00Z"}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: machine-config-daemon-2
  namespace: openshift-machine-config-operator
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {app: machine-config-daemon}
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: machine-config-daemon, controller: true}]
spec: {nodeName: worker-2, containers: [{name: main, image: 'registry.example.com/machine-config-daemon:1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-01-01T12:00:00Z"}]}
---
apiVersion: apps/v1
kind: DeploymentList
items: []
---
apiVersion: apps/v1
kind: StatefulSetList
items: []
---
apiVersion: v1
kind: EventList
items: []
