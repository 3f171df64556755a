story: The console exits because its configuration enables a plugin that no longer exists.
now: "2025-09-20T14:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Deployment/openshift-console/console
symptoms:
- ClusterOperator/console
says:
- ConsolePlugin no longer exists
advises:
- Remove the plugin .* from spec\.plugins
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.19.10, image: 'registry.example.com/release/payload@sha256:572d6184c7aa5e6af4dd9389d737d41578e6c3967aaba70e91f8f5ebfb6caaa7'}
  conditions: []
  history:
  - state: Partial
    version: 4.19.10
    image: registry.example.com/release/payload@sha256:572d6184c7aa5e6af4dd9389d737d41578e6c3967aaba70e91f8f5ebfb6caaa7
    startedTime: "2025-09-20T07:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.18.22
    image: registry.example.com/release/payload@sha256:1461c957efd047d1af90fed81925366c9b2c01e8796df6bd32dc0502537348b4
    startedTime: "2025-08-11T14:00:00Z"
    completionTime: "2025-08-11T15:20:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: console}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2025-08-11T14:00:00Z", reason: AsExpected}
  - {type: Degraded, status: 'False', lastTransitionTime: "2025-08-11T14:00:00Z", reason: AsExpected}
  versions: [{name: operator, version: 4.18.22}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: console
  namespace: openshift-console
  creationTimestamp: "2025-03-04T14:00:00Z"
  annotations: {deployment.kubernetes.io/revision: '2'}
spec: {replicas: 2, progressDeadlineSeconds: 600, selector: {matchLabels: {app: console, component: ui}}}
status:
  replicas: 3
  updatedReplicas: 2
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2025-08-21T14:00:00Z"
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'False'
    lastTransitionTime: "2025-09-20T08:00:00Z"
    reason: ProgressDeadlineExceeded
    message: ReplicaSet "console-5vnh9fzjrk" has timed out progressing.
  unavailableReplicas: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: console-5vnh9fzjrk-w4k7z
  namespace: openshift-console
  creationTimestamp: "2025-09-20T07:50:00Z"
  labels: {app: console, component: ui, pod-template-hash: 5vnh9fzjrk}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: console-5vnh9fzjrk, controller: true}]
spec:
  nodeName: master-2
  containers: [{name: console, image: 'registry.example.com/release/content@sha256:a19696fe1e95ad242d46538c09464de611a440e47f9440fd7b0195d91f80c425'}]
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2025-09-20T07:52:00Z"
    reason: ContainersNotReady
    message: 'containers with unready status: [console]'
  containerStatuses:
  - name: console
    image: registry.example.com/release/content@sha256:a19696fe1e95ad242d46538c09464de611a440e47f9440fd7b0195d91f80c425
    ready: false
    restartCount: 71
    state:
      waiting:
        reason: CrashLoopBackOff
        message: back-off 5m0s restarting failed container=console pod=console-5vnh9fzjrk-w4k7z_openshift-console(9c0abe51-c6e6-455d-81de-2d044d4fb194)
    lastState:
      terminated:
        exitCode: 255
        reason: Error
        startedAt: "2025-09-20T13:56:00Z"
        finishedAt: "2025-09-20T13:57:00Z"
        message: |
          F0920 13:57:00.412907       1 flags.go:31] Invalid flag: plugins-order, error: list must only contain currently enabled plugins
---
apiVersion: v1
kind: Pod
metadata:
  name: console-5vnh9fzjrk-j86jl
  namespace: openshift-console
  creationTimestamp: "2025-09-20T07:50:00Z"
  labels: {app: console, component: ui, pod-template-hash: 5vnh9fzjrk}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: console-5vnh9fzjrk, controller: true}]
spec:
  nodeName: master-0
  containers: [{name: console, image: 'registry.example.com/release/content@sha256:a19696fe1e95ad242d46538c09464de611a440e47f9440fd7b0195d91f80c425'}]
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2025-09-20T07:52:00Z"
    reason: ContainersNotReady
    message: 'containers with unready status: [console]'
  containerStatuses:
  - name: console
    image: registry.example.com/release/content@sha256:a19696fe1e95ad242d46538c09464de611a440e47f9440fd7b0195d91f80c425
    ready: false
    restartCount: 71
    state:
      waiting:
        reason: CrashLoopBackOff
        message: back-off 5m0s restarting failed container=console pod=console-5vnh9fzjrk-j86jl_openshift-console(56dd744a-7776-463d-9fa4-82940aec6bfa)
    lastState:
      terminated:
        exitCode: 255
        reason: Error
        startedAt: "2025-09-20T13:56:00Z"
        finishedAt: "2025-09-20T13:57:00Z"
        message: |
          F0920 13:57:00.412907       1 flags.go:31] Invalid flag: plugins-order, error: list must only contain currently enabled plugins
