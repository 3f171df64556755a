// Package controllers watches the cluster and writes UpgradeHealth objects, Events and metrics. What they say is
// decided in internal/checks and internal/report.
package controllers

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/source/live"
)

const (
	// gather lets the changes that OLM makes together arrive together.
	gather = 50 * time.Millisecond
	// breather is the pause between two evaluations of a busy cluster.
	breather = 100 * time.Millisecond
	// writeTimeout keeps a connection that hangs from holding the only worker.
	writeTimeout = 15 * time.Second
)

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

// Setup adds the watches and the reconciler to a manager.
func Setup(mgr manager.Manager) error {
	reader, err := live.NewClient(mgr.GetConfig())
	if err != nil {
		return err
	}
	r := &reconciler{
		client:   mgr.GetClient(),
		recorder: mgr.GetEventRecorder("upgradehealth"),
		watches:  newWatches(reader, mgr.GetLogger().WithName("watches")),
		metrics:  newMetrics(),
		objects:  map[string]*tracked{},
	}
	if err := ctrlmetrics.Registry.Register(r.metrics); err != nil {
		return err
	}
	if err := mgr.Add(r.watches); err != nil {
		return err
	}
	return builder.ControllerManagedBy(mgr).
		For(&v1alpha1.UpgradeHealth{}).
		WatchesRawSource(source.Func(func(ctx context.Context, q queue) error {
			go r.enqueueOnChange(ctx, q)
			return nil
		})).
		WithOptions(controller.Options{
			// The default backoff grows to 1000 s, which would outlast the outage that caused it.
			RateLimiter:           workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](writeInterval, 5*time.Second),
			ReconciliationTimeout: writeTimeout,
		}).
		Complete(r)
}

// enqueueOnChange has every object judged again when the cluster changes, and the default one created.
func (r *reconciler) enqueueOnChange(ctx context.Context, q queue) {
	select {
	case <-ctx.Done():
		return
	case <-r.watches.filled:
	}
	for {
		q.Add(reconcile.Request{NamespacedName: types.NamespacedName{Name: v1alpha1.DefaultName}})
		var all v1alpha1.UpgradeHealthList
		if err := r.client.List(ctx, &all, client.UnsafeDisableDeepCopy); err != nil && ctx.Err() == nil {
			r.watches.log.Error(err, "Cannot list the cached UpgradeHealth objects")
		}
		for i := range all.Items {
			q.Add(reconcile.Request{NamespacedName: types.NamespacedName{Name: all.Items[i].Name}})
		}
		time.Sleep(breather)
		select {
		case <-ctx.Done():
			return
		case <-r.watches.changes:
			time.Sleep(gather)
		}
	}
}
