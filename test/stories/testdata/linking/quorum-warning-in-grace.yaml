story: A control-plane node has been down for four minutes. It is no Error yet, and the warning about quorum matters most now.
now: "2026-03-02T12:00:00Z"
state: Progressing
causes: []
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
    status: Unknown
    lastTransitionTime: "2026-03-02T11:56:00Z"
    reason: NodeStatusUnknown
    message: Kubelet stopped posting node status.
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
