story: Failing says "network is unreachable" about a Deployment. That does not name the network operator, which is degraded for its
  own reason.
now: "2026-03-02T12:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorDegraded ClusterOperator/network
- Error WorkloadFailing Deployment/openshift-insights/insights-operator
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
    reason: WorkloadNotProgressing
    message: 'deployment openshift-insights/insights-operator is Progressing=False: ProgressDeadlineExceeded: dial tcp 192.0.2.7:443: connect: network is
      unreachable'
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: network}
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
    reason: InvalidOperatorConfig
    message: The operator configuration is invalid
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
