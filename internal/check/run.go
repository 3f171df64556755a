package check

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/blang/semver/v4"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// A Pass is what a check may look at.
type Pass struct {
	*snapshot.Snapshot
	// Target is the version of a preflight, or nil.
	Target *semver.Version
	// OLM and Update relate the snapshot's objects to each other. They are worked out once, on first use, so that
	// a panic in either is one of the check that asked.
	OLM    func() *olm.Cluster
	Update func() *update.Progress

	found    map[v1alpha1.FindingReference]bool
	blockers map[v1alpha1.ObjectReference]v1alpha1.FindingReference
}

// Found reports whether an earlier check made this finding.
func (p *Pass) Found(key v1alpha1.FindingReference) bool {
	return p.found[key]
}

// Blocker returns the first Error of an earlier check that is about this object or has it as a victim.
func (p *Pass) Blocker(object v1alpha1.ObjectReference) (v1alpha1.FindingReference, bool) {
	key, ok := p.blockers[object]
	return key, ok
}

// Result is what all the checks found in one snapshot.
type Result struct {
	Snapshot *snapshot.Snapshot
	Target   *semver.Version
	Update   *update.Progress
	Outcomes []Outcome
}

// Outcome is what became of one check.
type Outcome struct {
	Check *Check
	// State is Read if the check ran, and otherwise the state of the input that kept it from running.
	State v1alpha1.InputState
	// Lacks are the kinds that it could not read.
	Lacks []*snapshot.Kind
	// BestEffort is set when only an on-demand kind was lacking, which leaves nobody blind.
	BestEffort bool
	// Panic is set, with State Unreadable, when the check crashed.
	Panic    string
	Findings []Finding
}

// Skipped reports whether the check might have found something if it had run.
func (o *Outcome) Skipped() bool {
	return o.State == v1alpha1.InputUnreadable || o.State == v1alpha1.InputNotCollected
}

// Blind reports whether the check's condition cannot be called False.
func (o *Outcome) Blind() bool {
	return o.Skipped() && !o.BestEffort
}

// Run runs the checks in order. target may be nil.
func Run(checks []*Check, s *snapshot.Snapshot, target *semver.Version) *Result {
	pass := &Pass{
		Snapshot: s,
		Target:   target,
		OLM:      sync.OnceValue(func() *olm.Cluster { return olm.NewCluster(s) }),
		Update:   sync.OnceValue(func() *update.Progress { return update.NewProgress(s) }),
		found:    map[v1alpha1.FindingReference]bool{},
		blockers: map[v1alpha1.ObjectReference]v1alpha1.FindingReference{},
	}
	result := &Result{Snapshot: s, Target: target, Update: &update.Progress{}}
	// The checks that ask for the update report a panic in it.
	_ = catch(func() { result.Update = pass.Update() })
	for _, check := range checks {
		outcome := admit(check, s)
		if outcome.State == v1alpha1.InputRead {
			if outcome.Panic = catch(func() { outcome.Findings = pass.record(check, check.Run(pass)) }); outcome.Panic != "" {
				outcome.State = v1alpha1.InputUnreadable
			}
		}
		result.Outcomes = append(result.Outcomes, outcome)
	}
	return result
}

// admit decides whether a check's inputs let it run.
func admit(check *Check, s *snapshot.Snapshot) Outcome {
	outcome := Outcome{Check: check, State: v1alpha1.InputRead}
	lack := func(kind *snapshot.Kind, state v1alpha1.InputState) {
		outcome.Lacks = append(outcome.Lacks, kind)
		if outcome.State != v1alpha1.InputUnreadable {
			outcome.State = state
		}
	}
	for _, kind := range check.Needs {
		switch state := s.Input(kind).State; {
		case state == v1alpha1.InputNotInstalled:
			return Outcome{Check: check, State: state, BestEffort: kind.OnDemand}
		case state != v1alpha1.InputRead && kind.OnDemand:
			outcome.BestEffort = true
		case state != v1alpha1.InputRead:
			lack(kind, state)
		}
	}
	for _, kind := range check.Uses {
		if state := s.Input(kind).State; state == v1alpha1.InputUnreadable && !kind.OnDemand {
			lack(kind, state)
		}
	}
	if outcome.BestEffort = outcome.BestEffort && len(outcome.Lacks) == 0; outcome.BestEffort {
		outcome.State = v1alpha1.InputNotCollected
	}
	return outcome
}

// record completes a check's findings, drops any second one on an object, and shows them to later checks.
func (p *Pass) record(check *Check, findings []Finding) []Finding {
	kept := findings[:0]
	for _, f := range findings {
		f.Check, f.Severity = check, cmp.Or(f.Severity, v1alpha1.SeverityError)
		key := f.Key()
		if p.found[key] {
			continue
		}
		p.found[key] = true
		kept = append(kept, f)
		if f.Severity == v1alpha1.SeverityError {
			p.block(f.Object, key)
			for _, victim := range f.Affects {
				p.block(victim, key)
			}
		}
	}
	return kept
}

func (p *Pass) block(object v1alpha1.ObjectReference, by v1alpha1.FindingReference) {
	if _, ok := p.blockers[object]; !ok {
		p.blockers[object] = by
	}
}

func catch(run func()) (panicked string) {
	defer func() {
		if r := recover(); r != nil {
			panicked = fmt.Sprint("panic: ", r)
		}
	}()
	run()
	return ""
}
