story: An extension never finishes rolling out, because its pod crashes.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Deployment/widgets/manager
symptoms:
- ClusterExtension/widgets
never:
- oc delete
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
  creationTimestamp: "2026-03-02T09:00:00Z"
spec: {namespace: widgets}
status:
  conditions:
  - type: Installed
    status: 'False'
    lastTransitionTime: "2026-03-02T09:00:00Z"
    reason: Absent
  - type: Progressing
    status: 'True'
    lastTransitionTime: "2026-03-02T09:00:00Z"
    reason: RollingOut
    message: Revision 1 is rolling out.
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: manager
  namespace: widgets
  creationTimestamp: "2026-01-01T12:00:00Z"
spec:
  replicas: 1
  selector:
    matchLabels: {app: manager}
status: {readyReplicas: 0}
---
apiVersion: v1
kind: Pod
metadata:
  name: manager-6d5f-k2x8p
  namespace: widgets
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: manager}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: manager-6d5f, controller: true}
spec:
  nodeName: worker-0
  containers:
  - {name: main, image: 'registry.example.com/manager:1'}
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
