package cause_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/cause"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/timeline"
)

var now = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// A fault is an hour-old Error unless it says otherwise. Its goals are names, separated by spaces.
type fault struct {
	name, blocks, waitsOn string
	age                   time.Duration
	severity              v1alpha1.Severity
	list                  *check.List
	// depth above 0 makes it derived.
	depth int

	inGrace, ignored, each, residual, unwaivable bool
}

func goals(names string) (all []check.Goal) {
	for _, name := range strings.Fields(names) {
		all = append(all, check.Works(snapshot.Nodes.Ref("", name)))
	}
	return all
}

func (f fault) node() *cause.Node {
	source := &check.Finding{
		Check:  &check.Check{Reason: v1alpha1.ReasonCSVNotReady, Derived: f.depth > 0, Depth: f.depth},
		Object: snapshot.CSVs.Ref("team-a", f.name), Severity: cmp.Or(f.severity, v1alpha1.SeverityError), List: cmp.Or(f.list, check.OLMOperatorsFailing),
		Blocks: goals(f.blocks), WaitsOn: goals(f.waitsOn), WaitsOnEach: f.each, Residual: f.residual, Unwaivable: f.unwaivable,
	}
	grade := timeline.Grade{Listed: true, Severity: source.Severity, Since: now.Add(-cmp.Or(f.age, time.Hour))}
	if f.inGrace {
		grade.Severity, grade.GraceEnds = v1alpha1.SeverityInfo, now.Add(time.Minute)
	}
	return &cause.Node{Source: source, Grade: grade, Ignored: f.ignored}
}

func link(faults ...fault) []*cause.Node {
	var nodes []*cause.Node
	for _, f := range faults {
		nodes = append(nodes, f.node())
	}
	return cause.Link(nodes)
}

type verdicts map[string]string

func describe(nodes []*cause.Node) verdicts {
	all := verdicts{}
	for _, n := range nodes {
		s := string(n.Severity)
		if n.Ignored {
			s += ", ignored"
		}
		if n.Cause != nil {
			s += ", caused by " + n.Cause.Source.Object.Name
		}
		if n.Related != nil {
			s += ", related to " + n.Related.Source.Object.Name
		}
		all[n.Source.Object.Name] = s
	}
	return all
}

