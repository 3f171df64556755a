package update_test

import (
	"slices"
	"testing"
	"time"

	"github.com/blang/semver/v4"
	"k8s.io/apimachinery/pkg/util/intstr"

	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/test/fixture"
)

var now = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func progress(edit func(*fixture.Cluster)) *update.Progress {
	c := fixture.New(now)
	c.Platform()
	edit(c)
	return update.NewProgress(c.Snapshot().View(now))
}

func TestStageFollowsTheHistory(t *testing.T) {
	for _, tc := range []struct {
		name                       string
		edit                       func(*fixture.Cluster)
		stage                      update.Stage
		from, requested, abandoned string
	}{
		{"at rest", func(*fixture.Cluster) {}, update.AtRest, "", "", ""},
		{"first install", func(c *fixture.Cluster) { c.Version().Status.History[0].State = "Partial" }, update.Installing, "", "", ""},
		{"requested", func(c *fixture.Cluster) { c.Request(fixture.NewVersion) }, update.AtRest, "", fixture.NewVersion, ""},
		{"accepted", func(c *fixture.Cluster) { c.StartUpdate(fixture.NewVersion, time.Hour) }, update.Updating, fixture.OldVersion, "", ""},
		{"retargeted", func(c *fixture.Cluster) {
			c.StartUpdate("4.20.9", 2*time.Hour)
			c.StartUpdate(fixture.NewVersion, time.Hour)
		}, update.Updating, fixture.OldVersion, "", "4.20.9"},
		{"finished", func(c *fixture.Cluster) {
			c.StartUpdate(fixture.NewVersion, time.Hour)
			c.FinishUpdate(time.Minute)
		}, update.AtRest, fixture.OldVersion, "", ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			p := progress(tc.edit)
			if p.Stage != tc.stage || p.From != tc.from || p.Requested != tc.requested || p.Abandoned != tc.abandoned {
				t.Errorf("got stage %d, from %q, requested %q, abandoned %q", p.Stage, p.From, p.Requested, p.Abandoned)
			}
		})
	}
}

func TestOnlyTheLowestLevelThatIsBehindHasItsTurn(t *testing.T) {
	p := progress(func(c *fixture.Cluster) {
		c.AddOperator("aro", "v20260101")
		c.StartUpdate(fixture.NewVersion, time.Hour)
		c.Reach("dns", 20*time.Minute)
	})
	if got := snapshot.Names(p.Updating); !slices.Equal(got, []string{"dns", "network"}) {
		t.Errorf("updating: %v", got)
	}
	if got := snapshot.Names(p.Waiting); !slices.Equal(got, []string{update.MachineConfig}) {
		t.Errorf("waiting: %v", got)
	}
	if p.Turn.Level != 70 || !p.Turn.Estimate.Equal(now.Add(-20*time.Minute)) {
		t.Errorf("the turn is %+v, want level 70 since the level below finished", p.Turn)
	}
}

func TestFailingLowerOperatorHoldsATurnThatHasNotStarted(t *testing.T) {
	for _, tc := range []struct {
		name string
		edit func(*fixture.Cluster)
		want []string
	}{
		{"not started", func(*fixture.Cluster) {}, []string{"etcd"}},
		{"a peer has finished", func(c *fixture.Cluster) { c.Bump("network") }, nil},
		{"progressing since its turn came", func(c *fixture.Cluster) { c.OperatorSays("dns", "Progressing", "True", "Rolling", time.Minute, "") }, nil},
		{"progressing since before its turn", func(c *fixture.Cluster) { c.OperatorSays("dns", "Progressing", "True", "Rolling", 40*time.Minute, "") }, []string{"etcd"}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			p := progress(func(c *fixture.Cluster) {
				c.StartUpdate(fixture.NewVersion, time.Hour)
				c.Reach("dns", 20*time.Minute)
				c.OperatorSays("etcd", "Degraded", "True", "Unhealthy", 30*time.Minute, "a member is down")
				tc.edit(c)
			})
			if !slices.Equal(p.Turn.HeldBy, tc.want) {
				t.Errorf("held by %v, want %v", p.Turn.HeldBy, tc.want)
			}
		})
	}
}

