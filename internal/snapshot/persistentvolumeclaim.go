package snapshot

import corev1 "k8s.io/api/core/v1"

// +kubebuilder:rbac:groups="",resources=persistentvolumeclaims,verbs=list

// PersistentVolumeClaims are asked for by the name that a pod gives.
var PersistentVolumeClaims = declare[*PersistentVolumeClaim](Input{
	Kind: "PersistentVolumeClaim", Version: "v1", Resource: "persistentvolumeclaims", ShortName: "pvc", Namespaced: true, Refresh: evidenceRefresh,
}, specAndStatus(newClaim))

// PersistentVolumeClaim is a pod's request for storage.
type PersistentVolumeClaim struct {
	Meta
	Phase         corev1.PersistentVolumeClaimPhase
	Class, Volume string
}

type claimSpec struct {
	StorageClassName string `json:"storageClassName"`
	VolumeName       string `json:"volumeName"`
}

type claimStatus struct {
	Phase corev1.PersistentVolumeClaimPhase `json:"phase"`
}

func newClaim(m *metadata, spec *claimSpec, status *claimStatus) Object {
	return &PersistentVolumeClaim{Meta: m.meta(), Phase: status.Phase, Class: clean(spec.StorageClassName), Volume: clean(spec.VolumeName)}
}
