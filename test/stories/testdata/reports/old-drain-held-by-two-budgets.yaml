story: An older daemon reports a failed drain in its reason, with no desiredDrain annotation. Each of the two budgets that hold it is
  a cause.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error DrainBlocked PodDisruptionBudget/team/ledger
- Error DrainBlocked PodDisruptionBudget/team/queue
symptoms:
- MachineConfigPool/worker
- Node/worker-0
- PodDisruptionBudget/team/ledger
- PodDisruptionBudget/team/queue
says:
- pod ledger-.* cannot drain
- pod queue-.* cannot drain
advises:
- oc patch pdb/ledger
- oc patch pdb/queue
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
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: worker}
spec: {nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ''}}, configuration: {name: rendered-worker-b}}
status:
  configuration: {name: rendered-worker-a}
  machineCount: 2
  updatedMachineCount: 0
  conditions: [{type: Updating, status: 'True', lastTransitionTime: "2026-03-02T10:30:00Z"}]
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {node-role.kubernetes.io/worker: ''}
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-a
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-b
    machineconfiguration.openshift.io/state: Degraded
    machineconfiguration.openshift.io/reason: 'failed to drain node (5 tries): timed out waiting for the condition: [error when evicting pod "ledger-6d5f-k2x8p": global timeout
      reached: 1m30s, error when evicting pod "queue-6d5f-k2x8p": global timeout reached: 1m30s]'
spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: "2026-03-02T10:30:00Z"}]}
status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-01-01T12:00:00Z"}]}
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
status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-01-01T12:00:00Z"}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: ledger-6d5f-k2x8p
  namespace: team
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: ledger}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: ledger-6d5f, controller: true}]
spec: {nodeName: worker-0, containers: [{name: main, image: 'registry.example.com/ledger:1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-03-02T10:00:00Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: team, creationTimestamp: "2026-01-01T12:00:00Z"}
spec: {replicas: 1, selector: {matchLabels: {app: ledger}}}
status: {readyReplicas: 1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: ledger, namespace: team, creationTimestamp: "2026-03-02T02:00:00Z"}
spec: {selector: {matchLabels: {app: ledger}}, minAvailable: 1}
status:
  disruptionsAllowed: 0
  currentHealthy: 1
  desiredHealthy: 1
  expectedPods: 1
  conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: "2026-03-02T02:00:00Z", reason: InsufficientPods}]
---
apiVersion: v1
kind: Pod
metadata:
  name: queue-6d5f-k2x8p
  namespace: team
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: queue}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: queue-6d5f, controller: true}]
spec: {nodeName: worker-0, containers: [{name: main, image: 'registry.example.com/queue:1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-03-02T10:00:00Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: queue, namespace: team, creationTimestamp: "2026-01-01T12:00:00Z"}
spec: {replicas: 1, selector: {matchLabels: {app: queue}}}
status: {readyReplicas: 1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: queue, namespace: team, creationTimestamp: "2026-03-02T02:00:00Z"}
spec: {selector: {matchLabels: {app: queue}}, minAvailable: 1}
status:
  disruptionsAllowed: 0
  currentHealthy: 1
  desiredHealthy: 1
  expectedPods: 1
  conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: "2026-03-02T02:00:00Z", reason: InsufficientPods}]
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
