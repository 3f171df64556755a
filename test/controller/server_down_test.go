package controller_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"upgradehealth.io/upgradehealth/test/fixture"
	"upgradehealth.io/upgradehealth/test/server"
)

// If judging waited for writes, each of which hangs until its timeout, these would outlast any wait here.
func TestTheMetricsOfManyObjectsLeaveHealthyWhileTheServerHangs(t *testing.T) {
	const objects = 33
	w := newWorld(t)
	w.Platform()
	w.apply()
	for i := range objects - 1 {
		w.setSpec(fmt.Sprint("team-", i), `{}`)
	}
	_, scrape := w.startWithMetrics("--outage-tolerance=5s")
	allAre := func(state string) func() bool {
		return func() bool { return strings.Count(scrape(), `state="`+state+`",target_version=""} 1`) == objects }
	}
	w.eventually("all are Healthy", allAre("Healthy"))

	restore := w.breakProxy(server.Hang, "")
	w.eventually("all are Unknown", allAre("Unknown"))
	restore()
	w.eventually("all are Healthy again", allAre("Healthy"))
}

func TestTheControllerStartsWhileTheServerIsDown(t *testing.T) {
	w := newWorld(t)
	w.twoFaults()
	restore := w.breakProxy(server.Refuse, "")
	probes := w.freeAddress()
	controller := w.start("--leader-elect", "--outage-tolerance=3s", "--health-probe-bind-address", probes)
	w.eventually("it answers its liveness probe", func() bool {
		code, _ := w.get("http://"+probes+"/healthz", "", nil)
		return code == http.StatusOK || controller.Exited()
	})
	time.Sleep(6 * time.Second) // Longer than the tolerance.
	if controller.Exited() {
		t.Fatalf("it ended with %s", controller.ProcessState)
	}
	restore()
	w.await(causesAre(dnsLabel, ghostLabel))
}

// This is the longest test. It turns parallel only once the outage has begun, so that the other tests run during that.
func TestAnOutageLongerThanTheLeaseEndsNeitherTheProcessNorItsWrites(t *testing.T) {
	if testing.Short() {
		t.Skip("the lease lasts over two minutes")
	}
	w := &world{T: t, Cluster: fixture.New(time.Now())}
	var err error
	w.Server, err = server.StartInstalled(t.Context())
	w.must(err)
	t.Cleanup(w.Stop)
	w.proxy, err = w.NewProxy()
	w.must(err)
	t.Cleanup(w.proxy.Close)
	w.twoFaults()
	controller := w.start("--leader-elect")
	w.await(causesAre(dnsLabel, ghostLabel))

	restore := w.breakProxy(server.Refuse, "")
	before := w.lease()
	expired := time.After(time.Duration(*before.LeaseDurationSeconds+1) * time.Second)
	t.Parallel()
	<-expired
	if controller.Exited() {
		t.Fatalf("it ended with %s", controller.ProcessState)
	}
	restore()
	restored := time.Now()

	w.eventually("the lease is renewed", func() bool { return w.lease().RenewTime.After(restored) })
	w.proveAlive("after the outage")
	if holder := *w.lease().HolderIdentity; holder != *before.HolderIdentity {
		t.Errorf("the lease went from %q to %q", *before.HolderIdentity, holder)
	}
}
