package drain_test

import (
	"slices"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	"upgradehealth.io/upgradehealth/internal/model/drain"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/test/fixture"
)

// scene has one pod on worker-0, under a PodDisruptionBudget that allows no eviction.
type scene struct {
	*fixture.Cluster
	budget *policyv1.PodDisruptionBudget
	pod    *corev1.Pod
}

func newScene() scene {
	c := fixture.New(time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC))
	c.Platform()
	budget := c.AddBudget("shop", "db", 1, 1, 1)
	return scene{c, budget, c.AddPod(budget, "worker-0")}
}

func (s scene) drains(unreadable ...snapshot.Declared) []*drain.Drain {
	return drain.All(s.Snapshot(unreadable...).View(s.Now))
}

func TestWhichNodesCountAsDraining(t *testing.T) {
	machine := func(metadata string) func(scene) {
		return func(s scene) {
			s.Cordon("worker-0", time.Hour)
			s.Node("worker-0").Annotations["machine.openshift.io/machine"] = "machines/m"
			s.AddYAML(`{apiVersion: machine.openshift.io/v1beta1, kind: Machine, metadata: {namespace: machines, name: m` + metadata + `}}`)
		}
	}
	clusterAPI := func(s scene) {
		s.Cordon("worker-0", time.Hour)
		s.Node("worker-0").Annotations["cluster.x-k8s.io/machine"] = "m"
	}
	for _, tc := range []struct {
		name string
		edit func(scene)
		want int
	}{
		{"only cordoned", func(s scene) { s.Cordon("worker-0", time.Hour) }, 0},
		{"draining for seconds", func(s scene) { s.Drain("worker-0", 59*time.Second) }, 0},
		{"draining for a minute", func(s scene) { s.Drain("worker-0", time.Minute) }, 1},
		{"drained and rebooting", func(s scene) {
			s.Drain("worker-0", time.Hour)
			s.Reboot("worker-0", time.Minute)
		}, 0},
		{"single node", func(s scene) {
			s.Drain("worker-0", time.Hour)
			s.Topology(configv1.SingleReplicaTopologyMode)
		}, 0},
		{"its Machine stays", machine(""), 0},
		{"its Machine is being deleted", machine(`, deletionTimestamp: "2026-03-01T11:00:00Z"`), 1},
		{"Cluster API, only held pods left", clusterAPI, 1},
		{"Cluster API, a pod that a drain would have taken", func(s scene) {
			clusterAPI(s)
			s.Remove(s.budget)
		}, 0},
	} {
		t.Run(tc.name, func(t *testing.T) {
			s := newScene()
			tc.edit(s)
			if got := len(s.drains()); got != tc.want {
				t.Errorf("got %d drains, want %d", got, tc.want)
			}
		})
	}
}

func TestPodIsHeldWhenTheEvictionAPIWouldRefuse(t *testing.T) {
	unready := func(s scene, healthy int32) {
		s.pod.Status.Conditions[0].Status = corev1.ConditionFalse
		s.budget.Status.CurrentHealthy = healthy
	}
	for _, tc := range []struct {
		name   string
		edit   func(scene)
		heldBy []string
		others int
	}{
		{"no disruption allowed", func(scene) {}, []string{"db"}, 0},
		{"one allowed", func(s scene) { s.budget.Status.DisruptionsAllowed = 1 }, nil, 1},
		{"other labels", func(s scene) { s.pod.Labels = map[string]string{"app": "web"} }, nil, 1},
		{"other namespace", func(s scene) { s.budget.Namespace = "bank" }, nil, 1},
		{"empty selector", func(s scene) { s.budget.Spec.Selector.MatchLabels = nil }, []string{"db"}, 0},
		{"no selector", func(s scene) { s.budget.Spec.Selector = nil }, nil, 1},
		{"two budgets that both allow it", func(s scene) {
			s.budget.Status.DisruptionsAllowed = 2
			s.AddBudget("shop", "second", 1, 2, 2).Spec.Selector = s.budget.Spec.Selector
		}, []string{"second", "db"}, 0},
		{"pending", func(s scene) { s.pod.Status.Phase = corev1.PodPending }, nil, 1},
		{"unready, budget not met", func(s scene) { unready(s, 0) }, []string{"db"}, 0},
		{"unready, budget met without it", func(s scene) { unready(s, 1) }, nil, 1},
		{"unready, AlwaysAllow", func(s scene) {
			unready(s, 0)
			s.budget.Spec.UnhealthyPodEvictionPolicy = new(policyv1.AlwaysAllow)
		}, nil, 1},
		{"DaemonSet pod", func(s scene) { s.pod.OwnerReferences = fixture.Owner("apps/v1", "DaemonSet", "agent") }, nil, 0},
		{"finished", func(s scene) { s.pod.Status.Phase = corev1.PodSucceeded }, nil, 0},
		{"on another node", func(s scene) { s.pod.Spec.NodeName = "worker-1" }, nil, 0},
	} {
		t.Run(tc.name, func(t *testing.T) {
			s := newScene()
			s.Drain("worker-0", time.Hour)
			tc.edit(s)
			drains := s.drains()
			if len(drains) != 1 {
				t.Fatalf("got %d drains", len(drains))
			}
			var heldBy []string
			for _, held := range drains[0].Held {
				heldBy = append(heldBy, snapshot.Names(held.Budgets)...)
			}
			if !slices.Equal(heldBy, tc.heldBy) || len(drains[0].Others) != tc.others {
				t.Errorf("held by %v with %d others, want %v with %d", heldBy, len(drains[0].Others), tc.heldBy, tc.others)
			}
		})
	}
}

func TestPodIsNotCalledFreeWhileBudgetsAreUnreadable(t *testing.T) {
	s := newScene()
	s.Drain("worker-0", time.Hour)
	drains := s.drains(snapshot.PodDisruptionBudgets)
	if len(drains) != 1 || len(drains[0].Held)+len(drains[0].Others) != 0 {
		t.Errorf("got %+v, want one drain that says nothing of its pods", drains)
	}
}
