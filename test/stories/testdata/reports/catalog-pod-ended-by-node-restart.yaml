story: A node shutdown ended the catalog pod, and OLM does not replace it until it is deleted.
now: "2022-03-25T12:00:00Z"
state: Degraded
causes:
- Error WorkloadFailing Pod/openshift-marketplace/partner-catalog-gvndf
symptoms:
- CatalogSource/openshift-marketplace/partner-catalog
says:
- imminent node shutdown
advises:
- oc delete pod/partner-catalog-
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2021-09-06T12:00:00Z"}
status:
  desired: {version: 4.10.5, image: 'registry.example.com/release/payload@sha256:787b02a042f7145295ef23223e164f9f387f799cc5dfadbd49d37fa1805087c1'}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2021-09-06T12:00:00Z", message: Done applying 4.10.5}
  - {type: Failing, status: 'False', lastTransitionTime: "2022-02-13T12:00:00Z"}
  history:
  - state: Completed
    version: 4.10.5
    image: registry.example.com/release/payload@sha256:787b02a042f7145295ef23223e164f9f387f799cc5dfadbd49d37fa1805087c1
    startedTime: "2022-02-13T12:00:00Z"
    completionTime: "2022-02-13T13:20:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: partner-catalog, namespace: openshift-marketplace, creationTimestamp: "2021-09-06T12:00:00Z"}
spec: {sourceType: grpc, image: 'registry.example.com/catalogs/partner-catalog:v4.10'}
status:
  connectionState: {address: 'partner-catalog.openshift-marketplace.svc:50051', lastConnect: "2022-03-25T11:59:00Z", lastObservedState: TRANSIENT_FAILURE}
  registryService:
    createdAt: "2021-09-06T12:00:00Z"
    protocol: grpc
    serviceName: partner-catalog
    serviceNamespace: openshift-marketplace
    port: '50051'
---
apiVersion: v1
kind: Pod
metadata:
  name: partner-catalog-gvndf
  namespace: openshift-marketplace
  creationTimestamp: "2022-03-25T02:00:00Z"
  labels: {olm.catalogSource: partner-catalog}
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, name: partner-catalog, controller: true}]
spec:
  nodeName: worker-1
  containers: [{name: registry-server, image: 'registry.example.com/catalogs/partner-catalog:v4.10', terminationMessagePolicy: FallbackToLogsOnError}]
status:
  phase: Failed
  reason: Terminated
  message: Pod was terminated in response to imminent node shutdown.
  conditions: [{type: Ready, status: 'False', lastTransitionTime: "2022-03-25T05:00:00Z", reason: PodFailed}]
  containerStatuses:
  - name: registry-server
    image: registry.example.com/catalogs/partner-catalog:v4.10
    ready: false
    started: false
    restartCount: 0
    state: {terminated: {exitCode: 2, reason: Error, startedAt: "2022-03-25T02:00:00Z", finishedAt: "2022-03-25T05:00:00Z"}}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: cypress, namespace: cypress, creationTimestamp: "2021-09-06T12:00:00Z"}
spec: {targetNamespaces: [cypress]}
status: {lastUpdated: "2021-09-06T12:00:00Z", namespaces: [cypress]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: cypress-operator
  namespace: cypress
  creationTimestamp: "2022-03-25T06:59:00Z"
  labels: {operators.coreos.com/cypress-operator.cypress: ''}
spec: {name: cypress-operator, installPlanApproval: Automatic, source: partner-catalog, sourceNamespace: openshift-marketplace}
status:
  lastUpdated: "2022-03-25T07:00:00Z"
  conditions:
  - type: CatalogSourcesUnhealthy
    status: 'False'
    lastTransitionTime: "2022-03-25T02:00:00Z"
    reason: AllCatalogSourcesHealthy
    message: all available catalogsources are healthy
  - type: ResolutionFailed
    status: 'True'
    reason: ErrorPreventedResolution
    message: 'error using catalog partner-catalog (in namespace openshift-marketplace): failed to list bundles: rpc error: code = Unavailable desc = connection error: desc
      = "transport: Error while dialing dial tcp 172.30.41.17:50051: connect: connection refused"'
