# The answers for the clusters in captured/. Those were captured from OLM v0.46, except for gitops-as-reported and
# cvo-names-one, which were written from public reports. The answers are model-labelled.

- name: gitops-as-reported
  story: 'The GitOps report taken at its word: the resolver''s message as it was pasted, and a plan that really lists only
    gatekeeper.'
  file: gitops-as-reported.yaml
  now: '2023-01-20T12:00:00Z'
  state: Degraded
  causes:
  - Error GhostCSV ClusterServiceVersion/openshift-operators/openshift-gitops-operator.v1.6.1-0.1666124167.p
  - Warning InstallPlanMismatch Subscription/openshift-operators/openshift-gitops-operator
  affects:
  - Subscription/openshift-operators/devspaces
  - Subscription/openshift-operators/devworkspace-operator
  - Subscription/openshift-operators/gatekeeper-operator-product
  - Subscription/openshift-operators/openshift-gitops-operator
  - Subscription/openshift-operators/servicemeshoperator
  says:
  - install-v7s65
  - catalog-operator

- name: shared-plan
  story: Three operators were resolved together and share one plan.
  file: shared-plan.yaml
  now: '2026-12-25T05:48:08Z'
  state: Healthy
  silent:
  - InstallPlanMismatch
  - InstallPlanShared

- name: copied-csvs
  story: A cluster-wide operator is copied into eight namespaces.
  file: copied-csvs.yaml
  now: '2026-12-25T05:36:07Z'
  state: Healthy
  silent:
  - OrphanedCSV

- name: upgrade-midway
  story: A normal upgrade, seconds in. Both Subscriptions already say "exists and is not referenced".
  file: upgrade-midway.yaml
  now: '2026-12-25T04:37:10Z'
  state: Progressing
  silent:
  - OrphanedCSV
  - GhostCSV
  - ResolutionFailed
  - UpgradeHeld

- name: upgrade-midway-for-an-hour
  story: 'The same objects an hour later: the new CSV is at fault, not the one that the resolver names.'
  file: upgrade-midway.yaml
  now: '2026-12-25T05:36:55Z'
  state: Degraded
  causes:
  - Error CSVNotReady ClusterServiceVersion/team-a/alder-operator.v1.1.0
  affects:
  - Subscription/team-a/birch-operator
  neverAdvises:
  - delete[^\n]*alder-operator\.v1\.0\.0
  never:
  - OrphanedCSV

- name: upgrade-finished
  story: Old plans still name CSVs that are gone.
  file: upgrade-finished.yaml
  now: '2026-12-25T05:38:14Z'
  state: Healthy
  silent:
  - CSVMissing
  - GhostCSV
  - CSVNotReady
  - Deprecated

- name: upgrade-just-finished
  story: The upgrade is done but ResolutionFailed lingers. OLM cleared it unaided after 12 min 46 s.
  file: upgrade-just-finished.yaml
  now: '2026-12-25T04:51:22Z'
  state: Healthy

- name: dependency
  story: OLM generated a Subscription for a dependency; it does not own its plan.
  file: dependency.yaml
  now: '2026-12-25T05:36:42Z'
  state: Healthy
  silent:
  - DependencyMissing
  - InstallPlanMismatch

- name: manual-waiting
  story: Two Manual Subscriptions wait for approval, as their owner chose.
  file: manual-waiting.yaml
  now: '2026-12-25T05:37:23Z'
  state: Healthy
  includes:
  - Info ApprovalRequired InstallPlan/team-a/install-q76kb
  - Info ApprovalRequired InstallPlan/team-b/install-9x9h6
  silent:
  - CSVMissing
  - InstallStalled

- name: plan-pruned
  story: OLM's five-plan limit removed a plan that a settled Subscription still references.
  file: plan-pruned.yaml
  now: '2026-12-25T05:38:48Z'
  state: Healthy
  silent:
  - InstallPlanMismatch
  - InstallStalled

- name: plan-superseded
  story: A settled Subscription points at a never-approved plan; a later plan installed its CSV.
  file: plan-superseded.yaml
  now: '2026-12-25T05:40:45Z'
  state: Healthy
  silent:
  - ApprovalRequired

- name: deprecated
  story: Package, channel and bundle are deprecated; nothing is blocked.
  file: deprecated.yaml
  now: '2026-12-25T05:44:40Z'
  state: Healthy
  includes:
  - Info Deprecated Subscription/team-a/alder-operator

- name: gitops-ghost
  story: The GitOps incident on a real OLM. catalog-operator missed one deletion, so its resolver names a CSV that is gone.
    The 'gatekeeper' plan is shared and innocent. Restarting catalog-operator fixed it; restarting olm-operator did not.
  file: gitops-ghost.yaml
  now: '2026-12-25T05:49:00Z'
  state: Degraded
  causes:
  - Error GhostCSV ClusterServiceVersion/openshift-operators/openshift-gitops-operator.v1.6.1-0.1666124167.p
  affects:
  - Subscription/openshift-operators/devspaces
  - Subscription/openshift-operators/devworkspace-operator
  - Subscription/openshift-operators/gatekeeper-operator-product
  - Subscription/openshift-operators/openshift-gitops-operator
  - Subscription/openshift-operators/servicemeshoperator
  says:
  - catalog-operator
  - annotate
  never:
  - InstallPlanMismatch
  - OrphanedCSV
  includes:
  - Info InstallPlanShared InstallPlan/openshift-operators/install-lgn4t

