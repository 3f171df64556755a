package snapshot

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"upgradehealth.io/upgradehealth/internal/text"
)

// +kubebuilder:rbac:groups="",resources=events,verbs=list

// Events are the warnings of a namespace.
var Events = declare[*Event](Input{
	Kind: "Event", Version: "v1", Resource: "events", Namespaced: true, FieldSelector: "type=Warning", Refresh: evidenceRefresh,
}, topLevel(newEvent))

// Event is a warning about an object of its namespace.
type Event struct {
	Meta
	AboutKind, AboutName string
	Reason, Message      string
	// Last is when it last happened.
	Last time.Time
}

type eventFields struct {
	InvolvedObject corev1.ObjectReference `json:"involvedObject"`
	Type           string                 `json:"type"`
	Reason         string                 `json:"reason"`
	Message        string                 `json:"message"`
	LastTimestamp  metav1.Time            `json:"lastTimestamp"`
	EventTime      metav1.Time            `json:"eventTime"`
	Series         struct {
		LastObservedTime metav1.Time `json:"lastObservedTime"`
	} `json:"series"`
}

func newEvent(m *metadata, e *eventFields) Object {
	if e.Type != corev1.EventTypeWarning {
		return nil
	}
	return &Event{
		Meta:      m.meta(),
		AboutKind: e.InvolvedObject.Kind,
		AboutName: e.InvolvedObject.Name,
		Reason:    clean(e.Reason),
		Message:   text.Clip(e.Message, maxMessage/4),
		Last:      Latest(e.LastTimestamp.UTC(), e.EventTime.UTC(), e.Series.LastObservedTime.UTC(), m.CreationTimestamp.UTC()),
	}
}
