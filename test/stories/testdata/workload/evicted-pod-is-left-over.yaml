story: A pod that was evicted last week lies beside its healthy replacement. It is not why the operator is unavailable now.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorUnavailable ClusterOperator/image-registry
never:
- old11
nearMissOf:
- WorkloadFailing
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
kind: ClusterOperator
metadata: {name: image-registry}
status:
  versions:
  - {name: operator, version: 4.19.2}
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: "2026-03-02T11:00:00Z"
    reason: NoReplicasAvailable
    message: 'Available: The deployment does not have available replicas'
  - type: Degraded
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  relatedObjects:
  - {group: '', resource: namespaces, name: openshift-image-registry}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: image-registry
  namespace: openshift-image-registry
  creationTimestamp: "2026-01-01T12:00:00Z"
spec:
  replicas: 1
  selector:
    matchLabels: {app: image-registry}
status: {readyReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: image-registry-6d5f-k2x8p
  namespace: openshift-image-registry
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: image-registry}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: image-registry-6d5f, controller: true}
spec:
  nodeName: worker-0
  containers:
  - {name: main, image: 'registry.example.com/image-registry:1'}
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
  name: image-registry-6d5f-old11
  namespace: openshift-image-registry
  creationTimestamp: "2026-02-23T13:20:00Z"
  labels: {app: image-registry}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: image-registry-6d5f, controller: true}
spec:
  nodeName: master-0
  containers:
  - {name: main, image: 'registry.example.com/image-registry-6d5f-old11:1'}
status: {phase: Failed, reason: Evicted, message: 'The node was low on resource: ephemeral-storage.'}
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