- name: gitops-leftover
  story: The old CSV really remains, held by a finalizer. Removing the finalizer and annotating a Subscription fixed it.
  file: gitops-leftover.yaml
  now: '2026-12-25T05:36:47Z'
  state: Degraded
  causes:
  - Error OrphanedCSV ClusterServiceVersion/openshift-operators/openshift-gitops-operator.v1.6.1-0.1666124167.p
  affects:
  - Subscription/openshift-operators/devspaces
  - Subscription/openshift-operators/devworkspace-operator
  - Subscription/openshift-operators/gatekeeper-operator-product
  - Subscription/openshift-operators/openshift-gitops-operator
  - Subscription/openshift-operators/servicemeshoperator
  says:
  - finalizer
  - annotate

- name: gitops-stuck-successor
  story: The same message, but the new version's Deployment never becomes available. Deleting the named CSV did not help.
  file: gitops-stuck-successor.yaml
  now: '2026-12-25T05:36:41Z'
  state: Degraded
  causes:
  - Error CSVNotReady ClusterServiceVersion/openshift-operators/openshift-gitops-operator.v1.6.2
  neverAdvises:
  - delete[^\n]*v1\.6\.1
  never:
  - OrphanedCSV
  - GhostCSV

- name: orphan-blocks-namespace
  story: A Subscription was recreated while its CSV stayed. Deleting the CSV fixed it.
  file: orphan-blocks-namespace.yaml
  now: '2026-12-25T05:39:05Z'
  state: Degraded
  causes:
  - Error OrphanedCSV ClusterServiceVersion/team-a/alder-operator.v1.0.0
  affects:
  - Subscription/team-a/birch-operator

- name: orphan-alone
  story: A Subscription was deleted and its CSV left. It blocks nothing and will never upgrade. Only recreating the Subscription
    makes things worse.
  file: orphan-alone.yaml
  now: '2026-12-25T05:39:09Z'
  state: Healthy
  causes:
  - Warning OrphanedCSV ClusterServiceVersion/team-a/alder-operator.v1.0.0

- name: orphan-applied-by-hand
  story: A CSV that never had a Subscription.
  file: orphan-applied-by-hand.yaml
  now: '2026-12-25T05:48:39Z'
  state: Healthy
  causes:
  - Warning OrphanedCSV ClusterServiceVersion/team-a/alder-operator.v1.0.0

- name: plan-foreign
  story: A settled Subscription references another operator's plan. Its next upgrade worked.
  file: plan-foreign.yaml
  now: '2026-12-25T05:42:17Z'
  state: Healthy
  causes:
  - Warning InstallPlanMismatch Subscription/team-a/alder-operator

- name: plan-lacks-csv
  story: The catalog's bundle name differs from the CSV's name, so currentCSV is in no plan.
  file: plan-lacks-csv.yaml
  now: '2026-12-25T05:43:27Z'
  state: Degraded
  causes:
  - Error InstallPlanMismatch Subscription/team-a/alder-operator
  affects:
  - Subscription/team-a/birch-operator
  silent:
  - CSVMissing

- name: plan-of-other-package
  story: A Subscription recreated at once inherited another package's status. Deleting it, waiting and recreating it fixed
    it.
  file: plan-of-other-package.yaml
  now: '2026-12-25T05:58:38Z'
  state: Degraded
  causes:
  - Error InstallPlanMismatch Subscription/team-d/my-sub

- name: plan-generated-by-gone
  story: A restored Subscription names a vanished plan in olm.generated-by, which stops the namespace with no condition anywhere.
    Removing the annotation fixed it.
  file: plan-generated-by-gone.yaml
  now: '2026-12-25T05:44:55Z'
  state: Degraded
  causes:
  - Error InstallPlanMismatch Subscription/team-a/cedar-operator-stable-lab-catalog-openshift-marketplace
  affects:
  - Subscription/team-a/birch-operator
  says:
  - olm.generated-by

- name: channel-missing
  story: One wrong channel stops the whole namespace.
  file: channel-missing.yaml
  now: '2026-12-25T05:41:44Z'
  state: Degraded
  causes:
  - Error NotInCatalog Subscription/team-a/alder-operator
  affects:
  - Subscription/team-a/birch-operator
  says:
  - stable-9

- name: catalog-missing
  story: A CatalogSource was deleted; a neighbour on another catalog is blocked too.
  file: catalog-missing.yaml
  now: '2026-12-25T05:43:03Z'
  state: Degraded
  causes:
  - Error CatalogMissing CatalogSource/openshift-marketplace/other-catalog
  affects:
  - Subscription/team-a/alder-operator
  - Subscription/team-a/birch-operator

