package controller_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/test/cases"
	"upgradehealth.io/upgradehealth/test/server"
)

func TestCRDsCanBeAbsentArriveAndGo(t *testing.T) {
	w := newEmptyWorld(t)
	w.install("default")
	written := w.record()
	w.start()
	if s := w.await(healthy); !inputIs("Subscription", v1alpha1.InputNotInstalled)(s) || meta.FindStatusCondition(s.Conditions, "OrphanedCSVs").Reason != "NotInstalled" {
		t.Errorf("on plain Kubernetes: %+v", s)
	}

	w.must(w.InstallInputs())
	w.twoFaults()
	w.await(causesAre(dnsLabel, ghostLabel))

	w.kubectl("delete", "crd", "clusteroperators.config.openshift.io")
	if s := w.await(inputIs("ClusterOperator", v1alpha1.InputNotInstalled)); !causesAre(ghostLabel)(s) {
		t.Errorf("without the CRD: %v", cases.Labels(s))
	}
	for _, object := range written() {
		if object.Status.State == v1alpha1.StateUnknown {
			t.Errorf("an absent kind was taken for blindness: %s", object.Status.Summary)
		}
	}
}

// forbid takes a resource out of the shipped role. An open watch outlives its rights, so connections are cut too.
func (w *world) forbid(resource string) (restore func()) {
	w.Helper()
	role := &rbacv1.ClusterRole{}
	w.must(w.Client.Get(w.Context(), client.ObjectKey{Name: "upgradehealth"}, role))
	whole := role.DeepCopy().Rules
	for i := range role.Rules {
		role.Rules[i].Resources = slices.DeleteFunc(role.Rules[i].Resources, func(r string) bool { return r == resource })
	}
	w.must(w.Client.Update(w.Context(), role))
	w.eventually("the role applies", func() bool { return !w.may("list", resource+".operators.coreos.com") })
	w.must(w.proxy.Set(server.NoFault, ""))
	return func() {
		role.Rules = whole
		w.must(w.Client.Update(w.Context(), role))
	}
}

func (w *world) may(verb, resource string) bool {
	_, err := w.Server.Run(w.Context(), "auth", "can-i", verb, resource, "--as", "system:serviceaccount:upgradehealth:upgradehealth")
	return err == nil
}

func TestAKindForbiddenAtStartIsUnknownAndRecovers(t *testing.T) {
	w := newWorld(t)
	w.Cluster.Install("team-a", "alder")
	w.apply()
	w.setSpec("cluster", `{"gracePeriods":{"settle":"0s"}}`)
	restore := w.forbid("subscriptions")
	w.start()
	s := w.await(func(*status) bool { return true })
	if s.State != v1alpha1.StateUnknown || len(s.Findings) > 0 || s.Counts.OrphanedCSVs != nil || !inputIs("Subscription", v1alpha1.InputUnreadable)(s) {
		t.Errorf("the first status is %+v", s)
	}
	restore()
	w.await(healthy)
}

func TestLosingOneKindKeepsOtherFindingsAndAllClocks(t *testing.T) {
	for name, lose := range map[string]func(*world) func(){
		"forbidden": func(w *world) func() { return w.forbid("subscriptions") },
		"throttled": func(w *world) func() { return w.breakProxy(server.TooManyRequests, "/subscriptions") },
		"hanging":   func(w *world) func() { return w.breakProxy(server.Hang, "/subscriptions") },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.twoFaults()
			w.apply(w.Orphan("team-b", "birch"))
			w.setSpec("cluster", `{"gracePeriods":{"settle":"0s"}}`)
			_, scrape := w.startWithMetrics()
			all := causesAre(dnsLabel, ghostLabel, "Warning OrphanedCSV ClusterServiceVersion/team-b/birch.v1.0.0")
			before := w.await(all)
			events := []string{"ReportGhostCSV alder.v1.0.0", "ReportClusterOperatorDegraded dns", "ReportOrphanedCSV birch.v1.0.0"}
			w.wantEvents(events...)

			restore := lose(w)
			blind := w.await(inputIs("Subscription", v1alpha1.InputUnreadable))
			if !causesAre(dnsLabel)(blind) || len(blind.Findings) != 3 || meta.FindStatusCondition(blind.Conditions, "OrphanedCSVs").Status != "Unknown" {
				t.Errorf("while blind: %v, %+v", cases.Labels(blind), blind.Conditions)
			}
			w.wantText(blind.Summary, "Cannot read Subscription")
			w.wantText(scrape(), `upgradehealth_input_unreadable{kind="Subscription",name="cluster"} 1`)

			restore()
			was, _ := json.Marshal(before.Findings)
			is, _ := json.Marshal(w.await(all).Findings)
			if string(was) != string(is) {
				t.Errorf("the findings were %s\nand are %s", was, is)
			}
			w.wantEvents(events...)
		})
	}
}

func (w *world) breakProxy(fault server.Fault, paths string) (restore func()) {
	w.Helper()
	w.must(w.proxy.Set(fault, paths))
	return func() { w.must(w.proxy.Set(server.NoFault, "")) }
}

func TestNothingIsPublishedFromAHalfFilledCache(t *testing.T) {
	w := newWorld(t)
	w.twoFaults()
	written := w.record()
	restore := w.breakProxy(server.Hang, "/subscriptions")
	w.start()
	w.eventually("it asks for Subscriptions", func() bool {
		return slices.ContainsFunc(w.proxy.Requests(), func(r server.Request) bool { return strings.HasSuffix(r.Path, "/subscriptions") })
	})
	time.Sleep(3 * time.Second)
	restore()
	w.await(degraded)
	w.eventually("the first status is recorded", func() bool { return len(written()) > 0 })
	if first := &written()[0].Status; !causesAre(dnsLabel, ghostLabel)(first) {
		t.Errorf("the first status is %s: %s", first.State, first.Summary)
	}
}
