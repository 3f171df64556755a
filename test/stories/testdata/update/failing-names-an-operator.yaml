story: Failing names a degraded operator and no manifest. A webhook that covers Deployments is there, and has refused nothing.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorDegraded ClusterOperator/insights
symptoms:
- ClusterVersion/version
never:
- require-team
nearMissOf:
- ManifestRefused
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
    status: 'True'
    lastTransitionTime: "2026-03-02T11:10:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator insights is degraded
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: insights}
status:
  versions:
  - {name: operator, version: 4.19.2}
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2026-03-02T10:30:00Z"
    reason: PeriodicGatherFailed
    message: Source clusterconfig could not be retrieved
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: require-team}
webhooks:
- name: require-team.example.com
  failurePolicy: Fail
  clientConfig:
    service: {namespace: policy, name: gate}
  rules:
  - apiGroups: [apps]
    apiVersions: ['*']
    operations: [CREATE, UPDATE]
    resources: [deployments]
---
apiVersion: v1
kind: Service
metadata: {name: gate, namespace: policy}
spec:
  selector: {app: gate}
---
apiVersion: v1
kind: Pod
metadata:
  name: gate-6d5f-k2x8p
  namespace: policy
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: gate}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: gate-6d5f, controller: true}
spec:
  nodeName: worker-0
  containers:
  - {name: main, image: 'registry.example.com/gate:1'}
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2026-03-02T10:00:00Z"
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfigurationList
items: []
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyList
items: []
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBindingList
items: []
---
apiVersion: apps/v1
kind: DeploymentList
items: []
