package snapshot

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +kubebuilder:rbac:groups=coordination.k8s.io,resources=leases,resourceNames=version,verbs=list

// Leases are read only for the cluster-version operator's, which alone shows whether it is alive.
var Leases = declare[*Lease](Input{
	Kind: "Lease", Group: "coordination.k8s.io", Version: "v1", Resource: "leases", ShortName: "lease", Namespaced: true, Refresh: evidenceRefresh,
}, specAndStatus(newLease))

// Lease is a leader's sign of life.
type Lease struct {
	Meta
	Renewed time.Time
}

type leaseSpec struct {
	RenewTime metav1.Time `json:"renewTime"`
}

func newLease(m *metadata, spec *leaseSpec, _ *unread) Object {
	return &Lease{Meta: m.meta(), Renewed: spec.RenewTime.UTC().Truncate(time.Second)}
}
