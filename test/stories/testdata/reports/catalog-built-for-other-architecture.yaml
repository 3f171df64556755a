story: A catalog image for another architecture exits at once, and only its log says why. The pod is the cause, not OLM's connection
  to it.
now: "2021-02-18T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Pod/openshift-marketplace/optional-operators-njpcm
symptoms:
- CatalogSource/openshift-marketplace/optional-operators
says:
- optional-operators.* keeps crashing
advises:
- oc logs pod/optional-operators-\S+ .*--previous
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.7.0-rc.2, image: 'registry.example.com/ocp-release@sha256:6a91a2d8fcf29accbf21ee3cf67090ff9ffb39dc19a8d84228aa1d10a1ad5a76'}
  conditions: []
  history:
  - state: Completed
    version: 4.7.0-rc.2
    image: registry.example.com/ocp-release@sha256:6a91a2d8fcf29accbf21ee3cf67090ff9ffb39dc19a8d84228aa1d10a1ad5a76
    startedTime: "2020-11-20T12:00:00Z"
    completionTime: "2020-11-20T13:05:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: optional-operators, namespace: openshift-marketplace, creationTimestamp: "2021-02-18T06:50:00Z"}
spec: {sourceType: grpc, image: 'registry.example.com/qe/optional-index:latest'}
status:
  connectionState: {address: 'optional-operators.openshift-marketplace.svc:50051', lastConnect: "2021-02-18T11:56:00Z", lastObservedState: TRANSIENT_FAILURE}
---
apiVersion: v1
kind: Pod
metadata:
  name: optional-operators-njpcm
  namespace: openshift-marketplace
  creationTimestamp: "2021-02-18T06:50:00Z"
  labels: {olm.catalogSource: optional-operators}
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, name: optional-operators, controller: false}]
spec: {containers: [{name: registry-server, image: 'registry.example.com/qe/optional-index:latest'}], nodeName: worker-1}
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: "2021-02-18T06:50:00Z"
    reason: ContainersNotReady
    message: 'containers with unready status: [registry-server]'
  containerStatuses:
  - name: registry-server
    image: registry.example.com/qe/optional-index:latest
    ready: false
    restartCount: 66
    state:
      waiting:
        reason: CrashLoopBackOff
        message: back-off 5m0s restarting failed container=registry-server pod=optional-operators-njpcm_openshift-marketplace(3d487556-f96b-4831-9dc1-acee68477910)
    lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2021-02-18T11:57:00Z", finishedAt: "2021-02-18T11:57:00Z"}}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: openshift-local-storage, namespace: openshift-local-storage, creationTimestamp: "2020-11-20T12:00:00Z"}
spec: {targetNamespaces: [openshift-local-storage]}
status: {lastUpdated: "2020-11-20T12:00:00Z", namespaces: [openshift-local-storage]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: local-storage-operator
  namespace: openshift-local-storage
  creationTimestamp: "2021-02-18T07:00:00Z"
  labels: {operators.coreos.com/local-storage-operator.openshift-local-storage: ''}
spec: {name: local-storage-operator, installPlanApproval: Automatic, source: optional-operators, sourceNamespace: openshift-marketplace}
status:
  lastUpdated: "2021-02-18T07:00:00Z"
  conditions:
  - type: CatalogSourcesUnhealthy
    status: 'False'
    lastTransitionTime: "2021-02-18T07:00:00Z"
    reason: AllCatalogSourcesHealthy
    message: all available catalogsources are healthy
