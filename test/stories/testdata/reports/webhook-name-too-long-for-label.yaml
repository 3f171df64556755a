story: OLM puts a webhook's name into a label, and this name is longer than 63 characters. No retry helps.
now: "2026-04-14T12:00:00Z"
state: Degraded
causes:
- Error CSVNotReady ClusterServiceVersion/sequoia/sequoia-operator.v3.4.0
says:
- too long
advises:
- publisher shorten it
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.19.22, image: 'registry.example.com/release/payload@sha256:882c422119b40d110a5cc2bab6ae39e62c7167d6ef9805f0c25b9ee1ef1c518d'}
  conditions: []
  history:
  - state: Completed
    version: 4.19.22
    image: registry.example.com/release/payload@sha256:882c422119b40d110a5cc2bab6ae39e62c7167d6ef9805f0c25b9ee1ef1c518d
    startedTime: "2026-03-05T12:00:00Z"
    completionTime: "2026-03-05T13:20:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: sequoia-operator.v3.4.0
  namespace: sequoia
  creationTimestamp: "2026-04-14T07:00:00Z"
  labels: {operators.coreos.com/sequoia-operator.sequoia: ''}
  annotations:
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"sequoia-operator","version":"3.4.0"}},{"type":"olm.gvk","value":{"group":"sequoia.example.com","kind":"Sequoia","version":"v1"}}]}'
    olm.operatorGroup: sequoia
    olm.operatorNamespace: sequoia
    olm.targetNamespaces: ''
spec:
  version: 3.4.0
  customresourcedefinitions: {owned: [{name: sequoias.sequoia.example.com, kind: Sequoia, version: v1}]}
  installModes:
  - {type: OwnNamespace, supported: true}
  - {type: SingleNamespace, supported: true}
  - {type: MultiNamespace, supported: false}
  - {type: AllNamespaces, supported: true}
  webhookdefinitions:
  - type: ValidatingAdmissionWebhook
    generateName: sequoiainferenceconfig.sequoia-webhook-server.v1alpha1.validator.example.com
    deploymentName: sequoia-operator
    containerPort: 443
    targetPort: 9443
    sideEffects: None
    admissionReviewVersions: [v1]
    failurePolicy: Fail
    webhookPath: /validate
    rules: [{apiGroups: [sequoia.example.com], apiVersions: [v1], operations: [CREATE, UPDATE]}]
status:
  phase: Failed
  reason: InstallComponentFailed
  message: 'install strategy failed: unable to parse requirement: values[0][olm.webhook-description-generate-name]: Invalid value: "sequoiainferenceconfig.sequoia-webhook-server.v1alpha1.validator.example.com":
    must be no more than 63 characters'
  lastTransitionTime: "2026-04-14T07:00:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: partner-catalog, namespace: openshift-marketplace, creationTimestamp: "2025-09-26T12:00:00Z"}
spec: {sourceType: grpc, image: 'registry.example.com/catalogs/partner-catalog:v4.19'}
status:
  connectionState: {address: 'partner-catalog.openshift-marketplace.svc:50051', lastConnect: "2026-04-14T02:00:00Z", lastObservedState: READY}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: sequoia, namespace: sequoia, creationTimestamp: "2025-09-26T12:00:00Z"}
spec: {}
status: {lastUpdated: "2025-09-26T12:00:00Z", namespaces: ['']}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: sequoia-operator
  namespace: sequoia
  creationTimestamp: "2026-04-14T06:59:00Z"
  labels: {operators.coreos.com/sequoia-operator.sequoia: ''}
spec: {name: sequoia-operator, installPlanApproval: Automatic, source: partner-catalog, sourceNamespace: openshift-marketplace}
status:
  lastUpdated: "2026-04-14T07:00:00Z"
  conditions:
  - type: CatalogSourcesUnhealthy
    status: 'False'
    lastTransitionTime: "2026-04-14T02:00:00Z"
    reason: AllCatalogSourcesHealthy
    message: all available catalogsources are healthy
  installedCSV: sequoia-operator.v3.4.0
  currentCSV: sequoia-operator.v3.4.0
  state: AtLatestKnown
  installPlanGeneration: 1
