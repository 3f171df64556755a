story: A bundle has a conversion webhook and also supports namespaced install modes, which OLM refuses under any OperatorGroup.
now: "2022-08-03T12:00:00Z"
state: Degraded
causes:
- Error CSVNotReady ClusterServiceVersion/aspen/aspen-operator.v2.0.5
says:
- Changing the OperatorGroup alone does not help
advises:
- vendor.*corrected version
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.10.24, image: 'registry.example.com/release/payload@sha256:077066bf21ae2d65e90c025a65c9c16986bbcd51a68ba9d3d970f61c6c3ad1ad'}
  conditions: []
  history:
  - state: Completed
    version: 4.10.24
    image: registry.example.com/release/payload@sha256:077066bf21ae2d65e90c025a65c9c16986bbcd51a68ba9d3d970f61c6c3ad1ad
    startedTime: "2022-06-24T12:00:00Z"
    completionTime: "2022-06-24T13:20:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: aspen-operator.v2.0.5
  namespace: aspen
  creationTimestamp: "2022-08-03T07:00:00Z"
  labels: {operators.coreos.com/aspen-operator.aspen: ''}
  annotations:
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"aspen-operator","version":"2.0.5"}},{"type":"olm.gvk","value":{"group":"aspen.example.com","kind":"Aspen","version":"v1"}}]}'
    olm.operatorGroup: aspen
    olm.operatorNamespace: aspen
    olm.targetNamespaces: ''
spec:
  version: 2.0.5
  customresourcedefinitions: {owned: [{name: aspens.aspen.example.com, kind: Aspen, version: v1}]}
  installModes:
  - {type: OwnNamespace, supported: true}
  - {type: SingleNamespace, supported: true}
  - {type: MultiNamespace, supported: false}
  - {type: AllNamespaces, supported: true}
  webhookdefinitions:
  - type: ConversionWebhook
    generateName: caspen.example.com
    deploymentName: aspen-operator
    containerPort: 443
    targetPort: 9443
    sideEffects: None
    admissionReviewVersions: [v1]
    conversionCRDs: [aspens.aspen.example.com]
    webhookPath: /convert
status:
  phase: Failed
  reason: InstallComponentFailed
  message: 'install strategy failed: CSVs with a ConversionWebhook must only support AllNamespaces'
  lastTransitionTime: "2022-08-03T07:00:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: partner-catalog, namespace: openshift-marketplace, creationTimestamp: "2022-01-15T12:00:00Z"}
spec: {sourceType: grpc, image: 'registry.example.com/catalogs/partner-catalog:v4.10'}
status:
  connectionState: {address: 'partner-catalog.openshift-marketplace.svc:50051', lastConnect: "2022-08-03T02:00:00Z", lastObservedState: READY}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: aspen, namespace: aspen, creationTimestamp: "2022-01-15T12:00:00Z"}
spec: {}
status: {lastUpdated: "2022-01-15T12:00:00Z", namespaces: ['']}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: aspen-operator
  namespace: aspen
  creationTimestamp: "2022-08-03T06:59:00Z"
  labels: {operators.coreos.com/aspen-operator.aspen: ''}
spec: {name: aspen-operator, installPlanApproval: Automatic, source: partner-catalog, sourceNamespace: openshift-marketplace}
status:
  lastUpdated: "2022-08-03T07:00:00Z"
  conditions:
  - type: CatalogSourcesUnhealthy
    status: 'False'
    lastTransitionTime: "2022-08-03T02:00:00Z"
    reason: AllCatalogSourcesHealthy
    message: all available catalogsources are healthy
  installedCSV: aspen-operator.v2.0.5
  currentCSV: aspen-operator.v2.0.5
  state: AtLatestKnown
  installPlanGeneration: 1
