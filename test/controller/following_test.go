package controller_test

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/test/fixture"
	"upgradehealth.io/upgradehealth/test/server"
)

func TestStatusEventsAndMetricsFollowBreakingAndMending(t *testing.T) {
	w := newWorld(t)
	op := w.twoFaults()
	probes := w.freeAddress()
	controller, scrape := w.startWithMetrics("--leader-elect", "--health-probe-bind-address", probes)
	w.await(causesAre(dnsLabel, ghostLabel))

	table := w.kubectl("get", "uh")
	if !regexp.MustCompile(`^NAME +STATE +FAILING +ORPHANED +MISMATCHED +CHECKED +SUMMARY\ncluster +Degraded +1 +1 +0 +\w+ +Errors: 1 degraded operator`).MatchString(table) {
		t.Errorf("the table is:\n%s", table)
	}
	w.wantText(w.kubectl("explain", "upgradehealth.status.findings.causedBy"), "is set on a symptom")
	w.wantText(scrape(), `upgradehealth_state{name="cluster",state="Degraded",target_version=""} 1`,
		`object_name="alder.v1.0.0",object_namespace="team-a",reason="GhostCSV",role="cause",severity="Error"} 1`,
		`upgradehealth_input_unreadable{kind="Node",name="cluster"} 0`, `upgradehealth_last_evaluation_timestamp_seconds{name="cluster"}`,
		`upgradehealth_valid_until_timestamp_seconds{name="cluster"}`)
	for _, path := range []string{"/healthz", "/readyz"} {
		if code, body := w.get("http://"+probes+path, "", nil); code != http.StatusOK {
			t.Errorf("%s: %d %s", path, code, body)
		}
	}

	w.SubscriptionsSay("team-a", "ResolutionFailed", "")
	w.apply(op.Subscription)
	w.await(causesAre(dnsLabel))
	w.OperatorSays("dns", "Degraded", "False", "", 0, "")
	w.apply(w.Operator("dns"))
	w.await(healthy)
	w.wantEvents("ReportGhostCSV alder.v1.0.0", "ClearGhostCSV alder.v1.0.0", "ReportClusterOperatorDegraded dns", "ClearClusterOperatorDegraded dns")
	if metrics := scrape(); strings.Contains(metrics, "upgradehealth_finding{") {
		t.Errorf("a finding's series is left behind:\n%s", metrics)
	}
	if log := controller.Log(); strings.Contains(log, "forbidden") {
		t.Errorf("the shipped RBAC lacks something:\n%s", log)
	}
}

func TestTheControllerWakesItselfForGracePeriodsAndIgnoreRules(t *testing.T) {
	w := newWorld(t)
	w.apply(w.Orphan("team-a", "alder"))
	w.start()
	since := w.await(func(s *status) bool { return len(s.Findings) == 1 }).Findings[0].Since.Time

	settle := time.Since(since).Round(time.Second) + 4*time.Second
	w.setSpec("cluster", fmt.Sprintf(`{"gracePeriods":{"settle":%q}}`, settle))
	if s := w.await(causesAre("Warning OrphanedCSV ClusterServiceVersion/team-a/alder.v1.0.0")); s.LastCheckTime.Time.Before(since.Add(settle)) {
		t.Errorf("it escalated at %s, before its grace was over", s.LastCheckTime)
	}

	written := w.record()
	until := time.Now().Add(15 * time.Second).UTC().Format(time.RFC3339)
	w.setSpec("cluster", `{"gracePeriods":{"settle":"0s"},"ignore":[{"reason":"OrphanedCSV","name":"alder.*","until":"`+until+`"}]}`)
	w.await(func(s *status) bool {
		return s.Counts.Warnings == 1 && s.LastCheckTime.UTC().Format(time.RFC3339) >= until
	})
	if !slices.ContainsFunc(written(), func(o *v1alpha1.UpgradeHealth) bool {
		return o.Status.Findings[0].Ignored && o.Status.Counts.Warnings == 0
	}) {
		t.Error("the rule never applied")
	}
}

