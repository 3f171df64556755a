story: One API timeout hours ago left the console operator Degraded, although its pods and the control plane are well.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorDegraded ClusterOperator/console
says:
- left over from a short API outage
advises:
- restart the operator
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
metadata: {name: console}
status:
  versions: [{name: operator, version: 4.19.2}]
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2026-01-01T12:00:00Z"}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2026-03-02T07:00:00Z"
    reason: ConfigMapSync_FailedApply
    message: 'ConfigMapSyncDegraded: the server was unable to return a response in the time allotted, but may still be processing the request (get configmaps console-config)'
  relatedObjects: [{group: '', resource: namespaces, name: openshift-console}, {group: '', resource: namespaces, name: openshift-console-operator}]
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: kube-apiserver}
status:
  versions: [{name: operator, version: 4.19.2}]
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2026-01-01T12:00:00Z"}
  - {type: Degraded, status: 'False', lastTransitionTime: "2026-01-01T12:00:00Z"}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: etcd}
status:
  versions: [{name: operator, version: 4.19.2}]
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2026-01-01T12:00:00Z"}
  - {type: Degraded, status: 'False', lastTransitionTime: "2026-01-01T12:00:00Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: console-operator, namespace: openshift-console-operator, creationTimestamp: "2026-01-01T12:00:00Z"}
spec: {replicas: 1, selector: {matchLabels: {app: console-operator}}}
status: {readyReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: console-operator-6d5f-k2x8p
  namespace: openshift-console-operator
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: console-operator}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: console-operator-6d5f, controller: true}]
spec: {nodeName: worker-0, containers: [{name: main, image: 'registry.example.com/console-operator:1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-03-02T10:00:00Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: console, namespace: openshift-console, creationTimestamp: "2026-01-01T12:00:00Z"}
spec: {replicas: 1, selector: {matchLabels: {app: console}}}
status: {readyReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: console-6d5f-k2x8p
  namespace: openshift-console
  creationTimestamp: "2026-03-02T10:00:00Z"
  labels: {app: console}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: console-6d5f, controller: true}]
spec: {nodeName: worker-0, containers: [{name: main, image: 'registry.example.com/console:1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-03-02T10:00:00Z"}]}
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
