story: A healthy catalog is in neither the Subscription's namespace nor the global one, so OLM does not use it.
now: "2024-01-24T12:00:00Z"
state: Degraded
causes:
- Error NotInCatalog Subscription/openshift-operators/laurel-operator
says:
- is in namespace laurel-dev
advises:
- Put the CatalogSource in openshift-operators or in the global
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2023-07-08T12:00:00Z"}
status:
  desired: {version: 4.14.8, image: 'registry.example.com/release/payload@sha256:b5063d2b40825045bd862c74a49266867794649464e7f6e6fc1bfd1955cfda5d'}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2023-07-08T12:00:00Z", message: Done applying 4.14.8}
  - {type: Failing, status: 'False', lastTransitionTime: "2023-12-15T12:00:00Z"}
  history:
  - state: Completed
    version: 4.14.8
    image: registry.example.com/release/payload@sha256:b5063d2b40825045bd862c74a49266867794649464e7f6e6fc1bfd1955cfda5d
    startedTime: "2023-12-15T12:00:00Z"
    completionTime: "2023-12-15T13:20:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: laurel-operator
  namespace: openshift-operators
  creationTimestamp: "2024-01-24T06:59:00Z"
  labels: {operators.coreos.com/laurel-operator.openshift-operators: ''}
spec: {name: laurel-operator, installPlanApproval: Automatic, source: laurel-index, sourceNamespace: laurel-dev}
status:
  lastUpdated: "2024-01-24T07:00:00Z"
  conditions:
  - type: CatalogSourcesUnhealthy
    status: 'True'
    lastTransitionTime: "2024-01-24T07:00:00Z"
    reason: UnhealthyCatalogSourceFound
    message: targeted catalogsource laurel-dev/laurel-index missing
  - type: ResolutionFailed
    status: 'True'
    reason: ConstraintsNotSatisfiable
    message: 'constraints not satisfiable: no operators found from catalog laurel-index in namespace laurel-dev referenced by subscription laurel-operator, subscription laurel-operator
      exists'
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: openshift-operators, namespace: openshift-operators, creationTimestamp: "2023-07-08T12:00:00Z"}
spec: {}
status: {lastUpdated: "2023-07-08T12:00:00Z", namespaces: ['']}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: laurel-index, namespace: laurel-dev, creationTimestamp: "2023-07-08T12:00:00Z"}
spec: {sourceType: grpc, image: 'registry.example.com/catalogs/laurel-index:v4.14'}
status:
  connectionState: {address: 'laurel-index.laurel-dev.svc:50051', lastConnect: "2024-01-24T02:00:00Z", lastObservedState: READY}
  registryService: {createdAt: "2023-07-08T12:00:00Z", protocol: grpc, serviceName: laurel-index, serviceNamespace: laurel-dev, port: '50051'}