func TestIrrelevantChangesCauseNoRequests(t *testing.T) {
	w := newWorld(t)
	op := w.twoFaults()
	w.start()
	w.await(causesAre(dnsLabel, ghostLabel))
	w.wantEvents("ReportGhostCSV alder.v1.0.0", "ReportClusterOperatorDegraded dns")
	listed := false
	for _, r := range w.proxy.Requests() {
		if strings.HasSuffix(r.Path, "/clusterserviceversions") {
			listed = listed || !r.Query().Has("watch")
			if r.Query().Get("labelSelector") != "!olm.copiedFrom" {
				t.Errorf("this request lets copied CSVs in: %s", r.URL)
			}
		}
		if strings.HasSuffix(r.Path, "/pods") && !strings.Contains(r.Path, "/namespaces/openshift-dns") {
			t.Errorf("pods were asked for beyond the failing operator's: %s", r.URL)
		}
	}
	if listed == server.StreamsLists() {
		t.Errorf("a plain list was used: %t; the server was meant to stream lists: %t", listed, server.StreamsLists())
	}

	for i := range 10 {
		w.Now = w.Now.Add(time.Second)
		w.Node("worker-0").Status.Conditions[0].LastHeartbeatTime = w.Ago(0)
		sub := &op.Subscription.Status
		sub.LastUpdated = w.Ago(0)
		wordings := []string{"originate from package alder", "provide Alder (example.com/v1)"}
		sub.Conditions[0].Message = strings.Replace(sub.Conditions[0].Message, wordings[i%2], wordings[1-i%2], 1)
		w.apply(w.Node("worker-0"), op.Subscription)
		time.Sleep(300 * time.Millisecond)
	}
	for _, r := range w.proxy.Requests() {
		if !r.Query().Has("watch") {
			t.Errorf("%s %s", r.Method, r.URL)
		}
	}
}

func TestEachObjectHasItsOwnScopeOverOneSetOfWatches(t *testing.T) {
	w := newWorld(t)
	w.Platform()
	fixture.Cap(w.Cluster.Install("team-a", "alder").CSV, `"4.20"`)
	birch := w.Cluster.Install("team-b", "birch")
	w.apply()
	_, scrape := w.startWithMetrics()
	w.await(healthy)
	w.proxy.Requests()
	w.kubectl("apply", "-f", "../../config/samples")
	w.awaitNamed("team-a", healthy)
	w.awaitNamed("next-update", causesAre("Error MaxOpenShiftVersion ClusterServiceVersion/team-a/alder.v1.0.0"))
	for _, r := range w.proxy.Requests() {
		if strings.HasSuffix(r.Path, "/subscriptions") {
			t.Errorf("a new object caused %s", r.URL)
		}
	}

	written := w.record()
	w.Phase(birch.CSV, "Failed", "UnsupportedOperatorGroup", time.Hour, "")
	w.apply(birch.CSV)
	w.await(degraded)
	w.apply(w.AddCatalog(fixture.Marketplace, "dead", "TRANSIENT_FAILURE", time.Hour))
	team := w.awaitNamed("team-a", func(s *status) bool { return len(s.Findings) > 0 })
	if f := team.Findings[0]; len(team.Findings) != 1 || f.Reason != v1alpha1.ReasonCatalogUnavailable || len(f.Affects) != 1 || strings.Contains(fmt.Sprint(team), "team-b") {
		t.Errorf("team-a sees %+v", team.Findings)
	}
	if i := slices.IndexFunc(written(), func(o *v1alpha1.UpgradeHealth) bool { return o.Name == "team-a" }); i >= 0 && len(written()[i].Status.Findings) == 0 {
		t.Error("team-b's fault rewrote team-a's object")
	}

	w.kubectl("delete", "uh", "team-a")
	w.eventually("its series go", func() bool { return !strings.Contains(scrape(), `{name="team-a"`) })
}

func TestPodsAndPackagesAreFetchedOnDemand(t *testing.T) {
	w := newWorld(t)
	w.Platform()
	w.Cluster.Install("team-a", "alder")
	w.Offer("team-a", "alder", "stable", "1.7.0")
	w.AddPod(w.AddBudget("shop", "db", 2, 2, 3), "worker-0")
	w.apply()
	w.setSpec("cluster", `{"gracePeriods":{"resolver":"0s","unavailable":"0s"}}`)
	w.start()
	behind := "Warning BehindChannel Subscription/team-a/alder"
	w.await(causesAre(behind))

	w.Rollout("worker", 5*time.Minute)
	w.Drain("worker-0", 5*time.Minute)
	w.apply(w.Pool("worker"), w.Node("worker-0"))
	w.wantText(w.await(causesAre("Error DrainBlocked PodDisruptionBudget/shop/db", behind)).Findings[0].Message, "db-on-worker-0")
	narrow := []string{"spec.nodeName=worker-0", "app=db", "metadata.name=alder"}
	for _, r := range w.proxy.Requests() {
		selected := slices.Contains(narrow, r.Query().Get("fieldSelector")) || slices.Contains(narrow, r.Query().Get("labelSelector"))
		if (strings.HasSuffix(r.Path, "/pods") || strings.HasSuffix(r.Path, "/packagemanifests")) && (!selected || r.Query().Has("watch")) {
			t.Errorf("too wide: %s", r.URL)
		}
	}
}
