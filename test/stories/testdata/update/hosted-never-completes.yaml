story: A hosted cluster's update never completes. Its cluster-version operator runs on the management cluster, so no step may look for
  it here.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error UpdateStalled ClusterVersion/version
advises:
- management cluster
never:
- -n openshift-cluster-version
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.19.3, image: 'registry.example.com/release:4.19.3'}
  history:
  - state: Partial
    version: 4.19.3
    image: registry.example.com/release:4.19.3
    startedTime: "2026-03-02T05:20:00Z"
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
kind: Infrastructure
metadata: {name: cluster}
status: {controlPlaneTopology: External}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: dns}
status:
  versions:
  - {name: operator, version: 4.19.3}
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  - type: Degraded
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  - type: Progressing
    status: 'False'
    lastTransitionTime: "2026-03-02T07:00:00Z"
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
---
apiVersion: coordination.k8s.io/v1
kind: LeaseList
items: []
