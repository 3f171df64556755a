package report

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/text"
)

// listType describes a list condition.
type listType struct {
	condition string
	// noun counts its objects when they have several reasons.
	noun text.Noun
	// allClear is its message when it is False.
	allClear string
}

var listTypes = []listType{
	{v1alpha1.ConditionClusterOperatorsFailing, text.Regular("failing operator"), "No ClusterOperator is failing."},
	{v1alpha1.ConditionOrphanedCSVs, text.Regular("orphaned or ghost CSV"), "No CSV is orphaned."},
	{v1alpha1.ConditionMismatchedInstallPlans, text.Regular("mismatched InstallPlan"), "No InstallPlan is mismatched."},
	{v1alpha1.ConditionOLMOperatorsFailing, text.Noun{One: "OLM object with a fault", Many: "OLM objects with a fault"}, "No operator that OLM manages is failing."},
	{v1alpha1.ConditionPlatformFailing, text.Noun{One: "platform object with a fault", Many: "platform objects with a fault"}, "No node, pool or release is failing."},
	{v1alpha1.ConditionNextUpdateBlocked, text.Noun{One: "object in the way of an update", Many: "objects in the way of an update"}, "Nothing is known to block the next update."},
}

// ListConditions returns the types of the list conditions, in order.
func ListConditions() []string {
	types := make([]string, len(listTypes))
	for i, t := range listTypes {
		types[i] = t.condition
	}
	return types
}

func conditionIndex(condition string) int {
	return slices.IndexFunc(listTypes, func(t listType) bool { return t.condition == condition })
}

// A list is one list condition's share of the report.
type list struct {
	listType
	// outcomes is empty when the condition is out of scope.
	outcomes []*check.Outcome
	// entries are its Warnings and Errors that are not ignored.
	entries []*entry
	// total is the number of objects that they are about.
	total int
}

func (b *builder) buildLists() []*list {
	lists := make([]*list, len(listTypes))
	for i, t := range listTypes {
		l := &list{listType: t}
		for _, o := range b.outcomes {
			if o.Check.Condition == t.condition {
				l.outcomes = append(l.outcomes, o)
			}
		}
		objects := map[v1alpha1.ObjectReference]bool{}
		for _, e := range b.entries {
			if e.counted() && e.check.Condition == t.condition {
				l.entries, objects[e.Object] = append(l.entries, e), true
			}
		}
		l.total, lists[i] = len(objects), l
	}
	return lists
}

func (l *list) blind() bool {
	return slices.ContainsFunc(l.outcomes, (*check.Outcome).Blind)
}

func (l *list) installed() bool {
	return slices.ContainsFunc(l.outcomes, func(o *check.Outcome) bool {
		return len(o.Check.Needs) > 0 && o.State != v1alpha1.InputNotInstalled
	})
}

// listCondition returns the condition without details. roll names its objects.
func (b *builder) listCondition(l *list, roll string) metav1.Condition {
	c := metav1.Condition{Type: l.condition, Status: metav1.ConditionFalse}
	blind := b.blindnessOf(l.outcomes)
	lines := blind.sentences(len(blind.unreadable) + len(blind.notCollected))
	switch {
	case len(l.outcomes) == 0:
		c.Reason, c.Message = v1alpha1.ConditionReasonOutOfScope, "spec.scope leaves this out."
		return b.stamped(c)
	case len(l.entries) > 0:
		c.Status, c.Reason = metav1.ConditionTrue, string(l.entries[0].Reason)
		if slices.ContainsFunc(l.entries, func(e *entry) bool { return e.check != l.entries[0].check }) {
			c.Reason = v1alpha1.ConditionReasonMultipleReasons
		}
		lines = slices.Insert(lines, 0, roll)
	case len(blind.unreadable)+len(blind.crashes) > 0:
		c.Status, c.Reason = metav1.ConditionUnknown, v1alpha1.ConditionReasonUnreadable
	case l.blind():
		c.Status, c.Reason = metav1.ConditionUnknown, v1alpha1.ConditionReasonNotCollected
	case !l.installed():
		c.Reason, lines = v1alpha1.ConditionReasonNotInstalled, []string{"The cluster does not have the kinds that this is about."}
	default:
		c.Reason, lines = v1alpha1.ConditionReasonAsExpected, []string{l.allClear}
	}
	if u := b.update; l.condition == v1alpha1.ConditionClusterOperatorsFailing && u != nil {
		waiting := slices.DeleteFunc(slices.Clone(u.Waiting), func(name string) bool {
			return slices.ContainsFunc(l.entries, func(e *entry) bool { return e.Object.Name == name })
		})
		if len(waiting) > 0 {
			lines = append(lines, text.Clip("Only waiting their turn: "+strings.Join(waiting, ", ")+".", 2048))
		}
	}
	c.Message = strings.Join(lines, "\n")
	return b.stamped(c)
}

// stateConditions are Ready, Reconciling and Stalled, as kstatus reads them.
func (b *builder) stateConditions(status *v1alpha1.UpgradeHealthStatus) []metav1.Condition {
	reason := string(status.State)
	ready := metav1.Condition{Type: v1alpha1.ConditionReady, Status: metav1.ConditionFalse, Message: status.Summary}
	reconciling := metav1.Condition{Type: v1alpha1.ConditionReconciling, Status: metav1.ConditionFalse, Message: b.updateLine()}
	stalled := metav1.Condition{Type: v1alpha1.ConditionStalled, Status: metav1.ConditionFalse, Message: "No known fault needs a person."}
	switch status.State {
	case v1alpha1.StateHealthy:
		ready.Status = metav1.ConditionTrue
		if slices.ContainsFunc(b.outcomes, (*check.Outcome).Blind) {
			reason = v1alpha1.ConditionReasonPartiallyChecked
		}
	case v1alpha1.StateProgressing:
		reconciling.Status, reconciling.Message = metav1.ConditionTrue, cmp.Or(reconciling.Message, status.Summary)
	case v1alpha1.StateDegraded:
		stalled.Status, stalled.Message = metav1.ConditionTrue, status.Summary
	case v1alpha1.StateUnknown:
		ready.Status = metav1.ConditionUnknown
	}
	if b.scope.preflight && status.State != v1alpha1.StateDegraded {
		stalled.Message = "No known fault blocks the update."
	}
	reconciling.Message = cmp.Or(reconciling.Message, "No update is known to be under way.")
	ready.Reason, reconciling.Reason, stalled.Reason = reason, reason, reason
	return []metav1.Condition{b.stamped(ready), b.stamped(reconciling), b.stamped(stalled)}
}

func (b *builder) stamped(c metav1.Condition) metav1.Condition {
	c.ObservedGeneration, c.LastTransitionTime = b.object.Generation, *stamp(b.now)
	if before := meta.FindStatusCondition(b.previous.Conditions, c.Type); before != nil && before.Status == c.Status {
		c.LastTransitionTime = before.LastTransitionTime
	}
	return c
}
