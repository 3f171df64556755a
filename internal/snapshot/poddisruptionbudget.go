package snapshot

import (
	"cmp"
	"strings"
	"time"

	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/labels"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
)

// +kubebuilder:rbac:groups=policy,resources=poddisruptionbudgets,verbs=list;watch

// PodDisruptionBudgets are watched.
var PodDisruptionBudgets = declare[*PodDisruptionBudget](Input{
	Kind: "PodDisruptionBudget", Group: "policy", Version: "v1", Resource: "poddisruptionbudgets", ShortName: "pdb", Namespaced: true,
	Area: v1alpha1.AreaPlatform, InsightsPath: `config/pdbs/[^/]+/[^/]+\.json`, order: 6,
}, specAndStatus(newBudget))

// PodDisruptionBudget limits the evictions of some pods.
type PodDisruptionBudget struct {
	Meta
	Selector labels.Selector
	// Rule is its spec, such as "minAvailable: 2".
	Rule string
	// MovedBy names the operator that keeps the budget at zero, and itself decides when a pod may leave a draining node.
	MovedBy string
	// Owner is the kind and name of whatever manages the budget and would undo an edit.
	Owner string
	// EvictsUnhealthy is unhealthyPodEvictionPolicy: AlwaysAllow.
	EvictsUnhealthy bool

	Allowed, Expected, Healthy, Required int
	// ZeroSince is when it stopped allowing evictions, if known.
	ZeroSince time.Time
	// SyncFailure says why its controller cannot compute it. Such a one refuses every eviction.
	SyncFailure string
}

// The operators that keep a budget at zero on purpose.
const (
	KubeVirt      = "KubeVirt"
	CloudNativePG = "CloudNativePG"
	Rook          = "Rook"
	Strimzi       = "Strimzi's Drain Cleaner"
)

func newBudget(m *metadata, spec *policyv1.PodDisruptionBudgetSpec, status *policyv1.PodDisruptionBudgetStatus) Object {
	b := &PodDisruptionBudget{
		Meta:            m.managedMeta(),
		Selector:        selector(spec.Selector),
		EvictsUnhealthy: spec.UnhealthyPodEvictionPolicy != nil && *spec.UnhealthyPodEvictionPolicy == policyv1.AlwaysAllow,
		Allowed:         int(status.DisruptionsAllowed),
		Expected:        int(status.ExpectedPods),
		Healthy:         int(status.CurrentHealthy),
		Required:        int(status.DesiredHealthy),
	}
	if spec.MinAvailable != nil {
		b.Rule = "minAvailable: " + spec.MinAvailable.String()
	} else if spec.MaxUnavailable != nil {
		b.Rule = "maxUnavailable: " + spec.MaxUnavailable.String()
	}
	if c := find(status.Conditions, policyv1.DisruptionAllowedCondition); c.False() {
		b.ZeroSince = c.Since
		if c.Reason == policyv1.SyncFailedReason {
			b.SyncFailure = cmp.Or(c.Message, c.Reason)
		}
	}
	for _, owner := range m.OwnerReferences {
		b.Owner = owner.Kind + " " + owner.Name
		switch group, _, _ := strings.Cut(owner.APIVersion, "/"); group {
		case "kubevirt.io":
			b.MovedBy = KubeVirt
		case "postgresql.cnpg.io":
			b.MovedBy = CloudNativePG
		case "ceph.rook.io":
			b.MovedBy = Rook
		case "kafka.strimzi.io", "core.strimzi.io":
			// Only with its Drain Cleaner is Strimzi told to allow no eviction at all.
			if b.Expected > 0 && b.Required >= b.Expected {
				b.MovedBy = Strimzi
			}
		}
	}
	if strings.HasPrefix(b.Name, "rook-ceph-") {
		b.MovedBy = Rook
	}
	return b
}

// Exhausted reports whether the budget allows no eviction even with all its pods healthy.
func (b *PodDisruptionBudget) Exhausted() bool {
	return b.Expected > 0 && b.Required >= b.Expected && b.Allowed <= 0
}

// Guard reports whether the budget protects the control plane's quorum. Those are at zero whenever a peer reboots.
func (b *PodDisruptionBudget) Guard() bool {
	return strings.HasPrefix(b.Namespace, "openshift-") && (strings.HasSuffix(b.Name, "-guard-pdb") || b.Name == "etcd-quorum-guard")
}
