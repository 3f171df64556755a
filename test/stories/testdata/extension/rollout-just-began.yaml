story: An extension has been rolling out for three minutes.
now: "2026-03-02T12:00:00Z"
state: Progressing
causes: []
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
apiVersion: olm.operatorframework.io/v1
kind: ClusterExtension
metadata:
  name: widgets
  creationTimestamp: "2026-03-02T11:57:00Z"
spec: {namespace: widgets}
status:
  conditions:
  - type: Installed
    status: 'False'
    lastTransitionTime: "2026-03-02T11:57:00Z"
    reason: Absent
  - type: Progressing
    status: 'True'
    lastTransitionTime: "2026-03-02T11:57:00Z"
    reason: RollingOut
    message: Revision 1 is rolling out.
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
