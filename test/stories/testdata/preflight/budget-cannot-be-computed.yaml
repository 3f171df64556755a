story: A budget that cannot be computed would hold the first drain of an update.
now: "2026-03-02T12:00:00Z"
target: 4.19.3
state: Degraded
causes:
- Error DisruptionBudgetExhausted PodDisruptionBudget/reports/nightly
says:
- scale subresource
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
  name: nightly
  namespace: reports
  creationTimestamp: "2026-03-02T02:00:00Z"
spec:
  selector:
    matchLabels: {app: nightly}
  maxUnavailable: 1
status:
  disruptionsAllowed: 0
  currentHealthy: 0
  desiredHealthy: 0
  expectedPods: 0
  conditions:
  - type: DisruptionAllowed
    status: 'False'
    lastTransitionTime: "2026-03-02T02:00:00Z"
    reason: SyncFailed
    message: jobs.batch does not implement the scale subresource