func TestPoolRollsOnlyWhileNodesLackItsConfiguration(t *testing.T) {
	for _, tc := range []struct {
		name            string
		edit            func(*fixture.Cluster)
		rolling         bool
		remaining, idle int
	}{
		{"at rest", func(*fixture.Cluster) {}, false, 0, 0},
		{"a cordon turns Updating True", func(c *fixture.Cluster) {
			c.Cordon("worker-0", time.Hour)
			c.PoolSays("worker", "Updating", "True", time.Hour, "")
		}, false, 0, 1},
		{"one node drains", func(c *fixture.Cluster) {
			c.Rollout("worker", time.Hour)
			c.Drain("worker-0", time.Minute)
		}, true, 2, 0},
		{"paused", func(c *fixture.Cluster) {
			c.Rollout("worker", time.Hour)
			c.Pool("worker").Spec.Paused = true
		}, false, 3, 0},
	} {
		t.Run(tc.name, func(t *testing.T) {
			pool := snapshot.Named(progress(tc.edit).Pools, "worker")
			if pool.Rolling() != tc.rolling || pool.Remaining != tc.remaining || len(pool.Idle(new(snapshot.Snapshot).View(time.Time{}))) != tc.idle {
				t.Errorf("got rolling=%v, %d remaining, %d idle", pool.Rolling(), pool.Remaining, len(pool.Idle(new(snapshot.Snapshot).View(time.Time{}))))
			}
		})
	}
}

func TestNodeBelongsToMasterThenACustomPoolThenWorker(t *testing.T) {
	p := progress(func(c *fixture.Cluster) {
		c.AddPool("infra")
		c.AddPool("gpu")
	})
	for _, tc := range []struct {
		roles    []string
		os, want string
	}{
		{[]string{"worker"}, "linux", "worker"},
		{[]string{"worker", "infra"}, "linux", "infra"},
		{[]string{"worker", "infra", "master"}, "linux", "master"},
		{[]string{"worker", "infra", "gpu"}, "linux", ""},
		{[]string{"worker"}, "windows", ""},
	} {
		node := &snapshot.Node{Meta: snapshot.Meta{Labels: map[string]string{"kubernetes.io/os": tc.os}}}
		for _, role := range tc.roles {
			node.Labels["node-role.kubernetes.io/"+role] = ""
		}
		got := ""
		if pool := p.PoolOf(node); pool != nil {
			got = pool.Name
		}
		if got != tc.want {
			t.Errorf("%s %v is in %q, want %q", tc.os, tc.roles, got, tc.want)
		}
	}
}

func TestSlotsRoundDownButNeverToZero(t *testing.T) {
	for value, want := range map[string]int{"3": 3, "0": 1, "25%": 2, "5%": 1, "many": 1} {
		pool := &update.Pool{MachineConfigPool: &snapshot.MachineConfigPool{Machines: 10, MaxUnavailable: new(intstr.Parse(value))}}
		if got := pool.Slots(); got != want {
			t.Errorf("maxUnavailable %s gives %d, want %d", value, got, want)
		}
	}
}

func TestUpdateMayNotSkipAMinorRelease(t *testing.T) {
	minor := func(s string) update.Minor { return update.MinorOf(semver.MustParse(s + ".0")) }
	for _, tc := range []struct {
		from, to string
		skips    bool
	}{
		{"4.9", "4.10", false}, {"4.20", "4.20", false}, {"4.20", "4.22", true}, {"4.21", "5.0", true},
		{"4.22", "5.0", false}, {"4.23", "5.0", false}, {"4.23", "5.1", true}, {"5.0", "5.1", false},
	} {
		if got := minor(tc.from).Skips(minor(tc.to)); got != tc.skips {
			t.Errorf("%s to %s: Skips is %v", tc.from, tc.to, got)
		}
	}
}

func TestAnUnknownOperatorHasATurnOnlyIfItBelongsToTheRelease(t *testing.T) {
	for _, fromRelease := range []bool{true, false} {
		co := &snapshot.ClusterOperator{Meta: snapshot.Meta{Name: "novel"}, FromRelease: fromRelease}
		if level := update.Level(co); (level != 0) != fromRelease {
			t.Errorf("from the release: %t; level %d", fromRelease, level)
		}
	}
}
