package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	olmv1alpha1 "github.com/operator-framework/api/pkg/operators/v1alpha1"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
	"upgradehealth.io/upgradehealth/test/fixture"
	"upgradehealth.io/upgradehealth/test/server"
)

const (
	stormLength = 10 * time.Second
	// idleLength is long enough for one renewal of validUntil.
	idleLength = 250 * time.Second
)

func until(changes watch.Interface, passes func(*v1alpha1.UpgradeHealth) bool) error {
	for timeout := time.After(2 * time.Minute); ; {
		select {
		case <-timeout:
			return errors.New("the status did not follow")
		case event := <-changes.ResultChan():
			if o, ok := event.Object.(*v1alpha1.UpgradeHealth); ok && passes(o) {
				return nil
			}
		}
	}
}

// writeBench watches, through a proxy, what a running controller asks of the server.
type writeBench struct {
	*server.Server
	proxy   *server.Proxy
	cluster *fixture.Cluster
}

func benchWrites(ctx context.Context, s *server.Server, c *fixture.Cluster) error {
	proxy, err := s.NewProxy()
	if err != nil {
		return err
	}
	defer proxy.Close()
	controller, err := s.RunController(ctx, *binary, proxy)
	if err != nil {
		return err
	}
	defer controller.End(os.Kill)
	b := &writeBench{s, proxy, c}
	for _, step := range []func(context.Context) error{b.latency, b.irrelevantStorm, b.relevantStorm, b.idle, b.scoped} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	peak, _ := memoryOf(controller.Process.Pid)
	fmt.Printf("  peak RSS through all of that: %.0f MiB\n", peak)
	return nil
}

func (b *writeBench) patchStatus(ctx context.Context, kind *snapshot.Input, namespace, name, status string) error {
	u := &unstructured.Unstructured{}
	u.SetGroupVersionKind(kind.GroupVersionKind())
	u.SetNamespace(namespace)
	u.SetName(name)
	return b.Client.Status().Patch(ctx, u, client.RawPatch(types.MergePatchType, []byte(`{"status":`+status+`}`)))
}

func (b *writeBench) degrade(ctx context.Context, operator, message string) error {
	return b.patchStatus(ctx, snapshot.ClusterOperators.Input, "", operator, fmt.Sprintf(`{"conditions":[
		{"type":"Available","status":"True","lastTransitionTime":"2026-01-01T00:00:00Z"},
		{"type":"Degraded","status":"True","lastTransitionTime":"2026-01-01T00:00:00Z","message":%q}]}`, message))
}

// land returns how long a change takes to show in the status.
func (b *writeBench) land(ctx context.Context, message string) (time.Duration, error) {
	changes, err := b.Client.Watch(ctx, &v1alpha1.UpgradeHealthList{})
	if err != nil {
		return 0, err
	}
	defer changes.Stop()
	began := time.Now()
	if err := b.degrade(ctx, "dns", message); err != nil {
		return 0, err
	}
	err = until(changes, func(o *v1alpha1.UpgradeHealth) bool {
		return slices.ContainsFunc(o.Status.Findings, func(f v1alpha1.Finding) bool { return text.Mentions(f.Message, message) })
	})
	return time.Since(began), err
}

// written returns the objects whose status was written since the last call, once for each write.
func (b *writeBench) written() (names []string) {
	for _, r := range b.proxy.Requests() {
		if r.Method == http.MethodPut {
			names = append(names, path.Base(path.Dir(r.Path)))
		}
	}
	return names
}

func (b *writeBench) quieten() {
	time.Sleep(2 * time.Second)
	b.proxy.Requests()
}

func (b *writeBench) latency(ctx context.Context) error {
	var times []time.Duration
	for i := range 12 {
		took, err := b.land(ctx, fmt.Sprint("change-", i))
		if err != nil {
			return err
		}
		if b.quieten(); i > 0 { // The first waits for the controller to start.
			times = append(times, took)
		}
	}
	slices.Sort(times)
	fmt.Printf("  a change on a quiet cluster: median %d ms, worst of %d %d ms\n", times[len(times)/2].Milliseconds(), len(times), slices.Max(times).Milliseconds())
	return nil
}

