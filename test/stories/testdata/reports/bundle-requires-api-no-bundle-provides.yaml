story: A bundle requires an API that no bundle provides, so only a corrected bundle can be installed.
now: "2022-11-24T12:00:00Z"
state: Degraded
causes:
- Error DependencyMissing Subscription/open-cluster-management/acm-operator-subscription
says:
- requires API ServiceMonitor \(coreos\.com/v1\)
advises:
- have its publisher drop the requirement
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2022-08-26T12:00:00Z"}
status:
  desired: {version: 4.11.13, image: 'registry.example.com/ocp-release@sha256:d1fbd61ba5719d0babe060c6621bd4d14b46a789bb8124dd437599b10a7a3957'}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2022-08-26T13:05:00Z", message: Done applying 4.11.13}
  - {type: Failing, status: 'False', lastTransitionTime: "2022-08-26T13:05:00Z"}
  history:
  - state: Completed
    version: 4.11.13
    image: registry.example.com/ocp-release@sha256:d1fbd61ba5719d0babe060c6621bd4d14b46a789bb8124dd437599b10a7a3957
    startedTime: "2022-08-26T12:00:00Z"
    completionTime: "2022-08-26T13:05:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: acm-operator-subscription
  namespace: open-cluster-management
  creationTimestamp: "2022-11-24T07:00:00Z"
  labels: {operators.coreos.com/advanced-cluster-management.open-cluster-management: ''}
spec: {name: advanced-cluster-management, installPlanApproval: Automatic, source: hub-catalog, sourceNamespace: openshift-marketplace}
status:
  lastUpdated: "2022-11-24T07:00:00Z"
  catalogHealth:
  - catalogSourceRef: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, name: hub-catalog, namespace: openshift-marketplace}
    healthy: true
    lastUpdated: "2022-11-24T07:00:00Z"
  conditions:
  - type: CatalogSourcesUnhealthy
    status: 'False'
    lastTransitionTime: "2022-11-24T07:00:00Z"
    reason: AllCatalogSourcesHealthy
    message: all available catalogsources are healthy
  - type: ResolutionFailed
    status: 'True'
    reason: ConstraintsNotSatisfiable
    message: 'constraints not satisfiable: subscription acm-operator-subscription exists, subscription acm-operator-subscription requires hub-catalog/openshift-marketplace/release-2.7/advanced-cluster-management.v2.7.0,
      bundle advanced-cluster-management.v2.7.0 requires an operator providing an API with group: coreos.com, version: v1, kind: ServiceMonitor'
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: hub-catalog, namespace: openshift-marketplace, creationTimestamp: "2022-08-26T12:00:00Z"}
spec: {sourceType: grpc, image: 'registry.example.com/hub/catalog:2.7-snapshot', displayName: hub-catalog}
status:
  connectionState: {address: 'hub-catalog.openshift-marketplace.svc:50051', lastConnect: "2022-11-24T11:56:00Z", lastObservedState: READY}
  registryService: {createdAt: "2022-08-26T12:00:00Z", protocol: grpc, serviceName: hub-catalog, serviceNamespace: openshift-marketplace, port: '50051'}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: open-cluster-management, namespace: open-cluster-management, creationTimestamp: "2022-08-26T12:00:00Z"}
spec: {targetNamespaces: [open-cluster-management]}
status: {lastUpdated: "2022-08-26T12:00:00Z", namespaces: [open-cluster-management]}
