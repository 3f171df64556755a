package report_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/checks"
	"upgradehealth.io/upgradehealth/internal/report"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/test/cases"
	"upgradehealth.io/upgradehealth/test/fixture"
)

// A simulation plays the controller's part on a clock of its own.
type simulation struct {
	t *testing.T
	*fixture.Cluster
	object v1alpha1.UpgradeHealth
	// judge is nil in a single run.
	judge *report.Judge
}

func simulate(t *testing.T) *simulation {
	return &simulation{t: t, Cluster: fixture.New(cases.Noon), judge: &report.Judge{}}
}

func (s *simulation) after(d time.Duration, unreadable ...snapshot.Declared) *report.Report {
	s.t.Helper()
	s.Now = s.Now.Add(d)
	var r *report.Report
	if s.judge == nil {
		r = cases.Judge(s.Snapshot(unreadable...), &s.object, s.Now)
	} else {
		r = s.judge.Answer(checks.All, s.Snapshot(unreadable...), []v1alpha1.UpgradeHealth{s.object}, s.Now)[0]
	}
	r.Status = r.StatusAfter(&s.object.Status)
	s.object.Status = r.Status
	for _, rule := range cases.BrokenRules(&s.object) {
		s.t.Error(rule)
	}
	return r
}

func (s *simulation) restart() { s.judge = &report.Judge{} }

func (s *simulation) want(r *report.Report, state v1alpha1.State, labels ...string) {
	s.t.Helper()
	if got := cases.Labels(&r.Status); r.Status.State != state || !slices.Equal(got, labels) {
		s.t.Fatalf("%s after noon: %s %q, want %s %q", s.Now.Sub(cases.Noon), r.Status.State, got, state, labels)
	}
}

const alder = " ClusterServiceVersion/team-a/alder.v1.0.0"

func TestFirstSightSurvivesBlindnessAndRestarts(t *testing.T) {
	s := simulate(t)
	s.Orphan("team-a", "alder")
	first := s.after(0)
	s.want(first, "Healthy", "Info OrphanedCSV"+alder)
	if want := cases.Noon.Add(2 * time.Minute); !first.NextChange.Equal(want) || !first.Findings[0].EscalationTime.Time.Equal(want) {
		t.Errorf("the next change is at %s: %+v", first.NextChange, first.Findings[0])
	}
	s.restart()
	s.want(s.after(30*time.Second, snapshot.CSVs), "Unknown", "Info OrphanedCSV"+alder)
	s.restart()
	s.want(s.after(89*time.Second), "Healthy", "Info OrphanedCSV"+alder)
	s.want(s.after(time.Second), "Healthy", "Warning OrphanedCSV"+alder)
}

func TestASingleRunLeavesSinceOutAndGivesNoGrace(t *testing.T) {
	s := simulate(t)
	s.judge = nil
	s.Orphan("team-a", "alder")
	r := s.after(0)
	if s.want(r, "Healthy", "Warning OrphanedCSV"+alder); r.Findings[0].Since != nil {
		t.Errorf("since is %s", r.Findings[0].Since)
	}
}

func TestALoopingCSVStaysOneSteadyFinding(t *testing.T) {
	s := simulate(t)
	csv := s.Install("team-a", "alder").CSV
	var steady []v1alpha1.Finding
	for i := range 80 { // OLM keeps twenty states, so the moment of the relapse is soon gone from the object.
		state := cases.ImmutableSelectorLoop[(i+1)%len(cases.ImmutableSelectorLoop)]
		s.Phase(csv, state[0], state[1], 0, state[2])
		r := s.after(10 * time.Second)
		if i == 0 || i == 59 {
			steady = r.Findings
		}
		if diff := cmp.Diff(steady, r.Findings); diff != "" {
			t.Fatalf("step %d:\n%s", i, diff)
		}
	}
	if f := steady[0]; len(steady) != 1 || f.Severity != v1alpha1.SeverityError || !f.Since.Time.Equal(cases.Noon) {
		t.Errorf("got %+v", steady)
	}
}

func TestAFlickeringConditionKeepsItsClockAndThenItsPlace(t *testing.T) {
	s := simulate(t)
	s.Install("team-a", "alder")
	say := func(message string) { s.SubscriptionsSay("team-a", "ResolutionFailed", message) }
	const failed = "Error ResolutionFailed Namespace/team-a"
	say("odd")
	s.after(0)
	s.want(s.after(2*time.Minute), "Degraded", failed)
	say("")
	s.want(s.after(time.Second), "Healthy")
	say("odd")
	s.want(s.after(time.Second), "Degraded", failed)
	say("")
	s.want(s.after(time.Second), "Degraded", failed)
	s.want(s.after(15*time.Second), "Healthy")
	s.after(2 * time.Minute)
	say("odd")
	s.want(s.after(0), "Progressing", "Info ResolutionFailed Namespace/team-a")
}

func TestATimestampInTheFutureDoesNotStretchTheGrace(t *testing.T) {
	s := simulate(t)
	s.ControlPlane()
	s.OperatorSays("dns", "Available", "False", "", -24*time.Hour, "")
	s.want(s.after(0), "Progressing", "Warning ClusterOperatorUnavailable ClusterOperator/dns")
	s.want(s.after(10*time.Minute), "Degraded", "Error ClusterOperatorUnavailable ClusterOperator/dns")
}

func TestEachLevelGetsItsOwnTimeThoughNoOperatorTogglesProgressing(t *testing.T) {
	s := simulate(t)
	s.Platform()
	s.StartUpdate(fixture.NewVersion, 0)
	for _, level := range fixture.Levels[:8] {
		for range 6 {
			s.want(s.after(4*time.Minute), "Progressing")
		}
		s.restart()
		for _, name := range level {
			s.Bump(name)
		}
		s.after(0)
	}
	s.Bump("dns")
	s.after(10*time.Minute, snapshot.ClusterVersions)
	s.want(s.after(19*time.Minute), "Progressing")
	s.want(s.after(time.Minute), "Degraded", "Error ClusterOperatorStuck ClusterOperator/network")
}

func TestARolloutWithoutRebootsCountsAsProgress(t *testing.T) {
	s := simulate(t)
	s.Platform()
	s.Rollout("worker", 0)
	for i := range 2 {
		for range 5 {
			s.want(s.after(4*time.Minute), "Progressing")
		}
		s.Return(fmt.Sprint("worker-", i), fixture.Long)
		s.after(0)
	}
	s.want(s.after(29*time.Minute), "Progressing")
	s.want(s.after(time.Minute), "Degraded", "Error PoolStuck MachineConfigPool/worker")
}

func TestAnUnchangedClusterGivesAnUnchangedStatus(t *testing.T) {
	for seed := range uint64(40) {
		s := simulate(t)
		s.Cluster = fixture.Random(seed, cases.Noon)
		before := s.after(0)
		wait := 4 * time.Minute
		if !before.NextChange.IsZero() {
			wait = min(wait, before.NextChange.Sub(s.Now)-time.Second)
		}
		s.restart()
		if after := s.after(wait); !report.Same(before.Status, after.Status) {
			t.Errorf("seed %d:\n%s", seed, cmp.Diff(before.Status, after.Status))
		}
	}
}
