story: etcd's guard holds a drain because another control-plane node is down. The node is the cause, and the guard must stay.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error NodeNotReady Node/master-1
symptoms:
- PodDisruptionBudget/openshift-etcd/etcd-guard-pdb
advises:
- quorum
never:
- oc (delete|patch) (pod|pdb)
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
metadata: {name: master}
spec:
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/master: ''}
  configuration: {name: rendered-master-b}
status:
  configuration: {name: rendered-master-a}
  machineCount: 3
  updatedMachineCount: 0
  conditions:
  - type: Updating
    status: 'True'
    lastTransitionTime: "2026-03-02T11:00:00Z"
---
apiVersion: v1
kind: Node
metadata:
  name: master-0
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {node-role.kubernetes.io/master: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-master-a, machineconfiguration.openshift.io/desiredConfig: rendered-master-b,
    machineconfiguration.openshift.io/state: Working, machineconfiguration.openshift.io/desiredDrain: drain-rendered-master-b, machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-master-a}
spec:
  unschedulable: true
  taints:
  - key: node.kubernetes.io/unschedulable
    effect: NoSchedule
    timeAdded: "2026-03-02T11:00:00Z"
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: v1
kind: Node
metadata:
  name: master-1
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {node-role.kubernetes.io/master: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-master-a, machineconfiguration.openshift.io/desiredConfig: rendered-master-a,
    machineconfiguration.openshift.io/state: Done}
status:
  conditions:
  - type: Ready
    status: Unknown
    lastTransitionTime: "2026-03-02T11:05:00Z"
    reason: NodeStatusUnknown
    message: Kubelet stopped posting node status.
---
apiVersion: v1
kind: Node
metadata:
  name: master-2
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {node-role.kubernetes.io/master: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-master-a, machineconfiguration.openshift.io/desiredConfig: rendered-master-a,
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
  name: etcd-guard-pdb
  namespace: openshift-etcd
  creationTimestamp: "2026-03-02T02:00:00Z"
spec:
  selector:
    matchLabels: {app: guard}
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
apiVersion: v1
kind: Pod
metadata:
  name: etcd-guard-master-0
  namespace: openshift-etcd
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: guard}
spec:
  nodeName: master-0
  containers:
  - {name: main, image: 'registry.example.com/guard:1'}
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2026-03-02T10:00:00Z"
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
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequestList
items: []
