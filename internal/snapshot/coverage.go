package snapshot

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
)

// Coverage says how well an input was read, and where. An object's absence is evidence only where it is covered.
type Coverage struct {
	State   v1alpha1.InputState
	Message string
	// Only, unless nil, has the only namespaces that were read.
	Only sets.Set[string]
	// Damaged has, for each namespace with an object that could not be decoded, the first such error.
	Damaged map[string]string
}

// Complete is the coverage of an input that was read everywhere.
var Complete = Coverage{State: v1alpha1.InputRead}

// In returns the state of the input in one namespace. For "" it is Read only if every namespace was.
func (c Coverage) In(namespace string) v1alpha1.InputState {
	switch {
	case c.State != v1alpha1.InputRead:
		return c.State
	case c.Damaged[namespace] != "", namespace == "" && len(c.Damaged) > 0:
		return v1alpha1.InputUnreadable
	case c.Only != nil && !c.Only.Has(namespace):
		return v1alpha1.InputNotCollected
	}
	return v1alpha1.InputRead
}

// Within returns the coverage as a report on some namespaces sees it: damage elsewhere is none of its business.
// No namespaces means all.
func (c Coverage) Within(namespaces sets.Set[string]) Coverage {
	for _, namespace := range slices.Sorted(maps.Keys(c.Damaged)) {
		if c.State == v1alpha1.InputRead && (len(namespaces) == 0 || namespaces.Has(namespace)) {
			return Coverage{State: v1alpha1.InputUnreadable, Message: c.Damaged[namespace]}
		}
	}
	return c
}

// Damage records an object that could not be decoded. Leaving it out would say that it does not exist, so its
// namespace goes unread; or the whole input, if it has none.
func (c *Coverage) Damage(namespace, problem string) {
	switch {
	case namespace != "":
		if c.Damaged == nil {
			c.Damaged = map[string]string{}
		}
		if first := c.Damaged[namespace]; first == "" || problem < first {
			c.Damaged[namespace] = problem
		}
	case c.State == v1alpha1.InputRead || problem < c.Message:
		c.State, c.Message = v1alpha1.InputUnreadable, problem
	}
}
