package controllers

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

// +kubebuilder:rbac:groups=config.openshift.io,resources=clusterversions;clusteroperators;infrastructures,verbs=list;watch
// +kubebuilder:rbac:groups=machineconfiguration.openshift.io,resources=machineconfigpools,verbs=list;watch
// +kubebuilder:rbac:groups="",resources=nodes,verbs=list;watch
// +kubebuilder:rbac:groups=policy,resources=poddisruptionbudgets,verbs=list;watch
// +kubebuilder:rbac:groups=operators.coreos.com,resources=subscriptions;clusterserviceversions;installplans;catalogsources;operatorgroups;operatorconditions,verbs=list;watch
// +kubebuilder:rbac:groups=olm.operatorframework.io,resources=clusterextensions;clustercatalogs,verbs=list;watch
// +kubebuilder:rbac:groups="",resources=pods,verbs=list
// +kubebuilder:rbac:groups=packages.operators.coreos.com,resources=packagemanifests,verbs=list

// onDemandHeadStart is how long the first report waits for the on-demand kinds. Without them a restart would briefly
// demote the findings that rest on them.
const onDemandHeadStart = 3 * time.Second

// watches is the one view of the cluster that all UpgradeHealth objects share. Each kind starts, fails and recovers
// on its own.
type watches struct {
	client *live.Client
	log    logr.Logger
	stores map[*snapshot.Kind]*store

	// filled is closed once every kind has an answer, so that nothing is published from a half-filled cache.
	filled chan struct{}
	// changes has a value when the snapshot may differ from the last one taken.
	changes chan struct{}
	stale   atomic.Bool

	mu     sync.Mutex
	latest *snapshot.Snapshot
}

func newWatches(client *live.Client, log logr.Logger) *watches {
	w := &watches{client: client, log: log, stores: map[*snapshot.Kind]*store{}, filled: make(chan struct{}), changes: make(chan struct{}, 1)}
	for _, kind := range snapshot.Kinds {
		w.stores[kind] = newStore(w.changed)
	}
	return w
}

func (w *watches) changed() {
	w.stale.Store(true)
	select {
	case w.changes <- struct{}{}:
	default:
	}
}

// Start runs until the context ends. The manager calls it on the leader only, so a standby adds no load.
func (w *watches) Start(ctx context.Context) error {
	var running sync.WaitGroup
	for kind, s := range w.stores {
		if !kind.OnDemand {
			kw := &kindWatch{kind: kind, client: w.client, store: s, contact: &contact{store: s, log: w.log.WithValues("kind", kind.Name)}}
			running.Go(func() { kw.run(ctx) })
		}
	}
	w.awaitAnswers(ctx, false)
	for _, p := range []*poller{
		{store: w.stores[snapshot.KindPackage], period: packagePeriod, wanted: subscribedPackages(w.client)},
		{store: w.stores[snapshot.KindPod], period: podPeriod, wanted: stuckNodes(w.client)},
	} {
		running.Go(func() { p.run(ctx, w.snapshot) })
	}
	headStart, cancel := context.WithTimeout(ctx, onDemandHeadStart)
	w.awaitAnswers(headStart, true)
	cancel()
	if ctx.Err() == nil {
		close(w.filled)
	}
	running.Wait()
	return nil
}

func (w *watches) awaitAnswers(ctx context.Context, onDemand bool) {
	// The only error is the end of the context, which the caller looks at.
	_ = wait.PollUntilContextCancel(ctx, 5*time.Millisecond, true, func(context.Context) (bool, error) {
		return !slices.ContainsFunc(snapshot.Kinds, func(k *snapshot.Kind) bool { return k.OnDemand == onDemand && w.stores[k].state() == "" }), nil
	})
}

// snapshot returns the same pointer for as long as nothing has changed.
func (w *watches) snapshot() *snapshot.Snapshot {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.stale.Swap(false) || w.latest == nil {
		w.latest = &snapshot.Snapshot{}
		for kind, s := range w.stores {
			input, objects := s.contents()
			if input.State == "" {
				input.State = v1alpha1.InputNotCollected
			}
			w.latest.Set(kind, input, objects)
		}
	}
	return w.latest
}
