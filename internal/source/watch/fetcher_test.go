package watch

import (
	"context"
	"errors"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// backend answers a fetcher's queries, and counts them.
type backend struct {
	requests atomic.Int32
	failing  atomic.Bool
}

func (b *backend) fetch(ctx context.Context, q snapshot.Query) (snapshot.Answer, error) {
	b.requests.Add(1)
	// The package server hangs.
	if q.Input == snapshot.PackageManifests.Input {
		<-ctx.Done()
		return snapshot.Answer{State: v1alpha1.InputUnreadable}, ctx.Err()
	}
	if b.failing.Load() {
		return snapshot.Answer{State: v1alpha1.InputUnreadable}, errors.New("refused")
	}
	return snapshot.Answer{State: v1alpha1.InputRead}, nil
}

func withFetcher(t *testing.T, test func(*testing.T, *backend, *fetcher)) {
	synctest.Test(t, func(t *testing.T) {
		b := &backend{}
		f := newFetcher(b.fetch, DefaultOptions(), func() {})
		go f.run(t.Context())
		test(t, b, f)
	})
}

func podQueries(n int) (queries []snapshot.Query) {
	for i := range n {
		queries = append(queries, snapshot.Query{Input: snapshot.Pods.Input, Namespace: strconv.Itoa(i)})
	}
	return queries
}

func advance(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestFetcherAsksOnlyWhileSomethingIsWanted(t *testing.T) {
	withFetcher(t, func(t *testing.T, b *backend, f *fetcher) {
		advance(time.Minute)
		if got := b.requests.Load(); got != 0 {
			t.Fatalf("%d requests with nothing wanted", got)
		}
		f.want(append(podQueries(1), podQueries(1)...))
		advance(50 * time.Second)
		if got := b.requests.Load(); got != 3 {
			t.Fatalf("%d requests in 50 seconds, want one every 20", got)
		}
		f.want(nil)
		advance(time.Minute)
		if got := b.requests.Load(); got != 3 {
			t.Errorf("%d more requests after nothing was wanted", got-3)
		}
		if got := f.answers(); len(got) != 0 {
			t.Errorf("it keeps %d unwanted answers", len(got))
		}
	})
}

func TestFetcherKeepsToItsRateAndStarvesNoQuery(t *testing.T) {
	withFetcher(t, func(t *testing.T, b *backend, f *fetcher) {
		f.want(podQueries(200))
		advance(time.Minute)
		if got, limit := int(b.requests.Load()), f.options.Burst+int(time.Minute/f.options.MinInterval); got > limit {
			t.Errorf("%d requests in a minute, want at most %d", got, limit)
		}
		for q, answer := range f.answers() {
			if answer.Pending() {
				t.Fatalf("namespace %s was never asked for", q.Namespace)
			}
		}
	})
}

func TestOneErrorPausesAllQueriesOfItsInput(t *testing.T) {
	withFetcher(t, func(t *testing.T, b *backend, f *fetcher) {
		b.failing.Store(true)
		f.want(podQueries(10))
		advance(f.options.FetchRetry - time.Second)
		if got := b.requests.Load(); got != 1 {
			t.Errorf("%d requests, want 1", got)
		}
		for q, answer := range f.answers() {
			if answer.State != v1alpha1.InputUnreadable {
				t.Errorf("namespace %s is %q", q.Namespace, answer.State)
			}
		}
	})
}

func TestEarlierAnswerStandsInOnlyForAWhile(t *testing.T) {
	withFetcher(t, func(t *testing.T, b *backend, f *fetcher) {
		queries := podQueries(1)
		f.want(queries)
		advance(time.Second)
		b.failing.Store(true)
		advance(f.options.FetchTolerance)
		if got := f.answers()[queries[0]].State; got != v1alpha1.InputRead {
			t.Errorf("within the tolerance it is %q", got)
		}
		advance(time.Minute)
		if got := f.answers()[queries[0]].State; got != v1alpha1.InputUnreadable {
			t.Errorf("after the tolerance it is %q", got)
		}
	})
}

func TestHangingAPIGroupHoldsUpNoOther(t *testing.T) {
	withFetcher(t, func(t *testing.T, b *backend, f *fetcher) {
		pods := podQueries(1)[0]
		f.want([]snapshot.Query{{Input: snapshot.PackageManifests.Input, Name: "a"}, {Input: snapshot.PackageManifests.Input, Name: "b"}, pods})
		advance(time.Second)
		if got := f.answers()[pods].State; got != v1alpha1.InputRead {
			t.Errorf("the pods are %q", got)
		}
		if got := b.requests.Load(); got != 2 {
			t.Errorf("%d requests, want one for each group", got)
		}
	})
}
