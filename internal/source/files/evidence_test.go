package files_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/files"
	"upgradehealth.io/upgradehealth/test/cases"
)

func pod(namespace, name string) string {
	return "apiVersion: v1\nkind: Pod\nmetadata:\n  name: " + name + "\n  namespace: " + namespace + "\nspec:\n  nodeName: a\nstatus:\n  phase: Running\n"
}

func gatherWith(more map[string]string) tree {
	content := healthy(cases.Noon, "elm").MustGather()
	for name, data := range more {
		content[image+name] = []byte(data)
	}
	return content
}

func TestEvidenceIsAnsweredFromAMustGatherAndIsCompleteOnlyWhereItWasInspected(t *testing.T) {
	event := func(name, eventType string) string {
		return "apiVersion: v1\nkind: Event\nmetadata:\n  name: " + name + "\n  namespace: north\ntype: " + eventType + "\n"
	}
	content := gatherWith(map[string]string{
		"namespaces/north/core/pods.yaml":    listOf(pod("north", "web"), pod("north", "db")),
		"namespaces/north/pods/web/web.yaml": pod("north", "web"),
		"namespaces/north/core/events.yaml":  listOf(event("fine", "Normal"), event("bad", "Warning")),
		"namespaces/north/north.yaml":        "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: north\n",
		"namespaces/empty/core/pods.yaml":    "apiVersion: v1\nitems: []\nkind: PodList\n",
		"namespaces/broken/core/pods.yaml":   "apiVersion: v1\nitems: [\n",
	})
	eachPacking(t, content, func(t *testing.T, result *files.Result) {
		v := result.Snapshot.View(cases.Noon)
		for namespace, want := range map[string]struct {
			pods     int
			complete bool
		}{"north": {2, true}, "empty": {0, true}, "broken": {0, false}, "elsewhere": {0, false}} {
			if pods, complete := snapshot.Pods.Ask(v, snapshot.Query{Namespace: namespace}); len(pods) != want.pods || complete != want.complete {
				t.Errorf("%s: got %d pods, complete %t", namespace, len(pods), complete)
			}
		}
		if pods, _ := snapshot.Pods.Ask(v, snapshot.Query{Node: "a"}); len(pods) != 2 {
			t.Errorf("got %d pods on the node", len(pods))
		}
		if events, _ := snapshot.Events.Ask(v, snapshot.Query{Namespace: "north"}); !slices.Equal(snapshot.Names(events), []string{"bad"}) {
			t.Errorf("got events %q", snapshot.Names(events))
		}
		if snapshot.Namespaces.Get(v, "", "north") == nil {
			t.Error("the Namespace is missing")
		}
	})
}

func TestOnlyTheEndOfALogIsKept(t *testing.T) {
	const stamp = "2026-03-01T11:00:00.123456789Z "
	content := gatherWith(map[string]string{
		"namespaces/north/pods/web/app/app/logs/current.log":           strings.Repeat(stamp+"all is well\n", 5000) + stamp + "the end\n",
		"namespaces/north/pods/web/app/app/logs/previous.log":          stamp + "panic: no disk\n",
		"namespaces/north/pods/web/app/app/logs/previous.insecure.log": "",
		"namespaces/north/pods/db/app/app/logs/current.log":            "another pod\n",
	})
	eachPacking(t, content, func(t *testing.T, result *files.Result) {
		logs, _ := snapshot.ContainerLogs.Ask(result.Snapshot.View(cases.Noon), snapshot.Query{Namespace: "north", Name: "web"})
		if len(logs) != 2 {
			t.Fatalf("got %d logs", len(logs))
		}
		if tail := logs[0].Tail; len(tail) > 16<<10 || !strings.HasPrefix(tail, "all is well\n") || !strings.HasSuffix(tail, "\nthe end\n") {
			t.Errorf("got %d bytes: %.40q", len(tail), tail)
		}
		if log := logs[1]; !log.Previous || log.Container != "app" || log.Tail != "panic: no disk\n" || log.Path != "namespaces/north/pods/web/app/app/logs/previous.log" {
			t.Errorf("got %+v", log)
		}
	})
}