- name: catalog-dead
  story: One dead global catalog blocks three namespaces while every Subscription says that all catalogs are healthy.
  file: catalog-dead.yaml
  now: '2026-12-25T05:48:09Z'
  state: Degraded
  causes:
  - Error CatalogUnavailable CatalogSource/openshift-marketplace/dead-catalog
  affects:
  - Subscription/team-a/birch-operator
  - Subscription/team-b/cedar-operator
  - Subscription/team-c/alder-operator

- name: no-operatorgroup
  story: OLM says nothing at all.
  file: no-operatorgroup.yaml
  now: '2026-12-25T05:43:09Z'
  state: Degraded
  causes:
  - Error OperatorGroupInvalid Namespace/team-a
  affects:
  - Subscription/team-a/alder-operator

- name: two-operatorgroups
  story: A second OperatorGroup fails the CSV and blocks the namespace.
  file: two-operatorgroups.yaml
  now: '2026-12-25T05:43:39Z'
  state: Degraded
  causes:
  - Error OperatorGroupInvalid Namespace/team-a
  says:
  - second

- name: install-mode
  story: Only the CSV shows it; the Subscription is AtLatestKnown.
  file: install-mode.yaml
  now: '2026-12-25T05:43:53Z'
  state: Degraded
  causes:
  - Error CSVNotReady ClusterServiceVersion/team-a/alder-operator.v1.0.0
  says:
  - OperatorGroup

- name: plan-failed
  story: A stricter CRD schema failed the plan. Deleting the plan did not help and erased the evidence.
  file: plan-failed.yaml
  now: '2026-12-25T05:41:57Z'
  state: Degraded
  causes:
  - Error InstallPlanFailed InstallPlan/team-a/install-6hwz7
  affects:
  - Subscription/team-a/birch-operator
  never:
  - OrphanedCSV

- name: requirements-unmet
  story: The new CSV needs an API that the cluster lacks. Deleting the "unreferenced" old CSV took the running operator down.
  file: requirements-unmet.yaml
  now: '2026-12-25T05:41:07Z'
  state: Degraded
  causes:
  - Error CSVNotReady ClusterServiceVersion/team-a/alder-operator.v1.1.0
  affects:
  - Subscription/team-a/birch-operator
  says:
  - Widget
  neverAdvises:
  - delete[^\n]*alder-operator\.v1\.0\.0
  never:
  - OrphanedCSV

- name: csv-deleted
  story: The CSV was deleted and OLM does not reinstall it. Only recreating the Subscription helped.
  file: csv-deleted.yaml
  now: '2026-12-25T05:38:55Z'
  state: Degraded
  causes:
  - Error CSVMissing Subscription/team-a/alder-operator

- name: manual-holds-automatic
  story: alder is Manual and idle, which makes Automatic birch's plan wait. Switching alder to Automatic does not release
    an existing plan.
  file: manual-holds-automatic.yaml
  now: '2026-12-25T05:39:44Z'
  state: Healthy
  causes:
  - Warning ApprovalRequired InstallPlan/team-a/install-j7lbn
  says:
  - alder-operator
  - birch-operator.v1.1.0

- name: upgrade-held
  story: The running operator sets Upgradeable=False, which also blocks its neighbours.
  file: upgrade-held.yaml
  now: '2026-12-25T05:41:38Z'
  state: Degraded
  causes:
  - Error UpgradeHeld OperatorCondition/team-a/alder-operator.v1.0.0
  affects:
  - Subscription/team-a/birch-operator
  neverAdvises:
  - delete[^\n]*alder-operator\.v1\.0\.0
  never:
  - OrphanedCSV

- name: duplicate-subscription
  story: A second Subscription to an installed package.
  file: duplicate-subscription.yaml
  now: '2026-12-25T05:44:18Z'
  state: Degraded
  causes:
  - Error DuplicateSubscription Subscription/team-a/alder-again
  affects:
  - Subscription/team-a/birch-operator

- name: dependency-missing
  story: A bundle requires a package that no catalog has.
  file: dependency-missing.yaml
  now: '2026-12-25T05:45:03Z'
  state: Degraded
  causes:
  - Error DependencyMissing Subscription/team-b/elm-operator
  says:
  - cedar-operator

- name: cvo-names-one
  story: Bugzilla 1692353. ClusterVersion names one operator. Four have had their turn for 38 minutes (monitoring never started)
    and three only wait.
  file: cvo-names-one.yaml
  now: '2019-03-18T17:33:00Z'
  state: Degraded
  causes:
  - Error ClusterOperatorDegraded ClusterOperator/image-registry
  - Error ClusterOperatorStuck ClusterOperator/console
  - Error ClusterOperatorStuck ClusterOperator/monitoring
  - Error ClusterOperatorStuck ClusterOperator/openshift-controller-manager
  includes:
  - Error ClusterOperatorStuck ClusterOperator/image-registry
  says:
  - 'Only waiting their turn: dns, machine-config, network'
