story: An installer pod failed a month ago, and a later revision succeeded. It is not why the operator is degraded today.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorDegraded ClusterOperator/kube-scheduler
never:
- installer-4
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
metadata: {name: kube-scheduler}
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
    reason: TargetConfigController_SynchronizationError
    message: 'TargetConfigControllerDegraded: the profile could not be rendered'
  relatedObjects:
  - {group: '', resource: namespaces, name: openshift-kube-scheduler}
---
apiVersion: v1
kind: Pod
metadata:
  name: installer-4-master-0
  namespace: openshift-kube-scheduler
  creationTimestamp: "2026-01-31T15:20:00Z"
  labels: {app: installer}
spec:
  nodeName: master-0
  containers:
  - {name: main, image: 'registry.example.com/installer-4-master-0:1'}
status:
  phase: Failed
  containerStatuses:
  - name: main
    ready: false
    restartCount: 0
    state:
      terminated:
        reason: Error
        exitCode: 1
        finishedAt: "2026-01-31T15:22:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: installer-5-master-0
  namespace: openshift-kube-scheduler
  creationTimestamp: "2026-02-01T08:00:00Z"
  labels: {app: installer}
spec:
  nodeName: master-0
  containers:
  - {name: main, image: 'registry.example.com/installer-5-master-0:1'}
status: {phase: Succeeded}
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
