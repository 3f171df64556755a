story: The pod that unpacks the release is admitted under another product's SCC, which makes its root file system read-only.
now: "2023-08-02T14:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Job/openshift-cluster-version/version-4.11.0-0.okd-2022-07-29-154152-7s94r
symptoms:
- ClusterVersion/version
says:
- SCC scanner-collector
advises:
- readOnlyRootFilesystem to false
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
spec:
  desiredUpdate:
    version: 4.11.0-0.okd-2022-07-29-154152
    image: registry.example.com/platform/release@sha256:38ccaf03beaa6af1448cf45aa7a06389852383576a98d0f683f50868f61ed6f8
    force: false
status:
  desired:
    version: 4.10.0-0.okd-2022-07-09-073606
    image: registry.example.com/platform/release@sha256:1e944be2ad70241689432c78e6a30d3f57326cf61ebd6e4b1a33ed3c4a515b41
  conditions:
  - type: ReleaseAccepted
    status: 'False'
    lastTransitionTime: "2023-08-02T10:00:00Z"
    reason: RetrievePayload
    message: 'Retrieving payload failed version="4.11.0-0.okd-2022-07-29-154152" image="registry.example.com/platform/release@sha256:38ccaf03beaa6af1448cf45aa7a06389852383576a98d0f683f50868f61ed6f8"
      failure=Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"'
  history:
  - state: Completed
    version: 4.10.0-0.okd-2022-07-09-073606
    image: registry.example.com/platform/release@sha256:1e944be2ad70241689432c78e6a30d3f57326cf61ebd6e4b1a33ed3c4a515b41
    startedTime: "2023-05-04T14:00:00Z"
    completionTime: "2023-05-04T14:40:00Z"
---
apiVersion: batch/v1
kind: Job
metadata: {name: version-4.11.0-0.okd-2022-07-29-154152-7s94r, namespace: openshift-cluster-version, creationTimestamp: "2023-08-02T13:58:30Z"}
spec:
  activeDeadlineSeconds: 120
  backoffLimit: 6
  completions: 1
  selector: {matchLabels: {controller-uid: e2284f88-2c66-402f-8208-f97752682db1}}
status: {active: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: version-4.11.0-0.okd-2022-07-29-154152-7s94r-t72vp
  namespace: openshift-cluster-version
  creationTimestamp: "2023-08-02T13:58:30Z"
  labels: {job-name: version-4.11.0-0.okd-2022-07-29-154152-7s94r, controller-uid: e2284f88-2c66-402f-8208-f97752682db1}
  annotations: {openshift.io/scc: scanner-collector}
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: version-4.11.0-0.okd-2022-07-29-154152-7s94r, controller: true}]
spec:
  containers:
  - name: rename-to-final-location
    image: registry.example.com/platform/release@sha256:38ccaf03beaa6af1448cf45aa7a06389852383576a98d0f683f50868f61ed6f8
  initContainers:
  - {name: cleanup, image: 'registry.example.com/platform/release@sha256:38ccaf03beaa6af1448cf45aa7a06389852383576a98d0f683f50868f61ed6f8'}
  - name: make-temporary-directory
    image: registry.example.com/platform/release@sha256:38ccaf03beaa6af1448cf45aa7a06389852383576a98d0f683f50868f61ed6f8
  - name: move-operator-manifests-to-temporary-directory
    image: registry.example.com/platform/release@sha256:38ccaf03beaa6af1448cf45aa7a06389852383576a98d0f683f50868f61ed6f8
  - name: move-release-manifests-to-temporary-directory
    image: registry.example.com/platform/release@sha256:38ccaf03beaa6af1448cf45aa7a06389852383576a98d0f683f50868f61ed6f8
  restartPolicy: OnFailure
  nodeName: master-0.lab.example.com
status:
  phase: Pending
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2023-08-02T13:58:30Z"
    reason: ContainersNotReady
    message: 'containers with unready status: [rename-to-final-location]'
  containerStatuses:
  - name: rename-to-final-location
    image: registry.example.com/platform/release@sha256:38ccaf03beaa6af1448cf45aa7a06389852383576a98d0f683f50868f61ed6f8
    ready: false
    restartCount: 0
    state: {waiting: {reason: PodInitializing}}
  initContainerStatuses:
  - name: cleanup
    image: registry.example.com/platform/release@sha256:38ccaf03beaa6af1448cf45aa7a06389852383576a98d0f683f50868f61ed6f8
    ready: true
    restartCount: 0
    state: {terminated: {exitCode: 0, reason: Completed, startedAt: "2023-08-02T13:58:33Z", finishedAt: "2023-08-02T13:58:36Z"}}
  - name: make-temporary-directory
    image: registry.example.com/platform/release@sha256:38ccaf03beaa6af1448cf45aa7a06389852383576a98d0f683f50868f61ed6f8
    ready: true
    restartCount: 0
    state: {terminated: {exitCode: 0, reason: Completed, startedAt: "2023-08-02T13:58:33Z", finishedAt: "2023-08-02T13:58:36Z"}}
  - name: move-operator-manifests-to-temporary-directory
    image: registry.example.com/platform/release@sha256:38ccaf03beaa6af1448cf45aa7a06389852383576a98d0f683f50868f61ed6f8
    ready: false
    restartCount: 3
    state:
      waiting:
        reason: CrashLoopBackOff
        message: back-off 40s restarting failed container=move-operator-manifests-to-temporary-directory pod=version-4.11.0-0.okd-2022-07-29-154152-7s94r-t72vp_openshift-cluster-version(dac1eec1-3afa-43fe-972e-bc391a7afa72)
    lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2023-08-02T13:59:41Z", finishedAt: "2023-08-02T13:59:42Z"}}
  - name: move-release-manifests-to-temporary-directory
    image: registry.example.com/platform/release@sha256:38ccaf03beaa6af1448cf45aa7a06389852383576a98d0f683f50868f61ed6f8
    ready: false
    restartCount: 0
    state: {waiting: {reason: PodInitializing}}
