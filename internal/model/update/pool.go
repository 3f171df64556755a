package update

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/intstr"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// MasterPool is the control plane's pool, the only one that machine-config waits for.
const MasterPool = "master"

// joinTime is how long a new node may take to become Ready for the first time.
const joinTime = 10 * time.Minute

// Pool is a MachineConfigPool with its nodes.
type Pool struct {
	*snapshot.MachineConfigPool
	Nodes []*snapshot.Node
	// Behind is set while nodes lack the pool's configuration. The pool's Updating condition is not used for this:
	// it also turns True when a node joins or is cordoned.
	Behind bool
	// Waiting is set while an update has not reached the pool yet.
	Waiting bool
	// Remaining is the number of nodes that have not started.
	Remaining int
	// LastProgress is when a node last started or finished, as far as the objects show.
	LastProgress time.Time
}

// Rolling reports whether the pool is moving its nodes to a new configuration.
func (p *Pool) Rolling() bool { return p.Behind && !p.Paused }

// Slots returns how many nodes may be unavailable at once.
func (p *Pool) Slots() int {
	n, err := intstr.GetScaledValueFromIntOrPercent(p.MaxUnavailable, p.Machines, false)
	if err != nil {
		return 1
	}
	return max(n, 1)
}

// PoolOf returns a node's pool, or nil.
func (p *Progress) PoolOf(node *snapshot.Node) *Pool { return poolOf(p.Pools, node) }

// poolOf follows the machine-config operator: master, else a custom pool, else worker. A Windows node is in none,
// and neither is one that two custom pools select.
func poolOf(pools []*Pool, node *snapshot.Node) *Pool {
	var master, custom, worker *Pool
	for _, pool := range pools {
		switch {
		case node.Windows() || pool.Selector.Empty() || !pool.Selector.Matches(node.Labels):
		case pool.Name == MasterPool:
			master = pool
		case pool.Name == "worker":
			worker = pool
		case custom != nil:
			return nil
		default:
			custom = pool
		}
	}
	return cmp.Or(master, custom, worker)
}

// Building reports whether the pool waits for an on-cluster image build before any node can start.
func (p *Pool) Building() bool {
	return p.Updating.True() && strings.Contains(strings.ToLower(p.Updating.Message), "build")
}

// Why a node counts against its pool's maxUnavailable.
const (
	Cordoned           = "cordoned"
	UnderDiskPressure  = "under DiskPressure"
	NetworkUnavailable = "NetworkUnavailable"
)

// Unavailability says why a node counts against maxUnavailable, or "" if it does not.
func Unavailability(node *snapshot.Node) string {
	switch {
	case node.Fault != "":
		return "degraded"
	case !node.Ready.True():
		return "not ready"
	case node.Draining:
		return "draining"
	case node.Updating():
		return "updating"
	case node.DiskPressure.True():
		return UnderDiskPressure
	case node.NetworkUnavailable.True():
		return NetworkUnavailable
	case node.Cordoned && node.Leaving:
		return "being removed"
	case node.Cordoned:
		return Cordoned
	}
	return ""
}

// Idle returns the nodes that are unavailable although they are ready and nothing is being done to them.
func (p *Pool) Idle(v *snapshot.View) []*snapshot.Node {
	return slices.DeleteFunc(slices.Clone(p.Nodes), func(n *snapshot.Node) bool {
		return !slices.Contains([]string{Cordoned, UnderDiskPressure, NetworkUnavailable}, Unavailability(n)) || beingRemoved(v, n)
	})
}

// beingRemoved reports whether the Machine API or the autoscaler has cordoned a node in order to delete it.
func beingRemoved(v *snapshot.View, node *snapshot.Node) bool {
	if node.Leaving || !node.Cordoned {
		return node.Leaving
	}
	machine := snapshot.MachineOf(v, node)
	return machine != nil && machine.Deleting()
}

func newPools(v *snapshot.View) (pools []*Pool) {
	for _, pool := range snapshot.MachineConfigPools.All(v) {
		pools = append(pools, &Pool{MachineConfigPool: pool})
	}
	for _, node := range snapshot.Nodes.All(v) {
		if pool := poolOf(pools, node); pool != nil {
			pool.Nodes = append(pool.Nodes, node)
		}
	}
	for _, pool := range pools {
		pool.measure()
	}
	return pools
}

func (p *Pool) measure() {
	p.Behind = p.Machines > 0 && (p.CurrentConfig != "" && p.DesiredConfig != p.CurrentConfig || p.Building()) ||
		p.DesiredConfig != "" && slices.ContainsFunc(p.Nodes, func(n *snapshot.Node) bool {
			return n.CurrentConfig != "" && !n.Leaving && (n.CurrentConfig != p.DesiredConfig || n.DesiredConfig != p.DesiredConfig)
		})
	if !p.Behind {
		return
	}
	if len(p.Nodes) == 0 {
		p.Remaining = max(p.Machines-p.UpdatedMachines-p.UnavailableMachines, 0)
	}
	if p.Updating.True() {
		p.LastProgress = p.Updating.Since
	}
	for _, n := range p.Nodes {
		switch {
		case n.CurrentConfig == "":
		case n.DesiredConfig != p.DesiredConfig:
			p.Remaining++
		case p.Updating.True() && !n.Leaving && (n.Updating() || n.Ready.Since.Sub(n.Created) > joinTime):
			// A node is cordoned as it starts, and its Ready condition moves as it reboots. One that only joins or
			// leaves says nothing about the rollout.
			p.LastProgress = snapshot.Latest(p.LastProgress, n.CordonedAt, n.Ready.Since)
		}
	}
}
