story: In manual mode a CredentialsRequest that the new release does not need stays, and degrades cloud-credential.
now: "2021-09-08T12:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorDegraded ClusterOperator/cloud-credential
symptoms:
- ClusterVersion/version
says:
- no longer needs one of the CredentialsRequests
advises:
- oc delete credentialsrequest/
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2021-06-10T12:00:00Z"}
spec:
  desiredUpdate:
    version: 4.7.28
    image: registry.example.com/ocp-release@sha256:c3b77b0401ee5cf70f863e087bcac5229cd131e6e3da6ae4ecf928e062fc58a0
    force: false
status:
  desired: {version: 4.7.28, image: 'registry.example.com/ocp-release@sha256:c3b77b0401ee5cf70f863e087bcac5229cd131e6e3da6ae4ecf928e062fc58a0'}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2021-06-10T13:05:00Z", message: Done applying 4.6.44}
  - type: Failing
    status: 'True'
    lastTransitionTime: "2021-09-08T06:20:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator cloud-credential is degraded
  - type: Progressing
    status: 'True'
    lastTransitionTime: "2021-09-08T05:00:00Z"
    reason: ClusterOperatorDegraded
    message: 'Unable to apply 4.7.28: wait has exceeded 40 minutes for these operators: cloud-credential'
  history:
  - state: Partial
    version: 4.7.28
    image: registry.example.com/ocp-release@sha256:c3b77b0401ee5cf70f863e087bcac5229cd131e6e3da6ae4ecf928e062fc58a0
    startedTime: "2021-09-08T05:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.6.44
    image: registry.example.com/ocp-release@sha256:a7912cd1540a55fec796d9d605fbade67428d2e3bb5d934d655a0a21bf557f54
    startedTime: "2021-06-10T12:00:00Z"
    completionTime: "2021-06-10T13:05:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: cloud-credential
  creationTimestamp: "2021-06-10T12:00:00Z"
  annotations: {include.release.openshift.io/self-managed-high-availability: 'true'}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2021-06-10T12:00:00Z", reason: AsExpected}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2021-09-08T05:36:00Z"
    reason: StaleCredentials
    message: 1 of 6 credentials requests are stale and should be deleted.
  versions: [{name: operator, version: 4.7.28}]
