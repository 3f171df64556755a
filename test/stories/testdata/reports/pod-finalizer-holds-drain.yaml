story: An evicted pod has a finalizer that nothing handles, so the drain of its node never ends.
now: "2020-09-17T16:00:00Z"
state: Degraded
causes:
- Error EvictionRefused Pod/reports/renderer-8fpm4tqnql-t8m4x
symptoms:
- MachineConfigPool/worker
says:
- held by finalizer audit\.example\.com/flush
advises:
- remove the pod's finalizers
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.5.8, image: 'registry.example.com/release/payload@sha256:fbdd20aa7b5d0f432e35f3c5cce18d5e9577a2b26182a66dd52f3254b44d4ab7'}
  conditions: []
  history:
  - state: Completed
    version: 4.5.8
    image: registry.example.com/release/payload@sha256:fbdd20aa7b5d0f432e35f3c5cce18d5e9577a2b26182a66dd52f3254b44d4ab7
    startedTime: "2020-09-17T09:00:00Z"
    completionTime: "2020-09-17T11:15:00Z"
  - state: Completed
    version: 4.5.7
    image: registry.example.com/release/payload@sha256:f90bb38ff4621387a2dc9558baab34f9668c81c3f905c0118f82a47f5930cbd3
    startedTime: "2020-08-08T16:00:00Z"
    completionTime: "2020-08-08T17:20:00Z"
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
  creationTimestamp: "2020-03-01T16:00:00Z"
  labels: {pools.operator.machineconfiguration.openshift.io/worker: '', machineconfiguration.openshift.io/mco-built-in: ''}
spec:
  paused: false
  configuration: {name: rendered-worker-cb71725116d95b00c792e5b140ec2060}
  nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ''}}
status:
  configuration: {name: rendered-worker-35884c9a735e2378d46c4c8d5a1a8a19}
  machineCount: 3
  updatedMachineCount: 0
  readyMachineCount: 0
  unavailableMachineCount: 1
  degradedMachineCount: 0
  conditions:
  - type: Updating
    status: 'True'
    lastTransitionTime: "2020-09-17T10:20:00Z"
    message: All nodes are updating to rendered-worker-cb71725116d95b00c792e5b140ec2060
---
apiVersion: v1
kind: Pod
metadata:
  name: renderer-8fpm4tqnql-t8m4x
  namespace: reports
  creationTimestamp: "2020-08-28T16:00:00Z"
  labels: {app: renderer, pod-template-hash: 8fpm4tqnql}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: renderer-8fpm4tqnql, controller: true}]
  deletionTimestamp: "2020-09-17T10:22:00Z"
  deletionGracePeriodSeconds: 0
  finalizers: [audit.example.com/flush]
spec:
  nodeName: worker-2
  containers: [{name: renderer, image: 'registry.example.com/apps/renderer@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1'}]
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2020-09-17T10:22:00Z"
    reason: ContainersNotReady
    message: 'containers with unready status: [renderer]'
  containerStatuses:
  - name: renderer
    image: registry.example.com/apps/renderer@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1
    ready: false
    restartCount: 0
    state: {terminated: {exitCode: 0, reason: Completed, startedAt: "2020-08-28T16:00:00Z", finishedAt: "2020-09-17T10:22:00Z"}}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  creationTimestamp: "2020-03-01T16:00:00Z"
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, node-role.kubernetes.io/worker: ''}
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-35884c9a735e2378d46c4c8d5a1a8a19
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-cb71725116d95b00c792e5b140ec2060
    machineconfiguration.openshift.io/state: Working
    machineconfiguration.openshift.io/reason: ''
spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: "2020-09-17T10:20:00Z"}]}
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2020-08-08T17:20:00Z"
    reason: KubeletReady
    message: kubelet is posting ready status
