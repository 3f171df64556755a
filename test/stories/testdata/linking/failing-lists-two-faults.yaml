story: Failing lists a degraded operator and a refused manifest. Explaining the first must not hide the second.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorDegraded ClusterOperator/insights
- Error ManifestRefused Role/openshift-console/reader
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
    lastTransitionTime: "2026-03-02T11:20:00Z"
    reason: MultipleErrors
    message: |-
      Multiple errors are preventing progress:
      * Cluster operator insights is degraded
      * Could not update role "openshift-console/reader" (600 of 900): the server has forbidden updates to this resource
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
    lastTransitionTime: "2026-03-02T11:00:00Z"
    reason: PeriodicGatherFailed
    message: Source clusterconfig could not be retrieved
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
