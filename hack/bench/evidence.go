package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/test/fixture"
	"upgradehealth.io/upgradehealth/test/server"
)

// rateWindow spans several refreshes of the evidence.
const rateWindow = time.Minute

func benchEvidence(ctx context.Context) error {
	return withSession(ctx, func(s *session) error {
		fmt.Println("Evidence, on a cluster of 35 operators")
		if _, err := s.start(ctx); err != nil {
			return err
		}
		all, evidence, err := s.requestsAfter(ctx, rateWindow)
		if err != nil {
			return err
		}
		fmt.Printf("  healthy, from the start until %s later: %d requests, %d of them for evidence\n", rateWindow, all, evidence)
		if err := s.oneOperatorFails(ctx); err != nil {
			return err
		}
		return s.allOperatorsFail(ctx)
	})
}

// requestsAfter waits, and counts the requests since the proxy was last asked.
func (s *session) requestsAfter(ctx context.Context, wait time.Duration) (all, evidence int, err error) {
	err = pause(ctx, wait)
	for _, r := range s.proxy.Requests() {
		all++
		if r.ForEvidence() {
			evidence++
		}
	}
	return all, evidence, err
}

func (s *session) oneOperatorFails(ctx context.Context) error {
	pods, err := s.starve(ctx, "dns")
	if err != nil {
		return err
	}
	found, err := s.timeUntil(ctx, func() error { return s.setDegraded(ctx, "broken", "dns") }, server.Lists(v1alpha1.ReasonWorkloadFailing))
	if err != nil {
		return err
	}
	// The evidence has only just been fetched, which is the worst moment for a fix.
	cleared, err := s.timeToClear(ctx, pods["dns-operator"])
	if err != nil {
		return err
	}
	fmt.Printf("  one operator failing: symptom to cause %.1f s, fix to cleared %.1f s\n", found.Seconds(), cleared.Seconds())
	_, err = s.timeUntil(ctx, func() error { return s.setDegraded(ctx, "", "dns") }, server.InState(v1alpha1.StateHealthy))
	return err
}

func (s *session) allOperatorsFail(ctx context.Context) error {
	operators := slices.Concat(fixture.Levels...)
	pods, err := s.starve(ctx, slices.DeleteFunc(slices.Clone(operators), func(name string) bool { return name == "dns" })...)
	if err != nil {
		return err
	}
	dns := server.PodOf(server.Deployment("openshift-dns-operator", "dns-operator"), "") // It is there from before.
	if err := s.SetPodStatus(ctx, dns, server.OutOfMemory()); err != nil {
		return err
	}
	pods["dns-operator"] = dns

	s.proxy.Requests()
	began := time.Now()
	found, err := s.timeUntil(ctx, func() error { return s.setDegraded(ctx, "broken", operators...) },
		func(status *healthStatus) bool { return len(failingWorkloads(status)) >= len(pods) })
	if err != nil {
		return err
	}
	all, evidence, err := s.requestsAfter(ctx, rateWindow)
	if err != nil {
		return err
	}
	seconds := time.Since(began).Seconds()
	fmt.Printf("  %d operators failing: %.1f requests a second over the first %.0f s, %.1f of them for evidence\n",
		len(operators), float64(all)/seconds, seconds, float64(evidence)/seconds)
	cleared, err := s.timeToClear(ctx, dns)
	if err != nil {
		return err
	}
	fmt.Printf("  %d operators failing: symptoms to the last cause %.1f s, one fix to cleared %.1f s\n", len(operators), found.Seconds(), cleared.Seconds())
	return nil
}

// timeToClear fixes a pod. Its operator stays degraded, so only a refresh of the evidence can show the fix.
func (s *session) timeToClear(ctx context.Context, pod *corev1.Pod) (time.Duration, error) {
	return s.timeUntil(ctx, func() error { return s.SetPodStatus(ctx, pod, server.Running()) },
		func(status *healthStatus) bool { return !slices.Contains(failingWorkloads(status), pod.Labels["app"]) })
}

func failingWorkloads(status *healthStatus) (names []string) {
	for _, f := range status.Findings {
		if f.Reason == v1alpha1.ReasonWorkloadFailing {
			names = append(names, f.Object.Name)
		}
	}
	return names
}
