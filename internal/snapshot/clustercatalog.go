package snapshot

import (
	"k8s.io/apimachinery/pkg/labels"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
)

// +kubebuilder:rbac:groups=olm.operatorframework.io,resources=clustercatalogs,verbs=list;watch

// ClusterCatalogs are watched.
var ClusterCatalogs = declare[*ClusterCatalog](Input{
	Kind: "ClusterCatalog", Group: olmV1Group, Version: "v1", Resource: "clustercatalogs", ShortName: "clustercatalog",
	Area: v1alpha1.AreaOLM, order: 16,
}, specAndStatus(newClusterCatalog))

// ClusterCatalog is a catalog of OLM v1.
type ClusterCatalog struct {
	Meta
	Labels               labels.Set
	Progressing, Serving Condition
}

func newClusterCatalog(m *metadata, _ *unread, status *conditionsStatus) Object {
	// OLM adds the label with the name.
	all := labels.Merge(m.Labels, labels.Set{olmV1Group + "/metadata.name": m.Name})
	return &ClusterCatalog{Meta: m.meta(), Labels: all, Progressing: find(status.Conditions, "Progressing"), Serving: find(status.Conditions, "Serving")}
}
