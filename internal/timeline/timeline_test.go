package timeline_test

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/timeline"
	"upgradehealth.io/upgradehealth/test/fixture"
)

var (
	start    = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	defaults = &v1alpha1.GracePeriods{}
	csvCheck = &check.Check{Reason: v1alpha1.ReasonCSVNotReady, List: check.OLMOperatorsFailing}
	csv      = snapshot.CSVs.Ref("team-a", "widget.v1.0.0")
)

func at(seconds int) time.Time { return start.Add(time.Duration(seconds) * time.Second) }

// found returns a result with one finding for each timing.
func found(timings ...check.Timing) *check.Result {
	outcome := check.Outcome{Check: csvCheck, State: v1alpha1.InputRead}
	for _, timing := range timings {
		outcome.Findings = append(outcome.Findings, check.Finding{Check: csvCheck, List: csvCheck.List, Object: csv, Severity: v1alpha1.SeverityError, Timing: timing})
	}
	return &check.Result{Snapshot: &snapshot.Snapshot{}, Update: &update.Progress{}, Outcomes: []check.Outcome{outcome}}
}

func only(t *testing.T, observations ...*timeline.Observation) *timeline.Sighting {
	t.Helper()
	if n := len(observations[0].Sightings); n != 1 {
		t.Fatalf("got %d sightings, want 1", n)
	}
	return &observations[0].Sightings[0]
}

func wantTime(t *testing.T, what string, got, want time.Time) {
	t.Helper()
	if !got.Equal(want) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestFindingEscalatesWhenItsGracePeriodEnds(t *testing.T) {
	short := &v1alpha1.GracePeriods{Settle: &v1alpha1.Duration{Duration: metav1.Duration{Duration: 30 * time.Second}}}
	for _, tc := range []struct {
		name      string
		periods   *v1alpha1.GracePeriods
		list      *check.List
		timing    check.Timing
		second    int
		listed    bool
		severity  v1alpha1.Severity
		graceEnds time.Time
	}{
		{"no grace", defaults, check.PlatformFailing, check.Timing{}, 0, true, v1alpha1.SeverityError, time.Time{}},
		{"last second of grace", defaults, check.PlatformFailing, check.Timing{Grace: check.GraceSettle}, 119, true, v1alpha1.SeverityInfo, at(120)},
		{"end of grace", defaults, check.PlatformFailing, check.Timing{Grace: check.GraceSettle}, 120, true, v1alpha1.SeverityError, time.Time{}},
		{"period from the spec", short, check.PlatformFailing, check.Timing{Grace: check.GraceSettle}, 30, true, v1alpha1.SeverityError, time.Time{}},
		{"evidence older than first sight", defaults, check.PlatformFailing, check.Timing{Grace: check.GraceSettle, Since: at(-120)}, 0, true, v1alpha1.SeverityError, time.Time{}},
		{"evidence from the future", defaults, check.PlatformFailing, check.Timing{Grace: check.GraceSettle, Since: at(3600)}, 120, true, v1alpha1.SeverityError, time.Time{}},
		{"list that warns in grace", defaults, check.ClusterOperatorsFailing, check.Timing{Grace: check.GraceSettle}, 0, true, v1alpha1.SeverityWarning, at(120)},
		{"quiet in grace", defaults, check.PlatformFailing, check.Timing{Grace: check.GraceSettle, Quiet: true}, 0, false, v1alpha1.SeverityInfo, at(120)},
		{"quiet after grace", defaults, check.PlatformFailing, check.Timing{Grace: check.GraceSettle, Quiet: true}, 120, true, v1alpha1.SeverityError, time.Time{}},
		{"excused", defaults, check.PlatformFailing, check.Timing{ExcusedFrom: start}, 1799, false, "", at(1800)},
		{"excuse has run out", defaults, check.PlatformFailing, check.Timing{ExcusedFrom: start}, 1800, true, v1alpha1.SeverityError, time.Time{}},
		{"turn has not begun", defaults, check.PlatformFailing, check.Timing{Clock: check.TurnClock}, 3600, false, v1alpha1.SeverityError, time.Time{}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var line timeline.Timeline
			result := found(tc.timing)
			result.Outcomes[0].Findings[0].List = tc.list
			line.Observe(start, result)
			got := only(t, line.Observe(at(tc.second), result)...).Grade(tc.periods, at(tc.second))
			if got.Listed != tc.listed || got.Severity != tc.severity {
				t.Errorf("got listed=%v %q, want listed=%v %q", got.Listed, got.Severity, tc.listed, tc.severity)
			}
			wantTime(t, "GraceEnds", got.GraceEnds, tc.graceEnds)
		})
	}
}

