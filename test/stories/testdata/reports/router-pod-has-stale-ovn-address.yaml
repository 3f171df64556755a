story: One router pod has no network and is killed by its probe for ever, so its budget holds a drain and machine-config is degraded.
  A new pod mends all of it.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Deployment/openshift-ingress/router-default
symptoms:
- ClusterOperator/machine-config
- MachineConfigPool/worker
- Node/worker-0
- PodDisruptionBudget/openshift-ingress/router-default
says:
- no route to host
advises:
- oc delete pod/router-default-6d5f-k2x8p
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
  - {type: Available, status: 'True', lastTransitionTime: "2026-01-01T12:00:00Z"}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2026-03-02T11:30:00Z"
    reason: RequiredPoolsFailed
    message: 'Failed to resync 4.19.2 because: error pool worker is not ready, retrying. Status: (pool degraded: true total: 1, ready 0, updated: 0, unavailable: 1)'
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: worker}
spec: {nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ''}}, configuration: {name: rendered-worker-b}}
status:
  configuration: {name: rendered-worker-a}
  machineCount: 1
  updatedMachineCount: 0
  conditions:
  - {type: Updating, status: 'True', lastTransitionTime: "2026-03-02T10:20:00Z"}
  - {type: NodeDegraded, status: 'True', lastTransitionTime: "2026-03-02T11:25:00Z"}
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
    machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-b
    machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-a
    machineconfiguration.openshift.io/reason: 'failed to drain node: worker-0 after 1 hour'
spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: "2026-03-02T10:20:00Z"}]}
status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-01-01T12:00:00Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: router-default, namespace: openshift-ingress, creationTimestamp: "2026-01-01T12:00:00Z"}
spec: {replicas: 2, selector: {matchLabels: {app: router-default}}}
status: {readyReplicas: 1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: router-default, namespace: openshift-ingress, creationTimestamp: "2026-03-02T10:00:00Z"}
spec: {selector: {matchLabels: {app: router-default}}, minAvailable: 1}
status:
  disruptionsAllowed: 0
  currentHealthy: 1
  desiredHealthy: 1
  expectedPods: 2
  conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: "2026-03-02T10:00:00Z", reason: InsufficientPods}]
---
apiVersion: v1
kind: Pod
metadata:
  name: router-default-6d5f-w7m4q
  namespace: openshift-ingress
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: router-default}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: router-default-6d5f, controller: true}]
spec: {nodeName: worker-0, containers: [{name: main, image: 'registry.example.com/router-default:1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-03-02T10:00:00Z"}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: router-default-6d5f-k2x8p
  namespace: openshift-ingress
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: router-default}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: router-default-6d5f, controller: true}]
spec: {nodeName: worker-1, containers: [{name: main, image: 'registry.example.com/router-default:1'}]}
status:
  phase: Running
  conditions: [{type: Ready, status: 'False', lastTransitionTime: "2026-03-02T10:00:00Z"}]
  containerStatuses:
  - name: main
    ready: false
    restartCount: 14
    state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=main}}
    lastState: {terminated: {reason: Error, exitCode: 137, finishedAt: "2026-03-02T11:58:00Z"}}
---
apiVersion: v1
kind: Event
metadata: {name: router-default-6d5f-k2x8p.1, namespace: openshift-ingress}
type: Warning
reason: Unhealthy
message: 'Startup probe failed: dial tcp 10.128.2.22:1936: connect: no route to host'
involvedObject: {kind: Pod, namespace: openshift-ingress, name: router-default-6d5f-k2x8p}
lastTimestamp: "2026-03-02T11:59:00Z"
