story: The scheduler says "untolerated taint(s)" without a key, so the key must come from the nodes.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Deployment/openshift-image-registry/image-registry
symptoms:
- ClusterOperator/image-registry
says:
- does not tolerate taint example\.com/dedicated\.
advises:
- toleration for example\.com/dedicated
never:
- cordoned or not ready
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
  conditions: [{type: Failing, status: 'False', lastTransitionTime: "2026-01-01T12:00:00Z"}]
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: image-registry}
status:
  versions: [{name: operator, version: 4.19.2}]
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: "2026-03-02T11:00:00Z"
    reason: NoReplicasAvailable
    message: 'Available: The deployment does not have available replicas'
  - {type: Degraded, status: 'False', lastTransitionTime: "2026-01-01T12:00:00Z"}
  relatedObjects: [{group: '', resource: namespaces, name: openshift-image-registry}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: image-registry, namespace: openshift-image-registry, creationTimestamp: "2026-01-01T12:00:00Z"}
spec: {replicas: 1, selector: {matchLabels: {app: image-registry}}}
status: {readyReplicas: 0}
---
apiVersion: v1
kind: Pod
metadata:
  name: image-registry-6d5f-k2x8p
  namespace: openshift-image-registry
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: image-registry}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: image-registry-6d5f, controller: true}]
spec: {containers: [{name: main, image: 'registry.example.com/image-registry:1'}]}
status:
  phase: Pending
  conditions:
  - type: PodScheduled
    status: 'False'
    lastTransitionTime: "2026-03-02T10:00:00Z"
    reason: Unschedulable
    message: '0/2 nodes are available: 2 node(s) had untolerated taint(s). preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
---
apiVersion: v1
kind: Node
metadata: {name: master-0, creationTimestamp: "2026-01-01T12:00:00Z", labels: {node-role.kubernetes.io/master: ''}}
status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-01-01T12:00:00Z"}]}
spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-0, creationTimestamp: "2026-01-01T12:00:00Z", labels: {node-role.kubernetes.io/worker: ''}}
status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-01-01T12:00:00Z"}]}
spec: {taints: [{key: example.com/dedicated, effect: NoSchedule}]}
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
