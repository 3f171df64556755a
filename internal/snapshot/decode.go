package snapshot

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/text"
)

// maxMessage bounds each message kept from an object.
const maxMessage = 16 << 10

// Record is a decoded object with what a source needs to track it.
type Record struct {
	// Object is nil for one that no check reads, such as a copied CSV.
	Object Object
	// Key is unique within the input.
	Key                             string
	Namespace, UID, ResourceVersion string
}

// Decode reduces one object of this input from JSON. On an error the Record still has what could be read of its identity.
func (in *Input) Decode(data []byte) (Record, error) {
	m, object, err := in.decode(data)
	if err != nil {
		var named struct {
			Metadata identity `json:"metadata"`
		}
		_ = json.Unmarshal(data, &named) // Only to name the object in the first error.
		if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = fmt.Errorf("%s cannot be of type %s", strings.Replace(mistyped.Field, "identity.", "", 1), mistyped.Value)
		}
		record := named.Metadata.record()
		return record, fmt.Errorf("%s %s: %w", in.Kind, record.Key, err)
	}
	record := m.record()
	if m.Name == "" {
		return record, fmt.Errorf("%s %s: it has no metadata.name", in.Kind, record.Key)
	}
	if object != nil {
		object.Metadata().Input, record.Object = in, object
	}
	if keyed, ok := object.(interface{ key() string }); ok {
		record.Key = keyed.key()
	}
	return record, nil
}

type identity struct {
	Namespace       string `json:"namespace"`
	Name            string `json:"name"`
	UID             string `json:"uid"`
	ResourceVersion string `json:"resourceVersion"`
}

func (id identity) record() Record {
	key := v1alpha1.ObjectReference{Namespace: id.Namespace, Name: id.Name}.Path()
	return Record{Key: key, Namespace: clean(id.Namespace), UID: id.UID, ResourceVersion: id.ResourceVersion}
}

// metadata is ObjectMeta without managedFields, which can outweigh the rest of an object.
type metadata struct {
	identity
	Generation        int64                   `json:"generation"`
	CreationTimestamp metav1.Time             `json:"creationTimestamp"`
	DeletionTimestamp metav1.Time             `json:"deletionTimestamp"`
	Labels            map[string]string       `json:"labels"`
	Annotations       map[string]string       `json:"annotations"`
	Finalizers        []string                `json:"finalizers"`
	OwnerReferences   []metav1.OwnerReference `json:"ownerReferences"`
}

func (m *metadata) meta() Meta {
	return Meta{Namespace: clean(m.Namespace), Name: clean(m.Name), Created: m.CreationTimestamp.UTC(), Deleted: m.DeletionTimestamp.UTC()}
}

// managedMeta is for objects that remedies edit or delete, and that someone else may put back.
func (m *metadata) managedMeta() Meta {
	meta := m.meta()
	meta.ManagedBy = clean(m.manager())
	return meta
}

func (m *metadata) labelledMeta() Meta {
	meta := m.meta()
	meta.Labels = m.Labels
	return meta
}

// clean makes a name from a file as tame as one that an API server has validated.
func clean(name string) string {
	return text.Clip(text.Line(name), v1alpha1.MaxNameLength)
}

// selector treats an invalid selector as its controller does: it matches nothing.
func selector(s *metav1.LabelSelector) labels.Selector {
	parsed, err := metav1.LabelSelectorAsSelector(s)
	if err != nil {
		return labels.Nothing()
	}
	return parsed
}

// unread stands for a spec or status that no check reads.
type unread struct{}

// A decoder returns a nil Object for one that no check reads.
type decoder func(data []byte) (*metadata, Object, error)

// specAndStatus decodes a kind of the usual shape.
func specAndStatus[Spec, Status any](reduce func(*metadata, *Spec, *Status) Object) decoder {
	return func(data []byte) (*metadata, Object, error) {
		var wire struct {
			Metadata metadata `json:"metadata"`
			Spec     Spec     `json:"spec"`
			Status   Status   `json:"status"`
		}
		if err := json.Unmarshal(data, &wire); err != nil {
			return nil, nil, err
		}
		return &wire.Metadata, reduce(&wire.Metadata, &wire.Spec, &wire.Status), nil
	}
}

// topLevel decodes a kind whose fields lie beside its metadata, as an Event's do.
func topLevel[Wire any](reduce func(*metadata, *Wire) Object) decoder {
	return func(data []byte) (*metadata, Object, error) {
		var header struct {
			Metadata metadata `json:"metadata"`
		}
		var wire Wire
		if err := json.Unmarshal(data, &header); err != nil {
			return nil, nil, err
		}
		if err := json.Unmarshal(data, &wire); err != nil {
			return nil, nil, err
		}
		return &header.Metadata, reduce(&header.Metadata, &wire), nil
	}
}