func TestReturningFindingKeepsItsClockOnlyIfItIsTheSameFault(t *testing.T) {
	old := at(-3600)
	for _, tc := range []struct {
		name          string
		before, after check.Timing
		returns       int
		want          time.Time
	}{
		{"same evidence", check.Timing{Since: old}, check.Timing{Since: old}, 20, old},
		{"newer evidence", check.Timing{Since: old}, check.Timing{Since: at(15)}, 20, at(15)},
		{"newer evidence that moves by itself", check.Timing{Since: old}, check.Timing{Since: at(15), MayBeOlder: true}, 20, old},
		{"object made since", check.Timing{}, check.Timing{NotBefore: at(15)}, 20, at(20)},
		{"another episode", check.Timing{Episode: "install-a"}, check.Timing{Episode: "install-b"}, 20, at(20)},
		{"no evidence, within a minute", check.Timing{}, check.Timing{}, 70, start},
		{"no evidence, after a minute", check.Timing{}, check.Timing{}, 71, at(71)},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var line timeline.Timeline
			line.Observe(start, found(tc.before))
			line.Observe(at(10), found())
			wantTime(t, "Since", only(t, line.Observe(at(tc.returns), found(tc.after))...).Since, tc.want)
		})
	}
}

func TestUnbrokenFindingKeepsItsClockWhenItsEvidenceMoves(t *testing.T) {
	var line timeline.Timeline
	line.Observe(start, found(check.Timing{Since: at(-60)}))
	wantTime(t, "Since", only(t, line.Observe(at(30), found(check.Timing{Since: at(25)}))...).Since, at(-60))
}

func TestClockKeepsRunningWhileTheCheckIsBlind(t *testing.T) {
	var line timeline.Timeline
	blind := found()
	blind.Outcomes[0].State = v1alpha1.InputUnreadable
	line.Observe(start, found(check.Timing{}))
	line.Observe(at(10), blind)
	line.Observe(at(600), blind)
	wantTime(t, "Since", only(t, line.Observe(at(610), found(check.Timing{}))...).Since, start)
}

func TestEstimateCountsOnlyIfNobodyWasWatching(t *testing.T) {
	result := found(check.Timing{Estimate: at(-600)})
	var fresh, watching timeline.Timeline
	watching.Observe(at(-1), found())
	wantTime(t, "Since at the first look", only(t, fresh.Observe(start, result)...).Since, at(-600))
	wantTime(t, "Since while watching", only(t, watching.Observe(start, result)...).Since, start)
}

func TestFindingHeldAgainstFlickerDoesNotEscalateAfterItHasGone(t *testing.T) {
	var line timeline.Timeline
	fault := found(check.Timing{Grace: check.GraceSettle})
	line.Observe(start, fault)
	if got := line.Observe(at(60), found())[0].Sightings; len(got) != 0 {
		t.Fatalf("a finding that has never returned is held: %+v", got)
	}
	line.Observe(at(70), fault)
	line.Observe(at(115), found())

	held := line.Observe(at(125), found())[0]
	grade := only(t, held).Grade(defaults, at(125))
	if grade.Severity != v1alpha1.SeverityInfo {
		t.Errorf("it went 5 seconds before its grace period ended, and is %s", grade.Severity)
	}
	wantTime(t, "GraceEnds", grade.GraceEnds, time.Time{})
	wantTime(t, "NextChange", held.NextChange, at(130))

	if got := line.Observe(at(130), found())[0].Sightings; len(got) != 0 {
		t.Errorf("it is still listed after the hold: %+v", got)
	}
}

