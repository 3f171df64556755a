story: One Service with a Local traffic policy makes ovnkube-node write an invalid firewall rule and exit. The cure is in that Service,
  not the pod.
now: "2023-10-13T18:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing DaemonSet/openshift-ovn-kubernetes/ovnkube-node
symptoms:
- ClusterOperator/network
- ClusterVersion/version
says:
- Service with port 110
advises:
- internalTrafficPolicy or externalTrafficPolicy to Cluster
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired:
    version: 4.13.0-0.okd-2023-05-22-052007
    image: registry.example.com/release/payload@sha256:46bd0a53aacdabf8c2e196f5de8a8684c048a0114e75279fff99f5500fa149b3
  conditions:
  - type: Failing
    status: 'True'
    lastTransitionTime: "2023-10-13T13:00:00Z"
    reason: ClusterOperatorDegraded
    message: Cluster operator network is degraded
  history:
  - state: Partial
    version: 4.13.0-0.okd-2023-05-22-052007
    image: registry.example.com/release/payload@sha256:46bd0a53aacdabf8c2e196f5de8a8684c048a0114e75279fff99f5500fa149b3
    startedTime: "2023-10-13T11:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.12.0-0.okd-2023-04-01-051724
    image: registry.example.com/release/payload@sha256:b836203630065fa98fbe2870a4a0c44ede27ea0888ea2857ed6132dd15d45abe
    startedTime: "2023-09-03T18:00:00Z"
    completionTime: "2023-09-03T19:20:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: network}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2023-09-03T18:00:00Z", reason: AsExpected}
  - type: Degraded
    status: 'True'
    lastTransitionTime: "2023-10-13T12:20:00Z"
    reason: RolloutHung
    message: |-
      DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" rollout is not making progress - pod ovnkube-node-qjr7w is in CrashLoopBackOff State
      DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" rollout is not making progress - last change 2023-10-13T12:10:00Z
  versions: [{name: operator, version: 4.12.0-0.okd-2023-04-01-051724}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: ovnkube-node, namespace: openshift-ovn-kubernetes, creationTimestamp: "2023-03-27T18:00:00Z"}
spec: {selector: {matchLabels: {app: ovnkube-node}}}
status:
  desiredNumberScheduled: 6
  currentNumberScheduled: 6
  updatedNumberScheduled: 1
  numberReady: 5
  numberAvailable: 5
  numberMisscheduled: 0
  numberUnavailable: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: ovnkube-node-qjr7w
  namespace: openshift-ovn-kubernetes
  creationTimestamp: "2023-10-13T12:10:00Z"
  labels: {app: ovnkube-node, controller-revision-hash: vbndlvmhhm, pod-template-generation: '5'}
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: ovnkube-node, controller: true}]
spec:
  nodeName: worker-1
  containers:
  - {name: ovn-controller, image: 'registry.example.com/release/content@sha256:9d9db482c942900bca1e1a2c771b2a35cccb3571d3a39382fac0332b14b590e3'}
  - {name: ovn-acl-logging, image: 'registry.example.com/release/content@sha256:8d6fa24ea94c152b4faa2ec264430c92d78677ac92e729f5abf3e430e48cf681'}
  - {name: kube-rbac-proxy, image: 'registry.example.com/release/content@sha256:23eb17bbccf9960df8688799e295fd80a743b6c079db4d1c5727c704990a8268'}
  - name: kube-rbac-proxy-ovn-metrics
    image: registry.example.com/release/content@sha256:c5743b8c992607f34cc75e3bb32020904e1498619aa7d152d4599787243e739e
  - {name: ovnkube-node, image: 'registry.example.com/release/content@sha256:05c3cc43e3c894598a1856161e705250167637368770627508435a94b1752b91'}
  hostNetwork: true
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2023-10-13T12:10:00Z"
    reason: ContainersNotReady
    message: 'containers with unready status: [ovn-controller ovnkube-node]'
  containerStatuses:
  - name: ovn-controller
    image: registry.example.com/release/content@sha256:9d9db482c942900bca1e1a2c771b2a35cccb3571d3a39382fac0332b14b590e3
    ready: false
    restartCount: 68
    state:
      waiting:
        reason: CrashLoopBackOff
        message: back-off 5m0s restarting failed container=ovn-controller pod=ovnkube-node-qjr7w_openshift-ovn-kubernetes(4c13a4a4-c06e-413f-8da9-34a2da7007bc)
    lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2023-10-13T17:57:00Z", finishedAt: "2023-10-13T17:58:00Z"}}
  - name: ovn-acl-logging
    image: registry.example.com/release/content@sha256:8d6fa24ea94c152b4faa2ec264430c92d78677ac92e729f5abf3e430e48cf681
    ready: true
    restartCount: 0
    state: {running: {startedAt: "2023-10-13T12:10:00Z"}}
  - name: kube-rbac-proxy
    image: registry.example.com/release/content@sha256:23eb17bbccf9960df8688799e295fd80a743b6c079db4d1c5727c704990a8268
    ready: true
    restartCount: 0
    state: {running: {startedAt: "2023-10-13T12:10:00Z"}}
  - name: kube-rbac-proxy-ovn-metrics
    image: registry.example.com/release/content@sha256:c5743b8c992607f34cc75e3bb32020904e1498619aa7d152d4599787243e739e
    ready: true
    restartCount: 0
    state: {running: {startedAt: "2023-10-13T12:10:00Z"}}
  - name: ovnkube-node
    image: registry.example.com/release/content@sha256:05c3cc43e3c894598a1856161e705250167637368770627508435a94b1752b91
    ready: false
    restartCount: 68
    state:
      waiting:
        reason: CrashLoopBackOff
        message: back-off 5m0s restarting failed container=ovnkube-node pod=ovnkube-node-qjr7w_openshift-ovn-kubernetes(4c13a4a4-c06e-413f-8da9-34a2da7007bc)
    lastState:
      terminated:
        exitCode: 1
        reason: Error
        message: |
          sbin/iptables -t mangle -C OVN-KUBE-ITP -p TCP -d <nil> --dport 110 -j MARK --set-xmark 0x1745ec --wait]: exit status 2: iptables v1.8.7 (nf_tables): host/network `<nil>' not found
          Try `iptables -h' or 'iptables --help' for more information.
        startedAt: "2023-10-13T17:57:00Z"
        finishedAt: "2023-10-13T17:58:00Z"
