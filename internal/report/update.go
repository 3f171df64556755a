package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// buildUpdate makes status.update. That is also where the clocks of run levels and pools are kept, so what cannot be
// read now is copied from the previous status.
func (b *builder) buildUpdate() *v1alpha1.Update {
	if !b.scope.hasArea(v1alpha1.AreaPlatform) {
		return nil
	}
	p, previous := b.result.Update, b.previous.Update
	u := &v1alpha1.Update{}
	switch {
	case previous != nil && b.unreadable(snapshot.KindClusterVersion, snapshot.KindClusterOperator):
		u = previous.DeepCopy()
	case p.Stage != update.AtRest || p.WorkersFollow:
		u.From, u.To, u.StartTime = p.From, p.To, stamp(p.Started)
		u.Updated, u.Updating, u.Waiting = operatorNames(p.Updated), operatorNames(p.Updating), operatorNames(p.Waiting)
		if p.Turn.Level != 0 {
			u.Level, u.LevelStartTime = int32(p.Turn.Level), stamp(b.levelStart(p))
		}
		if p.Turn.Level != 0 && u.LevelStartTime == nil {
			u.Updating, u.Waiting = nil, operatorNames(slices.Concat(p.Updating, p.Waiting))
		}
	}
	u.Pools = nil
	switch {
	case previous != nil && b.unreadable(snapshot.KindPool, snapshot.KindNode):
		u.Pools = previous.Pools
	case u.To != "" || slices.ContainsFunc(p.Pools, (*update.Pool).Rolling):
		for _, pool := range p.Pools {
			if pool.Machines > 0 && len(u.Pools) < v1alpha1.MaxPools {
				u.Pools = append(u.Pools, b.poolProgress(pool))
			}
		}
	}
	if u.To == "" && u.Pools == nil {
		return nil
	}
	return u
}

func (b *builder) unreadable(kinds ...*snapshot.Kind) bool {
	return slices.ContainsFunc(kinds, func(k *snapshot.Kind) bool { return b.result.Snapshot.Input(k).State == v1alpha1.InputUnreadable })
}

func operatorNames(operators []*snapshot.ClusterOperator) []string {
	if len(operators) == 0 {
		return nil
	}
	return text.Set(snapshot.Names(operators[:min(len(operators), v1alpha1.MaxOperators)]))
}

// levelStart returns when the current run level's turn came, or zero if it has not. What the controller saw happen
// beats what can be estimated from the objects.
func (b *builder) levelStart(p *update.Progress) time.Time {
	previous := b.previous.Update
	watched := previous != nil && previous.To == p.To && previous.StartTime.Equal(stamp(p.Started))
	switch {
	case watched && int(previous.Level) == p.Turn.Level && previous.LevelStartTime != nil:
		return snapshot.Earliest(timeOf(previous.LevelStartTime), p.Turn.Latest)
	case len(p.Turn.HeldBy) > 0:
		return time.Time{}
	case watched && previous.Level != 0:
		return b.past(snapshot.Earliest(snapshot.Latest(p.Turn.Estimate, b.lastLooked()), p.Turn.Latest))
	}
	return snapshot.Earliest(p.Turn.Estimate, b.now)
}

// lastLooked returns the latest time at which the previous status can still have been true.
func (b *builder) lastLooked() time.Time {
	if timeOf(b.previous.ValidUntil).After(b.now) {
		return b.now
	}
	return timeOf(b.previous.LastCheckTime)
}

func (b *builder) poolProgress(pool *update.Pool) v1alpha1.PoolProgress {
	p := v1alpha1.PoolProgress{Name: pool.Name, Nodes: int32(pool.Machines), Updated: int32(pool.UpdatedMachines), Remaining: int32(pool.Remaining)}
	if pool.Waiting {
		p.Updated, p.Remaining = 0, p.Nodes
	}
	switch {
	case pool.Paused && (pool.Behind || pool.Waiting):
		p.Phase = v1alpha1.PoolPaused
	case pool.Waiting:
		p.Phase = v1alpha1.PoolWaiting
	case !pool.Behind:
		p.Phase = v1alpha1.PoolUpdated
	default:
		p.Phase = v1alpha1.PoolUpdating
		p.LastProgressTime = stamp(b.lastProgress(pool, p))
	}
	return p
}

