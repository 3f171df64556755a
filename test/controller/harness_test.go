package controller_test

import (
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	eventsv1 "k8s.io/api/events/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/test/cases"
	"upgradehealth.io/upgradehealth/test/fixture"
	"upgradehealth.io/upgradehealth/test/server"
)

type status = v1alpha1.UpgradeHealthStatus

// binary is the real program, with its real timings, built with the race detector if the tests are.
var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "upgradehealth-binary-")
	if err != nil {
		panic(err)
	}
	binary = filepath.Join(dir, "upgradehealth")
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	if out, err := exec.Command("go", "build", fmt.Sprint("-race=", race), "-o", binary, "../..").CombinedOutput(); err != nil {
		panic(string(out))
	}
	code := m.Run()
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

// A world is one test's API server. Controllers reach it through the proxy.
type world struct {
	*testing.T
	*server.Server
	*fixture.Cluster
	proxy *server.Proxy
}

func newEmptyWorld(t *testing.T) *world {
	t.Helper()
	t.Parallel()
	w := &world{T: t, Cluster: fixture.New(time.Now())}
	var err error
	w.Server, err = server.Start()
	w.must(err)
	t.Cleanup(w.Stop)
	w.proxy, err = w.NewProxy()
	w.must(err)
	t.Cleanup(w.proxy.Close)
	return w
}

func newWorld(t *testing.T) *world {
	t.Helper()
	w := newEmptyWorld(t)
	w.install("default")
	w.must(w.InstallInputs())
	return w
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *world) install(overlay string) {
	w.Helper()
	w.must(w.Server.Install(w.Context(), overlay))
}

func (w *world) kubectl(args ...string) string {
	w.Helper()
	out, err := w.Server.Run(w.Context(), args...)
	w.must(err)
	return out
}

// apply writes some objects, or all of the fixture.
func (w *world) apply(objects ...client.Object) {
	w.Helper()
	if objects == nil {
		objects = w.Objects
	}
	w.must(w.Apply(w.Context(), objects...))
}

func (w *world) start(args ...string) *server.Controller {
	w.Helper()
	c, err := w.RunController(w.Context(), binary, w.proxy, args...)
	w.must(err)
	w.Cleanup(func() {
		c.End(os.Kill)
		if log := c.Log(); strings.Contains(log, "DATA RACE") || strings.Contains(log, "panic") || w.Failed() {
			w.Errorf("the controller logged:\n%s", log[max(len(log)-4000, 0):])
		}
	})
	return c
}

func (w *world) awaitNamed(name string, passes func(*status) bool) *status {
	w.Helper()
	object, err := w.Await(w.Context(), name, passes)
	w.must(err)
	for _, rule := range cases.BrokenRules(object) {
		w.Error(rule)
	}
	return &object.Status
}

func (w *world) await(passes func(*status) bool) *status {
	w.Helper()
	return w.awaitNamed(v1alpha1.DefaultName, passes)
}

var (
	healthy     = server.InState(v1alpha1.StateHealthy)
	progressing = server.InState(v1alpha1.StateProgressing)
	degraded    = server.InState(v1alpha1.StateDegraded)
)

func causesAre(labels ...string) func(*status) bool {
	return func(s *status) bool { return slices.Equal(cases.Causes(s), labels) }
}

func inputIs(kind string, state v1alpha1.InputState) func(*status) bool {
	return func(s *status) bool {
		return slices.ContainsFunc(s.Inputs, func(i v1alpha1.Input) bool { return i.Kind == kind && i.State == state })
	}
}

// eventually polls. Its limit only ends a test that hangs.
func (w *world) eventually(what string, passes func() bool) {
	w.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !passes(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.Fatal("never happened: " + what)
		}
	}
}

func (w *world) setSpec(name, spec string) {
	w.Helper()
	object := &v1alpha1.UpgradeHealth{}
	object.Name = name
	w.must(client.IgnoreAlreadyExists(w.Client.Create(w.Context(), object.DeepCopy())))
	w.must(w.Client.Patch(w.Context(), object, client.RawPatch(types.JSONPatchType, []byte(`[{"op":"add","path":"/spec","value":`+spec+`}]`))))
}

// record returns a function that gives every status written from now on.
func (w *world) record() func() []*v1alpha1.UpgradeHealth {
	w.Helper()
	var list v1alpha1.UpgradeHealthList
	w.must(w.Client.List(w.Context(), &list))
	changes, err := w.Client.Watch(w.Context(), &list, &client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: list.ResourceVersion}})
	w.must(err)
	var mu sync.Mutex
	var written []*v1alpha1.UpgradeHealth
	go func() {
		for event := range changes.ResultChan() {
			if object, ok := event.Object.(*v1alpha1.UpgradeHealth); ok && object.Status.State != "" {
				mu.Lock()
				written = append(written, object)
				mu.Unlock()
			}
		}
	}()
	return func() []*v1alpha1.UpgradeHealth {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(written)
	}
}

// wantEvents waits for exactly these Events, each written as its action and related object, and each only once.
func (w *world) wantEvents(want ...string) {
	w.Helper()
	var got []string
	w.eventually("the Events", func() bool {
		var list eventsv1.EventList
		w.must(w.Client.List(w.Context(), &list, client.InNamespace("default")))
		got = nil
		for _, e := range list.Items {
			if e.Regarding.Kind == v1alpha1.Kind && e.Related != nil {
				got = append(got, e.Action+" "+e.Related.Name+map[bool]string{true: " (repeated)"}[e.Series != nil])
			}
		}
		return len(got) >= len(want)
	})
	slices.Sort(got)
	slices.Sort(want)
	if diff := cmp.Diff(want, got); diff != "" {
		w.Errorf("Events (-want +got):\n%s", diff)
	}
}

func (w *world) freeAddress() string {
	w.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	w.must(err)
	w.must(listener.Close())
	return listener.Addr().String()
}

// get returns status 0 if nothing answers.
func (w *world) get(url, token string, tlsConfig *tls.Config) (code int, body string) {
	w.Helper()
	request, err := http.NewRequestWithContext(w.Context(), http.MethodGet, url, nil)
	w.must(err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := (&http.Transport{TLSClientConfig: tlsConfig, DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return 0, err.Error()
	}
	data, err := io.ReadAll(response.Body)
	w.must(err)
	w.must(response.Body.Close())
	return response.StatusCode, string(data)
}

// startWithMetrics returns a function that scrapes.
func (w *world) startWithMetrics(args ...string) (*server.Controller, func() string) {
	w.Helper()
	address := w.freeAddress()
	return w.start(append(args, "--metrics-bind-address", address, "--metrics-secure=false")...), func() string {
		_, body := w.get("http://"+address+"/metrics", "", nil)
		return body
	}
}

func (w *world) wantText(text string, parts ...string) {
	w.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			w.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

const (
	ghostLabel = "Error GhostCSV ClusterServiceVersion/team-a/alder.v1.0.0"
	dnsLabel   = "Error ClusterOperatorDegraded ClusterOperator/dns"
)

// twoFaults puts a ghost and a degraded operator on the server.
func (w *world) twoFaults() *fixture.Operator {
	w.Helper()
	w.Platform()
	w.OperatorSays("dns", "Degraded", "True", "", time.Hour, "broken")
	op := w.Ghost("team-a", "alder", time.Hour)
	w.apply()
	return op
}