func TestRestoreTakesClocksOnlyFromAValidStatus(t *testing.T) {
	for _, tc := range []struct {
		name       string
		validUntil *metav1.Time
		timing     check.Timing
		want       time.Time
	}{
		{"valid", timeline.Stamp(at(1)), check.Timing{}, at(-3600)},
		{"expired", timeline.Stamp(start), check.Timing{}, start},
		{"no expiry time", nil, check.Timing{}, start},
		{"evidence from before the status", timeline.Stamp(at(1)), check.Timing{Since: at(-90)}, at(-3600)},
		{"evidence from after the status", timeline.Stamp(at(1)), check.Timing{Since: at(-30)}, at(-30)},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var line timeline.Timeline
			line.Restore(&v1alpha1.UpgradeHealthStatus{
				LastCheckTime: timeline.Stamp(at(-60)), ValidUntil: tc.validUntil,
				Findings: []v1alpha1.Finding{{Reason: csvCheck.Reason, Object: csv, Since: timeline.Stamp(at(-3600))}},
			}, start)
			wantTime(t, "Since", only(t, line.Observe(start, found(tc.timing))...).Since, tc.want)
		})
	}
}

func TestSingleRunGivesGraceOnlyToWhatIsKnownToBeYoung(t *testing.T) {
	for _, tc := range []struct {
		name   string
		timing check.Timing
		want   v1alpha1.Severity
	}{
		{"unknown age", check.Timing{}, v1alpha1.SeverityError},
		{"young", check.Timing{Since: at(-30)}, v1alpha1.SeverityInfo},
		{"old", check.Timing{Since: at(-120)}, v1alpha1.SeverityError},
		{"young but may be older", check.Timing{Since: at(-30), MayBeOlder: true}, v1alpha1.SeverityError},
		{"on a young object", check.Timing{NotBefore: at(-30)}, v1alpha1.SeverityInfo},
		{"on an old object", check.Timing{NotBefore: at(-120)}, v1alpha1.SeverityError},
	} {
		t.Run(tc.name, func(t *testing.T) {
			tc.timing.Grace = check.GraceSettle
			if got := only(t, timeline.Once(found(tc.timing), start)).Grade(defaults, start).Severity; got != tc.want {
				t.Errorf("got %s, want %s", got, tc.want)
			}
		})
	}
}

func TestLevelClockSurvivesARestartAndAnUnreadableInput(t *testing.T) {
	c := fixture.New(start)
	c.Platform()
	c.StartUpdate(fixture.NewVersion, time.Hour)
	c.Reach("dns", 20*time.Minute)
	observe := func(line *timeline.Timeline, unreadable ...snapshot.Declared) *v1alpha1.Update {
		t.Helper()
		u := line.Observe(start, check.Run(nil, c.Snapshot(unreadable...), nil, start))[0].Status
		if u == nil || u.Level != 70 || u.LevelStartTime == nil {
			t.Fatalf("got %+v, want a start time for level 70", u)
		}
		return u
	}
	var first, second timeline.Timeline
	written := observe(&first).DeepCopy()
	wantTime(t, "the estimate", written.LevelStartTime.Time, at(-1200))

	written.LevelStartTime = timeline.Stamp(at(-900))
	second.Restore(&v1alpha1.UpgradeHealthStatus{Update: written, LastCheckTime: timeline.Stamp(at(-60)), ValidUntil: timeline.Stamp(at(60))}, start)
	wantTime(t, "the restored start", observe(&second).LevelStartTime.Time, at(-900))
	wantTime(t, "the start while blind", observe(&second, snapshot.ClusterOperators).LevelStartTime.Time, at(-900))
}
