package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// UpgradeHealthSpec says what to judge and how patiently.
type UpgradeHealthSpec struct {
	// scope narrows the report. It is a filter, not access control.
	// +optional
	Scope Scope `json:"scope,omitzero"`

	// targetVersion, such as "4.21.3", makes this object a preflight: state then says whether that update
	// can start, and whatever blocks it is an Error.
	// +optional
	// +kubebuilder:validation:MaxLength=128
	// +kubebuilder:validation:XValidation:rule=`self.matches('^(0|[1-9][0-9]{0,8})([.](0|[1-9][0-9]{0,8})){2}(-(0|[1-9][0-9]{0,17}|[0-9]*[A-Za-z-][0-9A-Za-z-]*)([.](0|[1-9][0-9]{0,17}|[0-9]*[A-Za-z-][0-9A-Za-z-]*))*)?([+][0-9A-Za-z-]+([.][0-9A-Za-z-]+)*)?$')`,message="must be a full version such as 4.21.3"
	TargetVersion string `json:"targetVersion,omitempty"`

	// gracePeriods says how long each sort of fault may last before it needs a person.
	// +optional
	GracePeriods GracePeriods `json:"gracePeriods,omitzero"`

	// ignore lists known faults. A finding that matches a rule is still listed, but it and its symptoms are
	// left out of state, counts and conditions.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=256
	Ignore []IgnoreRule `json:"ignore,omitempty"`
}

// Area is one half of the report.
// +kubebuilder:validation:Enum=Platform;OLM
type Area string

// The areas.
const (
	AreaPlatform Area = "Platform"
	AreaOLM      Area = "OLM"
)

// Scope narrows a report.
type Scope struct {
	// areas is Platform (the cluster update), OLM (installed operators) or, by default, both.
	// A preflight always includes Platform.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=2
	Areas []Area `json:"areas,omitempty"`

	// namespaces limits the findings about operators to these namespaces; the default is all. A cause
	// elsewhere that affects them, such as a dead global catalog, is still shown.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=1024
	// +kubebuilder:validation:items:MaxLength=63
	// +kubebuilder:validation:items:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Namespaces []string `json:"namespaces,omitempty"`
}

// Duration is a length of time such as "90s", "10m" or "1h30m". The pattern keeps out values that overflow.
// +kubebuilder:validation:Type=string
// +kubebuilder:validation:MaxLength=32
// +kubebuilder:validation:Pattern=`^([0-9]{1,5}([.][0-9]+)?(ms|s|m|h)){1,3}$`
type Duration struct {
	metav1.Duration `json:",inline"`
}

// GracePeriods says how long each sort of fault may last before it needs a person.
type GracePeriods struct {
	// settle is for objects that disagree with each other while they are being changed. The default is 2m.
	// +optional
	Settle *Duration `json:"settle,omitempty"`

	// install is for an operator that OLM is installing. The default is 10m.
	// +optional
	Install *Duration `json:"install,omitempty"`

	// unavailable is for an unavailable ClusterOperator, catalog or node, and a blocked drain. The default is 10m.
	// +optional
	Unavailable *Duration `json:"unavailable,omitempty"`

	// resolver is for what OLM clears unaided at its next resync. The default is 20m.
	// +optional
	Resolver *Duration `json:"resolver,omitempty"`

	// degraded is for a degraded ClusterOperator. The default is 30m.
	// +optional
	Degraded *Duration `json:"degraded,omitempty"`

	// update is for one step of a cluster update: an operator's turn, or a node's reboot. machine-config gets
	// three times as long. The default is 30m.
	// +optional
	Update *Duration `json:"update,omitempty"`
}

// IgnoreRule matches findings that are known and accepted.
type IgnoreRule struct {
	// reason is the reason of the findings to ignore. `upgradehealth explain` lists them. A rule with any other
	// reason matches nothing, and status.unknownIgnoreReasons names it.
	// +required
	Reason Reason `json:"reason"`

	// kind is the kind of the finding's object. The default is any.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Kind string `json:"kind,omitempty"`

	// namespace is the namespace of the finding's object, where * stands for any text and ? for one character.
	// The default is any.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[-a-z0-9*?]*$`
	Namespace string `json:"namespace,omitempty"`

	// name is the name of the finding's object, where * stands for any text and ? for one character.
	// The default is any.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[-A-Za-z0-9._:+*?]*$`
	Name string `json:"name,omitempty"`

	// until is when the rule expires, such as "2027-03-01T00:00:00Z". The default is never.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:Format=date-time
	// +kubebuilder:validation:MaxLength=40
	// +kubebuilder:validation:Pattern=`^[0-9-]{10}T[0-9:]{8}([.][0-9]+)?(Z|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$`
	Until *metav1.Time `json:"until,omitempty"`

	// comment says why the fault is accepted.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Comment string `json:"comment,omitempty"`
}
