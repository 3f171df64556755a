---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: upgradehealth
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - list
- apiGroups:
  - config.openshift.io
  resources:
  - clusteroperators
  - clusterversions
  - infrastructures
  verbs:
  - list
  - watch
- apiGroups:
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
- apiGroups:
  - machineconfiguration.openshift.io
  resources:
  - machineconfigpools
  verbs:
  - list
  - watch
- apiGroups:
  - olm.operatorframework.io
  resources:
  - clustercatalogs
  - clusterextensions
  verbs:
  - list
  - watch
- apiGroups:
  - operators.coreos.com
  resources:
  - catalogsources
  - clusterserviceversions
  - installplans
  - operatorconditions
  - operatorgroups
  - subscriptions
  verbs:
  - list
  - watch
- apiGroups:
  - packages.operators.coreos.com
  resources:
  - packagemanifests
  verbs:
  - list
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  verbs:
  - list
  - watch
- apiGroups:
  - upgradehealth.io
  resources:
  - upgradehealths
  verbs:
  - create
  - list
  - watch
- apiGroups:
  - upgradehealth.io
  resources:
  - upgradehealths/status
  verbs:
  - update
