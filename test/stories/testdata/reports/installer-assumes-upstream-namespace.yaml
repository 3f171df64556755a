story: A Subscription names upstream's catalog namespace, while the catalog of that name is in openshift-marketplace.
now: "2020-05-13T12:00:00Z"
state: Degraded
causes:
- Error CatalogMissing CatalogSource/olm/partner-catalog
says:
- one of that name in openshift-marketplace
advises:
- spec\.sourceNamespace to openshift-marketplace
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2019-10-26T12:00:00Z"}
status:
  desired: {version: 4.4.3, image: 'registry.example.com/release/payload@sha256:8f9aa032ae41dc9cadfb09c512c1dae2d7a13f330060fe2e423c36badbabca55'}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2019-10-26T12:00:00Z", message: Done applying 4.4.3}
  - {type: Failing, status: 'False', lastTransitionTime: "2020-04-03T12:00:00Z"}
  history:
  - state: Completed
    version: 4.4.3
    image: registry.example.com/release/payload@sha256:8f9aa032ae41dc9cadfb09c512c1dae2d7a13f330060fe2e423c36badbabca55
    startedTime: "2020-04-03T12:00:00Z"
    completionTime: "2020-04-03T13:20:00Z"
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: myrtle, namespace: myrtle, creationTimestamp: "2019-10-26T12:00:00Z"}
spec: {targetNamespaces: [myrtle]}
status: {lastUpdated: "2019-10-26T12:00:00Z", namespaces: [myrtle]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: partner-catalog, namespace: openshift-marketplace, creationTimestamp: "2019-10-26T12:00:00Z"}
spec: {sourceType: grpc, image: 'registry.example.com/catalogs/partner-catalog:v4.4'}
status:
  connectionState: {address: 'partner-catalog.openshift-marketplace.svc:50051', lastConnect: "2020-05-13T02:00:00Z", lastObservedState: READY}
  registryService:
    createdAt: "2019-10-26T12:00:00Z"
    protocol: grpc
    serviceName: partner-catalog
    serviceNamespace: openshift-marketplace
    port: '50051'
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: myrtle-operator
  namespace: myrtle
  creationTimestamp: "2020-05-13T06:59:00Z"
  labels: {operators.coreos.com/myrtle-operator.myrtle: ''}
spec: {name: myrtle-operator, installPlanApproval: Automatic, source: partner-catalog, sourceNamespace: olm}
status:
  lastUpdated: "2020-05-13T07:00:00Z"
  conditions:
  - type: CatalogSourcesUnhealthy
    status: 'True'
    lastTransitionTime: "2020-05-13T07:00:00Z"
    reason: UnhealthyCatalogSourceFound
    message: targeted catalogsource olm/partner-catalog missing