func TestAnInsightsArchiveHasOnlyASelectionOfPods(t *testing.T) {
	content := tree{
		"config/node/a.json":                         []byte(`{"metadata":{"name":"a"},"status":{"phase":"Running"}}`),
		"config/pod/north/web.json":                  []byte(`{"metadata":{"name":"web","namespace":"north"},"status":{"phase":"Pending"}}`),
		"config/pod/north/logs/web/app_previous.log": []byte("panic: no disk\n"),
	}
	eachPacking(t, content, func(t *testing.T, result *files.Result) {
		v := result.Snapshot.View(cases.Noon)
		if pods, complete := snapshot.Pods.Ask(v, snapshot.Query{Namespace: "north"}); len(pods) != 1 || complete {
			t.Errorf("got %d pods, complete %t", len(pods), complete)
		}
		if logs, _ := snapshot.ContainerLogs.Ask(v, snapshot.Query{Namespace: "north", Name: "web"}); len(logs) != 1 || !logs[0].Previous || logs[0].Container != "app" {
			t.Errorf("got %+v", logs)
		}
	})
}

func TestEtcdInfoNamesTheMembersThatAreSick(t *testing.T) {
	content := gatherWith(map[string]string{
		"etcd_info/endpoint_health.json": `{"level":"warn","msg":"retrying"}` + "\n" +
			`[{"endpoint":"https://a:2379","health":true},{"endpoint":"https://b:2379","health":false,"error":"connection refused"},` +
			`{"endpoint":"https://c:2379","health":true},{"endpoint":"unixs://a:0","health":false,"error":"timeout"}]` + "\nError: unhealthy cluster\n",
		"etcd_info/member_list.json": `{"members":[{"ID":1,"name":"m-a","clientURLs":["https://a:2379","unixs://a:0"]},` +
			`{"ID":2,"name":"m-b","clientURLs":["https://b:2379"]},{"ID":18446744073709551615,"name":"m-c","clientURLs":["https://c:2379"]}]}`,
		"etcd_info/alarm_list.json": `{"alarms":[{"memberID":18446744073709551615,"alarm":1}]}`,
	})
	eachPacking(t, content, func(t *testing.T, result *files.Result) {
		endpoints, _ := snapshot.EtcdEndpoints.Ask(result.Snapshot.View(cases.Noon), snapshot.Query{})
		var got []string
		for _, e := range endpoints {
			got = append(got, e.Member+": "+e.Problem)
		}
		if diff := cmp.Diff([]string{"m-a: ", "m-b: connection refused", "m-c: alarm NOSPACE"}, got); diff != "" {
			t.Error(diff)
		}
	})
}

func TestADrainIsExplainedFromTheControllersLog(t *testing.T) {
	c := healthy(cases.Noon, "elm")
	c.Rollout("worker", 2*time.Hour)
	c.Drain("worker-0", 90*time.Minute)
	c.Degrade("worker-0", "failed to drain node: worker-0 after 1 hour. Please see machine-config-controller logs for more information")
	content := c.MustGather()
	content[image+"namespaces/openshift-machine-config-operator/pods/mcc/machine-config-controller/machine-config-controller/logs/current.log"] = []byte(
		`E0301 error when evicting pods/"ledger-0" -n "bank" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.` + "\n" +
			`I0301 node worker-0: Drain failed. Error: error when evicting pods/"ledger-0" -n "bank": global timeout reached: 1m30s` + "\n" +
			strings.Repeat("I0301 nothing to do for pool master\n", 2000))
	eachPacking(t, content, func(t *testing.T, result *files.Result) {
		var messages string
		for _, f := range judge(result.Snapshot).Findings {
			messages += f.Message
		}
		if !matches("bank/ledger-0: Cannot evict", messages) {
			t.Errorf("got %s", messages)
		}
	})
}

func TestStepsThatReadNameTheirFileInAMustGather(t *testing.T) {
	eachPacking(t, sample().MustGather(), func(t *testing.T, result *files.Result) {
		var remedies string
		for _, f := range judge(result.Snapshot).Findings {
			remedies += f.Remedy + "\n"
		}
		if !matches(`\(saved in (cluster-scoped-resources|namespaces)/\S+`, remedies) {
			t.Errorf("got %s", remedies)
		}
	})
}
