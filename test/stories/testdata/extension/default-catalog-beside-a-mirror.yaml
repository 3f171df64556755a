story: A disconnected cluster installs its one extension from a mirrored catalog, which it selects by name. The default catalog that
  retries is still used by nothing.
now: "2026-03-02T12:00:00Z"
state: Healthy
causes: []
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 4.19.2, image: 'registry.example.com/release:4.19.2'}
  history:
  - state: Completed
    version: 4.19.2
    image: registry.example.com/release:4.19.2
    startedTime: "2026-01-01T12:00:00Z"
    completionTime: "2026-01-01T13:00:00Z"
  conditions:
  - type: Failing
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
---
apiVersion: olm.operatorframework.io/v1
kind: ClusterCatalog
metadata:
  name: openshift-certified-operators
  creationTimestamp: "2026-01-01T12:00:00Z"
status:
  conditions:
  - type: Progressing
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
    reason: Retrying
    message: 'source catalog content: error creating image source: pinging container registry registry.example.com: Get "https://registry.example.com/v2/":
      dial tcp 192.0.2.10:443: i/o timeout'
---
apiVersion: olm.operatorframework.io/v1
kind: ClusterCatalog
metadata:
  name: mirror
  creationTimestamp: "2026-01-01T12:00:00Z"
status:
  conditions:
  - type: Progressing
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
    reason: Succeeded
  - type: Serving
    status: 'True'
    lastTransitionTime: "2026-01-01T12:00:00Z"
    reason: Available
---
apiVersion: olm.operatorframework.io/v1
kind: ClusterExtension
metadata:
  name: widgets
  creationTimestamp: "2026-02-27T00:40:00Z"
spec:
  namespace: widgets
  source:
    sourceType: Catalog
    catalog:
      packageName: widgets
      selector:
        matchLabels: {olm.operatorframework.io/metadata.name: mirror}
status:
  conditions:
  - type: Installed
    status: 'True'
    lastTransitionTime: "2026-02-27T00:40:00Z"
    reason: Succeeded
  - type: Progressing
    status: 'True'
    lastTransitionTime: "2026-02-27T00:40:00Z"
    reason: Succeeded
---
apiVersion: v1
kind: PodList
items: []
---
apiVersion: apps/v1
kind: DeploymentList
items: []
---
apiVersion: apps/v1
kind: DaemonSetList
items: []
---
apiVersion: apps/v1
kind: StatefulSetList
items: []
---
apiVersion: v1
kind: EventList
items: []
