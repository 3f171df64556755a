package controllers

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/checks"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/report"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// +kubebuilder:rbac:groups=upgradehealth.io,resources=upgradehealths,verbs=list;watch;create
// +kubebuilder:rbac:groups=upgradehealth.io,resources=upgradehealths/status,verbs=update
// +kubebuilder:rbac:groups=events.k8s.io,resources=events,verbs=create;patch

const (
	// renewal leaves a minute to spare on the promise of a write every five.
	renewal = 4 * time.Minute
	// writeInterval is the least time between two writes to one object.
	writeInterval = time.Second
)

// reconciler writes the status of each UpgradeHealth. It has one worker, and so needs no locks.
type reconciler struct {
	client   client.Client
	recorder events.EventRecorder
	watches  *watches
	metrics  *metrics

	objects map[string]*tracked
	// results holds the diagnosis of one snapshot for each target version, so that objects share the work.
	diagnosed *snapshot.Snapshot
	results   map[string]*check.Result
}

// tracked is what is kept about one object between reconciles.
type tracked struct {
	uid    types.UID
	memory report.Memory
	// written is the server's answer to the last write, until the cache has caught up with it.
	written   *v1alpha1.UpgradeHealth
	writtenAt time.Time
}

func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	select {
	case <-r.watches.filled:
	default:
		return reconcile.Result{}, nil // Every object is enqueued when the watches are filled.
	}
	object := &v1alpha1.UpgradeHealth{}
	if err := r.client.Get(ctx, request.NamespacedName, object); apierrors.IsNotFound(err) {
		return reconcile.Result{}, r.forget(ctx, request.Name)
	} else if err != nil {
		return reconcile.Result{}, err
	}
	t, object := r.track(object)
	if pause := writeInterval - time.Since(t.writtenAt); pause > 0 {
		return reconcile.Result{RequeueAfter: pause}, nil
	}

	result, err := r.diagnose(object.Spec.TargetVersion)
	if err != nil {
		return reconcile.Result{}, reconcile.TerminalError(err)
	}
	now := time.Now()
	answer := report.Build(result, object, &t.memory, now)
	r.metrics.observe(object, answer, now)

	if before := object.Status; !report.Same(before, answer.Status) || !renewalTime(&before, now).After(now) {
		object.Status, t.writtenAt = answer.Status, now
		if err := r.client.Status().Update(ctx, object); apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
			return reconcile.Result{RequeueAfter: writeInterval}, nil
		} else if err != nil {
			return reconcile.Result{}, fmt.Errorf("writing the status: %w", err)
		}
		t.written, t.writtenAt = object, time.Now()
		r.metrics.published(object)
		announce(r.recorder, object, &before, answer)
	}
	next := snapshot.Earliest(answer.NextChange, renewalTime(&object.Status, now))
	return reconcile.Result{RequeueAfter: max(time.Until(next), time.Millisecond)}, nil
}

func renewalTime(status *v1alpha1.UpgradeHealthStatus, now time.Time) time.Time {
	if status.LastCheckTime == nil || status.ValidUntil == nil || status.LastCheckTime.After(now) {
		return now
	}
	return status.LastCheckTime.Add(renewal)
}

// track returns an object's record, and the newer of the cached object and the one last written. After an outage the
// cache can lag by a minute.
func (r *reconciler) track(cached *v1alpha1.UpgradeHealth) (*tracked, *v1alpha1.UpgradeHealth) {
	t := r.objects[cached.Name]
	if t == nil || t.uid != cached.UID {
		t = &tracked{uid: cached.UID}
		r.objects[cached.Name] = t
	}
	if t.written != nil {
		if order, err := resourceversion.CompareResourceVersion(t.written.ResourceVersion, cached.ResourceVersion); err == nil && order > 0 {
			return t, t.written.DeepCopy()
		}
		t.written = nil
	}
	return t, cached
}

// forget drops a deleted object, and creates the default one again.
func (r *reconciler) forget(ctx context.Context, name string) error {
	delete(r.objects, name)
	r.metrics.forget(name)
	if name != v1alpha1.DefaultName {
		return nil
	}
	return client.IgnoreAlreadyExists(r.client.Create(ctx, &v1alpha1.UpgradeHealth{ObjectMeta: metav1.ObjectMeta{Name: name}}))
}

func (r *reconciler) diagnose(targetVersion string) (*check.Result, error) {
	if s := r.watches.snapshot(); s != r.diagnosed {
		r.diagnosed, r.results = s, map[string]*check.Result{}
	}
	if r.results[targetVersion] == nil {
		target, err := update.ParseTarget(targetVersion)
		if err != nil {
			return nil, fmt.Errorf("spec.targetVersion: %w", err)
		}
		r.results[targetVersion] = check.Run(checks.All, r.diagnosed, target)
	}
	return r.results[targetVersion], nil
}
