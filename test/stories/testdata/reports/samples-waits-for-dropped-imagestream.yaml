story: The samples operator waits for the import of an image stream that the new release has dropped.
now: "2020-03-06T18:00:00Z"
state: Degraded
causes:
- Error ClusterOperatorStuck ClusterOperator/openshift-samples
symptoms:
- ClusterVersion/version
says:
- waits for image streams
advises:
- ImageChangesInProgress
- oc delete configs\.samples
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, creationTimestamp: "2019-12-07T18:00:00Z"}
spec:
  desiredUpdate:
    version: 4.3.5
    image: registry.example.com/platform/release@sha256:8c6118973d470275f2426b744b427f2a81eda1e822070a17b33a168d8d92b43f
    force: false
status:
  desired: {version: 4.3.5, image: 'registry.example.com/platform/release@sha256:8c6118973d470275f2426b744b427f2a81eda1e822070a17b33a168d8d92b43f'}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2019-12-07T18:40:00Z", message: Done applying 4.2.22}
  - type: Failing
    status: 'True'
    lastTransitionTime: "2020-03-06T12:45:00Z"
    reason: ClusterOperatorNotAvailable
    message: Cluster operator openshift-samples is still updating
  - type: Progressing
    status: 'True'
    lastTransitionTime: "2020-03-06T12:00:00Z"
    reason: ClusterOperatorNotAvailable
    message: 'Unable to apply 4.3.5: the cluster operator openshift-samples has not yet successfully rolled out'
  history:
  - state: Partial
    version: 4.3.5
    image: registry.example.com/platform/release@sha256:8c6118973d470275f2426b744b427f2a81eda1e822070a17b33a168d8d92b43f
    startedTime: "2020-03-06T12:00:00Z"
    completionTime: null
  - state: Completed
    version: 4.2.22
    image: registry.example.com/platform/release@sha256:e18959e1fe64bf15e6db5e2289a9cba8b0959400bafcceac8955a5a33c478bec
    startedTime: "2019-12-07T18:00:00Z"
    completionTime: "2019-12-07T18:40:00Z"
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: openshift-samples
  creationTimestamp: "2019-12-07T18:00:00Z"
  annotations: {include.release.openshift.io/self-managed-high-availability: 'true'}
  ownerReferences: [{apiVersion: config.openshift.io/v1, kind: ClusterVersion, name: version, controller: true}]
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: "2019-12-07T18:00:00Z", message: Samples installation successful at 4.2.22}
  - {type: Progressing, status: 'True', lastTransitionTime: "2020-03-06T12:30:00Z", message: Samples processing to 4.3.5}
  - {type: Degraded, status: 'False', lastTransitionTime: "2019-12-07T18:00:00Z"}
  versions: [{name: operator, version: 4.2.22}]
