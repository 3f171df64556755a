package snapshot

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
)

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
	InstallNamespace string
	// Installer is the ServiceAccount that OLM acts as.
	Installer string
	// Catalogs selects those that it may be installed from.
	Catalogs               labels.Selector
	Progressing, Installed Condition
	Deprecated             *Condition
}

type extensionSpec struct {
	Namespace      string `json:"namespace"`
	ServiceAccount struct {
		Name string `json:"name"`
	} `json:"serviceAccount"`
	Source struct {
		Catalog struct {
			Selector *metav1.LabelSelector `json:"selector"`
		} `json:"catalog"`
	} `json:"source"`
}

func newExtension(m *metadata, spec *extensionSpec, status *conditionsStatus) Object {
	return &ClusterExtension{
		Meta:             m.managedMeta(),
		InstallNamespace: clean(spec.Namespace),
		Catalogs:         selector(cmp.Or(spec.Source.Catalog.Selector, &metav1.LabelSelector{})),
		Installer:        clean(spec.ServiceAccount.Name),
		Progressing:      find(status.Conditions, "Progressing"),
		Installed:        find(status.Conditions, "Installed"),
		Deprecated:       findTrue(status.Conditions, "Deprecated"),
	}
}
