package report

import (
	"cmp"
	"slices"
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// An entry is a finding on its way into the status.
type entry struct {
	v1alpha1.Finding
	check *check.Check
	// source is nil for a finding that is carried over because its check could not run.
	source *check.Finding
	// final is its severity once every grace period is over.
	final v1alpha1.Severity

	cause *entry
	// depth is 0 for a cause, 1 for its symptoms, and so on.
	depth int
	// symptoms counts all the findings that it explains, at any depth.
	symptoms int
	visit    visit
}

// counted reports whether the entry has a place in counts and conditions.
func (e *entry) counted() bool {
	return !e.Ignored && e.Severity != v1alpha1.SeverityInfo
}

func rank(s v1alpha1.Severity) int {
	switch s {
	case v1alpha1.SeverityError:
		return 2
	case v1alpha1.SeverityWarning:
		return 1
	default:
		return 0
	}
}

// collect makes an entry of each finding in scope.
func (b *builder) collect() {
	b.memory.load(b.previous)
	for _, outcome := range b.outcomes {
		for i := range outcome.Findings {
			b.add(&outcome.Findings[i])
		}
	}
	b.recall()
}

func (b *builder) add(f *check.Finding) {
	victims, shown := b.scope.narrow(f.Check, f.Object, f.Affects)
	if !shown {
		return
	}
	e := &entry{
		Finding: v1alpha1.Finding{Reason: f.Check.Reason, Severity: f.Severity, Object: f.Object, Affects: victims},
		check:   f.Check,
		source:  f,
		final:   f.Severity,
	}
	if !b.applyGrace(e) {
		return
	}
	e.Ignored = b.ignores(e.Key())
	b.entries = append(b.entries, e)
}

// applyGrace sets an entry's times and present severity, and reports whether it is listed yet.
func (b *builder) applyGrace(e *entry) bool {
	f := e.source
	if excused := f.ExcusedSince.Add(b.period(check.GraceUpdate)); !f.ExcusedSince.After(b.now) && excused.After(b.now) {
		b.wakeAt(excused)
		return false
	}
	grace := b.period(f.Grace)
	since := b.since(f, grace)
	if since.IsZero() {
		return f.Clock == check.OwnClock
	}
	e.Since = stamp(since)
	end := since.Add(grace + time.Second - 1).Truncate(time.Second)
	if !end.After(b.now) {
		return true
	}
	b.wakeAt(end)
	e.Severity = v1alpha1.SeverityInfo
	if f.Check.Condition == v1alpha1.ConditionClusterOperatorsFailing {
		e.Severity = v1alpha1.SeverityWarning
	}
	if rank(e.Severity) < rank(e.final) {
		e.EscalationTime = stamp(end)
	}
	return !f.Quiet
}

func (b *builder) since(f *check.Finding, grace time.Duration) time.Time {
	switch {
	case f.Clock == check.TurnClock && b.update != nil:
		return timeOf(b.update.LevelStartTime)
	case f.Clock == check.PoolClock:
		return timeOf(poolIn(b.update, f.Object.Name).LastProgressTime)
	case b.memory != nil:
		return snapshot.Earliest(f.Since, b.memory.since(f.Key(), b.now), b.now)
	case !f.Since.IsZero() && (!f.Understated || !f.Since.Add(grace).After(b.now)):
		return b.past(f.Since)
	case b.past(f.NotBefore).Add(grace).After(b.now):
		// A single run has no first sight, but it can tell that the fault is too young to have used up its grace.
		return b.past(f.NotBefore)
	}
	return time.Time{}
}

func (b *builder) period(grace check.Grace) time.Duration {
	or := func(set *v1alpha1.Duration, minutes time.Duration) time.Duration {
		if set != nil {
			return set.Duration.Duration
		}
		return minutes * time.Minute
	}
	switch periods := &b.object.Spec.GracePeriods; grace {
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
	default:
		return 0
	}
}

// finish words each entry and puts the most important first.
func (b *builder) finish() {
	for _, e := range b.entries {
		if e.source == nil {
			continue
		}
		e.Affects = victimsOf(e)
		e.Message = text.Clip(text.Line(e.source.Message), v1alpha1.MaxMessageLength)
		steps := e.source.Remedy
		if e.cause != nil || e.EscalationTime != nil && e.Severity == v1alpha1.SeverityInfo {
			// Changing a symptom does harm and no good, and so does acting on what may be a healthy upgrade.
			steps = remedy.ReadOnly(steps)
		} else if e.source.Finally != nil {
			steps = slices.Concat(steps, e.source.Finally(append(slices.Clip(e.Affects), e.Object)))
		}
		e.Remedy = remedy.Format(steps)
	}
	slices.SortFunc(b.entries, b.compareImportance)
}

func victimsOf(e *entry) []v1alpha1.ObjectReference {
	victims := slices.DeleteFunc(slices.Clone(e.Affects), func(v v1alpha1.ObjectReference) bool { return v == e.Object })
	if len(victims) == 0 {
		return nil
	}
	slices.SortFunc(victims, compareObjects)
	return slices.Compact(victims)
}

// compareImportance is also the order of cutting, so a cause always comes before its symptoms.
func (b *builder) compareImportance(x, y *entry) int {
	if c := cmp.Or(
		falseFirst(x.Ignored, y.Ignored),
		falseFirst(x.Severity == v1alpha1.SeverityInfo, y.Severity == v1alpha1.SeverityInfo),
		x.depth-y.depth,
		rank(y.Severity)-rank(x.Severity),
		rank(y.final)-rank(x.final),
		y.symptoms+len(y.Affects)-x.symptoms-len(x.Affects),
	); c != 0 {
		return c
	}
	if x.check != y.check {
		return cmp.Or(conditionIndex(x.check.Condition)-conditionIndex(y.check.Condition), b.position(x.Reason)-b.position(y.Reason))
	}
	return compareObjects(x.Object, y.Object)
}

// position returns the index in outcomes of a reason's check, or -1 if that is out of scope.
func (b *builder) position(reason v1alpha1.Reason) int {
	return slices.IndexFunc(b.outcomes, func(o *check.Outcome) bool { return o.Check.Reason == reason })
}

func compareObjects(a, b v1alpha1.ObjectReference) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
