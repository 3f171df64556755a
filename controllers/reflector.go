package controllers

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metainternal "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/live"
)

// retry is short enough to notice a new CRD, or a server that is back, well within the tolerance.
var retry = wait.Backoff{Duration: 500 * time.Millisecond, Factor: 2, Jitter: 0.2, Steps: 10, Cap: 10 * time.Second}

// A kindWatch keeps one store in step with the cluster through a client-go reflector of its own. controller-runtime's
// cache cannot do this job: one absent or forbidden kind stops all its sources, and it decodes a list whole.
type kindWatch struct {
	kind    *snapshot.Kind
	client  *live.Client
	store   *store
	contact *contact
}

func (w *kindWatch) run(ctx context.Context) {
	reflector := cache.NewReflectorWithOptions(
		&cache.ListWatch{ListWithContextFunc: w.list, WatchFuncWithContext: w.watch}, &carrier{}, reflectorStore{w},
		cache.ReflectorOptions{Name: w.kind.Name, Backoff: new(retry)})
	// The reflector would log each absent kind every few seconds; contact logs what matters.
	quiet := logr.NewContext(ctx, w.contact.log.V(2))
	for backoff := retry; ctx.Err() == nil; {
		began := time.Now()
		_ = reflector.ListAndWatchWithContext(quiet) // list and watch have told contact.
		if time.Since(began) > tolerance {
			backoff = retry
		}
		select {
		case <-ctx.Done():
		case <-time.After(backoff.Step()):
		}
	}
}

func (w *kindWatch) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	w.contact.lost(nil)
	items, listMeta, err := w.client.List(ctx, w.kind, "", options)
	if err != nil {
		w.contact.lost(err)
		return nil, err
	}
	list := &metainternal.List{ListMeta: listMeta}
	for _, item := range items {
		list.Items = append(list.Items, carry(item, nil))
	}
	return list, nil
}

func (w *kindWatch) watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	w.contact.lost(nil)
	events, err := w.client.Watch(ctx, w.kind, options)
	if err != nil {
		w.contact.lost(err)
		return nil, err
	}
	if options.SendInitialEvents == nil {
		w.contact.regained()
	}
	return watch.NewStreamWatcherWithLogger(w.contact.log.V(2), eventDecoder{events, w.contact}, apierrors.NewClientErrorReporter(500, "GET", "")), nil
}

// eventDecoder feeds a watch to the reflector.
type eventDecoder struct {
	*live.Events
	contact *contact
}

func (d eventDecoder) Decode() (watch.EventType, runtime.Object, error) {
	event, err := d.Next()
	if err == nil {
		return event.Type, carry(event.Item, event.Annotations), nil
	}
	if failure, ok := errors.AsType[*apierrors.StatusError](err); ok {
		d.contact.lost(err)
		return watch.Error, &failure.ErrStatus, nil
	}
	// However the connection ended, the reflector resumes from where it was, which is cheaper than a new list.
	return "", nil, io.EOF
}

// A carrier takes a reduced object through the reflector, which wants a runtime.Object with metadata.
type carrier struct {
	metav1.TypeMeta
	metav1.ObjectMeta
	item live.Item
}

func carry(item live.Item, annotations map[string]string) *carrier {
	return &carrier{ObjectMeta: metav1.ObjectMeta{Name: item.Key, ResourceVersion: item.ResourceVersion, Annotations: annotations}, item: item}
}

func (c *carrier) DeepCopyObject() runtime.Object { return new(*c) }

// reflectorStore is cache.ReflectorStore, whose methods take any. The reflector passes only the type that it was given.
type reflectorStore struct{ *kindWatch }

func (s reflectorStore) Add(o any) error { return s.Update(o) }

func (s reflectorStore) Update(o any) error {
	s.store.put(o.(*carrier).item)
	return nil
}

func (s reflectorStore) Delete(o any) error {
	s.store.put(deletion(o.(*carrier).item.Key))
	return nil
}

func (s reflectorStore) Replace(objects []any, _ string) error {
	items := make([]live.Item, len(objects))
	for i, o := range objects {
		items[i] = o.(*carrier).item
	}
	s.store.replace(items)
	s.contact.regained()
	return nil
}

func (s reflectorStore) Resync() error { return nil }
