// Package report turns findings into a status. It is the one place that knows the time, the spec and the previous
// status: it applies scope, grace periods and ignore rules, links symptoms to causes, and sorts, words and bounds
// the result.
package report

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
)

// Validity is how long a status may be trusted after it was written.
const Validity = 15 * time.Minute

// Report is the answer to one UpgradeHealth.
type Report struct {
	Status v1alpha1.UpgradeHealthStatus
	// Findings is the whole list, of which Status may hold only the beginning.
	Findings []v1alpha1.Finding
	// NextChange is when the status changes even if the cluster does not, or zero.
	NextChange time.Time
}

type builder struct {
	result   *check.Result
	object   *v1alpha1.UpgradeHealth
	previous *v1alpha1.UpgradeHealthStatus
	memory   *Memory
	now      time.Time

	scope scope
	// outcomes are those of the checks in scope.
	outcomes []*check.Outcome
	update   *v1alpha1.Update
	entries  []*entry
	next     time.Time
}

// Build answers an object's spec. The controller passes the object with its previous status, and the same Memory
// each time. A single run passes an object without status and a nil Memory.
func Build(result *check.Result, object *v1alpha1.UpgradeHealth, memory *Memory, now time.Time) *Report {
	b := &builder{
		result:   result,
		object:   object,
		previous: &object.Status,
		memory:   memory,
		now:      now.UTC().Truncate(time.Second), // The API stores whole seconds.
		scope:    newScope(object.Spec),
	}
	for i := range result.Outcomes {
		if outcome := &result.Outcomes[i]; b.scope.covers(outcome.Check) {
			b.outcomes = append(b.outcomes, outcome)
		}
	}
	b.update = b.buildUpdate()
	b.collect()
	b.link()
	b.finish()
	b.remember()

	lists := b.buildLists()
	status := v1alpha1.UpgradeHealthStatus{
		ObservedGeneration: object.Generation,
		State:              b.state(lists),
		LastCheckTime:      stamp(b.now),
		ValidUntil:         stamp(b.now.Add(Validity)),
		Counts:             b.counts(lists),
		Update:             b.update,
		Inputs:             b.inputs(),
	}
	status.Summary = b.summary(status.State)
	findings := make([]v1alpha1.Finding, len(b.entries))
	for i, e := range b.entries {
		findings[i] = e.Finding
	}
	b.fill(&status, lists, findings)
	return &Report{Status: status, Findings: findings, NextChange: b.next}
}

// Same reports whether two statuses say the same, whenever they were checked.
func Same(a, b v1alpha1.UpgradeHealthStatus) bool {
	a.LastCheckTime, a.ValidUntil = b.LastCheckTime, b.ValidUntil
	return equality.Semantic.DeepEqual(a, b)
}

// wakeAt notes a time at which the status will change.
func (b *builder) wakeAt(t time.Time) {
	if t.After(b.now) && (b.next.IsZero() || t.Before(b.next)) {
		b.next = t
	}
}

// past keeps a timestamp from the future from stretching a grace period.
func (b *builder) past(t time.Time) time.Time {
	if t.After(b.now) {
		return b.now
	}
	return t
}

func (b *builder) has(test func(*entry) bool) bool {
	return slices.ContainsFunc(b.entries, test)
}

func stamp(t time.Time) *metav1.Time {
	if t.IsZero() {
		return nil
	}
	return &metav1.Time{Time: t.UTC().Truncate(time.Second)}
}

func timeOf(t *metav1.Time) time.Time {
	if t == nil {
		return time.Time{}
	}
	return t.UTC()
}
