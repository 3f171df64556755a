package snapshot

import (
	"slices"

	olmv1alpha1 "github.com/operator-framework/api/pkg/operators/v1alpha1"
)

// InstallModes is a set of the ways in which an operator can watch namespaces.
type InstallModes uint8

// The install modes.
const (
	OwnNamespace InstallModes = 1 << iota
	SingleNamespace
	MultiNamespace
	AllNamespaces
)

var modeNames = []olmv1alpha1.InstallModeType{
	olmv1alpha1.InstallModeTypeOwnNamespace, olmv1alpha1.InstallModeTypeSingleNamespace,
	olmv1alpha1.InstallModeTypeMultiNamespace, olmv1alpha1.InstallModeTypeAllNamespaces,
}

func supportedModes(modes []olmv1alpha1.InstallMode) (supported InstallModes) {
	for _, mode := range modes {
		if i := slices.Index(modeNames, mode.Type); i >= 0 && mode.Supported {
			supported |= 1 << i
		}
	}
	return supported
}

// ModeFor returns the mode that an operator in a namespace needs in order to watch some targets.
func ModeFor(namespace string, targets []string) InstallModes {
	switch {
	case len(targets) > 1:
		return MultiNamespace
	case len(targets) == 0 || targets[0] == "":
		return AllNamespaces
	case targets[0] == namespace:
		return OwnNamespace
	}
	return SingleNamespace
}

// Names returns the modes as OLM spells them.
func (m InstallModes) Names() (names []string) {
	for i, name := range modeNames {
		if m&(1<<i) != 0 {
			names = append(names, string(name))
		}
	}
	return names
}