// lastProgress also counts what the controller sees, because a change that needs no reboot leaves no timestamp.
func (b *builder) lastProgress(pool *update.Pool, now v1alpha1.PoolProgress) time.Time {
	before := poolIn(b.previous.Update, pool.Name)
	evidence := pool.LastProgress
	if evidence.After(b.now) {
		evidence = time.Time{}
	}
	switch {
	case before.LastProgressTime == nil && b.memory != nil:
		return snapshot.Earliest(evidence, b.now)
	case before.LastProgressTime == nil:
		return b.past(pool.LastProgress)
	case now.Remaining < before.Remaining || now.Remaining == 0 && now.Nodes-now.Updated < before.Nodes-before.Updated:
		return snapshot.Latest(evidence, b.lastLooked())
	}
	return snapshot.Latest(evidence, timeOf(before.LastProgressTime))
}

func poolIn(u *v1alpha1.Update, name string) v1alpha1.PoolProgress {
	if u != nil {
		if i := slices.IndexFunc(u.Pools, func(p v1alpha1.PoolProgress) bool { return p.Name == name }); i >= 0 {
			return u.Pools[i]
		}
	}
	return v1alpha1.PoolProgress{}
}

// updateLine says in one line where the update stands, or "" if there is none.
func (b *builder) updateLine() string {
	p, u := b.result.Update, b.update
	if !b.scope.hasArea(v1alpha1.AreaPlatform) {
		return ""
	}
	var sentences []string
	if p.Requested != "" {
		sentences = append(sentences, "An update to "+text.Line(p.Requested)+" is requested and not yet accepted.")
	}
	switch {
	case u == nil:
	case p.Stage == update.Installing:
		sentences = append(sentences, "Installing "+u.To+operatorsLine(u, p.Turn)+".")
	case p.Stage == update.Updating && p.ImageOnly:
		sentences = append(sentences, "Moving to another image of "+u.To+", such as multi-arch"+poolsLine("; ", u)+".")
	case p.Stage == update.Updating:
		sentences = append(sentences, "Updating from "+u.From+" to "+u.To+operatorsLine(u, p.Turn)+poolsLine("; ", u)+".")
	case p.WorkersFollow:
		sentences = append(sentences, "The control plane is at "+u.To+", and nodes follow"+poolsLine(": ", u)+".")
	case p.Busy():
		sentences = append(sentences, "Rolling out a new machine configuration"+poolsLine(": ", u)+".")
	}
	return text.Clip(strings.Join(sentences, " "), 600)
}

func operatorsLine(u *v1alpha1.Update, turn update.Turn) string {
	total := len(u.Updated) + len(u.Updating) + len(u.Waiting)
	if total == 0 {
		return ""
	}
	line := fmt.Sprintf(": %d of %d operators done", len(u.Updated), total)
	switch {
	case u.Level == 0:
		return line
	case len(u.Updating) == 0:
		return fmt.Sprintf("%s, %d waiting for %s to recover", line, len(u.Waiting), text.ListUpTo(turn.HeldBy, 4))
	}
	line += fmt.Sprintf(", run level %d updating (%s)", u.Level, text.ListUpTo(u.Updating, 4))
	if len(u.Waiting) > 0 {
		line += fmt.Sprintf(", %d waiting", len(u.Waiting))
	}
	return line
}

func poolsLine(lead string, u *v1alpha1.Update) string {
	var parts []string
	for _, pool := range u.Pools {
		switch pool.Phase {
		case v1alpha1.PoolUpdating:
			parts = append(parts, fmt.Sprintf("pool %s at %d of %d nodes", pool.Name, pool.Updated, pool.Nodes))
		case v1alpha1.PoolPaused:
			parts = append(parts, "pool "+pool.Name+" paused")
		case v1alpha1.PoolWaiting, v1alpha1.PoolUpdated:
		}
	}
	if parts == nil {
		return ""
	}
	return lead + text.ListUpTo(parts, 5)
}
