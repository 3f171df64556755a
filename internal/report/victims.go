package report

import (
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// A victimSet is sorted, and shared: in a namespace with a thousand faults, each has the same thousand victims.
type victimSet struct {
	all []v1alpha1.ObjectReference
	// firsts has the first of each kind in each namespace.
	firsts []v1alpha1.ObjectReference
}

var noVictims = &victimSet{}

// victimSets makes each set once. A check's slice is known by where it begins and how long it is.
type victimSets map[sliceID]*victimSet

type sliceID struct {
	start    *v1alpha1.ObjectReference
	length   int
	narrowed bool
}

func (sets *victimSets) of(affects []v1alpha1.ObjectReference, narrow bool, s scope) *victimSet {
	if len(affects) == 0 {
		return noVictims
	}
	if *sets == nil {
		*sets = victimSets{}
	}
	id := sliceID{&affects[0], len(affects), narrow}
	if (*sets)[id] == nil {
		(*sets)[id] = newVictimSet(slices.DeleteFunc(slices.Clone(affects), func(v v1alpha1.ObjectReference) bool {
			return narrow && !s.namespaces.Has(snapshot.NamespaceOf(v))
		}))
	}
	return (*sets)[id]
}

func newVictimSet(victims []v1alpha1.ObjectReference) *victimSet {
	if len(victims) == 0 {
		return noVictims
	}
	slices.SortFunc(victims, compareObjects)
	set := &victimSet{all: slices.Compact(victims)}
	for i, v := range set.all {
		if i == 0 || v.Kind != set.all[i-1].Kind || v.Namespace != set.all[i-1].Namespace {
			set.firsts = append(set.firsts, v)
		}
	}
	return set
}

func union(sets []*victimSet) *victimSet {
	var distinct []*victimSet
	seen := map[*victimSet]bool{noVictims: true}
	for _, set := range sets {
		if !seen[set] {
			seen[set], distinct = true, append(distinct, set)
		}
	}
	if len(distinct) == 1 {
		return distinct[0]
	}
	var all []v1alpha1.ObjectReference
	for _, set := range distinct {
		all = append(all, set.all...)
	}
	return newVictimSet(all)
}

// without returns as many victims as a finding holds, but for its own object, and how many more there are.
func (s *victimSet) without(self v1alpha1.ObjectReference) (listed []v1alpha1.ObjectReference, omitted int32) {
	listed, total := s.all[:min(len(s.all), v1alpha1.MaxAffects)], len(s.all)
	if i, found := slices.BinarySearchFunc(s.all, self, compareObjects); found {
		total--
		if i < len(listed) {
			listed = slices.Concat(s.all[:i], s.all[i+1:min(len(s.all), v1alpha1.MaxAffects+1)])
		}
	}
	if len(listed) == 0 {
		return nil, 0
	}
	return slices.Clip(listed), int32(total - len(listed))
}

// onePerNamespace falls back on the finding's own object, and avoids that otherwise, since its remedy may delete it.
func (s *victimSet) onePerNamespace(self v1alpha1.ObjectReference) []v1alpha1.ObjectReference {
	if len(s.all) == 0 {
		return []v1alpha1.ObjectReference{self}
	}
	if i := slices.Index(s.firsts, self); i >= 0 {
		if at, _ := slices.BinarySearchFunc(s.all, self, compareObjects); at+1 < len(s.all) && s.all[at+1].Namespace == self.Namespace {
			return slices.Replace(slices.Clone(s.firsts), i, i+1, s.all[at+1])
		}
	}
	return s.firsts
}
