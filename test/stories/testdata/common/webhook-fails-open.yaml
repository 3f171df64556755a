story: A manifest meets an internal error. The only webhook that covers it is dead, but fails open, so it refuses nothing.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ManifestRefused ConfigMap/openshift-console-operator/console-operator-config
never:
- labels\.example\.com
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
    reason: UpdatePayloadClusterError
    message: 'Could not update configmap "openshift-console-operator/console-operator-config" (605 of 900): the server is reporting an internal error'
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
metadata: {name: labels}
webhooks:
- name: labels.example.com
  failurePolicy: Ignore
  clientConfig:
    service: {namespace: policy, name: gate}
  rules:
  - apiGroups: ['']
    apiVersions: ['*']
    operations: [CREATE, UPDATE]
    resources: [configmaps]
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
apiVersion: v1
kind: ServiceList
items: []
---
apiVersion: v1
kind: PodList
items: []
---
apiVersion: apps/v1
kind: DeploymentList
items: []
