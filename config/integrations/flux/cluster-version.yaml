apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata:
  name: version
  annotations:
    # Without this, Flux takes over the fields that were set with oc patch and removes them.
    kustomize.toolkit.fluxcd.io/ssa: merge
spec:
  channel: stable-4.21
  desiredUpdate:
    version: "4.21.3"
    # An image left by an earlier request would be used instead of the version.
    image: ""
    # A force left by an earlier request would be inherited, and skip every check.
    force: false
