story: A webhook denies the new Deployment of console's operator. Failing restarts at each retry and names no webhook; console is behind
  only because of it.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ManifestRefused Deployment/openshift-console-operator/console-operator
symptoms:
- ClusterVersion/version
says:
- require-team\.example\.com
advises:
- --dry-run=server
never:
- ingress-rules
- --force
nearMissOf:
- WebhookUnavailable
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.19.3, image: 'registry.example.com/release:4.19.3'}
  history:
  - state: Partial
    version: 4.19.3
    image: registry.example.com/release:4.19.3
    startedTime: "2026-03-02T09:50:00Z"
  - state: Completed
    version: 4.19.2
    image: registry.example.com/release:4.19.2
    startedTime: "2026-01-01T12:00:00Z"
    completionTime: "2026-01-01T13:00:00Z"
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2026-03-02T11:57:00Z"
    reason: UpdatePayloadResourceForbidden
    message: 'Could not update deployment "openshift-console-operator/console-operator" (610 of 900): the server has forbidden updates to this resource'
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: etcd}
status:
  versions:
  - {name: operator, version: 4.19.3}
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  - type: Degraded
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  - type: Progressing
    status: 'False'
    lastTransitionTime: "2026-03-02T10:20:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: console}
status:
  versions:
  - {name: operator, version: 4.19.2}
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  - type: Degraded
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: dns}
status:
  versions:
  - {name: operator, version: 4.19.2}
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  - type: Degraded
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: version, namespace: openshift-cluster-version}
spec:
  holderIdentity: master-0
  renewTime: "2026-03-02T12:00:00.000000Z"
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
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: ingress-rules}
webhooks:
- name: ingress-rules.example.com
  failurePolicy: Fail
  clientConfig:
    service: {namespace: policy, name: gate}
  rules:
  - apiGroups: [networking.k8s.io]
    apiVersions: ['*']
    operations: [CREATE, UPDATE]
    resources: [ingresses]
---
apiVersion: v1
kind: Service
metadata: {name: gate, namespace: policy}
spec:
  selector: {app: gate}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gate
  namespace: policy
  creationTimestamp: "2026-01-01T12:00:00Z"
spec:
  replicas: 1
  selector:
    matchLabels: {app: gate}
status: {readyReplicas: 1}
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
