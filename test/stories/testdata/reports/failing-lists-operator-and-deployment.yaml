story: Failing lists an operator and a Deployment, each with a failing pod behind it. Both pods are causes, and Failing is none.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Deployment/openshift-image-registry/image-registry
- Error WorkloadFailing Deployment/openshift-insights/insights-operator
symptoms:
- ClusterOperator/image-registry
- ClusterVersion/version
says:
- OOMKilled
- does not have the image
advises:
- Raise or remove the memory limit
- mirror registry\.example\.com/insights-operator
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
    status: 'True'
    lastTransitionTime: "2026-03-02T11:20:00Z"
    reason: MultipleErrors
    message: |-
      Multiple errors are preventing progress:
      * Cluster operator image-registry is not available
      * deployment openshift-insights/insights-operator is not available MinimumReplicasUnavailable (Deployment does not have minimum availability.) or progressing ProgressDeadlineExceeded (ReplicaSet "insights-operator-6d5f" has timed out progressing.)
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: image-registry}
status:
  versions: [{name: operator, version: 4.19.2}]
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: "2026-03-02T11:00:00Z"
    reason: NoReplicasAvailable
    message: 'Available: The deployment does not have available replicas'
  - {type: Degraded, status: 'False', lastTransitionTime: "2026-01-01T12:00:00Z"}
  relatedObjects: [{group: '', resource: namespaces, name: openshift-image-registry}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: image-registry, namespace: openshift-image-registry, creationTimestamp: "2026-01-01T12:00:00Z"}
spec: {replicas: 1, selector: {matchLabels: {app: image-registry}}}
status: {readyReplicas: 0}
---
apiVersion: v1
kind: Pod
metadata:
  name: image-registry-6d5f-k2x8p
  namespace: openshift-image-registry
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: image-registry}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: image-registry-6d5f, controller: true}]
spec:
  nodeName: worker-0
  containers: [{name: main, image: 'registry.example.com/image-registry:1', resources: {limits: {memory: 256Mi}}}]
status:
  phase: Running
  conditions: [{type: Ready, status: 'False', lastTransitionTime: "2026-03-02T10:00:00Z"}]
  containerStatuses:
  - name: main
    ready: false
    restartCount: 14
    state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=main}}
    lastState: {terminated: {reason: OOMKilled, exitCode: 137, finishedAt: "2026-03-02T11:58:00Z"}}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: insights}
status:
  versions: [{name: operator, version: 4.19.2}]
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2026-01-01T12:00:00Z"}
  - {type: Degraded, status: 'False', lastTransitionTime: "2026-01-01T12:00:00Z"}
  relatedObjects: [{group: '', resource: namespaces, name: openshift-insights}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: insights-operator, namespace: openshift-insights, creationTimestamp: "2026-01-01T12:00:00Z"}
spec: {replicas: 1, selector: {matchLabels: {app: insights-operator}}}
status:
  readyReplicas: 0
  conditions:
  - {type: Available, status: 'False', lastTransitionTime: "2026-03-02T11:00:00Z", reason: MinimumReplicasUnavailable}
  - {type: Progressing, status: 'False', lastTransitionTime: "2026-03-02T11:10:00Z", reason: ProgressDeadlineExceeded}
---
apiVersion: v1
kind: Pod
metadata:
  name: insights-operator-6d5f-k2x8p
  namespace: openshift-insights
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: insights-operator}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: insights-operator-6d5f, controller: true}]
spec: {nodeName: worker-0, containers: [{name: main, image: 'registry.example.com/insights-operator:1'}]}
status:
  phase: Pending
  conditions: [{type: Ready, status: 'False', lastTransitionTime: "2026-03-02T10:00:00Z"}]
  containerStatuses:
  - name: main
    ready: false
    restartCount: 0
    state:
      waiting:
        reason: ImagePullBackOff
        message: 'Back-off pulling image "registry.example.com/insights-operator:1": ErrImagePull: initializing source docker://registry.example.com/insights-operator:1: manifest
          unknown'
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
