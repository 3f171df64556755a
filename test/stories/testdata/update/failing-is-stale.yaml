story: Failing still names ingress, which recovered two minutes ago. It clears at the next pass.
now: "2026-03-02T12:00:00Z"
state: Healthy
causes: []
nearMissOf:
- ClusterVersionFailing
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
    reason: ClusterOperatorNotAvailable
    message: Cluster operator ingress is not available
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: ingress}
status:
  versions:
  - {name: operator, version: 4.19.2}
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2026-03-02T11:58:00Z"
  - type: Degraded
    status: 'False'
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
