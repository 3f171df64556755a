story: The registry's one-time migration Job panics for want of a client ID that this cluster does not use. A later patch release mends
  it.
now: "2024-04-16T16:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorDegraded ClusterOperator/image-registry
symptoms:
- ClusterVersion/version
says:
- Job azure-path-fix
advises:
- latest patch release
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2023-09-29T16:00:00Z"}
spec:
  desiredUpdate:
    version: 4.14.20
    image: registry.example.com/release/payload@sha256:4a5d5425b8397e780fcb364d75caf5a65009722dae3062605e0583afc6515981
    force: false
status:
  desired: {version: 4.14.20, image: 'registry.example.com/release/payload@sha256:4a5d5425b8397e780fcb364d75caf5a65009722dae3062605e0583afc6515981'}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2023-09-29T16:00:00Z", message: Done applying 4.14.10}
  - type: Failing
    status: 'True'
    lastTransitionTime: "2024-04-16T11:00:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator image-registry is degraded
  - type: Progressing
    status: 'True'
    lastTransitionTime: "2024-04-16T09:00:00Z"
    reason: ClusterOperatorDegraded
    message: 'Unable to apply 4.14.20: wait has exceeded 40 minutes for these operators: image-registry'
  history:
  - state: Partial
    version: 4.14.20
    image: registry.example.com/release/payload@sha256:4a5d5425b8397e780fcb364d75caf5a65009722dae3062605e0583afc6515981
    startedTime: "2024-04-16T09:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.14.10
    image: registry.example.com/release/payload@sha256:42b19a0382be3cc365e5e58f52c2b9ead29e38e77d53825f5272b5d8cdc72cc6
    startedTime: "2024-03-07T16:00:00Z"
    completionTime: "2024-03-07T17:20:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: image-registry
  creationTimestamp: "2023-09-29T16:00:00Z"
  annotations: {include.release.openshift.io/self-managed-high-availability: 'true'}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2024-03-07T16:00:00Z", reason: AsExpected}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2024-04-16T09:56:00Z"
    reason: AzurePathFixFailed
    message: "AzurePathFixControllerDegraded: Migration failed: panic: AZURE_CLIENT_ID is required for authentication\nAzurePathFixControllerDegraded: \nAzurePathFixControllerDegraded:\
      \ goroutine 1 [running]:\nAzurePathFixControllerDegraded: main.main()\nAzurePathFixControllerDegraded: \t/go/src/github.com/openshift/cluster-image-registry-operator/cmd/move-blobs/main.go:25\
      \ +0x15c\nAzurePathFixControllerDegraded: "
  versions: [{name: operator, version: 4.14.20}]
