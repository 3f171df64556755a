story: The new storage operator parses its ConfigMap strictly and refuses a key with a wrong capital letter.
now: "2024-04-23T15:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorDegraded ClusterOperator/storage
symptoms:
- ClusterVersion/version
says:
- AlertsDisabled
advises:
- Correct or remove the key .*ConfigMap vsphere-problem-detector
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2023-10-06T15:00:00Z"}
spec:
  desiredUpdate:
    version: 4.14.20
    image: registry.example.com/release/payload@sha256:4a5d5425b8397e780fcb364d75caf5a65009722dae3062605e0583afc6515981
    force: false
status:
  desired: {version: 4.14.20, image: 'registry.example.com/release/payload@sha256:4a5d5425b8397e780fcb364d75caf5a65009722dae3062605e0583afc6515981'}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2023-10-06T15:00:00Z", message: Done applying 4.13.38}
  - type: Failing
    status: 'True'
    lastTransitionTime: "2024-04-23T10:00:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator storage is degraded
  - type: Progressing
    status: 'True'
    lastTransitionTime: "2024-04-23T08:00:00Z"
    reason: ClusterOperatorDegraded
    message: 'Unable to apply 4.14.20: wait has exceeded 40 minutes for these operators: storage'
  history:
  - state: Partial
    version: 4.14.20
    image: registry.example.com/release/payload@sha256:4a5d5425b8397e780fcb364d75caf5a65009722dae3062605e0583afc6515981
    startedTime: "2024-04-23T08:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.13.38
    image: registry.example.com/release/payload@sha256:acee5480fa4506dd63eb0de397ba1642fc202e7b9bc44ef72b00ba1d3afbf7a5
    startedTime: "2024-03-14T15:00:00Z"
    completionTime: "2024-03-14T16:20:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: storage
  creationTimestamp: "2023-10-06T15:00:00Z"
  annotations: {include.release.openshift.io/self-managed-high-availability: 'true'}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2024-03-14T15:00:00Z", reason: AsExpected}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2024-04-23T08:50:00Z"
    reason: VSphereProblemDetectorMonitoringController_SyncError
    message: |-
      VSphereProblemDetectorMonitoringControllerDegraded: invalid format of ConfigMap vsphere-problem-detector: yaml: unmarshal errors:
      VSphereProblemDetectorMonitoringControllerDegraded:   line 1: field AlertsDisabled not found in type vsphereproblemdetector.DetectorConfig
  versions: [{name: operator, version: 4.14.20}]
