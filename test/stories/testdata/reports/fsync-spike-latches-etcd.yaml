story: One slow fsync set a Degraded condition that the etcd operator never clears.
now: "2022-03-12T09:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorDegraded ClusterOperator/etcd
symptoms:
- ClusterVersion/version
says:
- fsync duration
advises:
- disks are fast again and the condition
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2021-08-24T09:00:00Z"}
spec:
  desiredUpdate:
    version: 4.10.0-0.okd-2022-03-07-131213
    image: registry.example.com/release/payload@sha256:b6d650f5489c07f9d0325e2be87ccc63f060c85bab7fc7de5d6373562891336f
    force: false
status:
  desired:
    version: 4.10.0-0.okd-2022-03-07-131213
    image: registry.example.com/release/payload@sha256:b6d650f5489c07f9d0325e2be87ccc63f060c85bab7fc7de5d6373562891336f
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2021-08-24T09:00:00Z", message: Done applying 4.9.0-0.okd-2022-02-12-140851}
  - type: Failing
    status: 'True'
    lastTransitionTime: "2022-03-12T04:00:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator etcd is degraded
  - type: Progressing
    status: 'True'
    lastTransitionTime: "2022-03-12T02:00:00Z"
    reason: ClusterOperatorDegraded
    message: 'Unable to apply 4.10.0-0.okd-2022-03-07-131213: wait has exceeded 40 minutes for these operators: etcd'
  history:
  - state: Partial
    version: 4.10.0-0.okd-2022-03-07-131213
    image: registry.example.com/release/payload@sha256:b6d650f5489c07f9d0325e2be87ccc63f060c85bab7fc7de5d6373562891336f
    startedTime: "2022-03-12T02:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.9.0-0.okd-2022-02-12-140851
    image: registry.example.com/release/payload@sha256:99dd8b591612545decb7e7ebffe90faba22a5bd45c38a31af1688eee811016e5
    startedTime: "2022-01-31T09:00:00Z"
    completionTime: "2022-01-31T10:20:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: etcd, creationTimestamp: "2021-08-24T09:00:00Z", annotations: {include.release.openshift.io/self-managed-high-availability: 'true'}}
status:
  conditions:
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2022-03-12T02:25:00Z"
    reason: FSyncController_etcd disk metrics exceeded known tresholds
    message: 'FSyncControllerDegraded: etcd disk metrics exceeded known tresholds:  fsync duration value: 3.412775'
  - type: Available
    status: 'True'
    lastTransitionTime: "2021-08-24T09:00:00Z"
    reason: AsExpected
    message: |-
      StaticPodsAvailable: 3 nodes are active; 3 nodes are at revision 9
      EtcdMembersAvailable: 3 members are available
  versions: [{name: operator, version: 4.10.0-0.okd-2022-03-07-131213}]
