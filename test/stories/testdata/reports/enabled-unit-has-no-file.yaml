story: A MachineConfig enables a systemd unit that has no file, which degrades the node that takes it.
now: "2021-03-18T17:00:00Z"
state: Degraded
causes:
- Error NodeDegraded Node/worker-2.lab.example.com
symptoms:
- ClusterOperator/machine-config
- ClusterVersion/version
- MachineConfigPool/worker
says:
- nodeip-configuration\.service does not exist
advises:
- give it contents
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.7.2, image: 'registry.example.com/platform/release@sha256:71ef179dffb4976e411b6a31831c2c6f87243cd289a27a688d4d3e11b869b881'}
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2021-03-18T12:10:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator machine-config is degraded
  - type: Upgradeable
    status: 'False'
    lastTransitionTime: "2021-03-18T11:20:00Z"
    reason: DegradedPool
    message: 'Cluster operator machine-config should not be upgraded between minor versions: One or more machine config pools are degraded, please see `oc get mcp` for further
      details and resolve before upgrading'
  history:
  - state: Partial
    version: 4.7.2
    image: registry.example.com/platform/release@sha256:71ef179dffb4976e411b6a31831c2c6f87243cd289a27a688d4d3e11b869b881
    startedTime: "2021-03-18T10:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.6.20
    image: registry.example.com/platform/release@sha256:0bedbc6c2989ad10b83f60b5df4e0f7154a5ce33f55248b5c0077eee3c687cc1
    startedTime: "2021-03-18T08:50:00Z"
    completionTime: "2021-03-18T09:55:00Z"
  - state: Completed
    version: 4.6.17
    image: registry.example.com/platform/release@sha256:4623e32dbd748e318817dac25d89a21daa9ef7bf798dfed9be77e1eb01828ba8
    startedTime: "2020-12-18T17:00:00Z"
    completionTime: "2020-12-18T17:40:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2020-12-18T17:00:00Z", reason: AsExpected}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2021-03-18T11:25:00Z"
    reason: RequiredPoolsFailed
    message: 'Unable to apply 4.7.2: timed out waiting for the condition during syncRequiredMachineConfigPools: error pool worker is not ready, retrying. Status: (pool degraded:
      true total: 3, ready 0, updated: 0, unavailable: 1)'
  - type: Upgradeable
    status: 'False'
    lastTransitionTime: "2021-03-18T11:20:00Z"
    reason: DegradedPool
    message: One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading
  versions: [{name: operator, version: 4.6.20}]
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2.lab.example.com
  creationTimestamp: "2020-12-18T17:00:00Z"
  labels:
    kubernetes.io/hostname: worker-2.lab.example.com
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    node-role.kubernetes.io/worker: ''
    node.openshift.io/os_id: rhcos
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-53b3a88a0a681035ad2b2baaf4f8a8f1
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-eb4643431211cfc7c9a1cfa6a651d828
    machineconfiguration.openshift.io/state: Degraded
    machineconfiguration.openshift.io/reason: |
      error enabling units: Failed to enable unit: Unit file nodeip-configuration.service does not exist.
spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: "2021-03-18T11:05:00Z"}]}
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2020-12-18T17:00:00Z"
    reason: KubeletReady
    message: kubelet is posting ready status
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
  creationTimestamp: "2020-12-18T17:00:00Z"
  labels: {machineconfiguration.openshift.io/mco-built-in: '', pools.operator.machineconfiguration.openshift.io/worker: ''}
spec:
  paused: false
  configuration: {name: rendered-worker-427639ad6fcb3f1d75022b836d41b7cd}
  machineConfigSelector: {matchLabels: {machineconfiguration.openshift.io/role: worker}}
  nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ''}}
status:
  configuration: {name: rendered-worker-53b3a88a0a681035ad2b2baaf4f8a8f1}
  machineCount: 3
  updatedMachineCount: 0
  readyMachineCount: 0
  unavailableMachineCount: 1
  degradedMachineCount: 1
  conditions:
  - type: Updating
    status: 'True'
    lastTransitionTime: "2021-03-18T11:04:00Z"
    reason: ''
    message: All nodes are updating to rendered-worker-427639ad6fcb3f1d75022b836d41b7cd
  - type: NodeDegraded
    status: 'True'
    lastTransitionTime: "2021-03-18T11:16:00Z"
    reason: 1 nodes are reporting degraded status on sync
    message: 'Node worker-2.lab.example.com is reporting: "error enabling units: Failed to enable unit: Unit file nodeip-configuration.service does not exist.\n"'
  - {type: Degraded, status: 'True', lastTransitionTime: "2021-03-18T11:16:00Z", reason: '', message: ''}
