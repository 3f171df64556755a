story: The etcd backup before a minor update fails on its own mount point, so the update is refused. A later patch release mends it.
now: "2024-01-10T15:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Pod/openshift-etcd/cluster-backup
symptoms:
- ClusterVersion/version
says:
- cluster-backup.*resource busy
advises:
- later patch release
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2023-06-24T15:00:00Z"}
spec:
  desiredUpdate:
    version: 4.15.0-rc.1
    image: registry.example.com/release/payload@sha256:ac7921ce2a6d136faab923d5424264cc6418905fd00187e6c57d97ccb643f42f
    force: false
status:
  desired: {version: 4.14.6, image: 'registry.example.com/release/payload@sha256:352d432f5812099c16ab229b2a593b93ef8982b458e5db1398e69aae78664848'}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2023-06-24T15:00:00Z", message: Done applying 4.14.6}
  - {type: Failing, status: 'False', lastTransitionTime: "2023-12-01T15:00:00Z"}
  - type: ReleaseAccepted
    status: 'False'
    lastTransitionTime: "2024-01-10T08:20:00Z"
    reason: PreconditionChecks
    message: 'Preconditions failed for payload loaded version="4.15.0-rc.1" image="registry.example.com/release/payload@sha256:ac7921ce2a6d136faab923d5424264cc6418905fd00187e6c57d97ccb643f42f":
      Precondition "EtcdRecentBackup" failed because of "UpgradeBackupFailed": RecentBackup: UpgradeBackup pod failed'
  history:
  - state: Completed
    version: 4.14.6
    image: registry.example.com/release/payload@sha256:352d432f5812099c16ab229b2a593b93ef8982b458e5db1398e69aae78664848
    startedTime: "2023-12-01T15:00:00Z"
    completionTime: "2023-12-01T16:20:00Z"
---
apiVersion: v1
kind: Pod
metadata: {name: cluster-backup, namespace: openshift-etcd, creationTimestamp: "2024-01-10T08:21:00Z", labels: {app: cluster-backup}}
spec:
  nodeName: master-0
  containers:
  - name: cluster-backup
    image: registry.example.com/release/content@sha256:1d276865ceb6c92d6525deec0c8073829f1caa786d721d57624563fc64dfc534
    volumeMounts: [{name: etc-kubernetes-cluster-backup, mountPath: /etc/kubernetes/cluster-backup}]
  restartPolicy: Never
  hostNetwork: true
status:
  phase: Failed
  conditions: [{type: Ready, status: 'False', lastTransitionTime: "2024-01-10T08:22:00Z", reason: PodFailed}]
  containerStatuses:
  - name: cluster-backup
    image: registry.example.com/release/content@sha256:1d276865ceb6c92d6525deec0c8073829f1caa786d721d57624563fc64dfc534
    ready: false
    started: false
    restartCount: 0
    state:
      terminated:
        exitCode: 1
        reason: Error
        message: |
          + echo 'removing all backups in /etc/kubernetes/cluster-backup'
          + rm -rf /etc/kubernetes/cluster-backup
          removing all backups in /etc/kubernetes/cluster-backup
          rm: cannot remove '/etc/kubernetes/cluster-backup': Device or resource busy
        startedAt: "2024-01-10T08:22:00Z"
        finishedAt: "2024-01-10T08:22:00Z"
