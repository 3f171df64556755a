package live

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// essential are the kinds without which there is no answer about a namespace.
var essential = []*snapshot.Kind{snapshot.KindSubscription, snapshot.KindCSV, snapshot.KindInstallPlan}

// onDemandTime bounds the best-effort look-ups: the package server is often down when OLM is in trouble.
const onDemandTime = 20 * time.Second

// Read lists every input once. With a namespace, a kind that the user may not list everywhere is listed there.
// It fails only if the cluster cannot be reached at all.
func (c *Client) Read(ctx context.Context, namespace string, now time.Time) (*snapshot.Snapshot, error) {
	if err := c.probe(ctx, "/api"); err != nil && !apierrors.IsForbidden(err) {
		return nil, fmt.Errorf("cannot reach the cluster: %w", err)
	}
	s := &snapshot.Snapshot{}
	var mu sync.Mutex
	var lists sync.WaitGroup
	for _, kind := range snapshot.Kinds {
		if !kind.OnDemand {
			lists.Go(func() {
				input, objects := c.readKind(ctx, kind, namespace)
				mu.Lock()
				defer mu.Unlock()
				s.Set(kind, input, objects)
			})
		}
	}
	lists.Wait()
	c.readOnDemand(ctx, s, now)
	return s, ctx.Err()
}

func (c *Client) probe(ctx context.Context, path string) error {
	return c.rest.Get().AbsPath(path).Timeout(c.patience).Do(ctx).Error()
}

func (c *Client) readKind(ctx context.Context, kind *snapshot.Kind, namespace string) (snapshot.Input, []snapshot.Object) {
	objects, err := c.ListAll(ctx, kind, "", metav1.ListOptions{})
	if !apierrors.IsForbidden(err) {
		return InputFor(err), objects
	}
	// The server checks rights first, so it forbids kinds that it does not even have. Anyone may ask which it has.
	if absent := c.probe(ctx, groupPath(kind)); apierrors.IsNotFound(absent) {
		return InputFor(absent), nil
	}
	if namespace == "" {
		return InputFor(err), nil
	}
	if kind.Namespaced {
		objects, err = c.ListAll(ctx, kind, namespace, metav1.ListOptions{})
	}
	input := InputFor(err)
	switch {
	case apierrors.IsForbidden(err) && !slices.Contains(essential, kind):
		input.State = v1alpha1.InputNotCollected
	case err == nil:
		read := []string{namespace}
		for _, global := range []string{olm.OpenShiftCatalogs, olm.UpstreamHome} {
			if kind != snapshot.KindCatalog || global == namespace {
				continue
			}
			if catalogs, err := c.ListAll(ctx, kind, global, metav1.ListOptions{}); err == nil {
				objects, read = append(objects, catalogs...), append(read, global)
			}
		}
		input.Partial, input.Message = true, "only in "+text.List(read)+"; listing it in all namespaces is forbidden"
	}
	return input, objects
}

func (c *Client) readOnDemand(ctx context.Context, s *snapshot.Snapshot, now time.Time) {
	ctx, cancel := context.WithTimeout(ctx, onDemandTime)
	defer cancel()
	var pods, packages, more []snapshot.Object
	var err error
	for _, node := range Draining(s) {
		if err == nil && now.Sub(node.CordonedAt) >= StuckAfter {
			more, err = c.PodsOn(ctx, node.Name)
			pods = append(pods, more...)
		}
	}
	s.Set(snapshot.KindPod, InputFor(err), pods)

	err = nil
	for query, namespace := range SubscribedPackages(s) {
		if err == nil {
			more, err = c.Package(ctx, query, namespace)
			packages = append(packages, more...)
		}
	}
	s.Set(snapshot.KindPackage, InputFor(err), packages)
}
