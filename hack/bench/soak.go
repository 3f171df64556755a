package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/test/fixture"
)

const (
	churnInterval = 200 * time.Millisecond
	// churnSubscriptions is how many broken Subscriptions are there at any one time.
	churnSubscriptions = 50
	churnNamespaces    = 10
)

func benchSoak(ctx context.Context) error {
	return withSession(ctx, func(s *session) error {
		operators := slices.Concat(fixture.Levels...)
		if _, err := s.starve(ctx, operators...); err != nil {
			return err
		}
		if err := s.withoutGrace(ctx); err != nil {
			return err
		}
		if _, err := s.start(ctx); err != nil {
			return err
		}
		fmt.Printf("Churn for %s: operators fail and recover, and broken Subscriptions come and go\n", *soakLength)
		began, minute := time.Now(), 1
		for step := 0; time.Since(began) < *soakLength; step++ {
			if err := s.churn(ctx, operators, step); err != nil {
				return err
			}
			if err := pause(ctx, churnInterval); err != nil {
				return err
			}
			if s.controller.Exited() {
				return fmt.Errorf("the controller ended with %s: %s", s.controller.ProcessState, s.controller.Log())
			}
			if time.Since(began) >= time.Duration(minute)*time.Minute {
				peak, now := memoryOf(s.controller.Process.Pid)
				fmt.Printf("  minute %3d   RSS %6.1f MiB   peak %6.1f MiB   %5d steps so far   %4d requests\n", minute, now, peak, step+1, len(s.proxy.Requests()))
				minute++
			}
		}
		return nil
	})
}

// churn never uses a name or a message twice, so that whatever is remembered under one shows as growth.
func (s *session) churn(ctx context.Context, operators []string, step int) error {
	message := ""
	if round := step / len(operators); round%2 == 0 {
		message = fmt.Sprint("sync failed at attempt ", step)
	}
	if err := s.setDegraded(ctx, message, operators[step%len(operators)]); err != nil {
		return err
	}
	namespace := func(step int) string { return fmt.Sprint("tenant-", step%churnNamespaces) }
	if err := s.Apply(ctx, brokenSubscription(fixture.New(time.Now()), namespace(step), fmt.Sprint("operator-", step))); err != nil {
		return err
	}
	if step < churnSubscriptions {
		return nil
	}
	oldest := &unstructured.Unstructured{}
	oldest.SetGroupVersionKind(snapshot.Subscriptions.GroupVersionKind())
	oldest.SetNamespace(namespace(step - churnSubscriptions))
	oldest.SetName(fmt.Sprint("operator-", step-churnSubscriptions))
	return s.Client.Delete(ctx, oldest)
}
