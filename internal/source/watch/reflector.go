package watch

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metainternal "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	apiwatch "k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/live"
)

// An inputWatch keeps one store in step with the cluster through a client-go reflector of its own. controller-runtime's
// cache cannot do this job: one absent or forbidden kind stops all its sources, and it decodes a list whole.
type inputWatch struct {
	input   *snapshot.Input
	client  *live.Client
	options Options
	store   *store
	health  *watchHealth
	// silent is set when the last watch fell silent, and expired when the server no longer had its resource version.
	silent, expired atomic.Bool
}

// probeSeconds is how long the watch after a silent one lasts. That it is accepted shows nothing; that the server
// ends it on time does.
const probeSeconds = 2

func (w *inputWatch) run(ctx context.Context) {
	reflector := cache.NewReflectorWithOptions(
		&cache.ListWatch{ListWithContextFunc: w.list, WatchFuncWithContext: w.watch}, &reflectorItem{}, reflectorStore{w},
		cache.ReflectorOptions{Name: w.input.Name, Backoff: new(w.options.Retry)})
	// The reflector would log each absent kind every few seconds; health logs what matters.
	quiet := logr.NewContext(ctx, w.health.log.V(2))
	retry, relist := w.options.Retry, w.options.RelistRetry
	for ctx.Err() == nil {
		began := time.Now()
		_ = reflector.ListAndWatchWithContext(quiet) // list and watch have told health.
		if time.Since(began) > w.options.Tolerance {
			retry, relist = w.options.Retry, w.options.RelistRetry
		}
		backoff := &retry
		if w.expired.Swap(false) {
			backoff = &relist
		}
		select {
		case <-ctx.Done():
		case <-time.After(backoff.Step()):
		}
	}
}

func (w *inputWatch) fail(err error) {
	w.expired.Store(apierrors.IsResourceExpired(err) || apierrors.IsGone(err))
	w.health.lost(err)
}

func (w *inputWatch) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	w.health.lost(nil)
	items, listMeta, err := w.client.List(ctx, w.input, "", options)
	if err != nil {
		w.fail(err)
		return nil, err
	}
	list := &metainternal.List{ListMeta: listMeta}
	for _, item := range items {
		list.Items = append(list.Items, newReflectorItem(item, nil))
	}
	return list, nil
}

func (w *inputWatch) watch(ctx context.Context, options metav1.ListOptions) (apiwatch.Interface, error) {
	w.health.lost(nil)
	// The reflector starts a streamed list again at once after a 410, without returning to run.
	if options.SendInitialEvents != nil && w.expired.Swap(false) {
		select {
		case <-ctx.Done():
		case <-time.After(w.options.RelistRetry.Duration):
		}
	}
	probe, silence := w.silent.Load() && options.SendInitialEvents == nil, w.options.IdleTimeout
	if probe {
		options.TimeoutSeconds, silence = new(int64(probeSeconds)), w.options.Tolerance/3
	}
	events, err := w.client.Watch(ctx, w.input, options, silence)
	if err != nil {
		w.fail(err)
		return nil, err
	}
	if options.SendInitialEvents == nil && !probe {
		w.health.regained()
	}
	return apiwatch.NewStreamWatcherWithLogger(w.health.log.V(2), eventDecoder{events, w, probe}, apierrors.NewClientErrorReporter(500, "GET", "")), nil
}

// eventDecoder feeds a watch to the reflector.
type eventDecoder struct {
	*live.Events
	watch *inputWatch
	probe bool
}

func (d eventDecoder) Decode() (apiwatch.EventType, runtime.Object, error) {
	event, err := d.Next()
	if err == nil {
		return event.Type, newReflectorItem(event.Item, event.Annotations), nil
	}
	if failure, ok := errors.AsType[*apierrors.StatusError](err); ok {
		d.watch.fail(err)
		return apiwatch.Error, &failure.ErrStatus, nil
	}
	switch {
	case errors.Is(err, live.ErrNoAnswer):
		d.watch.silent.Store(true)
	case d.probe && errors.Is(err, io.EOF):
		d.watch.silent.Store(false)
		d.watch.health.proven()
	}
	// However the connection ended, the reflector resumes from where it was, which is cheaper than a new list.
	return "", nil, io.EOF
}

// A reflectorItem takes a reduced object through the reflector, which wants a runtime.Object with metadata.
type reflectorItem struct {
	metav1.TypeMeta
	metav1.ObjectMeta
	item live.Item
}

func newReflectorItem(item live.Item, annotations map[string]string) *reflectorItem {
	return &reflectorItem{ObjectMeta: metav1.ObjectMeta{Name: item.Key, ResourceVersion: item.ResourceVersion, Annotations: annotations}, item: item}
}

func (c *reflectorItem) DeepCopyObject() runtime.Object { return new(*c) }

// reflectorStore is cache.ReflectorStore, whose methods take any. The reflector passes only the type that it was given.
type reflectorStore struct{ *inputWatch }

func (s reflectorStore) Add(o any) error { return s.Update(o) }

func (s reflectorStore) Update(o any) error {
	s.store.put(o.(*reflectorItem).item)
	return nil
}

func (s reflectorStore) Delete(o any) error {
	s.store.put(deletion(o.(*reflectorItem).item.Key))
	return nil
}

func (s reflectorStore) Replace(objects []any, _ string) error {
	items := make([]live.Item, len(objects))
	for i, o := range objects {
		items[i] = o.(*reflectorItem).item
	}
	s.store.replace(items)
	s.health.regained()
	return nil
}

func (s reflectorStore) Resync() error { return nil }
