story: The cluster-version operator was scaled to zero, so a request has gone unanswered for an hour.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Deployment/openshift-cluster-version/cluster-version-operator
symptoms:
- ClusterVersion/version
advises:
- scale.*--replicas=1
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata:
  name: version
  managedFields:
  - manager: oc
    operation: Update
    time: "2026-03-02T11:00:00Z"
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:desiredUpdate: {}
spec:
  desiredUpdate: {version: 4.19.3, image: 'registry.example.com/release:4.19.3'}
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
metadata: {name: etcd}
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
  renewTime: "2026-03-02T02:00:00.000000Z"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cluster-version-operator
  namespace: openshift-cluster-version
  creationTimestamp: "2026-01-01T12:00:00Z"
spec:
  replicas: 0
  selector:
    matchLabels: {app: cluster-version-operator}
status: {readyReplicas: 0}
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
