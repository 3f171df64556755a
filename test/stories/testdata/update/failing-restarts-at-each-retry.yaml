story: Failing is one minute old, because each retry resets it, but the update has stood at one manifest for two hours.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ManifestRefused ServiceMonitor/openshift-console-operator/console-operator
says:
- does not serve ServiceMonitor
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
    startedTime: "2026-03-02T08:40:00Z"
  - state: Completed
    version: 4.19.2
    image: registry.example.com/release:4.19.2
    startedTime: "2026-01-01T12:00:00Z"
    completionTime: "2026-01-01T13:00:00Z"
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2026-03-02T11:59:00Z"
    reason: UpdatePayloadResourceTypeMissing
    message: 'Could not update servicemonitor "openshift-console-operator/console-operator" (880 of 900): the server does not recognize this resource, check
      extension API servers'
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
    lastTransitionTime: "2026-03-02T09:10:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config}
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
    lastTransitionTime: "2026-03-02T10:00:00Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: version, namespace: openshift-cluster-version}
spec:
  holderIdentity: master-0
  renewTime: "2026-03-02T12:00:00.000000Z"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfigurationList
items: []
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
