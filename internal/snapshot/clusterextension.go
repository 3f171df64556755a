package snapshot

import "upgradehealth.io/upgradehealth/api/v1alpha1"

// +kubebuilder:rbac:groups=olm.operatorframework.io,resources=clusterextensions,verbs=list;watch

// ClusterExtensions are watched.
var ClusterExtensions = declare[*ClusterExtension](Input{
	Kind: "ClusterExtension", Group: olmV1Group, Version: "v1", Resource: "clusterextensions", ShortName: "clusterextension",
	Area: v1alpha1.AreaOLM, order: 15,
}, specAndStatus(newExtension))

// ClusterExtension is an operator that OLM v1 installs.
type ClusterExtension struct {
	Meta
	// InstallNamespace is where the operator runs.
	InstallNamespace       string
	Progressing, Installed Condition
	Deprecated             *Condition
}

type extensionSpec struct {
	Namespace string `json:"namespace"`
}

func newExtension(m *metadata, spec *extensionSpec, status *conditionsStatus) Object {
	return &ClusterExtension{
		Meta:             m.managedMeta(),
		InstallNamespace: clean(spec.Namespace),
		Progressing:      find(status.Conditions, "Progressing"),
		Installed:        find(status.Conditions, "Installed"),
		Deprecated:       findTrue(status.Conditions, "Deprecated"),
	}
}
