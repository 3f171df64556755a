// Package snapshot declares the inputs, and holds what is known of a cluster at one moment.
//
// Each object is reduced, as it is decoded, to the fields that a check reads. That keeps memory small, makes an
// irrelevant update (a node's heartbeat, a flipped resolver wording) equal to the object before it, and lets
// fields of older and newer API versions pass unread. Objects are never changed once decoded.
package snapshot

import (
	"cmp"
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
)

// Snapshot is a cluster at one moment. Sources fill it, and checks read it through a View.
type Snapshot struct {
	// RightsOnlyIn is set when whoever asks has rights in that one namespace.
	RightsOnlyIn string
	// SavedFile is set for a must-gather or an inspect folder. It returns the path there of an object, or without a name
	// of all of them, or "". resource is a plural and its group, or SavedLogs.
	SavedFile func(resource, namespace, name string) string

	held [maxInputs]held
	// answers is nil unless a source answers queries one by one.
	answers map[Query]Answer
}

type held struct {
	coverage Coverage
	all      []Object
	typed    objects
	// load stands in for all, for an archive's on-demand input.
	load func(Query) Answer
	// index is made on the first query that all has to answer.
	index *index
}

// objects is a list[T].
type objects interface{ isList() }

type list[T Object] []T

func (list[T]) isList() {}

// Set records all that is known of an input. Objects are kept only where it was read: half a list would invent faults.
func (s *Snapshot) Set(in Declared, coverage Coverage, objects []Object) {
	if coverage.State != v1alpha1.InputRead {
		objects = nil
	}
	if len(coverage.Damaged) > 0 {
		objects = slices.DeleteFunc(slices.Clone(objects), func(o Object) bool { return coverage.Damaged[o.Metadata().Namespace] != "" })
	}
	if !slices.IsSortedFunc(objects, Compare) {
		objects = slices.SortedStableFunc(slices.Values(objects), Compare)
	}
	s.held[in.input().index] = held{coverage: coverage, all: objects, typed: in.input().collect(objects)}
}

// SetLoader has the queries for an on-demand input answered as they are asked, from data that is already at hand.
// The answers may hold objects that do not match; those are dropped.
func (s *Snapshot) SetLoader(in Declared, coverage Coverage, load func(Query) Answer) {
	s.held[in.input().index] = held{coverage: coverage, load: load}
}

// SetAnswers records what a live cluster has answered so far. A query that is not among them is pending.
func (s *Snapshot) SetAnswers(answers map[Query]Answer) {
	s.answers = answers
	for _, in := range inputs {
		if in.ArchiveOnly {
			s.Set(in, Coverage{State: v1alpha1.InputNotInstalled}, nil)
		} else if in.OnDemand() {
			s.Set(in, Complete, nil)
		}
	}
}

// Live reports whether the snapshot is of a cluster that can be asked, and not of saved objects.
func (s *Snapshot) Live() bool { return s.answers != nil }

// Coverage returns how well an input was read.
func (s *Snapshot) Coverage(in Declared) Coverage {
	coverage := s.held[in.input().index].coverage
	coverage.State = cmp.Or(coverage.State, v1alpha1.InputNotCollected)
	return coverage
}

// Has reports whether an input was read, in some namespaces at least.
func (s *Snapshot) Has(in Declared) bool {
	return s.held[in.input().index].coverage.State == v1alpha1.InputRead
}

// ManagerOf names whatever would undo an edit of an object, or "".
func (s *Snapshot) ManagerOf(object v1alpha1.ObjectReference) string {
	in := InputOf(object)
	if in == nil {
		return ""
	}
	if found := Named(InNamespace(s.held[in.index].all, object.Namespace), object.Name); found != nil {
		return found.Metadata().ManagedBy
	}
	for query, answer := range s.answers {
		if query.Input != in {
			continue
		}
		if found := Named(InNamespace(answer.Objects, object.Namespace), object.Name); found != nil {
			return found.Metadata().ManagedBy
		}
	}
	return ""
}

// Compare orders the objects of one input.
func Compare(a, b Object) int {
	x, y := a.Metadata(), b.Metadata()
	if c := cmp.Compare(x.Namespace, y.Namespace); c != 0 {
		return c
	}
	return cmp.Compare(x.Name, y.Name)
}

// InNamespace returns the part of a sorted list that is in one namespace.
func InNamespace[T Object](objects []T, namespace string) []T {
	start, _ := slices.BinarySearchFunc(objects, namespace, func(o T, ns string) int { return cmp.Compare(o.Metadata().Namespace, ns) })
	length, _ := slices.BinarySearchFunc(objects[start:], namespace, func(o T, ns string) int {
		if o.Metadata().Namespace == ns {
			return -1
		}
		return 1
	})
	return objects[start : start+length : start+length]
}

// Named finds an object in the sorted list of one namespace.
func Named[T Object](objects []T, name string) (found T) {
	if i, ok := slices.BinarySearchFunc(objects, name, func(o T, name string) int { return cmp.Compare(o.Metadata().Name, name) }); ok {
		return objects[i]
	}
	return found
}
