package snapshot

import (
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
)

// Object is a reduced object of any input.
type Object interface{ Metadata() *Meta }

// Meta is what every object has.
type Meta struct {
	Input           *Input
	Namespace, Name string
	Created         time.Time
	// Deleted is the deletionTimestamp.
	Deleted time.Time
	// Labels are kept only for inputs that something selects.
	Labels labels.Set
	// ManagedBy names the GitOps tool or owner that would undo an edit or a deletion.
	ManagedBy string
}

// Metadata implements Object.
func (m *Meta) Metadata() *Meta { return m }

// Ref names the object in a finding.
func (m *Meta) Ref() v1alpha1.ObjectReference {
	return v1alpha1.ObjectReference{Group: m.Input.Group, Kind: m.Input.Kind, Namespace: m.Namespace, Name: m.Name}
}

// Deleting reports whether the object was deleted and is still there.
func (m *Meta) Deleting() bool { return !m.Deleted.IsZero() }

// Names returns the names of objects.
func Names[T Object](objects []T) []string {
	names := make([]string, len(objects))
	for i, o := range objects {
		names[i] = o.Metadata().Name
	}
	return names
}

// Refs returns references to objects.
func Refs[T Object](objects []T) []v1alpha1.ObjectReference {
	refs := make([]v1alpha1.ObjectReference, len(objects))
	for i, o := range objects {
		refs[i] = o.Metadata().Ref()
	}
	return refs
}

// Oldest returns the first of some objects to be created.
func Oldest[T Object](objects []T) T {
	first := objects[0]
	for _, o := range objects {
		if o.Metadata().Created.Before(first.Metadata().Created) {
			first = o
		}
	}
	return first
}
