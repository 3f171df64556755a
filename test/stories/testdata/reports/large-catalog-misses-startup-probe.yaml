story: A large catalog loads for longer than its startup probe allows, so it is restarted before it listens.
now: "2026-04-12T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Pod/openshift-marketplace/storage-builds-qgs7s
symptoms:
- CatalogSource/openshift-marketplace/storage-builds
says:
- Startup probe failed
advises:
- fewer packages or a prebuilt cache
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.21.8, image: 'registry.example.com/platform/release@sha256:38de253d99fc91c21ec0830eaa3643933091a8a87ea8e88c8c639b11fcb856c6'}
  conditions: []
  history:
  - state: Completed
    version: 4.21.8
    image: registry.example.com/platform/release@sha256:38de253d99fc91c21ec0830eaa3643933091a8a87ea8e88c8c639b11fcb856c6
    startedTime: "2026-01-12T12:00:00Z"
    completionTime: "2026-01-12T12:40:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: storage-builds, namespace: openshift-marketplace, creationTimestamp: "2026-04-12T06:55:00Z"}
spec: {sourceType: grpc, image: 'registry.example.com/catalogs/storage-builds:v4.21'}
status:
  connectionState: {address: 'storage-builds.openshift-marketplace.svc:50051', lastConnect: "2026-04-12T11:57:00Z", lastObservedState: TRANSIENT_FAILURE}
---
apiVersion: v1
kind: Pod
metadata:
  name: storage-builds-qgs7s
  namespace: openshift-marketplace
  creationTimestamp: "2026-04-12T06:55:00Z"
  labels: {olm.catalogSource: storage-builds}
  annotations: {openshift.io/scc: anyuid}
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, name: storage-builds, controller: false}]
spec:
  containers:
  - name: registry-server
    image: registry.example.com/catalogs/storage-builds:v4.21
    startupProbe: {exec: {}, timeoutSeconds: 5, periodSeconds: 10, failureThreshold: 10}
  restartPolicy: Always
  nodeName: worker-0.lab.example.com
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2026-04-12T06:55:00Z"
    reason: ContainersNotReady
    message: 'containers with unready status: [registry-server]'
  containerStatuses:
  - name: registry-server
    image: registry.example.com/catalogs/storage-builds:v4.21
    ready: false
    restartCount: 47
    state:
      waiting:
        reason: CrashLoopBackOff
        message: back-off 5m0s restarting failed container=registry-server pod=storage-builds-qgs7s_openshift-marketplace(ff24e331-a908-4d5e-9263-c99a3c19ce13)
    lastState:
      terminated:
        exitCode: 2
        reason: Error
        message: |
          time="2026-04-12T11:56:21Z" level=info msg="starting pprof endpoint" address="localhost:6060"
          time="2026-04-12T11:56:21Z" level=info msg="cache directory is empty, using preferred backend" backend=pogreb.v1 cache=/tmp/opm-serve-cache-1830552 configs=/configs
          time="2026-04-12T11:56:21Z" level=info msg="building cache" cache=/tmp/opm-serve-cache-1830552 configs=/configs
        startedAt: "2026-04-12T11:56:20Z"
        finishedAt: "2026-04-12T11:58:00Z"
---
apiVersion: v1
kind: Event
metadata: {name: storage-builds-qgs7s.172c624232cdd221, namespace: openshift-marketplace}
type: Warning
reason: Unhealthy
message: |
  Startup probe failed: timeout: failed to connect service ":50051" within 1s
count: 470
involvedObject:
  apiVersion: v1
  kind: Pod
  name: storage-builds-qgs7s
  namespace: openshift-marketplace
  fieldPath: spec.containers{registry-server}
lastTimestamp: "2026-04-12T11:58:00Z"
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: lupin-storage, namespace: lupin-storage, creationTimestamp: "2026-04-12T06:58:00Z"}
spec: {targetNamespaces: [lupin-storage]}
status: {lastUpdated: "2026-04-12T06:58:00Z", namespaces: [lupin-storage]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: lupin-operator
  namespace: lupin-storage
  creationTimestamp: "2026-04-12T06:59:00Z"
  labels: {operators.coreos.com/lupin-operator.lupin-storage: ''}
spec: {name: lupin-operator, installPlanApproval: Automatic, source: storage-builds, sourceNamespace: openshift-marketplace}
status:
  lastUpdated: "2026-04-12T07:00:00Z"
  conditions:
  - type: CatalogSourcesUnhealthy
    status: 'False'
    lastTransitionTime: "2026-04-12T06:59:00Z"
    reason: AllCatalogSourcesHealthy
    message: all available catalogsources are healthy
  - type: ResolutionFailed
    status: 'True'
    reason: ErrorPreventedResolution
    message: 'error using catalogsource openshift-marketplace/storage-builds: error encountered while listing bundles: rpc error: code = Unavailable desc = connection error:
      desc = "transport: Error while dialing: dial tcp 172.30.14.77:50051: connect: connection refused"'
