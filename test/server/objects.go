package server

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/test/fixture"
)

// Apply creates or replaces objects, with their status and namespaces. The server sets creationTimestamp itself.
func (s *Server) Apply(ctx context.Context, objects ...client.Object) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(4)
	for _, object := range objects {
		if name := object.GetNamespace(); name != "" {
			if _, known := s.namespaces.LoadOrStore(name, true); !known {
				if err := s.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}); client.IgnoreAlreadyExists(err) != nil {
					return err
				}
			}
		}
		group.Go(func() error {
			if err := s.apply(ctx, object); err != nil {
				return fmt.Errorf("applying %s: %w", client.ObjectKeyFromObject(object), err)
			}
			return nil
		})
	}
	return group.Wait()
}

func (s *Server) apply(ctx context.Context, object client.Object) error {
	u := &unstructured.Unstructured{}
	if err := u.UnmarshalJSON(fixture.JSON(object)); err != nil {
		return err
	}
	u.SetResourceVersion("")
	u.SetUID("")
	status, hasStatus := u.Object["status"]
	err := s.Client.Create(ctx, u)
	if apierrors.IsAlreadyExists(err) {
		stored := u.DeepCopy()
		if err = s.Client.Get(ctx, client.ObjectKeyFromObject(u), stored); err == nil {
			u.SetResourceVersion(stored.GetResourceVersion())
			err = s.Client.Update(ctx, u)
		}
	}
	if err != nil || !hasStatus {
		return err
	}
	u.Object["status"] = status
	return s.Client.Status().Update(ctx, u)
}

// SetPodStatus writes what a kubelet would.
func (s *Server) SetPodStatus(ctx context.Context, pod *corev1.Pod, status corev1.PodStatus) error {
	stored := &corev1.Pod{}
	if err := s.Client.Get(ctx, client.ObjectKeyFromObject(pod), stored); err != nil {
		return err
	}
	stored.Status = status
	return s.Client.Status().Update(ctx, stored)
}

// Await returns an UpgradeHealth once its current status passes a test. Its two minutes only end a test that hangs.
func (s *Server) Await(ctx context.Context, name string, passes func(*v1alpha1.UpgradeHealthStatus) bool) (*v1alpha1.UpgradeHealth, error) {
	var object *v1alpha1.UpgradeHealth
	err := wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, 2*time.Minute, true, func(ctx context.Context) (bool, error) {
		latest := &v1alpha1.UpgradeHealth{}
		if s.Client.Get(ctx, client.ObjectKey{Name: name}, latest) == nil {
			object = latest
		}
		return object != nil && object.Status.ObservedGeneration == object.Generation && passes(&object.Status), nil
	})
	if err != nil && object != nil {
		err = fmt.Errorf("%w; UpgradeHealth %s is %s: %s", err, name, object.Status.State, object.Status.Summary)
	}
	return object, err
}

// Lists is a test for Await: some finding has this reason.
func Lists(reason v1alpha1.Reason) func(*v1alpha1.UpgradeHealthStatus) bool {
	return func(status *v1alpha1.UpgradeHealthStatus) bool {
		return slices.ContainsFunc(status.Findings, func(f v1alpha1.Finding) bool { return f.Reason == reason })
	}
}

// InState is a test for Await.
func InState(state v1alpha1.State) func(*v1alpha1.UpgradeHealthStatus) bool {
	return func(status *v1alpha1.UpgradeHealthStatus) bool { return status.State == state }
}
