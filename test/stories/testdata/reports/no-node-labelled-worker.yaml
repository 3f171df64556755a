story: The compute nodes have only a custom role, so the authentication operator counts no worker and goes unavailable.
now: "2020-11-02T20:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorUnavailable ClusterOperator/authentication
symptoms:
- ClusterOperator/authentication
- ClusterVersion/version
says:
- Got 0 worker nodes
advises:
- label node-role\.kubernetes\.io/worker
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2020-04-16T20:00:00Z"}
spec:
  desiredUpdate:
    version: 4.6.1
    image: registry.example.com/release/payload@sha256:971a65dddb07821671129c169868854dec68d9f1a1b44907bbc5ac407875def7
    force: false
status:
  desired: {version: 4.6.1, image: 'registry.example.com/release/payload@sha256:971a65dddb07821671129c169868854dec68d9f1a1b44907bbc5ac407875def7'}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2020-04-16T20:00:00Z", message: Done applying 4.5.16}
  - type: Failing
    status: 'True'
    lastTransitionTime: "2020-11-02T15:00:00Z"
    reason: ClusterOperatorNotAvailable
    message: Cluster operator authentication is not available
  - type: Progressing
    status: 'True'
    lastTransitionTime: "2020-11-02T13:00:00Z"
    reason: ClusterOperatorNotAvailable
    message: 'Unable to apply 4.6.1: the cluster operator authentication has not yet successfully rolled out'
  history:
  - state: Partial
    version: 4.6.1
    image: registry.example.com/release/payload@sha256:971a65dddb07821671129c169868854dec68d9f1a1b44907bbc5ac407875def7
    startedTime: "2020-11-02T13:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.5.16
    image: registry.example.com/release/payload@sha256:14262f7f6d9e8ce1ae42de9c5eeb1ab5b3571718722f7f94f5c9097e9e28f67d
    startedTime: "2020-09-23T20:00:00Z"
    completionTime: "2020-09-23T21:20:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: authentication
  creationTimestamp: "2020-04-16T20:00:00Z"
  annotations: {include.release.openshift.io/self-managed-high-availability: 'true'}
status:
  conditions:
  - {type: Degraded, status: 'False', lastTransitionTime: "2020-09-23T20:00:00Z", reason: AsExpected}
  - type: Available
    status: 'False'
    lastTransitionTime: "2020-11-02T13:45:00Z"
    reason: ReadyIngressNodes_NoReadyIngressNodes
    message: 'ReadyIngressNodesAvailable: Authentication require functional ingress which requires at least one schedulable and ready node. Got 0 worker nodes and 3 master
      nodes (none are schedulable or ready for ingress pods).'
  versions: [{name: operator, version: 4.5.16}]
