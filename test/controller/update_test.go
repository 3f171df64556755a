package controller_test

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/test/cases"
	"upgradehealth.io/upgradehealth/test/fixture"
)

// beginUpdate starts an update 29 minutes ago, so that an operator's clock would soon run out if it ran from then.
func (w *world) beginUpdate() {
	w.Helper()
	w.Platform()
	w.StartUpdate(fixture.NewVersion, 29*time.Minute)
	w.Bump("config-operator")
	w.OperatorSays("config-operator", "Progressing", "False", "", 10*time.Minute, "")
	w.apply()
}

// finishLevel waits for a level's turn and then moves its operators on, except for a frozen one.
func (w *world) finishLevel(level []string, frozen string) {
	w.Helper()
	w.await(func(s *status) bool { return s.Update != nil && slices.Equal(s.Update.Updating, level) })
	var changed []client.Object
	for _, name := range level {
		if name != frozen {
			w.Bump(name)
			changed = append(changed, w.Operator(name))
		}
	}
	w.apply(changed...)
}

// rebootNode takes a node through its update. Operators blip meanwhile.
func (w *world) rebootNode(name, pool string) {
	w.Helper()
	w.Now = time.Now()
	w.Drain(name, 0)
	w.apply(w.Node(name))
	w.Reboot(name, 0)
	w.OperatorSays("etcd", "Degraded", "True", "", 0, fmt.Sprintf("node %q not ready", name))
	w.apply(w.Node(name), w.Operator("etcd"))
	w.await(func(s *status) bool { return slices.Contains(cases.Labels(s), "Info NodeNotReady Node/"+name) })
	w.Return(name, 0)
	w.OperatorSays("etcd", "Degraded", "False", "", 0, "")
	w.apply(w.Node(name), w.Operator("etcd"), w.Pool(pool))
}

func TestAHealthyUpdateIsNeverDegradedAndWaitOutlastsTheWorkers(t *testing.T) {
	w := newWorld(t)
	w.beginUpdate()
	written := w.record()
	w.start()
	w.await(progressing)
	waited := make(chan error, 1)
	go func() {
		_, err := w.Server.Run(t.Context(), "wait", "--for=condition=Ready", "upgradehealth/cluster", "--timeout=10m")
		waited <- err
	}()

	last := len(fixture.Levels) - 1
	for _, level := range fixture.Levels[1:last] {
		w.finishLevel(level, "")
	}
	w.Rollout("master", 0)
	w.Rollout("worker", 0)
	w.apply(w.Pool("master"), w.Pool("worker"))
	for i := range 3 {
		w.rebootNode(fmt.Sprint("master-", i), "master")
	}
	w.finishLevel(fixture.Levels[last], "")
	w.FinishUpdate(0)
	w.apply(w.Version())
	for i := range 3 {
		if len(waited) > 0 {
			t.Fatalf("wait returned with workers to go: %v", <-waited)
		}
		w.rebootNode(fmt.Sprint("worker-", i), "worker")
	}
	w.must(<-waited)

	if s := w.await(healthy); s.Update != nil || len(s.Findings) > 0 {
		t.Errorf("left over: %+v %v", s.Update, cases.Labels(s))
	}
	for _, object := range written() {
		if s := object.Status; s.State != v1alpha1.StateProgressing && s.State != v1alpha1.StateHealthy {
			t.Errorf("%s: %s", s.State, s.Summary)
		}
		for _, rule := range cases.BrokenRules(object) {
			t.Error(rule)
		}
	}
}

func TestAFrozenOperatorIsNamedAloneAndItsClockSurvivesARestart(t *testing.T) {
	w := newWorld(t)
	w.beginUpdate()
	controller := w.start()
	for _, level := range fixture.Levels[1:7] {
		w.finishLevel(level, "monitoring")
	}
	before := w.await(func(s *status) bool { return slices.Equal(s.Update.Updating, []string{"monitoring"}) })
	if turn := before.Update.LevelStartTime; turn.Time.Before(w.Now) || len(before.Findings) > 0 {
		t.Errorf("its turn is said to have come at %s, before the controller saw it come; findings: %v", turn, cases.Labels(before))
	}

	controller.End(os.Kill)
	w.setSpec("cluster", `{"gracePeriods":{"update":"5s"}}`)
	w.start()
	after := w.await(degraded)
	if !slices.Equal(cases.Labels(after), []string{"Error ClusterOperatorStuck ClusterOperator/monitoring"}) || !after.Findings[0].Since.Equal(before.Update.LevelStartTime) {
		t.Errorf("got %+v, want monitoring stuck since %s", after.Findings, before.Update.LevelStartTime)
	}
}
