story: A ResourceQuota refuses the pods, so there is none to look at. Only the Deployment says why.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Deployment/openshift-image-registry/image-registry
symptoms:
- ClusterOperator/image-registry
says:
- team-cap
advises:
- (?i)quota.*team-cap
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
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: image-registry}
status:
  versions:
  - {name: operator, version: 4.19.2}
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: "2026-03-02T11:00:00Z"
    reason: NoReplicasAvailable
    message: 'Available: The deployment does not have available replicas'
  - type: Degraded
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
  relatedObjects:
  - {group: '', resource: namespaces, name: openshift-image-registry}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: image-registry
  namespace: openshift-image-registry
  creationTimestamp: "2026-01-01T12:00:00Z"
spec:
  replicas: 1
  selector:
    matchLabels: {app: image-registry}
status:
  readyReplicas: 0
  conditions:
  - type: ReplicaFailure
    status: 'True'
    lastTransitionTime: "2026-03-02T11:00:00Z"
    reason: FailedCreate
    message: 'pods "image-registry-6d5f-k2x8p" is forbidden: exceeded quota: team-cap, requested: requests.memory=256Mi, used: requests.memory=1Gi, limited:
      requests.memory=1Gi'
---
apiVersion: v1
kind: PodList
items: []
---
apiVersion: apps/v1
kind: DaemonSetList
items: []
---
apiVersion: apps/v1
kind: StatefulSetList
items: []
---
apiVersion: v1
kind: EventList
items: []
