story: The mirror lacks the release image.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ReleaseNotAccepted ClusterVersion/version
advises:
- Mirror that release
never:
- SIGNATURE_FILE
- --force
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata:
  name: version
  managedFields:
  - manager: oc
    operation: Update
    time: "2026-03-02T11:28:00Z"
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
  - type: ReleaseAccepted
    status: 'False'
    lastTransitionTime: "2026-03-02T11:30:00Z"
    reason: RetrievePayload
    message: 'Retrieving payload failed version="4.19.3" image="registry.example.com/release:4.19.3" failure=Unable to download and prepare the update:
      reading manifest 4.19.3 in registry.example.com/release: manifest unknown'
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
  renewTime: "2026-03-02T12:00:00.000000Z"
---
apiVersion: v1
kind: PodList
items: []
---
apiVersion: apps/v1
kind: DeploymentList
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
