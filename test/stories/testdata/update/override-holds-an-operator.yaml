story: An override leaves the Deployment of console's operator unmanaged, so an accepted patch update waits on console for ever.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorStuck ClusterOperator/console
- Warning NotUpgradeable ClusterVersion/version
says:
- still at .*spec.overrides leaves
advises:
- overrides
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
spec:
  overrides:
  - {kind: Deployment, group: apps, namespace: openshift-console-operator, name: console-operator, unmanaged: true}
status:
  desired: {version: 4.22.2, image: 'registry.example.com/release:4.22.2'}
  history:
  - state: Partial
    version: 4.22.2
    image: registry.example.com/release:4.22.2
    startedTime: "2026-03-02T09:50:00Z"
  - state: Completed
    version: 4.22.1
    image: registry.example.com/release:4.22.1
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
  - {name: operator, version: 4.22.2}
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
  - {name: operator, version: 4.22.1}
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
  - {name: operator, version: 4.22.1}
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
