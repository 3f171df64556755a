story: A moved Prometheus pod cannot mount its volume because the NFS server is gone. The server must return, or the claim be given
  up.
now: "2022-04-15T14:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing StatefulSet/openshift-monitoring/prometheus-k8s
symptoms:
- ClusterOperator/monitoring
- ClusterVersion/version
says:
- volume cannot be mounted
advises:
- Bring back the storage server
- the data on that volume is lost
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.9.21, image: 'registry.example.com/release/payload@sha256:8f08be30db3fa9d011d391e149f65dc95372445a92ca4d1c996ff967da3bd934'}
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2022-04-15T06:50:00Z"
    reason: ClusterOperatorNotAvailable
    message: Cluster operator monitoring is not available
  history:
  - state: Partial
    version: 4.9.21
    image: registry.example.com/release/payload@sha256:8f08be30db3fa9d011d391e149f65dc95372445a92ca4d1c996ff967da3bd934
    startedTime: "2022-04-15T04:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.8.29
    image: registry.example.com/release/payload@sha256:03a2f26a751dd3844bff98eddd68ed422da09295e65b69b1ce575defff12d2ef
    startedTime: "2022-03-06T14:00:00Z"
    completionTime: "2022-03-06T15:20:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: monitoring}
status:
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: "2022-04-15T06:40:00Z"
    reason: UpdatingPrometheusK8SFailed
    message: Rollout of the monitoring stack failed and is degraded. Please investigate the degraded status error.
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2022-04-15T06:40:00Z"
    reason: UpdatingPrometheusK8SFailed
    message: 'Failed to rollout the stack. Error: updating prometheus-k8s: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: expected
      2 replicas, got 1 available replicas'
  versions: [{name: operator, version: 4.9.21}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: prometheus-k8s, namespace: openshift-monitoring, creationTimestamp: "2021-09-27T14:00:00Z"}
spec:
  replicas: 2
  podManagementPolicy: Parallel
  serviceName: prometheus-operated
  selector: {matchLabels: {app.kubernetes.io/name: prometheus, prometheus: k8s}}
status: {replicas: 2, readyReplicas: 1, availableReplicas: 1, currentReplicas: 2, updatedReplicas: 2}
---
apiVersion: v1
kind: Event
metadata: {name: prometheus-k8s-0.28320283d051df40, namespace: openshift-monitoring}
involvedObject: {apiVersion: v1, kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
type: Warning
reason: FailedMount
message: |-
  MountVolume.SetUp failed for volume "pvc-4da49b17-7fec-47fd-941c-86df9da175cd" : mount failed: exit status 32
  Mounting command: mount
  Mounting arguments: -t nfs nfs.example.com:/export/pvc-4da49b17-7fec-47fd-941c-86df9da175cd /var/lib/kubelet/pods/23064660-ea72-45ca-a1e7-0eb0b8823ab5/volumes/kubernetes.io~nfs/pvc-4da49b17-7fec-47fd-941c-86df9da175cd
  Output: mount.nfs: Connection timed out
count: 90
lastTimestamp: "2022-04-15T13:56:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: prometheus-k8s-0
  namespace: openshift-monitoring
  creationTimestamp: "2022-04-15T06:20:00Z"
  labels: {app.kubernetes.io/name: prometheus, prometheus: k8s}
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: prometheus-k8s, controller: true}]
spec:
  nodeName: worker-0
  containers:
  - {name: prometheus, image: 'registry.example.com/release/content@sha256:59956062c9f5201701c43dcf7c73705bd3b1d4ff6b02960f0494907d4c770f04'}
  - {name: config-reloader, image: 'registry.example.com/release/content@sha256:bfa43f8e9a317770a6d7beb4e3b32a0cb4ceefaa80b9cbce49bbc4fa5567c905'}
  - {name: thanos-sidecar, image: 'registry.example.com/release/content@sha256:daeababc814f48f827cc2a4e699bc4f58415a3e4e12547cc0bc279d96f588c2a'}
  - {name: prometheus-proxy, image: 'registry.example.com/release/content@sha256:7182e477713be92773b731879dd792239e20fb9e9c465eeb802f2b2670ac35ca'}
  - {name: kube-rbac-proxy, image: 'registry.example.com/release/content@sha256:af438d20de03107c7de9ffeb0e36f8f4c96f65dbb50f9b0cd4e71f6c113c4d17'}
status:
  phase: Pending
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2022-04-15T06:20:00Z"
    reason: ContainersNotReady
    message: 'containers with unready status: [prometheus config-reloader thanos-sidecar prometheus-proxy kube-rbac-proxy]'
  containerStatuses:
  - name: prometheus
    image: registry.example.com/release/content@sha256:59956062c9f5201701c43dcf7c73705bd3b1d4ff6b02960f0494907d4c770f04
    ready: false
    restartCount: 0
    state: {waiting: {reason: ContainerCreating}}
  - name: config-reloader
    image: registry.example.com/release/content@sha256:bfa43f8e9a317770a6d7beb4e3b32a0cb4ceefaa80b9cbce49bbc4fa5567c905
    ready: false
    restartCount: 0
    state: {waiting: {reason: ContainerCreating}}
  - name: thanos-sidecar
    image: registry.example.com/release/content@sha256:daeababc814f48f827cc2a4e699bc4f58415a3e4e12547cc0bc279d96f588c2a
    ready: false
    restartCount: 0
    state: {waiting: {reason: ContainerCreating}}
  - name: prometheus-proxy
    image: registry.example.com/release/content@sha256:7182e477713be92773b731879dd792239e20fb9e9c465eeb802f2b2670ac35ca
    ready: false
    restartCount: 0
    state: {waiting: {reason: ContainerCreating}}
  - name: kube-rbac-proxy
    image: registry.example.com/release/content@sha256:af438d20de03107c7de9ffeb0e36f8f4c96f65dbb50f9b0cd4e71f6c113c4d17
    ready: false
    restartCount: 0
    state: {waiting: {reason: ContainerCreating}}
