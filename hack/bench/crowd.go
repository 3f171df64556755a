package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	olmv1alpha1 "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/test/fixture"
)

const (
	crowdSize = 1500
	// crowdLength leaves time for several evaluations, and for the garbage collector to find its level.
	crowdLength = time.Minute
)

// brokenSubscription names a catalog of its own that is not there, so that each one is a cause that blocks all the others.
func brokenSubscription(c *fixture.Cluster, namespace, name string) *olmv1alpha1.Subscription {
	sub := c.Subscribe(namespace, name, time.Hour)
	sub.Spec.CatalogSource = name + "-catalog"
	sub.Status.Conditions = []olmv1alpha1.SubscriptionCondition{{
		Type: olmv1alpha1.SubscriptionResolutionFailed, Status: corev1.ConditionTrue, Reason: "ConstraintsNotSatisfiable",
		Message: fmt.Sprintf("constraints not satisfiable: no operators found from catalog %[1]s in namespace %[2]s referenced by subscription %[3]s, subscription %[3]s exists",
			sub.Spec.CatalogSource, fixture.Marketplace, name),
	}}
	return sub
}

// withoutGrace creates the default object so that faults count at once: the server dates every object from now.
func (s *session) withoutGrace(ctx context.Context) error {
	none := &v1alpha1.Duration{}
	return s.Client.Create(ctx, &v1alpha1.UpgradeHealth{
		ObjectMeta: metav1.ObjectMeta{Name: v1alpha1.DefaultName},
		Spec:       v1alpha1.UpgradeHealthSpec{GracePeriods: v1alpha1.GracePeriods{Settle: none, Install: none, Unavailable: none, Resolver: none}},
	})
}

func benchCrowd(ctx context.Context) error {
	return withSession(ctx, func(s *session) error {
		before := len(s.cluster.Objects)
		for i := range crowdSize {
			brokenSubscription(s.cluster, "tenant", fmt.Sprint("operator-", i))
		}
		if err := errors.Join(s.Apply(ctx, s.cluster.Objects[before:]...), s.withoutGrace(ctx)); err != nil {
			return err
		}
		fmt.Println(crowdSize, "broken Subscriptions in one namespace")
		began := time.Now()
		first, err := s.start(ctx)
		if err != nil {
			return err
		}
		fmt.Printf("  first report after %.2f s, with %d findings listed and %d left out\n", time.Since(began).Seconds(), len(first.Findings), first.OmittedFindings)

		took, err := s.timeUntil(ctx, func() error { return s.setDegraded(ctx, "broken", "etcd") }, func(status *healthStatus) bool {
			return slices.ContainsFunc(status.Findings, func(f v1alpha1.Finding) bool { return f.Object.Name == "etcd" })
		})
		if err != nil {
			return fmt.Errorf("waiting for a degraded etcd to be listed: %w", err)
		}
		fmt.Printf("  a degraded etcd is listed after %.1f s\n", took.Seconds())

		if err := pause(ctx, crowdLength); err != nil {
			return err
		}
		peak, steady := memoryOf(s.controller.Process.Pid)
		fmt.Printf("  after %s: peak %.0f MiB, steady %.0f MiB\n", crowdLength, peak, steady)
		return nil
	})
}
