story: A ClusterExtension names a ServiceAccount that does not exist.
now: "2025-03-10T12:00:00Z"
state: Degraded
causes:
- Error ExtensionFailing ClusterExtension/willow
says:
- willow/willow-installer
advises:
- oc create serviceaccount
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2024-08-22T12:00:00Z"}
status:
  desired: {version: 4.18.3, image: 'registry.example.com/release/payload@sha256:df36a022d3b1429885d73a7060bb18d15f7bb6f9333233780fbf9db49f097376'}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2024-08-22T12:00:00Z", message: Done applying 4.18.3}
  - {type: Failing, status: 'False', lastTransitionTime: "2025-01-29T12:00:00Z"}
  history:
  - state: Completed
    version: 4.18.3
    image: registry.example.com/release/payload@sha256:df36a022d3b1429885d73a7060bb18d15f7bb6f9333233780fbf9db49f097376
    startedTime: "2025-01-29T12:00:00Z"
    completionTime: "2025-01-29T13:20:00Z"
---
apiVersion: olm.operatorframework.io/v1
kind: ClusterExtension
metadata: {name: willow, creationTimestamp: "2025-03-10T07:00:00Z"}
spec:
  namespace: willow
  serviceAccount: {name: willow-installer}
  source: {sourceType: Catalog, catalog: {packageName: willow-operator, upgradeConstraintPolicy: CatalogProvided}}
status:
  conditions:
  - {type: Deprecated, status: 'False', lastTransitionTime: "2025-03-10T07:00:00Z", reason: Deprecated, message: ''}
  - {type: PackageDeprecated, status: 'False', lastTransitionTime: "2025-03-10T07:00:00Z", reason: Deprecated, message: ''}
  - {type: ChannelDeprecated, status: 'False', lastTransitionTime: "2025-03-10T07:00:00Z", reason: Deprecated, message: ''}
  - {type: BundleDeprecated, status: 'False', lastTransitionTime: "2025-03-10T07:00:00Z", reason: Deprecated, message: ''}
  - type: Installed
    status: Unknown
    lastTransitionTime: "2025-03-10T07:00:00Z"
    reason: Failed
    message: 'service account "willow-installer" not found in namespace "willow": unable to authenticate with the Kubernetes cluster.'
  - type: Progressing
    status: 'True'
    lastTransitionTime: "2025-03-10T07:00:00Z"
    reason: Retrying
    message: installation cannot proceed due to missing ServiceAccount
