story: The proxy allows the registry but not the host to which it redirects downloads, so the release is never pulled.
now: "2025-09-03T13:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Job/openshift-cluster-version/version-4.17.0-okd-scos.2-7s94r
symptoms:
- ClusterVersion/version
says:
- blobs-7f3a\.storage\.example\.com
advises:
- blobs-7f3a\.storage\.example\.com added to the allow list
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
spec:
  desiredUpdate:
    version: 4.17.0-okd-scos.2
    image: registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b
    force: false
status:
  desired:
    version: 4.17.0-okd-scos.0
    image: registry.example.com/platform/release@sha256:d540acb276dcecc28e6fe4ff179a07a3e4212c0acb6ec8cc4ee651920c45ca40
  conditions:
  - type: ReleaseAccepted
    status: 'False'
    lastTransitionTime: "2025-09-03T09:20:00Z"
    reason: RetrievePayload
    message: 'Retrieving payload failed version="4.17.0-okd-scos.2" image="registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b"
      failure=Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"'
  history:
  - state: Completed
    version: 4.17.0-okd-scos.0
    image: registry.example.com/platform/release@sha256:d540acb276dcecc28e6fe4ff179a07a3e4212c0acb6ec8cc4ee651920c45ca40
    startedTime: "2025-06-05T13:00:00Z"
    completionTime: "2025-06-05T13:40:00Z"
---
apiVersion: batch/v1
kind: Job
metadata: {name: version-4.17.0-okd-scos.2-7s94r, namespace: openshift-cluster-version, creationTimestamp: "2025-09-03T12:58:30Z"}
spec:
  activeDeadlineSeconds: 120
  backoffLimit: 6
  completions: 1
  selector: {matchLabels: {controller-uid: 14bbc788-71fb-43ca-be9a-85c1efabe7c0}}
status: {active: 1}
---
apiVersion: v1
kind: Event
metadata: {name: version-4.17.0-okd-scos.2-7s94r-mzk7r.17e7f6c011776e8d, namespace: openshift-cluster-version}
type: Warning
reason: Failed
message: 'Failed to pull image "registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b": copying system image from manifest
  list: parsing image configuration: Get "https://blobs-7f3a.storage.example.com/docker/registry/v2/blobs/sha256/3e/3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d/data?X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Expires=1200":
  Forbidden'
count: 3
involvedObject:
  apiVersion: v1
  kind: Pod
  name: version-4.17.0-okd-scos.2-7s94r-mzk7r
  namespace: openshift-cluster-version
  fieldPath: spec.initContainers{cleanup}
lastTimestamp: "2025-09-03T12:59:30Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: version-4.17.0-okd-scos.2-7s94r-mzk7r
  namespace: openshift-cluster-version
  creationTimestamp: "2025-09-03T12:58:30Z"
  labels: {job-name: version-4.17.0-okd-scos.2-7s94r, controller-uid: 14bbc788-71fb-43ca-be9a-85c1efabe7c0}
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: version-4.17.0-okd-scos.2-7s94r, controller: true}]
spec:
  containers:
  - name: rename-to-final-location
    image: registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b
  initContainers:
  - {name: cleanup, image: 'registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b'}
  - name: make-temporary-directory
    image: registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b
  - name: move-operator-manifests-to-temporary-directory
    image: registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b
  - name: move-release-manifests-to-temporary-directory
    image: registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b
  restartPolicy: OnFailure
  nodeName: master-0.lab.example.com
status:
  phase: Pending
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2025-09-03T12:58:30Z"
    reason: ContainersNotReady
    message: 'containers with unready status: [rename-to-final-location]'
  containerStatuses:
  - name: rename-to-final-location
    image: registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b
    ready: false
    restartCount: 0
    state: {waiting: {reason: PodInitializing}}
  initContainerStatuses:
  - name: cleanup
    image: registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b
    ready: false
    restartCount: 0
    state:
      waiting:
        reason: ImagePullBackOff
        message: Back-off pulling image "registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b"
  - name: make-temporary-directory
    image: registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b
    ready: false
    restartCount: 0
    state: {waiting: {reason: PodInitializing}}
  - name: move-operator-manifests-to-temporary-directory
    image: registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b
    ready: false
    restartCount: 0
    state: {waiting: {reason: PodInitializing}}
  - name: move-release-manifests-to-temporary-directory
    image: registry.example.com/platform/release@sha256:c0a62160d50bd1f26631f155dc623b6af45365c37e0a7cdf5c1b5d7b917b759b
    ready: false
    restartCount: 0
    state: {waiting: {reason: PodInitializing}}
