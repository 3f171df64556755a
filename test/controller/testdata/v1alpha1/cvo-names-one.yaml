apiVersion: upgradehealth.io/v1alpha1
kind: UpgradeHealth
metadata:
  name: cvo-names-one
spec: {}
status:
  conditions:
  - lastTransitionTime: '2019-03-18T17:33:00Z'
    message: 1 degraded operator (image-registry); 3 stuck operators (openshift-controller-manager, console, monitoring).
    observedGeneration: 1
    reason: Degraded
    status: 'False'
    type: Ready
  - lastTransitionTime: '2019-03-18T17:33:00Z'
    message: 'Updating from 4.0.0-0.ci-2019-03-18-124953 to 4.0.0-0.ci-2019-03-18-152932: 10 of 17 operators done, run level 50 updating (console,
      image-registry, monitoring and openshift-controller-manager), 3 waiting.'
    observedGeneration: 1
    reason: Degraded
    status: 'False'
    type: Reconciling
  - lastTransitionTime: '2019-03-18T17:33:00Z'
    message: 1 degraded operator (image-registry); 3 stuck operators (openshift-controller-manager, console, monitoring).
    observedGeneration: 1
    reason: Degraded
    status: 'True'
    type: Stalled
  - lastTransitionTime: '2019-03-18T17:33:00Z'
    message: '4 failing operators. Degraded operator: image-registry. Stuck operators: console, monitoring, openshift-controller-manager.

      Only waiting their turn: dns, machine-config, network.

      image-registry: It is degraded: The registry deployment has timed out progressing.

      openshift-controller-manager: Its turn to update to 4.0.0-0.ci-2019-03-18-152932 has come, but it is still at 4.0.0-0.ci-2019-03-18-124953:
      daemonset/controller-manager: 1 of 3 pods are updated.

      console: Its turn to update to 4.0.0-0.ci-2019-03-18-152932 has come, but it is still at 4.0.0-0.ci-2019-03-18-124953: Working toward version
      4.0.0-0.ci-2019-03-18-152932.

      monitoring: Its turn to update to 4.0.0-0.ci-2019-03-18-152932 has come, but it is still at 4.0.0-0.ci-2019-03-18-124953 and does not report
      working on it.

      image-registry: Its turn to update to 4.0.0-0.ci-2019-03-18-152932 has come, but it is still at 4.0.0-0.ci-2019-03-18-124953: The deployment
      has not completed. Caused by ClusterOperatorDegraded on image-registry.

      Remedies are in status.findings.'
    observedGeneration: 1
    reason: MultipleReasons
    status: 'True'
    type: ClusterOperatorsFailing
  - lastTransitionTime: '2019-03-18T17:33:00Z'
    message: No CSV is orphaned.
    observedGeneration: 1
    reason: AsExpected
    status: 'False'
    type: OrphanedCSVs
  - lastTransitionTime: '2019-03-18T17:33:00Z'
    message: No InstallPlan is mismatched.
    observedGeneration: 1
    reason: AsExpected
    status: 'False'
    type: MismatchedInstallPlans
  - lastTransitionTime: '2019-03-18T17:33:00Z'
    message: No operator that OLM manages is failing.
    observedGeneration: 1
    reason: AsExpected
    status: 'False'
    type: OLMOperatorsFailing
  - lastTransitionTime: '2019-03-18T17:33:00Z'
    message: No node, pool or release is failing.
    observedGeneration: 1
    reason: AsExpected
    status: 'False'
    type: PlatformFailing
  - lastTransitionTime: '2019-03-18T17:33:00Z'
    message: Nothing is known to block the next update.
    observedGeneration: 1
    reason: AsExpected
    status: 'False'
    type: NextUpdateBlocked
  counts:
    errors: 5
    failingOperators: 4
    mismatchedInstallPlans: 0
    orphanedCSVs: 0
    warnings: 0
  findings:
  - message: 'It is degraded: The registry deployment has timed out progressing.'
    object:
      group: config.openshift.io
      kind: ClusterOperator
      name: image-registry
    reason: ClusterOperatorDegraded
    remedy: "1. Read its conditions in full, and see that its pods run. Cost: none, this only reads.\n   oc describe clusteroperators.config.openshift.io/image-registry\n\
      2. Collect its objects and logs into a local folder. Cost: none, this only reads.\n   oc adm inspect clusteroperator/image-registry"
    severity: Error
    since: '2019-03-18T16:58:00Z'
  - message: 'Its turn to update to 4.0.0-0.ci-2019-03-18-152932 has come, but it is still at 4.0.0-0.ci-2019-03-18-124953: daemonset/controller-manager:
      1 of 3 pods are updated.'
    object:
      group: config.openshift.io
      kind: ClusterOperator
      name: openshift-controller-manager
    reason: ClusterOperatorStuck
    remedy: "1. Read its conditions in full, and see that its pods run. Cost: none, this only reads.\n   oc describe clusteroperators.config.openshift.io/openshift-controller-manager\n\
      2. Collect its objects and logs into a local folder. Cost: none, this only reads.\n   oc adm inspect clusteroperator/openshift-controller-manager"
    severity: Error
    since: '2019-03-18T16:55:00Z'
  - message: 'Its turn to update to 4.0.0-0.ci-2019-03-18-152932 has come, but it is still at 4.0.0-0.ci-2019-03-18-124953: Working toward version
      4.0.0-0.ci-2019-03-18-152932.'
    object:
      group: config.openshift.io
      kind: ClusterOperator
      name: console
    reason: ClusterOperatorStuck
    remedy: "1. Read its conditions in full, and see that its pods run. Cost: none, this only reads.\n   oc describe clusteroperators.config.openshift.io/console\n\
      2. Collect its objects and logs into a local folder. Cost: none, this only reads.\n   oc adm inspect clusteroperator/console"
    severity: Error
    since: '2019-03-18T16:55:00Z'
  - message: Its turn to update to 4.0.0-0.ci-2019-03-18-152932 has come, but it is still at 4.0.0-0.ci-2019-03-18-124953 and does not report
      working on it.
    object:
      group: config.openshift.io
      kind: ClusterOperator
      name: monitoring
    reason: ClusterOperatorStuck
    remedy: "1. Read its conditions in full, and see that its pods run. Cost: none, this only reads.\n   oc describe clusteroperators.config.openshift.io/monitoring\n\
      2. Collect its objects and logs into a local folder. Cost: none, this only reads.\n   oc adm inspect clusteroperator/monitoring"
    severity: Error
    since: '2019-03-18T16:55:00Z'
  - causedBy:
      group: config.openshift.io
      kind: ClusterOperator
      name: image-registry
      reason: ClusterOperatorDegraded
    message: 'Its turn to update to 4.0.0-0.ci-2019-03-18-152932 has come, but it is still at 4.0.0-0.ci-2019-03-18-124953: The deployment has
      not completed.'
    object:
      group: config.openshift.io
      kind: ClusterOperator
      name: image-registry
    reason: ClusterOperatorStuck
    remedy: "1. Read its conditions in full, and see that its pods run. Cost: none, this only reads.\n   oc describe clusteroperators.config.openshift.io/image-registry\n\
      2. Collect its objects and logs into a local folder. Cost: none, this only reads.\n   oc adm inspect clusteroperator/image-registry"
    severity: Error
    since: '2019-03-18T16:55:00Z'
  - causedBy:
      group: config.openshift.io
      kind: ClusterOperator
      name: openshift-controller-manager
      reason: ClusterOperatorStuck
    escalationTime: '2019-03-18T17:42:56Z'
    message: 'The cluster cannot apply its release: Cluster operator openshift-controller-manager is still updating.'
    object:
      group: config.openshift.io
      kind: ClusterVersion
      name: version
    reason: ClusterVersionFailing
    remedy: "1. Read the whole message, and the log of the cluster-version operator. Cost: none, this only reads.\n   oc adm upgrade\n   oc logs\
      \ deployment/cluster-version-operator -n openshift-cluster-version --tail=200"
    severity: Info
    since: '2019-03-18T17:32:56Z'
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
  lastCheckTime: '2019-03-18T17:33:00Z'
  observedGeneration: 1
  state: Degraded
  summary: 1 degraded operator (image-registry); 3 stuck operators (openshift-controller-manager, console, monitoring).
  update:
    from: 4.0.0-0.ci-2019-03-18-124953
    level: 50
    levelStartTime: '2019-03-18T16:55:00Z'
    startTime: '2019-03-18T16:43:50Z'
    to: 4.0.0-0.ci-2019-03-18-152932
    updated:
    - authentication
    - cloud-credential
    - ingress
    - kube-apiserver
    - kube-controller-manager
    - kube-scheduler
    - machine-api
    - marketplace
    - openshift-apiserver
    - service-ca
    updating:
    - console
    - image-registry
    - monitoring
    - openshift-controller-manager
    waiting:
    - dns
    - machine-config
    - network
  validUntil: '2019-03-18T17:48:00Z'