// storm aims at 200 updates a second, and returns the rate that it reached.
func storm(ctx context.Context, update func(context.Context, int) error) (float64, error) {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(16)
	var done atomic.Int64
	began := time.Now()
	for i := 0; time.Since(began) < stormLength; i++ {
		time.Sleep(time.Until(began.Add(time.Duration(i) * 5 * time.Millisecond)))
		group.Go(func() error {
			done.Add(1)
			return update(ctx, i)
		})
	}
	err := group.Wait()
	return float64(done.Load()) / time.Since(began).Seconds(), err
}

func (b *writeBench) irrelevantStorm(ctx context.Context) error {
	flip := func(ctx context.Context, i int) error {
		wording := []string{"originate from package operator-0", "provide Example (example.com/v1)"}[i/10%2]
		return b.patchStatus(ctx, snapshot.Subscriptions.Input, "team-0", fmt.Sprint("operator-", i%10), `{"lastUpdated":"`+time.Now().UTC().Format(time.RFC3339)+
			`","conditions":[{"type":"ResolutionFailed","status":"True","message":"constraints not satisfiable: @existing/team-0//operator-0.v0.9.0 and `+
			`@existing/team-0//operator-0.v1.0.0 `+wording+`, clusterserviceversion operator-0.v0.9.0 exists and is not referenced by a subscription"}]}`)
	}
	for i := range 10 {
		if err := flip(ctx, i); err != nil {
			return err
		}
	}
	b.quieten()
	rate, err := storm(ctx, func(ctx context.Context, i int) error {
		if i%2 == 0 {
			return flip(ctx, i/2)
		}
		return b.patchStatus(ctx, snapshot.Nodes.Input, "", fmt.Sprint("worker-", 6+i%490), fmt.Sprintf(
			`{"conditions":[{"type":"Ready","status":"True","lastTransitionTime":%q,"lastHeartbeatTime":%q}]}`,
			b.cluster.Ago(fixture.Long).Format(time.RFC3339), time.Now().UTC().Format(time.RFC3339)))
	})
	time.Sleep(2 * time.Second)
	fmt.Printf("  %.0f irrelevant updates a second for %s: %d status writes\n", rate, stormLength, len(b.written()))
	return err
}

func (b *writeBench) relevantStorm(ctx context.Context) error {
	began := time.Now()
	operators := fixture.Levels[6]
	rate, err := storm(ctx, func(ctx context.Context, i int) error {
		return b.degrade(ctx, operators[i%len(operators)], fmt.Sprint("storm-", i))
	})
	if err != nil {
		return err
	}
	took, err := b.land(ctx, "last-word")
	fmt.Printf("  %.0f relevant updates a second for %s: %d status writes in %.1f s; the last state landed after %d ms\n",
		rate, stormLength, len(b.written()), time.Since(began).Seconds(), took.Milliseconds())
	return err
}

func (b *writeBench) idle(ctx context.Context) error {
	b.quieten()
	if err := pause(ctx, idleLength); err != nil {
		return err
	}
	counts := map[string]int{}
	for _, r := range b.proxy.Requests() {
		verb := r.Method
		if r.Query().Has("watch") {
			verb = "WATCH"
		}
		counts[verb+" "+path.Base(r.Path)]++
	}
	fmt.Printf("  idle for %s, all requests: %s\n", idleLength, strings.TrimPrefix(fmt.Sprint(counts), "map"))
	return nil
}

func (b *writeBench) scoped(ctx context.Context) error {
	const teams = 100
	for i := range teams {
		object := &v1alpha1.UpgradeHealth{}
		object.Name = fmt.Sprint("team-", i)
		object.Spec.Scope = v1alpha1.Scope{Areas: []v1alpha1.Area{v1alpha1.AreaOLM}, Namespaces: []string{object.Name}}
		if err := b.Client.Create(ctx, object); err != nil {
			return err
		}
	}
	if _, err := b.Await(ctx, fmt.Sprint("team-", teams-1), server.InState(v1alpha1.StateHealthy)); err != nil {
		return err
	}
	b.quieten()
	csv := fixture.Get[*olmv1alpha1.ClusterServiceVersion](b.cluster, "team-42", "operator-0.v1.0.0")
	b.cluster.Phase(csv, "Failed", "UnsupportedOperatorGroup", time.Hour, "")
	if err := b.Apply(ctx, csv); err != nil {
		return err
	}
	_, err := b.Await(ctx, "team-42", server.InState(v1alpha1.StateDegraded))
	time.Sleep(2 * time.Second)
	fmt.Printf("  %d scoped objects, one change in team-42: wrote %s\n", teams, b.written())
	return err
}
