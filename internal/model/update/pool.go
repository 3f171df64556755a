package update

import (
	"slices"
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
	*snapshot.Pool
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

// poolOf follows the machine-config operator: master, else a custom pool, else worker.
func poolOf(pools []*Pool, node *snapshot.Node) *Pool {
	var found *Pool
	for _, pool := range pools {
		if pool.Selector.Empty() || !pool.Selector.Matches(node.Labels) {
			continue
		}
		if pool.Name == MasterPool {
			return pool
		}
		if found == nil || found.Name == "worker" {
			found = pool
		}
	}
	return found
}

func newPools(s *snapshot.Snapshot) []*Pool {
	pools := make([]*Pool, len(s.Pools))
	for i, pool := range s.Pools {
		pools[i] = &Pool{Pool: pool}
	}
	for _, node := range s.Nodes {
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
	p.Behind = p.Machines > 0 && p.CurrentConfig != "" && p.DesiredConfig != p.CurrentConfig ||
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
