story: A package that was layered on a node is now part of the OS image, so the rebase collides. The layered copy must go.
now: "2021-01-19T20:00:00Z"
state: Degraded
causes:
- Error NodeDegraded Node/worker-1
says:
- VGAuthService|open-vm-tools
advises:
- rpm-ostree uninstall
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  creationTimestamp: "2020-07-03T20:00:00Z"
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, node-role.kubernetes.io/worker: ''}
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-6c90f97cea5700dab13f9fc47b3c8980
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-97bfab34bb6ca2118ee1f9a312623294
    machineconfiguration.openshift.io/state: Degraded
    machineconfiguration.openshift.io/reason: |-
      failed to update OS to registry.example.com/release/content@sha256:4d9431df6f02ec3ad3cf2b7fa103207380225290c326e3188a8a22b73f87042c : with stdout output: : error running rpm-ostree rebase --experimental /run/mco-machine-os-content/os-content-902114378/srv/repo:dc9c5edb8b2d479e697b4b0b8ab874f32b325138598ce9e7b759eb8292110622 --custom-origin-url pivot://registry.example.com/release/content@sha256:4d9431df6f02ec3ad3cf2b7fa103207380225290c326e3188a8a22b73f87042c --custom-origin-description Managed by machine-config-operator: 0 metadata, 0 content objects imported; 0 bytes content written
      Checking out tree dc9c5ed...done
      Enabled rpm-md repositories: coreos-extensions
      Importing rpm-md...done
      Resolving dependencies...done
      Checking out packages...done
      error: Checkout open-vm-tools-11.2.0-1.fc33.x86_64: Hardlinking 5c/252f10c83610ebca1a059c0bae8255eba2f95be4d1d7bcfa89d7248a82d9f1.file to VGAuthService: File exists
      : exit status 1
spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: "2021-01-19T14:20:00Z"}]}
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: "2020-12-10T21:20:00Z"
    reason: KubeletReady
    message: kubelet is posting ready status
