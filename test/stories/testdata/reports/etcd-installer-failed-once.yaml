story: An etcd installer pod failed on a passing timeout and is never retried. A new revision must be forced.
now: "2020-05-12T15:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Pod/openshift-etcd/installer-4-master-1.lab.example.com
symptoms:
- ClusterOperator/etcd
- ClusterVersion/version
says:
- i/o timeout
advises:
- forceRedeploymentReason
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.4.4, image: 'registry.example.com/platform/release@sha256:7af25c8d914b8c2d7f8e0aa6364745aea5aed5fdea9fc1995d91192156eb0fe5'}
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2020-05-12T09:20:00Z"
    reason: ClusterOperatorDegraded
    message: "Cluster operator etcd is reporting a failure: NodeInstallerDegraded: 1 nodes are failing on revision 4:\nNodeInstallerDegraded: "
  history:
  - state: Partial
    version: 4.4.4
    image: registry.example.com/platform/release@sha256:7af25c8d914b8c2d7f8e0aa6364745aea5aed5fdea9fc1995d91192156eb0fe5
    startedTime: "2020-05-12T09:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.4.3
    image: registry.example.com/platform/release@sha256:8f9aa032ae41dc9cadfb09c512c1dae2d7a13f330060fe2e423c36badbabca55
    startedTime: "2020-02-12T15:00:00Z"
    completionTime: "2020-02-12T15:40:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: etcd}
status:
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2020-02-12T15:00:00Z"
    reason: AsExpected
    message: |-
      StaticPodsAvailable: 3 nodes are active; 2 nodes are at revision 3; 1 nodes are at revision 4
      EtcdMembersAvailable: 3 members are available
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2020-05-12T09:12:00Z"
    reason: NodeInstaller_InstallerPodFailed
    message: "NodeInstallerDegraded: 1 nodes are failing on revision 4:\nNodeInstallerDegraded: "
  versions: [{name: operator, version: 4.4.3}]
---
apiVersion: v1
kind: Pod
metadata:
  name: installer-4-master-1.lab.example.com
  namespace: openshift-etcd
  creationTimestamp: "2020-05-12T09:08:00Z"
  labels: {app: installer}
  ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: revision-status-4}]
spec:
  containers: [{name: installer, image: 'registry.example.com/platform/content@sha256:93a7e46c2e993856a247fc7d00beec81f0a628974a8d97c232bca060874f0a15'}]
  restartPolicy: Never
  nodeName: master-1.lab.example.com
status:
  phase: Failed
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2020-05-12T09:08:00Z"
    reason: ContainersNotReady
    message: 'containers with unready status: [installer]'
  containerStatuses:
  - name: installer
    image: registry.example.com/platform/content@sha256:93a7e46c2e993856a247fc7d00beec81f0a628974a8d97c232bca060874f0a15
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 255
        reason: Error
        message: |
          F0512 09:08:41.220917       1 cmd.go:105] failed to copy: Get https://172.30.0.1:443/api/v1/namespaces/openshift-etcd/configmaps/etcd-pod-4: dial tcp 172.30.0.1:443: i/o timeout
        startedAt: "2020-05-12T09:08:03Z"
        finishedAt: "2020-05-12T09:09:00Z"
