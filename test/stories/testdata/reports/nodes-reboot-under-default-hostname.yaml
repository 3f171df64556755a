story: A node reboots under a default host name and asks for a certificate in that name, so its Node stays silent.
now: "2020-11-30T17:00:00Z"
state: Degraded
causes:
- Error NodeNotReady Node/worker-0
says:
- pending for fedora, which is no node here
advises:
- hostnamectl set-hostname
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0
  creationTimestamp: "2020-05-14T17:00:00Z"
  labels: {kubernetes.io/hostname: worker-0, kubernetes.io/os: linux, node-role.kubernetes.io/worker: ''}
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-worker-1e6e8764b258ee2e30626c3a9fa1ffac
    machineconfiguration.openshift.io/desiredConfig: rendered-worker-c9cd76cd04492d5da3c9c494d02d79a4
    machineconfiguration.openshift.io/state: Working
    machineconfiguration.openshift.io/reason: ''
spec:
  unschedulable: true
  taints:
  - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: "2020-11-30T11:20:00Z"}
  - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: "2020-11-30T11:30:00Z"}
  - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: "2020-11-30T11:30:00Z"}
status:
  conditions:
  - type: Ready
    status: Unknown
    lastTransitionTime: "2020-11-30T11:30:00Z"
    reason: NodeStatusUnknown
    message: Kubelet stopped posting node status.
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata: {name: csr-6hcwr, creationTimestamp: "2020-11-30T16:50:00Z"}
spec:
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIdU1JR1dBZ0VBTURReEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekViTUJrR0ExVUVBd3dTYzNsegpkR1Z0T201dlpHVTZabVZrYjNKaE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRUNIOTZRY3BPClF1aFZHYTdaRWRPcjFoNlZTd1NYNDBIa2FtQUdrQTFxcTBGNVVNVDl0WmJmZGtHRUlNSmcrbnBvSlpnZzlGLzgKcFZjR3BnUm5reHFDQXFBQU1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lEeFhtZ05DVG0xVEl3VFIvbTNYRWVWWAo5V2UxdGFjMGhVb1ZQSzkwekMyMkFpQXZoZjFUUWZVajIzV2x5RGlHZXIzQmJueUYyUU8va2xyNlltaDVMOWZhCnlBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
  signerName: kubernetes.io/kube-apiserver-client-kubelet
  usages: [digital signature, key encipherment, client auth]
  username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  groups: ['system:serviceaccounts', 'system:serviceaccounts:openshift-machine-config-operator', 'system:authenticated']
status: {}
