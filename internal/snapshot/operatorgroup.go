package snapshot

import (
	olmv1 "github.com/operator-framework/api/pkg/operators/v1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
)

// +kubebuilder:rbac:groups=operators.coreos.com,resources=operatorgroups,verbs=list;watch

// OperatorGroups are watched.
var OperatorGroups = declare[*OperatorGroup](Input{
	Kind: "OperatorGroup", Group: olmGroup, Version: "v1", Resource: "operatorgroups", ShortName: "operatorgroups", Namespaced: true,
	Area: v1alpha1.AreaOLM, order: 12,
}, specAndStatus(newOperatorGroup))

// OperatorGroup says which namespaces the operators of its namespace watch.
type OperatorGroup struct {
	Meta
	// ExcludesGlobal is true when the namespace resolves against its own catalogs only.
	ExcludesGlobal bool
	// InUse is set once OLM has recorded that the group's operators provide an API.
	InUse bool
	// Mode is the install mode that an operator needs in order to fit it, or zero if that is not known.
	Mode InstallModes
	// ServiceAccount, if set, limits what OLM may create for the group's operators.
	ServiceAccount string
}

type operatorGroupStatus struct {
	Namespaces []string `json:"namespaces"`
}

func newOperatorGroup(m *metadata, spec *olmv1.OperatorGroupSpec, status *operatorGroupStatus) Object {
	g := &OperatorGroup{
		Meta:           m.managedMeta(),
		ExcludesGlobal: m.Annotations["olm.operatorframework.io/exclude-global-namespace-resolution"] == "true",
		InUse:          m.Annotations[olmv1.OperatorGroupProvidedAPIsAnnotationKey] != "",
		ServiceAccount: clean(spec.ServiceAccountName),
	}
	switch {
	case len(spec.TargetNamespaces) > 0:
		g.Mode = ModeFor(m.Namespace, spec.TargetNamespaces)
	case spec.Selector == nil || selector(spec.Selector).Empty():
		g.Mode = AllNamespaces
	case len(status.Namespaces) > 0:
		g.Mode = ModeFor(m.Namespace, status.Namespaces)
	}
	return g
}
