- id: volume-nfs-refused
  kinds: [Pod]
  pattern: 'mount\.nfs4?: (?:access denied by server|.*reason given by server|Stale (?:NFS )?file handle|Operation not permitted)'
  example: 'FailedMount: mount failed: exit status 32 Output: mount.nfs: access denied by server while mounting nfs.example.com:/export/a'
  role: cause
  meaning: The NFS server answers, but refuses this node or no longer has the exported folder.
  futile: true
  steps:
  - change: On the NFS server, restore the export and allow the address of node ${node} in it; the kubelet then mounts it by itself
    cost: none
  source: nfs-utils utils/mount/error.c

- id: volume-nfs-version
  kinds: [Pod]
  pattern: 'mount\.nfs4?: (?:Protocol not supported|requested NFS version or transport protocol is not supported|an incorrect mount option|rpc\.statd is not running)'
  example: 'FailedMount: mount failed: exit status 32 Output: mount.nfs: Protocol not supported'
  role: cause
  meaning: The node and the NFS server agree on no version or mount option. A new operating system can drop an old one, such as NFS over UDP.
  futile: true
  steps:
  - change: In spec.mountOptions of the PersistentVolume, and in its StorageClass, name a version that the server offers, such as nfsvers=4.1
    cost: pods get the option when they next mount the volume
  source: nfs-utils utils/mount/error.c

- id: volume-server-unreachable
  kinds: [Pod]
  pattern: '(?is)mount\.nfs4?: (?:Connection timed out|Connection refused|No route to host|Network is unreachable|Failed to resolve server)|mount error\(1(?:1[0-35]|01)\)|iscsi.*(?:[Cc]ould not log ?in|failed to (?:get any path|sendtargets)|connection timed out)|mount error: no mds server is up|glusterfs.*(?:Mount failed|Transport endpoint is not connected)'
  example: 'FailedMount: mount failed: exit status 32 Output: mount.nfs: Connection timed out'
  role: cause
  meaning: The node cannot reach the storage server behind the volume. A pod that mounted it long ago can run on unnoticed until an update moves it.
  steps:
  - inspect: Find the claim and its PersistentVolume, which names the server
    run: ['oc get pvc -n ${selfNamespace}']
  - change: Bring back the storage server, or restore the route and firewall rule from node ${node} to it; the kubelet then mounts it by itself
    cost: none
  - change: if the server is gone for good, delete that CLAIM and then the pod, so that a StatefulSet or an operator makes both anew
    mode: alternative
    cost: the data on that volume is lost
  source: kubernetes/mount-utils mount_linux.go

- id: volume-filesystem-damaged
  kinds: [Pod]
  pattern: '(?i)wrong fs type, bad option, bad superblock|fsck.? found errors on device|Structure needs cleaning|UNEXPECTED INCONSISTENCY|can.t read superblock'
  example: 'FailedMount: MountVolume.MountDevice failed for volume "pvc-1a2b": mount: wrong fs type, bad option, bad superblock on /dev/sdc'
  role: cause
  meaning: The file system on the volume is damaged, or the node lacks what it needs to mount it.
  futile: true
  steps:
  - inspect: Read the kernel's reason
    run: ['oc debug node/${node} -- chroot /host journalctl -k -n 50']
  - change: Take a snapshot of the volume, scale its workload to zero, and run xfs_repair or e2fsck on the device from that node
    cost: the workload is down meanwhile, and a repair can lose recent writes
  source: kubernetes/mount-utils mount_linux.go

- id: volume-backend-gone
  kinds: [Pod]
  pattern: '(?i)(?:AttachVolume|MountVolume)\.\w+ failed for volume "(?P<volume>[^"]+)".*(?:InvalidVolume\.NotFound|code = NotFound|\.vmdk was not found|Volume \S+ could not be found|path "[^"]+" does not exist)'
  example: 'FailedAttachVolume: AttachVolume.Attach failed for volume "pvc-1a2b" : rpc error: code = NotFound desc = volume not found'
  role: cause
  meaning: The disk behind volume ${volume} was deleted or moved in the storage system, or the node is no longer known there.
  futile: true
  steps:
  - inspect: See which disk it names
    run: ['oc get pv/${volume} -o yaml']
  - change: Restore that disk, or move it back, in the storage system
    cost: none
  - change: if it is gone for good, delete the volume's claim and then the pod, so that a StatefulSet or an operator makes both anew
    mode: alternative
    cost: the data on that volume is given up
  source: kubernetes/kubernetes pkg/volume/util/operationexecutor/operation_generator.go

- id: volume-operation-hangs
  kinds: [Pod]
  pattern: '(?i)an operation with the given Volume ID \S+ already exists|rbd image \S+ is still being used|[Vv]olume \S+ is (?:already|still) (?:attached|in use)|VolumeInUse|Failed to add disk .*(?:lock|in use)'
  example: 'FailedMount: MountVolume.MountDevice failed for volume "pvc-1a2b" : rpc error: code = Aborted desc = an operation with the given Volume ID 0001-a already exists'
  role: cause
  meaning: The storage system still has the volume busy from an earlier attachment, on this node or another.
  steps:
  - inspect: See which node has it attached
    run: ['oc get volumeattachments']
  - change: Delete the storage driver's node pod on that node and on ${node}, which ends the hung operation; if the old node is powered off, detach the disk from it in the storage system
    cost: mounts on those nodes wait while the driver restarts
  - warning: Never release a volume from a node that may still be running; two writers corrupt its data
  source: ceph/ceph-csi internal/util/idlocker.go

- id: volume-driver-failed
  kinds: [Pod]
  pattern: '(?:AttachVolume|MountVolume)\.\w+ failed for volume "(?P<volume>[^"]+)" ?: (?:rpc error|timed out waiting for (?:external-attacher|the condition)|attachdetachment timeout)'
  example: 'FailedAttachVolume: AttachVolume.Attach failed for volume "pvc-1a2b" : timed out waiting for external-attacher of csi.example.com CSI driver to attach volume vol-1'
  role: wrapper
  meaning: The storage driver does not attach or mount volume ${volume}. Usually its pods are down, or it cannot reach or log in to the storage system.
  steps:
  - inspect: See the attachment's own error, and that the driver runs
    run: ['oc get volumeattachments -o wide', 'oc get pods -n openshift-cluster-csi-drivers -o wide']
  source: kubernetes/kubernetes pkg/volume/csi/csi_attacher.go
