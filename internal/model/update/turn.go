package update

import (
	"slices"
	"time"

	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// Turn is the current run level's turn. The cluster-version operator keeps its clocks in memory only, so the start
// has to be inferred from the operators' conditions.
type Turn struct {
	// Level is 0 when no operator is behind.
	Level int
	// Estimate is about when it began. It can be early, since many operators never toggle Progressing.
	Estimate time.Time
	// Latest is when the level was visibly at work, if it has been.
	Latest time.Time
	// HeldBy names the failing operators of lower levels that keep the turn from beginning.
	HeldBy []string
}

func (p *Progress) newTurn(level int) Turn {
	turn := Turn{Level: level, Estimate: p.Started}
	var failing []string
	started := false
	for _, co := range p.Updated {
		switch {
		case Level(co) < level && (!co.Available.True() || !co.Degraded.False()):
			failing = append(failing, co.Name)
		case Level(co) < level:
			// The turn waits for each lower operator to finish and to be healthy.
			turn.Estimate = snapshot.Latest(turn.Estimate, p.stoppedProgressing(co), co.Available.Since, co.Degraded.Since)
		case Level(co) == level && !p.ImageOnly:
			started = true
			turn.Latest = snapshot.Earliest(turn.Latest, p.stoppedProgressing(co))
		}
	}
	for _, co := range p.Updating {
		since := co.Progressing.Since
		if !co.Progressing.True() || since.Before(p.Started) {
			continue
		}
		if co.Name == MachineConfig {
			// It reports Progressing for nothing else, and its reboots make lower operators toggle again.
			return Turn{Level: level, Estimate: since, Latest: since}
		}
		// Others also progress for reasons of their own, before their turn.
		if !since.Before(turn.Estimate) || text.Mentions(co.Progressing.Message, p.To) {
			started = true
			turn.Latest = snapshot.Earliest(turn.Latest, since)
		}
	}
	if level == runLevels[MachineConfig] {
		started = started || slices.ContainsFunc(p.Pools, func(pool *Pool) bool { return pool.Rolling() && pool.Updating.Since.After(p.Started) })
	}
	turn.Estimate = snapshot.Earliest(turn.Estimate, turn.Latest)
	if !started {
		turn.HeldBy = failing
	}
	return turn
}

// stoppedProgressing returns when an operator stopped progressing, if it did so during this update.
func (p *Progress) stoppedProgressing(co *snapshot.ClusterOperator) time.Time {
	if co.Progressing.False() && co.Progressing.Since.After(p.Started) {
		return co.Progressing.Since
	}
	return time.Time{}
}
