package report

import (
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

func (b *builder) state(lists []*list) v1alpha1.State {
	switch {
	case b.has(func(e *entry) bool { return b.weighs(e) && e.Severity == v1alpha1.SeverityError }):
		return v1alpha1.StateDegraded
	case b.tooBlind(lists):
		return v1alpha1.StateUnknown
	case b.scope.hasArea(v1alpha1.AreaPlatform) && b.result.Update.Busy(),
		b.has(func(e *entry) bool { return b.weighs(e) && e.final == v1alpha1.SeverityError }):
		return v1alpha1.StateProgressing
	}
	return v1alpha1.StateHealthy
}

// weighs reports whether an entry has a say in the state.
func (b *builder) weighs(e *entry) bool {
	return !e.Ignored && b.scope.decides(e.check)
}

func (b *builder) tooBlind(lists []*list) bool {
	if b.scope.preflight && b.result.Snapshot.ClusterVersion == nil {
		return true
	}
	if slices.ContainsFunc(b.outcomes, func(o *check.Outcome) bool {
		return b.scope.decides(o.Check) && o.State == v1alpha1.InputUnreadable
	}) {
		return true
	}
	return !slices.ContainsFunc(lists, func(l *list) bool {
		return len(l.outcomes) > 0 && b.scope.decides(l.outcomes[0].Check) && (len(l.entries) > 0 || !l.blind())
	})
}

func (b *builder) counts(lists []*list) *v1alpha1.Counts {
	counts := &v1alpha1.Counts{}
	for _, e := range b.entries {
		switch {
		case !e.counted():
		case e.Severity == v1alpha1.SeverityError:
			counts.Errors++
		default:
			counts.Warnings++
		}
	}
	total := func(condition string) *int32 {
		l := lists[conditionIndex(condition)]
		if len(l.outcomes) == 0 || l.blind() {
			return nil
		}
		return new(int32(l.total))
	}
	counts.FailingOperators = total(v1alpha1.ConditionClusterOperatorsFailing)
	counts.OrphanedCSVs = total(v1alpha1.ConditionOrphanedCSVs)
	counts.MismatchedInstallPlans = total(v1alpha1.ConditionMismatchedInstallPlans)
	return counts
}

// inputs lists only the kinds that checks in scope read, so that trouble with another does not rewrite this status.
func (b *builder) inputs() []v1alpha1.Input {
	var inputs []v1alpha1.Input
	for _, kind := range snapshot.Kinds {
		if slices.ContainsFunc(b.outcomes, func(o *check.Outcome) bool {
			return slices.Contains(o.Check.Needs, kind) || slices.Contains(o.Check.Uses, kind)
		}) {
			input := b.result.Snapshot.Input(kind)
			inputs = append(inputs, v1alpha1.Input{Kind: kind.Name, State: input.State, Message: text.Clip(text.Line(input.Message), 1024)})
		}
	}
	return inputs
}

// blindness is what kept some checks from running.
type blindness struct {
	unreadable, notCollected []string
	// crashes name a check and its panic.
	crashes []string
}

func (b *builder) blindnessOf(outcomes []*check.Outcome) (blind blindness) {
	for _, kind := range snapshot.Kinds {
		switch {
		case !slices.ContainsFunc(outcomes, func(o *check.Outcome) bool { return slices.Contains(o.Lacks, kind) }):
		case b.unreadable(kind):
			blind.unreadable = append(blind.unreadable, kind.Name)
		default:
			blind.notCollected = append(blind.notCollected, kind.Name)
		}
	}
	for _, o := range outcomes {
		if o.Panic != "" {
			blind.crashes = append(blind.crashes, string(o.Check.Reason)+" ("+text.Clip(text.Line(o.Panic), 200)+")")
		}
	}
	return blind
}

// sentences names up to limit kinds of each sort.
func (blind blindness) sentences(limit int) (out []string) {
	if len(blind.unreadable) > 0 {
		out = append(out, "Cannot read "+text.ListUpTo(blind.unreadable, limit)+".")
	}
	if len(blind.crashes) > 0 {
		out = append(out, "A bug in UpgradeHealth stopped the check for "+text.ListUpTo(blind.crashes, 1)+".")
	}
	if len(blind.notCollected) > 0 {
		out = append(out, "Not collected, so not checked: "+text.ListUpTo(blind.notCollected, limit)+".")
	}
	return out
}
