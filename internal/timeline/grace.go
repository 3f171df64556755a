package timeline

import (
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// Period returns the length of a grace period under a spec.
func Period(periods *v1alpha1.GracePeriods, grace check.Grace) time.Duration {
	or := func(set *v1alpha1.Duration, minutes time.Duration) time.Duration {
		if set != nil {
			return set.Duration.Duration
		}
		return minutes * time.Minute
	}
	switch grace {
	case check.GraceSettle:
		return or(periods.Settle, 2)
	case check.GraceInstall:
		return or(periods.Install, 10)
	case check.GraceUnavailable:
		return or(periods.Unavailable, 10)
	case check.GraceResolver:
		return or(periods.Resolver, 20)
	case check.GraceDegraded:
		return or(periods.Degraded, 30)
	case check.GraceUpdate:
		return or(periods.Update, 30)
	case check.GraceMachineConfig:
		return 3 * or(periods.Update, 30)
	case check.GraceHours:
		return 8 * or(periods.Update, 30)
	default:
		return 0
	}
}

// A Grade is how severe a finding is at one moment, under one spec.
type Grade struct {
	// Listed is false for a finding that is not worth mentioning yet.
	Listed   bool
	Severity v1alpha1.Severity
	// Since is zero if the finding's age is not known.
	Since time.Time
	// GraceEnds is zero unless it is in its grace period, and that will run out.
	GraceEnds time.Time
	Grace     time.Duration
}

// Grade applies a spec's grace periods.
func (s *Sighting) Grade(periods *v1alpha1.GracePeriods, now time.Time) Grade {
	g := Grade{Listed: true, Severity: s.Severity, Since: s.Since, Grace: Period(periods, s.Grace)}
	if s.single && s.Clock == check.OwnClock {
		g.Since = sinceWithoutHistory(&s.Timing, g.Grace, now)
	}
	if excused := s.ExcusedFrom.Add(Period(periods, check.GraceUpdate)); !s.ExcusedFrom.After(now) && excused.After(now) {
		return Grade{GraceEnds: excused}
	}
	if g.Since.IsZero() {
		g.Listed = s.Clock == check.OwnClock && !s.Quiet
		return g
	}
	// A finding that is only held has gone, so its clock stands still.
	end := g.Since.Add(g.Grace + time.Second - 1).Truncate(time.Second)
	if !end.After(snapshot.Earliest(s.GoneAt, now)) {
		return g
	}
	g.Listed, g.Severity = !s.Quiet, v1alpha1.SeverityInfo
	if s.List.WarnsInGrace {
		g.Severity = v1alpha1.SeverityWarning
	}
	if s.GoneAt.IsZero() {
		g.GraceEnds = end
	}
	return g
}

// sinceWithoutHistory is for a single run, which has no first sight to go by.
func sinceWithoutHistory(t *check.Timing, grace time.Duration, now time.Time) time.Time {
	since := snapshot.Earliest(t.Since, t.Estimate)
	switch {
	case !since.IsZero() && (!t.MayBeOlder || !since.Add(grace).After(now)):
		return snapshot.Earliest(since, now)
	case t.NotBefore.Add(grace).After(now) && grace > 0:
		// It is too young to have used up its grace.
		return snapshot.Earliest(t.NotBefore, now)
	}
	return time.Time{}
}
