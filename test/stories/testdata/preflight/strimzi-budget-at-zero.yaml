story: A budget that Strimzi keeps at zero for its Drain Cleaner does not forbid an update.
now: "2026-03-02T12:00:00Z"
target: 4.19.3
state: Healthy
causes: []
never:
- oc (delete|patch|scale|edit)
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
  availableUpdates:
  - {version: 4.19.3, image: 'registry.example.com/release:4.19.3'}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: events-kafka
  namespace: streams
  creationTimestamp: "2026-03-02T02:00:00Z"
  ownerReferences:
  - {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, name: events, controller: true}
spec:
  selector:
    matchLabels: {app: events-kafka}
  minAvailable: 3
status:
  disruptionsAllowed: 0
  currentHealthy: 3
  desiredHealthy: 3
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
  name: events-kafka-0
  namespace: streams
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: events-kafka}
  ownerReferences:
  - {apiVersion: core.strimzi.io/v1beta2, kind: StrimziPodSet, name: events-kafka, controller: true}
spec:
  nodeName: worker-0
  containers:
  - {name: main, image: 'registry.example.com/events-kafka:1'}
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2026-03-02T10:00:00Z"