func TestLink(t *testing.T) {
	blocker, symptom := fault{name: "a", blocks: "x"}, fault{name: "s", waitsOn: "x"}
	ignored := fault{name: "a", blocks: "x", ignored: true}
	for _, tc := range []struct {
		name   string
		faults []fault
		want   verdicts
	}{
		{"a symptom is tied to the blocker of its goal", []fault{symptom, blocker},
			verdicts{"a": "Error", "s": "Error, caused by a"}},
		{"a blocker of another goal explains nothing", []fault{symptom, {name: "a", blocks: "y"}},
			verdicts{"a": "Error", "s": "Error"}},
		{"a cause can be a symptom too", []fault{symptom, {name: "a", blocks: "x", waitsOn: "y"}, {name: "b", blocks: "y"}},
			verdicts{"b": "Error", "a": "Error, caused by b", "s": "Error, caused by a"}},
		{"a finding is not its own cause", []fault{{name: "a", blocks: "x", waitsOn: "x"}},
			verdicts{"a": "Error"}},
		{"a symptom shares the grace of a cause of its own age", []fault{symptom, {name: "a", blocks: "x", inGrace: true}},
			verdicts{"a": "Info", "s": "Info, caused by a"}},
		{"a new blocker in grace does not soften an old Error", []fault{symptom, {name: "a", blocks: "x", inGrace: true, age: time.Minute}},
			verdicts{"a": "Info", "s": "Error, related to a"}},
		{"a new blocker in grace does not erase an old residual Error", []fault{{name: "s", waitsOn: "x", residual: true}, {name: "a", blocks: "x", inGrace: true, age: time.Minute}},
			verdicts{"a": "Info", "s": "Error, related to a"}},
		{"a residual finding that is explained is dropped", []fault{{name: "s", waitsOn: "x", residual: true}, blocker},
			verdicts{"a": "Error"}},
		{"a Warning does not stand in for an Error", []fault{symptom, {name: "a", blocks: "x", severity: v1alpha1.SeverityWarning}},
			verdicts{"a": "Warning", "s": "Error, related to a"}},
		{"a failing ClusterOperator keeps its severity", []fault{{name: "s", waitsOn: "x", list: check.ClusterOperatorsFailing}, {name: "a", blocks: "x", inGrace: true}},
			verdicts{"a": "Info", "s": "Error, related to a"}},
		{"ignoring a cause ignores its symptom", []fault{symptom, ignored},
			verdicts{"a": "Error, ignored", "s": "Error, ignored, caused by a"}},
		{"ignoring a new cause does not waive an old Error", []fault{symptom, {name: "a", blocks: "x", ignored: true, age: time.Minute}},
			verdicts{"a": "Error, ignored", "s": "Error, related to a"}},
		{"ignoring one cause does not hide another", []fault{{name: "s", waitsOn: "x y"}, ignored, {name: "b", blocks: "y"}},
			verdicts{"a": "Error, ignored", "b": "Error", "s": "Error, caused by b"}},
		{"ignoring a cause does not waive an unwaivable finding", []fault{{name: "s", waitsOn: "x", unwaivable: true}, ignored},
			verdicts{"a": "Error, ignored", "s": "Error, related to a"}},
		{"ignoring a cause does not waive a blocker of the next update", []fault{{name: "s", waitsOn: "x", list: check.NextUpdateBlocked}, ignored},
			verdicts{"a": "Error, ignored", "s": "Error, related to a"}},
		{"a report of two faults is not explained by one", []fault{{name: "s", waitsOn: "x y", each: true}, ignored},
			verdicts{"a": "Error, ignored", "s": "Error, related to a"}},
		{"a report of two faults is explained by both", []fault{{name: "s", waitsOn: "x y", each: true}, blocker, {name: "b", blocks: "y"}},
			verdicts{"a": "Error", "b": "Error", "s": "Error, caused by a"}},
		{"a derived finding that explains nothing is dropped", []fault{{name: "d", blocks: "y", depth: 1}, symptom},
			verdicts{"s": "Error"}},
		{"a derived cause never delays an Error", []fault{{name: "d", blocks: "x", depth: 1, inGrace: true, age: time.Second}, symptom},
			verdicts{"d": "Error", "s": "Error, caused by d"}},
		{"a derived cause never hastens an Error", []fault{{name: "d", blocks: "x", depth: 1}, {name: "s", waitsOn: "x", inGrace: true}},
			verdicts{"d": "Info", "s": "Info, caused by d"}},
		{"a derived cause never undoes an ignore rule", []fault{{name: "d", blocks: "x", depth: 1}, {name: "s", waitsOn: "x", ignored: true}},
			verdicts{"d": "Error, ignored", "s": "Error, ignored, caused by d"}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if diff := gocmp.Diff(tc.want, describe(link(tc.faults...))); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func TestCycleHasExactlyOneRoot(t *testing.T) {
	for size := 2; size <= 5; size++ {
		var faults []fault
		for i := range size {
			faults = append(faults, fault{name: fmt.Sprint(i), blocks: fmt.Sprint(i), waitsOn: fmt.Sprint((i + 1) % size)})
		}
		nodes, roots := link(faults...), 0
		for _, n := range nodes {
			if n.Cause == nil {
				roots++
			}
		}
		if len(nodes) != size || roots != 1 {
			t.Errorf("a cycle of %d gave %v", size, describe(nodes))
		}
	}
}

// The order given breaks cycles and exact ties, so these clusters have neither.
func TestLinksDoNotDependOnOrder(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		oneIn := func(n int) bool { return random.IntN(n) == 0 }
		faults := make([]fault, 8)
		for i := range faults {
			f := fault{
				name: fmt.Sprint(i), blocks: fmt.Sprint(i / 2), age: time.Duration(1+random.IntN(8))*time.Minute + time.Duration(i)*time.Second,
				inGrace: oneIn(3), ignored: oneIn(5), each: oneIn(4), residual: oneIn(4),
			}
			if i >= 2 {
				f.waitsOn = fmt.Sprintf("%d %d", random.IntN(i/2), random.IntN(i/2))
			} else if oneIn(2) {
				f.depth = i + 1
			}
			faults[i] = f
		}
		want := describe(link(faults...))
		random.Shuffle(len(faults), func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
		if diff := gocmp.Diff(want, describe(link(faults...))); diff != "" {
			t.Fatalf("seed %d, -in order +shuffled:\n%s", seed, diff)
		}
	}
}

func TestBlockedNamespaceExplainsOnlyItsOwnSubscriptions(t *testing.T) {
	blocker, inside, outside := fault{name: "a"}.node(), fault{name: "inside"}.node(), fault{name: "outside"}.node()
	blocker.Source.Blocks = []check.Goal{check.Resolves("team-a")}
	inside.Source.WaitsOn = []check.Goal{check.Installs(snapshot.Subscriptions.Ref("team-a", "widget"))}
	outside.Source.WaitsOn = []check.Goal{check.Installs(snapshot.Subscriptions.Ref("team-b", "widget"))}
	want := verdicts{"a": "Error", "inside": "Error, caused by a", "outside": "Error"}
	if diff := gocmp.Diff(want, describe(cause.Link([]*cause.Node{blocker, inside, outside}))); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestReinstallWaitsEvenForAnIgnoredBlockerInGrace(t *testing.T) {
	reinstall, blocker, other := fault{name: "a"}.node(), fault{name: "b", ignored: true, inGrace: true}.node(), fault{name: "c"}.node()
	reinstall.Source.Remedy = []remedy.Step{remedy.Change("Delete the CSV", "the operator stops").Reinstalling()}
	blocker.Source.Blocks = []check.Goal{check.Reinstalls("team-a")}
	cause.Link([]*cause.Node{reinstall, blocker, other})
	if len(reinstall.FixFirst) != 1 || reinstall.FixFirst[0] != blocker {
		t.Errorf("FixFirst is %v, want b", describe(reinstall.FixFirst))
	}
	if len(other.FixFirst) != 0 {
		t.Errorf("a remedy that reinstalls nothing waits for %v", describe(other.FixFirst))
	}
}
