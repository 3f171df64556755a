story: A message of several lines is quoted in the order in which the operator wrote it.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorDegraded ClusterOperator/storage
says:
- (?s)zone west.*mapping of disks.*attach limit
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
metadata: {name: storage}
status:
  versions:
  - {name: operator, version: 4.19.2}
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2026-03-02T11:00:00Z"
    reason: Sync_Error
    message: |-
      SyncDegraded: zone west could not be listed
      SyncDegraded: mapping of disks was skipped
      SyncDegraded: attach limit is unknown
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
