story: An arbiter node is down. It holds an etcd member, so the quorum warning applies.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error NodeNotReady Node/arbiter-0
advises:
- quorum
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
apiVersion: config.openshift.io/v1
kind: Infrastructure
metadata: {name: cluster}
status: {controlPlaneTopology: HighlyAvailableArbiter}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: master}
spec:
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/master: ''}
  configuration: {name: rendered-master-a}
status:
  configuration: {name: rendered-master-a}
  machineCount: 2
  updatedMachineCount: 2
  conditions:
  - type: Updating
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: arbiter}
spec:
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/arbiter: ''}
  configuration: {name: rendered-arbiter-a}
status:
  configuration: {name: rendered-arbiter-a}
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
  name: master-0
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
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: v1
kind: Node
metadata:
  name: arbiter-0
  creationTimestamp: "2026-01-01T12:00:00Z"
  labels: {node-role.kubernetes.io/arbiter: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-arbiter-a, machineconfiguration.openshift.io/desiredConfig: rendered-arbiter-a,
    machineconfiguration.openshift.io/state: Done}
status:
  conditions:
  - type: Ready
    status: Unknown
    lastTransitionTime: "2026-03-02T11:15:00Z"
    reason: NodeStatusUnknown
    message: Kubelet stopped posting node status.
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
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequestList
items: []
