package main

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"upgradehealth.io/upgradehealth/test/server"
)

const podsPerNamespace = 100

func benchPods(ctx context.Context) error {
	return withSession(ctx, func(s *session) error {
		// With an operator failing, the controller has a reason to read pods.
		if _, err := s.starve(ctx, "dns"); err != nil {
			return err
		}
		if err := s.setDegraded(ctx, "broken", "dns"); err != nil {
			return err
		}
		once := func() (sample, error) { return firstReport(ctx, s.Server) }
		fmt.Println("The controller, to its first report, with one operator's pod failing")
		if err := measure("no unrelated pods", runs, once); err != nil {
			return err
		}
		if err := s.addUnrelatedPods(ctx, *unrelatedPods); err != nil {
			return err
		}
		return measure(fmt.Sprint(*unrelatedPods, " unrelated pods"), runs, once)
	})
}

func (s *session) addUnrelatedPods(ctx context.Context, count int) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(16)
	for first := 0; first < count; first += podsPerNamespace {
		namespace, pods := fmt.Sprint("app-", first/podsPerNamespace), min(podsPerNamespace, count-first)
		group.Go(func() error {
			err := s.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}})
			for i := 0; i < pods && err == nil; i++ {
				err = s.Client.Create(ctx, server.PodOf(server.Deployment(namespace, fmt.Sprint("web-", i)), fmt.Sprint("worker-", i%3)))
			}
			return err
		})
	}
	return group.Wait()
}
