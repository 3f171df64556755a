// Package watch keeps a snapshot in step with a cluster. Each input starts, fails and recovers on its own.
package watch

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/util/wait"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/live"
)

// Options are the timings.
type Options struct {
	// Tolerance is how long an input can be out of contact before that shows. A restarting API server refuses, forbids
	// and denies knowing kinds for some seconds.
	Tolerance time.Duration
	// MinWatchAge is how long a new watch has to last to count: the server accepts a watch first and rejects it after.
	MinWatchAge time.Duration
	// IdleTimeout is how long a watch may be silent. A healthy one gets a bookmark every minute.
	IdleTimeout time.Duration
	// Retry is short enough to notice a new CRD, or a server that is back, well within the tolerance. RelistRetry is for
	// a server that keeps expiring watches, each of which costs a whole list.
	Retry, RelistRetry wait.Backoff

	// MinInterval is the average time between two on-demand requests, after a Burst of them.
	MinInterval time.Duration
	Burst       int
	// FetchTimeout bounds one of those. FetchRetry is an input's pause after an error, and FetchTolerance how long an
	// earlier answer stands in.
	FetchTimeout, FetchRetry, FetchTolerance time.Duration
}

// DefaultOptions bound blindness that goes unnoticed to under two minutes.
func DefaultOptions() Options {
	return Options{
		Tolerance: 30 * time.Second, MinWatchAge: time.Second, IdleTimeout: 80 * time.Second,
		Retry:       wait.Backoff{Duration: 500 * time.Millisecond, Factor: 2, Jitter: 0.2, Steps: 10, Cap: 10 * time.Second},
		RelistRetry: wait.Backoff{Duration: 500 * time.Millisecond, Factor: 3, Jitter: 0.2, Steps: 10, Cap: time.Minute},
		MinInterval: 300 * time.Millisecond, Burst: 60,
		FetchTimeout: 10 * time.Second, FetchRetry: 20 * time.Second, FetchTolerance: 2 * time.Minute,
	}
}

// Source is the one view of a cluster that all its readers share.
type Source struct {
	client   *live.Client
	options  Options
	log      logr.Logger
	stores   map[*snapshot.Input]*store
	onDemand *fetcher

	filled  chan struct{}
	changes chan struct{}
	stale   atomic.Bool

	mu     sync.Mutex
	latest *snapshot.Snapshot
}

// New connects to nothing until it is run.
func New(client *live.Client, options Options, log logr.Logger) *Source {
	s := &Source{client: client, options: options, log: log, stores: map[*snapshot.Input]*store{}, filled: make(chan struct{}), changes: make(chan struct{}, 1)}
	s.onDemand = newFetcher(client.Fetch, options, s.changed)
	for _, in := range snapshot.Watched() {
		s.stores[in] = newStore(s.changed)
	}
	return s
}

func (s *Source) changed() {
	s.stale.Store(true)
	select {
	case s.changes <- struct{}{}:
	default:
	}
}

// Filled is closed once every watched input has an answer, so that nothing is judged from a half-filled cache.
func (s *Source) Filled() <-chan struct{} { return s.filled }

// Changes has a value when the snapshot may differ from the last one taken.
func (s *Source) Changes() <-chan struct{} { return s.changes }

// Want replaces the queries that are kept answered. The most important come first.
func (s *Source) Want(queries []snapshot.Query) { s.onDemand.want(queries) }

// Run watches until the context ends.
func (s *Source) Run(ctx context.Context) {
	var running sync.WaitGroup
	for in, store := range s.stores {
		w := &inputWatch{input: in, client: s.client, options: s.options, store: store,
			health: &watchHealth{store: store, options: s.options, log: s.log.WithValues("kind", in.Name)}}
		running.Go(func() { w.run(ctx) })
	}
	running.Go(func() { s.onDemand.run(ctx) })
	if wait.PollUntilContextCancel(ctx, 5*time.Millisecond, true, func(context.Context) (bool, error) {
		return !slices.ContainsFunc(snapshot.Watched(), func(in *snapshot.Input) bool { return s.stores[in].state() == "" }), nil
	}) == nil {
		close(s.filled)
	}
	running.Wait()
}

// Snapshot returns the same pointer for as long as nothing has changed.
func (s *Source) Snapshot() *snapshot.Snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stale.Swap(false) || s.latest == nil {
		s.latest = &snapshot.Snapshot{}
		for in, store := range s.stores {
			coverage, objects := store.contents()
			if coverage.State == "" {
				coverage.State = v1alpha1.InputNotCollected
			}
			s.latest.Set(in, coverage, objects)
		}
		s.latest.SetAnswers(s.onDemand.answers())
	}
	return s.latest
}
