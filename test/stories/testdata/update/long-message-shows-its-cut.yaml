story: Only the last of many lines holds the error. The quote keeps it, and shows that lines were left out.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorDegraded ClusterOperator/storage
says:
- unknown authority
- "\u2026|\\.\\.\\.|more line|omitted"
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
      SyncDegraded: checked datastore amber of the eastern site, with nothing to report
      SyncDegraded: checked datastore birch of the eastern site, with nothing to report
      SyncDegraded: checked datastore cedar of the eastern site, with nothing to report
      SyncDegraded: checked datastore dune of the eastern site, with nothing to report
      SyncDegraded: checked datastore elm of the eastern site, with nothing to report
      SyncDegraded: checked datastore fern of the eastern site, with nothing to report
      SyncDegraded: checked datastore gorse of the eastern site, with nothing to report
      SyncDegraded: checked datastore heath of the eastern site, with nothing to report
      SyncDegraded: checked datastore ivy of the eastern site, with nothing to report
      SyncDegraded: checked datastore juniper of the eastern site, with nothing to report
      SyncDegraded: checked datastore kelp of the eastern site, with nothing to report
      SyncDegraded: checked datastore larch of the eastern site, with nothing to report
      SyncDegraded: checked datastore moss of the eastern site, with nothing to report
      SyncDegraded: checked datastore nettle of the eastern site, with nothing to report
      SyncDegraded: checked datastore oak of the eastern site, with nothing to report
      SyncDegraded: checked datastore pine of the eastern site, with nothing to report
      SyncDegraded: checked datastore quince of the eastern site, with nothing to report
      SyncDegraded: checked datastore reed of the eastern site, with nothing to report
      SyncDegraded: checked datastore sedge of the eastern site, with nothing to report
      SyncDegraded: checked datastore thyme of the eastern site, with nothing to report
      SyncDegraded: Post "https://storage.example.com/sdk": x509: certificate signed by unknown authority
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
