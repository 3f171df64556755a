package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Limits of a Finding's fields.
const (
	MaxNameLength    = 256
	MaxMessageLength = 4096
	MaxRemedyLength  = 8192
	MaxAffects       = 200
)

// Severity says how urgent a finding is.
// +kubebuilder:validation:Enum=Error;Warning;Info
type Severity string

// The severities.
const (
	SeverityError   Severity = "Error"
	SeverityWarning Severity = "Warning"
	SeverityInfo    Severity = "Info"
)

// Finding is one thing that is wrong. Its identity is its reason and object.
type Finding struct {
	// reason names the sort of fault. `upgradehealth explain REASON` describes it.
	// +required
	Reason Reason `json:"reason"`

	// severity is Error (needs a person), Warning (worth a look) or Info (context).
	// +required
	Severity Severity `json:"severity"`

	// object is what the finding is about.
	// +required
	Object ObjectReference `json:"object"`

	// message says what is wrong, with the evidence.
	// +required
	// +kubebuilder:validation:MaxLength=4096
	Message string `json:"message"`

	// remedy lists what to do, the least harmful step first. Indented lines are commands ready to paste.
	// The controller never runs them.
	// +optional
	// +kubebuilder:validation:MaxLength=8192
	Remedy string `json:"remedy,omitempty"`

	// since is when the fault began, by the best evidence, or else when the controller first saw it.
	// +optional
	Since *metav1.Time `json:"since,omitempty"`

	// escalationTime is set during the grace period: the severity rises then if the fault lasts.
	// +optional
	EscalationTime *metav1.Time `json:"escalationTime,omitempty"`

	// affects lists the victims: the other objects that this fault blocks.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=200
	Affects []ObjectReference `json:"affects,omitempty"`

	// omittedAffects is how many more victims there are than affects lists.
	// +optional
	OmittedAffects int32 `json:"omittedAffects,omitempty"`

	// causedBy is set on a symptom. It is the finding that explains this one; fix that first.
	// +optional
	CausedBy *FindingReference `json:"causedBy,omitempty"`

	// relatedTo is a finding that bears on this one but is less severe, and so does not stand in for it.
	// +optional
	RelatedTo *FindingReference `json:"relatedTo,omitempty"`

	// ignored is true when a rule in spec.ignore matches this finding or its cause.
	// +optional
	Ignored bool `json:"ignored,omitempty"`

	// lastSeverity is set while the finding cannot be checked again because an input is unreadable. It is then
	// listed as Info, and this is the severity that it had.
	// +optional
	LastSeverity Severity `json:"lastSeverity,omitempty"`
}

// Key returns the finding's identity.
func (f *Finding) Key() FindingReference {
	return f.Reason.On(f.Object)
}

// ObjectReference names an object in the cluster.
type ObjectReference struct {
	// group is the object's API group; it is empty for the core group.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	Group string `json:"group,omitempty"`

	// kind is the object's kind.
	// +required
	// +kubebuilder:validation:MaxLength=63
	Kind string `json:"kind"`

	// namespace is the object's namespace, if it has one.
	// +optional
	// +kubebuilder:validation:MaxLength=256
	Namespace string `json:"namespace,omitempty"`

	// name is the object's name.
	// +required
	// +kubebuilder:validation:MaxLength=256
	Name string `json:"name"`
}

// Path returns "namespace/name", or the name alone for an object that has no namespace.
func (r ObjectReference) Path() string {
	if r.Namespace == "" {
		return r.Name
	}
	return r.Namespace + "/" + r.Name
}

// FindingReference names a finding by its reason and object.
type FindingReference struct {
	// reason is that finding's reason.
	// +required
	Reason Reason `json:"reason"`

	ObjectReference `json:",inline"`
}
