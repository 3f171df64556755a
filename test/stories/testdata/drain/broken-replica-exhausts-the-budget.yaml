story: One of three replicas is already down, and the budget holds a second. The broken replica is the cause.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing StatefulSet/shop/orders
symptoms:
- PodDisruptionBudget/shop/orders
says:
- orders-1
never:
- oc delete pod/orders-0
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
  machineCount: 2
  updatedMachineCount: 0
  conditions:
  - type: Updating
    status: 'True'
    lastTransitionTime: "2026-03-02T11:10:00Z"
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-a, machineconfiguration.openshift.io/desiredConfig: rendered-worker-b,
    machineconfiguration.openshift.io/state: Working, machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-b, machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-a}
spec:
  unschedulable: true
  taints:
  - key: node.kubernetes.io/unschedulable
    effect: NoSchedule
    timeAdded: "2026-03-02T11:10:00Z"
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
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
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: orders
  namespace: shop
  creationTimestamp: "2026-03-02T02:00:00Z"
spec:
  selector:
    matchLabels: {app: orders}
  minAvailable: 2
status:
  disruptionsAllowed: 0
  currentHealthy: 2
  desiredHealthy: 2
  expectedPods: 3
  conditions:
  - type: DisruptionAllowed
    status: 'False'
    lastTransitionTime: "2026-03-02T02:00:00Z"
    reason: InsufficientPods
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders, namespace: shop}
spec:
  replicas: 3
  selector:
    matchLabels: {app: orders}
status: {readyReplicas: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: orders-0
  namespace: shop
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: orders}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: orders, controller: true}
spec:
  nodeName: worker-0
  containers:
  - {name: main, image: 'registry.example.com/orders:1'}
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2026-03-02T10:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: orders-1
  namespace: shop
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: orders}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: orders, controller: true}
spec:
  nodeName: worker-1
  containers:
  - {name: main, image: 'registry.example.com/orders:1'}
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2026-03-02T10:00:00Z"
  containerStatuses:
  - name: main
    ready: false
    restartCount: 14
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=main}
    lastState:
      terminated:
        reason: Error
        exitCode: 1
        finishedAt: "2026-03-02T11:58:00Z"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfigurationList
items: []
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfigurationList
items: []
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyList
items: []
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBindingList
items: []
---
apiVersion: v1
kind: ServiceList
items: []
---
apiVersion: apps/v1
kind: DeploymentList
items: []
---
apiVersion: v1
kind: EventList
items: []
---
apiVersion: apps/v1
kind: DaemonSetList
items: []
