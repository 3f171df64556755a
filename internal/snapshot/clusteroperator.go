package snapshot

import (
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/text"
)

// +kubebuilder:rbac:groups=config.openshift.io,resources=clusteroperators,verbs=list;watch

// ClusterOperators are watched.
var ClusterOperators = declare[*ClusterOperator](Input{
	Kind: "ClusterOperator", Group: configGroup, Version: "v1", Resource: "clusteroperators", ShortName: "clusteroperator",
	Area: v1alpha1.AreaPlatform, InsightsPath: `config/clusteroperator/[^/]+\.json`, order: 2,
}, specAndStatus(newClusterOperator))

// ClusterOperator is one component of the platform.
type ClusterOperator struct {
	Meta
	// Version is the "operator" entry of status.versions; the others hold digests and Kubernetes versions.
	Version string
	// Operands are the other entries.
	Operands []configv1.OperandVersion
	// FromRelease is true when its annotations or owner show that it belongs to the release. Old clusters show neither.
	FromRelease bool
	// Namespaces are all that it lists as related to it, its own and shared ones.
	Namespaces []string
	// Config is its own resource, such as consoles.operator.openshift.io/cluster, if it lists one.
	Config string

	Available, Degraded, Progressing, Upgradeable Condition
}

type clusterOperatorStatus struct {
	Conditions     conditions                 `json:"conditions"`
	Versions       []configv1.OperandVersion  `json:"versions"`
	RelatedObjects []configv1.ObjectReference `json:"relatedObjects"`
}

func newClusterOperator(m *metadata, _ *unread, status *clusterOperatorStatus) Object {
	co := &ClusterOperator{
		Meta:        m.meta(),
		Available:   find(status.Conditions, configv1.OperatorAvailable).quietIf(metav1.ConditionTrue),
		Degraded:    find(status.Conditions, configv1.OperatorDegraded).quietIf(metav1.ConditionFalse),
		Progressing: find(status.Conditions, configv1.OperatorProgressing).quietIf(metav1.ConditionFalse),
		Upgradeable: find(status.Conditions, configv1.OperatorUpgradeable).quietIf(metav1.ConditionTrue),
	}
	for _, v := range status.Versions {
		if v.Name == "operator" {
			co.Version = clean(v.Version)
		} else {
			co.Operands = append(co.Operands, v)
		}
	}
	for key := range m.Annotations {
		if strings.HasPrefix(key, "include.release.openshift.io/") || strings.HasPrefix(key, "exclude.release.openshift.io/") {
			co.FromRelease = true
		}
	}
	for _, owner := range m.OwnerReferences {
		co.FromRelease = co.FromRelease || owner.Kind == "ClusterVersion"
	}
	for _, o := range status.RelatedObjects {
		if o.Resource == "namespaces" && o.Name != "" {
			co.Namespaces = append(co.Namespaces, clean(o.Name))
		}
		if strings.HasSuffix(o.Group, "operator.openshift.io") && o.Name == "cluster" && co.Config == "" {
			co.Config = clean(o.Resource + "." + o.Group + "/" + o.Name)
		}
	}
	co.Namespaces = text.Set(co.Namespaces)
	return co
}

// Silent reports whether the operator has never reported, as one that is new in a release.
func (co *ClusterOperator) Silent() bool {
	return co.Available.Absent() && co.Degraded.Absent() && co.Progressing.Absent()
}

// Operand returns the version of an operand, or "".
func (co *ClusterOperator) Operand(name string) string {
	for _, v := range co.Operands {
		if v.Name == name {
			return clean(v.Version)
		}
	}
	return ""
}

// Healthy reports whether an update would get past the operator once it has the new version.
func (co *ClusterOperator) Healthy() bool { return co.Available.True() && co.Degraded.False() }
