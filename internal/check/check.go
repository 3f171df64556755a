// Package check defines what a check is, and runs checks over a snapshot.
package check

import (
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// A Check looks for one sort of fault.
type Check struct {
	Reason v1alpha1.Reason
	// Condition is the list condition that its findings appear in.
	Condition string
	// Noun is what its findings are called in a summary: "stuck operator".
	Noun text.Noun
	Doc  Doc

	// Needs are the kinds that it cannot run without.
	Needs []*snapshot.Kind
	// Uses are kinds that it can do without when the cluster or the files lack them. If a watched one is there but
	// unreadable, the check is skipped: it would otherwise report as new what that kind explained a moment ago.
	Uses []*snapshot.Kind

	// Run is a pure function of the pass: no client, no clock, no logging.
	Run func(*Pass) []Finding
}

// Doc is the text of `upgradehealth explain` and of the page of reasons.
type Doc struct {
	// On names the kinds that its findings are about.
	On string
	// Severity says how severe they are, and after which grace period.
	Severity string
	Means    string
	Mend     string
}

// Area returns the half of the report that the check belongs to.
func (c *Check) Area() v1alpha1.Area {
	switch c.Condition {
	case v1alpha1.ConditionOrphanedCSVs, v1alpha1.ConditionMismatchedInstallPlans, v1alpha1.ConditionOLMOperatorsFailing:
		return v1alpha1.AreaOLM
	}
	return v1alpha1.AreaPlatform
}

// A Finding is a fault as a check sees it, before time, scope and ignore rules are applied.
type Finding struct {
	Object v1alpha1.ObjectReference
	// Severity is what it has after its grace period. The default is Error.
	Severity v1alpha1.Severity
	// Message leaves out the object's own name where it can, so that objects that fail alike read as one sentence.
	// It names no victim in another namespace, because a team's report shows only that team's.
	Message string
	Remedy  []remedy.Step
	// Finally words the last step of the remedy for the victims that a report shows.
	Finally func(victims []v1alpha1.ObjectReference) []remedy.Step
	Affects []v1alpha1.ObjectReference
	// Causes are the findings that would explain this one, nearest first. They need not exist.
	Causes []v1alpha1.FindingReference

	Timing
	// Check is filled in by Run.
	Check *Check
}

// Key returns the finding's identity.
func (f *Finding) Key() v1alpha1.FindingReference {
	return f.Check.Reason.On(f.Object)
}

// Each returns what judge finds, if anything, about each of some objects.
func Each[T snapshot.Object](objects []T, judge func(T) *Finding) (findings []Finding) {
	for _, o := range objects {
		if f := judge(o); f != nil {
			findings = append(findings, *f)
		}
	}
	return findings
}

// Timing is what the objects say about when a fault began.
type Timing struct {
	Grace Grace
	// Since is when it began. Leave it zero unless the objects show that.
	Since time.Time
	// NotBefore is for a fault with no Since: it cannot be older than this.
	NotBefore time.Time
	// Understated says that the fault may be far older than Since. A single run then gives no grace for it.
	Understated bool
	// Clock replaces Since with a time that status.update keeps.
	Clock Clock
	// Quiet leaves the finding out during its grace period, when it would describe any healthy update.
	Quiet bool
	// ExcusedSince leaves it out for the update grace period from then on: a node is joining or leaving.
	ExcusedSince time.Time
}

// Grace names a grace period of the spec.
type Grace int

// The grace periods.
const (
	NoGrace Grace = iota
	GraceSettle
	GraceInstall
	GraceUnavailable
	GraceResolver
	GraceDegraded
	GraceUpdate
	// GraceMachineConfig is three times GraceUpdate, since that operator reboots the control plane.
	GraceMachineConfig
)

// Clock says where a finding's time comes from.
type Clock int

// The clocks.
const (
	// OwnClock runs from Since, or from first sight.
	OwnClock Clock = iota
	// TurnClock runs from the start of the current run level. Until that has started there is no finding.
	TurnClock
	// PoolClock runs from the last progress of the pool that the finding is about.
	PoolClock
)
