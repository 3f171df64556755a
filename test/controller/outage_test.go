package controller_test

import (
	"net/http"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	coordinationv1 "k8s.io/api/coordination/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/report"
	"upgradehealth.io/upgradehealth/test/server"
)

// proveAlive changes the cluster and sees the status follow.
func (w *world) proveAlive(message string) {
	w.Helper()
	w.OperatorSays("dns", "Degraded", "True", "", time.Hour, message)
	w.apply(w.Operator("dns"))
	w.await(func(s *status) bool {
		return causesAre(dnsLabel, ghostLabel)(s) && slices.ContainsFunc(s.Findings, func(f v1alpha1.Finding) bool { return strings.Contains(f.Message, message) })
	})
}

func TestBlipsChangeNothing(t *testing.T) {
	w := newWorld(t)
	w.twoFaults()
	w.start()
	w.await(causesAre(dnsLabel, ghostLabel))
	written := w.record()
	for _, fault := range []server.Fault{server.Refuse, server.TooManyRequests, server.Hang} {
		restore := w.breakProxy(fault, "")
		time.Sleep(3 * time.Second)
		restore()
		time.Sleep(14 * time.Second) // Together the blips span more than the tolerance.
	}
	for _, object := range written() {
		t.Errorf("a blip wrote %s: %s", object.Status.State, object.Status.Summary)
	}
	w.proveAlive("after the blips")
}

func (w *world) lease() coordinationv1.LeaseSpec {
	w.Helper()
	var lease coordinationv1.Lease
	w.must(w.Client.Get(w.Context(), client.ObjectKey{Namespace: server.Namespace, Name: "upgradehealth"}, &lease))
	return lease.Spec
}

func TestAMinuteWithoutTheAPIServerCostsNeitherTheLeaseNorAnyClock(t *testing.T) {
	w := newWorld(t)
	w.twoFaults()
	controller, scrape := w.startWithMetrics("--leader-elect")
	before := w.await(causesAre(dnsLabel, ghostLabel))
	w.wantEvents("ReportGhostCSV alder.v1.0.0", "ReportClusterOperatorDegraded dns")
	holder := *w.lease().HolderIdentity

	w.Kill()
	back := time.After(time.Minute)
	w.eventually("the metrics admit blindness", func() bool {
		return strings.Contains(scrape(), `upgradehealth_state{name="cluster",state="Unknown",target_version=""} 1`)
	})
	<-back
	w.must(w.Revive())
	revived := time.Now()
	w.eventually("the lease is renewed", func() bool { return w.lease().RenewTime.After(revived) })
	if *w.lease().HolderIdentity != holder || controller.Exited() {
		t.Error("the lease changed hands")
	}
	if diff := cmp.Diff(before.Findings, w.await(causesAre(dnsLabel, ghostLabel)).Findings); diff != "" {
		t.Errorf("-before +after:\n%s", diff)
	}
	w.proveAlive("after the outage")
	w.wantEvents("ReportGhostCSV alder.v1.0.0", "ReportClusterOperatorDegraded dns")
}

func TestKillingTheControllerKeepsClocksAndRepeatsNoEvent(t *testing.T) {
	w := newWorld(t)
	w.twoFaults()
	w.apply(w.Orphan("team-b", "birch")) // It has no clock but first sight.
	w.setSpec("cluster", `{"gracePeriods":{"settle":"1h"}}`)
	controller := w.start()
	before := w.await(func(s *status) bool { return len(s.Findings) == 3 })
	w.wantEvents("ReportGhostCSV alder.v1.0.0", "ReportClusterOperatorDegraded dns")
	for _, life := range []time.Duration{0, 200, 600, 1500, 3000} {
		controller.End(os.Kill)
		controller = w.start()
		time.Sleep(life * time.Millisecond)
	}
	w.proveAlive("changed")
	w.proveAlive("broken")
	if after := w.await(degraded); !report.Same(*before, *after) {
		t.Errorf("-before +after:\n%s", cmp.Diff(before, after))
	}
	w.wantEvents("ReportGhostCSV alder.v1.0.0", "ReportClusterOperatorDegraded dns")
}

func TestOfTwoReplicasOnlyTheLeaderWorks(t *testing.T) {
	w := newWorld(t)
	w.twoFaults()
	leader := w.start("--leader-elect")
	w.await(degraded)
	standby, err := w.NewProxy()
	w.must(err)
	t.Cleanup(standby.Close)
	w.proxy = standby
	w.start("--leader-elect")

	var requests []server.Request
	w.eventually("the standby asks for the lease", func() bool {
		requests = append(requests, standby.Requests()...)
		return slices.ContainsFunc(requests, func(r server.Request) bool { return strings.Contains(r.Path, "/leases/") })
	})
	w.proveAlive("with two replicas")
	for _, r := range append(requests, standby.Requests()...) {
		if r.Method != http.MethodGet || strings.HasSuffix(r.Path, "/clusteroperators") {
			t.Errorf("the standby did %s %s", r.Method, r.URL)
		}
	}

	// Were the lease not released, the takeover would outlast proveAlive's patience.
	if leader.End(syscall.SIGTERM); !leader.ProcessState.Success() {
		t.Errorf("the leader ended with %s", leader.ProcessState)
	}
	w.proveAlive("after the handover")
}
