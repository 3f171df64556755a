# ./update/preflight holds an UpgradeHealth with the targetVersion, and ./update/version holds cluster-version.yaml.
# Change the channel first, in a commit of its own: the gate judges the target by the channel that the cluster has.
# Then change both versions in one commit: a Kustomization waits until its dependency has applied the same revision.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: update-preflight
  namespace: flux-system
spec:
  interval: 5m
  retryInterval: 1m
  timeout: 2m
  path: ./update/preflight
  prune: true
  wait: true
  sourceRef:
    kind: GitRepository
    name: flux-system
  # Optional: these spell out what kstatus concludes anyway, as a start for a rule of your own.
  healthCheckExprs:
  - apiVersion: upgradehealth.io/v1alpha1
    kind: UpgradeHealth
    inProgress: "!has(status.conditions) || status.conditions.exists(c, c.type == 'Reconciling' && c.status == 'True')"
    failed: "status.conditions.exists(c, c.type == 'Stalled' && c.status == 'True')"
    current: "status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')"
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: update-version
  namespace: flux-system
spec:
  interval: 10m
  path: ./update/version
  prune: false
  sourceRef:
    kind: GitRepository
    name: flux-system
  # To retarget an update that is stuck, remove dependsOn in the same commit. Put it back afterwards.
  dependsOn:
  - name: update-preflight
