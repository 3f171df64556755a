story: A tenant's application crashes while the registry is unavailable for a reason of its own. The application explains nothing.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorUnavailable ClusterOperator/image-registry
never:
- cart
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
    reason: StorageNotConfigured
    message: 'Available: Error: storage backend not configured'
  - type: Degraded
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  relatedObjects:
  - {group: '', resource: namespaces, name: openshift-image-registry}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  namespace: shop
  creationTimestamp: "2026-01-01T12:00:00Z"
spec:
  replicas: 1
  selector:
    matchLabels: {app: cart}
status: {readyReplicas: 0}
---
apiVersion: v1
kind: Pod
metadata:
  name: cart-6d5f-k2x8p
  namespace: shop
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: cart}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: cart-6d5f, controller: true}
spec:
  nodeName: worker-0
  containers:
  - {name: main, image: 'registry.example.com/cart:1'}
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
