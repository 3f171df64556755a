package workload_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/model/workload"
	"upgradehealth.io/upgradehealth/test/fixture"
)

const (
	anHourAgo  = `"2026-03-01T11:00:00Z"`
	aMinuteAgo = `"2026-03-01T11:59:00Z"`
)

func cluster(objects ...string) *fixture.Cluster {
	c := fixture.New(time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC))
	c.AddPool("worker")
	c.AddNode("up", "worker")
	c.AddNode("down", "worker")
	c.NodeReady("down", "Unknown", time.Hour)
	for _, object := range objects {
		c.AddYAML(object)
	}
	return c
}

// pod returns an hour-old pod of a Deployment.
func pod(deployment, node, status string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: %[1]s-1-%[2]s, creationTimestamp: %[4]s,
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: %[1]s-1, controller: true}]},
  spec: {nodeName: %[2]s, containers: [{name: app, image: app}]}, status: {%[3]s}}`, deployment, node, status, anHourAgo)
}

func container(fields string) string {
	return `phase: Running, containerStatuses: [{name: app, ` + fields + `}]`
}

func waiting(reason string) string { return container(`state: {waiting: {reason: ` + reason + `}}`) }

func crashLoop(exit string) string {
	return container(`state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {` + exit + `}}`)
}

func restarted(times int, at string) string {
	return container(fmt.Sprintf(`ready: true, restartCount: %d, state: {running: {}}, lastState: {terminated: {exitCode: 1, finishedAt: %s}}`, times, at))
}

func event(reason, message, at string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Event, metadata: {namespace: shop, name: e}, type: Warning,
  involvedObject: {kind: Pod, name: web-1-up}, reason: %s, message: %q, lastTimestamp: %s}`, reason, message, at)
}

func deployment(name, spec, status string) string {
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: %s}, spec: {%s}, status: {%s}}`, name, spec, status)
}

func TestInvestigateNamesTheProblem(t *testing.T) {
	const none workload.Problem = 0
	web := func(status string, more ...string) []string { return append(more, pod("web", "up", status)) }
	unreadySince := func(at string) string {
		return container(`state: {running: {}}`) + `, conditions: [{type: Ready, status: "False", lastTransitionTime: ` + at + `}]`
	}
	for _, tc := range []struct {
		name    string
		objects []string
		want    workload.Problem
	}{
		{"ready", web(container(`ready: true`)), none},
		{"image pull", web(waiting("ErrImagePull")), workload.ImagePull},
		{"bad configuration", web(waiting("CreateContainerConfigError")), workload.BadConfiguration},
		{"crash", web(crashLoop(`exitCode: 1`)), workload.Crash},
		{"out of memory", web(crashLoop(`exitCode: 137, reason: OOMKilled`)), workload.OutOfMemory},
		{"killed by its liveness probe", web(crashLoop(`exitCode: 137`), event("Unhealthy", "Liveness probe failed", aMinuteAgo)), workload.Probe},
		{"a readiness probe kills nothing", web(crashLoop(`exitCode: 137`), event("Unhealthy", "Readiness probe failed", aMinuteAgo)), workload.Crash},
		{"ready between two crashes", web(restarted(3, aMinuteAgo)), workload.Crash},
		{"crashed twice", web(restarted(2, aMinuteAgo)), none},
		{"crashed long ago", web(restarted(30, anHourAgo)), none},
		{"unready for a minute", web(unreadySince(aMinuteAgo)), none},
		{"unready for an hour", web(unreadySince(anHourAgo)), workload.NotReady},
		{"unschedulable", web(`phase: Pending, conditions: [{type: PodScheduled, status: "False"}]`), workload.Unschedulable},
		{"volume", web(`phase: Pending`, event("FailedMount", "MountVolume.SetUp failed", aMinuteAgo)), workload.Volume},
		{"sandbox", web(`phase: Pending`, event("FailedCreatePodSandBox", "no network", aMinuteAgo)), workload.Sandbox},
		{"an Event of an earlier pod of its name", web(`phase: Pending`, event("FailedMount", "MountVolume.SetUp failed", `"2026-03-01T10:00:00Z"`)), workload.Creating},
		{"evicted and not replaced", web(`phase: Failed, reason: Evicted`), workload.Rejected},
		{"stale status on a dead node", []string{pod("web", "down", crashLoop(`exitCode: 1`))}, workload.NodeDown},
		{"a crash on a live node outranks a dead node", web(crashLoop(`exitCode: 1`), pod("web", "down", waiting("ErrImagePull"))), workload.Crash},
		{"scaled to zero", []string{deployment("web", `replicas: 0`, "")}, workload.ScaledToZero},
		{"paused", []string{deployment("web", `replicas: 1, paused: true`, "")}, workload.Paused},
		{"refused", []string{deployment("web", `replicas: 1`, `conditions: [{type: ReplicaFailure, status: "True"}]`)}, workload.Refused},
		{"another workload fails", []string{pod("db", "up", waiting("ErrImagePull"))}, none},
	} {
		t.Run(tc.name, func(t *testing.T) {
			c := cluster(tc.objects...)
			search := workload.Search{Workloads: []v1alpha1.ObjectReference{workload.Ref("deployment", "shop", "web")}}
			got := none
			for _, f := range workload.Investigate(c.Snapshot().View(c.Now), search) {
				got = f.Problem
			}
			if got != tc.want {
				t.Errorf("got problem %d, want %d", got, tc.want)
			}
		})
	}
}

func TestSearchLooksOnlyWhereItPoints(t *testing.T) {
	c := cluster(
		pod("web", "up", crashLoop(`exitCode: 1`)), pod("db", "up", waiting("ErrImagePull")), pod("etcd-guard", "up", crashLoop(`exitCode: 1`)),
		deployment("idle", `replicas: 0`, ""), deployment("shop-operator", `replicas: 0`, ""))
	shop := []string{"shop"}
	for _, tc := range []struct {
		name   string
		search workload.Search
		want   []string
	}{
		{"a namespace, without guards and idle Deployments", workload.Search{Namespaces: shop}, []string{"shop-operator", "db", "web"}},
		{"a prefix", workload.Search{Namespaces: shop, Prefixes: []string{"we"}}, []string{"web"}},
		{"another node", workload.Search{Namespaces: shop, Node: "down"}, nil},
		{"another namespace", workload.Search{Namespaces: []string{"bank"}}, nil},
		{"a named workload that fails ends the search", workload.Search{Namespaces: shop, Workloads: []v1alpha1.ObjectReference{workload.Ref("Deployment", "shop", "web")}}, []string{"web"}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var got []string
			for _, f := range workload.Investigate(c.Snapshot().View(c.Now), tc.search) {
				got = append(got, f.Object.Name)
			}
			if !slices.Equal(got, tc.want) {
				t.Errorf("got %v, want %v", got, tc.want)
			}
		})
	}
}

func TestAWorkloadThatHasNoPodsYetHasNotFailed(t *testing.T) {
	c := cluster(deployment("web", "replicas: 1", ""))
	view := c.Snapshot().View(c.Now)
	view.Allow(workload.Inputs)
	if failures := workload.Investigate(view, workload.Search{Namespaces: []string{"shop"}}); len(failures) > 0 {
		t.Errorf("got %+v", failures[0])
	}
}
