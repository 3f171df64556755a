apiVersion: upgradehealth.io/v1alpha1
kind: UpgradeHealth
metadata:
  name: gitops-ghost
spec:
  gracePeriods:
    settle: 5m0s
  ignore:
  - namespace: sandbox-*
    reason: OrphanedCSV
  scope:
    areas:
    - OLM
status:
  conditions:
  - lastTransitionTime: '2026-12-25T05:49:00Z'
    message: 1 ghost CSV (openshift-operators/openshift-gitops-operator.v1.6.1-0.1666124167.p) blocking 5 Subscriptions.
    observedGeneration: 1
    reason: Degraded
    status: 'False'
    type: Ready
  - lastTransitionTime: '2026-12-25T05:49:00Z'
    message: No update is known to be under way.
    observedGeneration: 1
    reason: Degraded
    status: 'False'
    type: Reconciling
  - lastTransitionTime: '2026-12-25T05:49:00Z'
    message: 1 ghost CSV (openshift-operators/openshift-gitops-operator.v1.6.1-0.1666124167.p) blocking 5 Subscriptions.
    observedGeneration: 1
    reason: Degraded
    status: 'True'
    type: Stalled
  - lastTransitionTime: '2026-12-25T05:49:00Z'
    message: No ClusterOperator is failing.
    observedGeneration: 1
    reason: AsExpected
    status: 'False'
    type: ClusterOperatorsFailing
  - lastTransitionTime: '2026-12-25T05:49:00Z'
    message: '1 ghost CSV: openshift-gitops-operator.v1.6.1-0.1666124167.p in openshift-operators.

      OLM''s resolver says that this CSV "exists and is not referenced by a subscription", but it is gone: openshift-gitops-operator.v1.6.2 replaced
      it. Unless OLM''s next resync clears that, it is a ghost in catalog-operator''s cache, and nothing in the namespace can upgrade.

      Remedies are in status.findings.'
    observedGeneration: 1
    reason: GhostCSV
    status: 'True'
    type: OrphanedCSVs
  - lastTransitionTime: '2026-12-25T05:49:00Z'
    message: No InstallPlan is mismatched.
    observedGeneration: 1
    reason: AsExpected
    status: 'False'
    type: MismatchedInstallPlans
  - lastTransitionTime: '2026-12-25T05:49:00Z'
    message: No operator that OLM manages is failing.
    observedGeneration: 1
    reason: AsExpected
    status: 'False'
    type: OLMOperatorsFailing
  - lastTransitionTime: '2026-12-25T05:49:00Z'
    message: No node, pool or release is failing.
    observedGeneration: 1
    reason: AsExpected
    status: 'False'
    type: PlatformFailing
  - lastTransitionTime: '2026-12-25T05:49:00Z'
    message: Nothing is known to block the next update.
    observedGeneration: 1
    reason: AsExpected
    status: 'False'
    type: NextUpdateBlocked
  counts:
    errors: 1
    failingOperators: 0
    mismatchedInstallPlans: 0
    orphanedCSVs: 1
    warnings: 0
  findings:
  - affects:
    - group: operators.coreos.com
      kind: Subscription
      name: devspaces
      namespace: openshift-operators
    - group: operators.coreos.com
      kind: Subscription
      name: devworkspace-operator
      namespace: openshift-operators
    - group: operators.coreos.com
      kind: Subscription
      name: gatekeeper-operator-product
      namespace: openshift-operators
    - group: operators.coreos.com
      kind: Subscription
      name: openshift-gitops-operator
      namespace: openshift-operators
    - group: operators.coreos.com
      kind: Subscription
      name: servicemeshoperator
      namespace: openshift-operators
    message: 'OLM''s resolver says that this CSV "exists and is not referenced by a subscription", but it is gone: openshift-gitops-operator.v1.6.2
      replaced it. Unless OLM''s next resync clears that, it is a ghost in catalog-operator''s cache, and nothing in the namespace can upgrade.'
    object:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      name: openshift-gitops-operator.v1.6.1-0.1666124167.p
      namespace: openshift-operators
    reason: GhostCSV
    remedy: "1. Annotate a Subscription, so that OLM resolves now. Cost: upgrades that were held up go ahead.\n   oc annotate subscriptions.operators.coreos.com/devspaces\
      \ -n openshift-operators --overwrite upgradehealth.io/resync=\"$(date +%s)\"\n2. If the message is still there a minute later, restart catalog-operator\
      \ (not olm-operator). Cost: OLM resolves nothing for a minute or so; running operators are not touched.\n   oc delete pods -n openshift-operator-lifecycle-manager\
      \ -l app=catalog-operator\n3. Then annotate a Subscription, so that OLM resolves now and not in up to 18 minutes. Cost: upgrades that were\
      \ held up go ahead.\n   oc annotate subscriptions.operators.coreos.com/devspaces -n openshift-operators --overwrite upgradehealth.io/resync=\"\
      $(date +%s)\""
    severity: Error
    since: '2026-12-25T04:48:33Z'
  - message: This plan is listed under gatekeeper-operator-product.v0.2.4-0.1666670065.p but also holds openshift-gitops-operator.v1.6.2. Sharing
      a plan is normal, and is not why the namespace fails to resolve.
    object:
      group: operators.coreos.com
      kind: InstallPlan
      name: install-lgn4t
      namespace: openshift-operators
    reason: InstallPlanShared
    severity: Info
  inputs:
  - kind: ClusterVersion
    state: Read
  - kind: ClusterOperator
    state: Read
  - kind: Infrastructure
    state: Read
  - kind: MachineConfigPool
    state: Read
  - kind: Node
    state: Read
  - kind: PodDisruptionBudget
    state: Read
  - kind: Pod
    state: Read
  - kind: Subscription
    state: Read
  - kind: ClusterServiceVersion
    state: Read
  - kind: InstallPlan
    state: Read
  - kind: CatalogSource
    state: Read
  - kind: OperatorGroup
    state: Read
  - kind: OperatorCondition
    state: Read
  - kind: PackageManifest
    state: Read
  - kind: ClusterExtension
    state: Read
  - kind: ClusterCatalog
    state: Read
  lastCheckTime: '2026-12-25T05:49:00Z'
  observedGeneration: 1
  state: Degraded
  summary: 1 ghost CSV (openshift-operators/openshift-gitops-operator.v1.6.1-0.1666124167.p) blocking 5 Subscriptions.
  validUntil: '2026-12-25T06:04:00Z'
