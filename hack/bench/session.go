package main

import (
	"context"
	"os"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/test/fixture"
	"upgradehealth.io/upgradehealth/test/server"
)

type healthStatus = v1alpha1.UpgradeHealthStatus

// A session is a server with a healthy cluster on it, and a proxy that sees a controller's requests.
type session struct {
	*server.Server
	cluster    *fixture.Cluster
	proxy      *server.Proxy
	controller *server.Controller
}

func withSession(ctx context.Context, bench func(*session) error) error {
	started, err := server.StartInstalled(ctx)
	if err != nil {
		return err
	}
	defer started.Stop()
	proxy, err := started.NewProxy()
	if err != nil {
		return err
	}
	defer proxy.Close()
	s := &session{Server: started, cluster: fixture.New(time.Now()), proxy: proxy}
	s.cluster.Platform()
	s.cluster.Install("team-a", "alder")
	if err := s.Apply(ctx, s.cluster.Objects...); err != nil {
		return err
	}
	err = bench(s)
	if s.controller != nil {
		s.controller.End(os.Kill)
	}
	return err
}

// start runs the controller, and returns its first status.
func (s *session) start(ctx context.Context) (*healthStatus, error) {
	var err error
	s.controller, err = s.RunController(ctx, *binary, s.proxy)
	if err != nil {
		return nil, err
	}
	object, err := s.Await(ctx, v1alpha1.DefaultName, func(status *healthStatus) bool { return status.State != "" })
	if err != nil {
		return nil, err
	}
	return &object.Status, nil
}

// timeUntil returns how long a change takes to make the status pass a test, to the 100 ms at which that is polled.
func (s *session) timeUntil(ctx context.Context, change func() error, passes func(*healthStatus) bool) (time.Duration, error) {
	began := time.Now()
	if err := change(); err != nil {
		return 0, err
	}
	_, err := s.Await(ctx, v1alpha1.DefaultName, passes)
	return time.Since(began), err
}

// starve gives operators pods that run out of memory, and returns those by Deployment. Two operators can share one.
func (s *session) starve(ctx context.Context, operators ...string) (map[string]*corev1.Pod, error) {
	pods := map[string]*corev1.Pod{}
	var objects []client.Object
	for _, name := range operators {
		ref, known := update.DeploymentOf(name)
		if !known || pods[ref.Name] != nil {
			continue
		}
		deployment := server.Deployment(ref.Namespace, ref.Name)
		pod := server.PodOf(deployment, "master-0")
		pod.Status = server.OutOfMemory()
		pods[ref.Name] = pod
		objects = append(objects, deployment, pod)
	}
	return pods, s.Apply(ctx, objects...)
}

// setDegraded has operators report a message, or recover if that is empty.
func (s *session) setDegraded(ctx context.Context, message string, operators ...string) error {
	degraded := "True"
	if message == "" {
		degraded = "False"
	}
	var changed []client.Object
	for _, name := range operators {
		s.cluster.OperatorSays(name, "Degraded", degraded, "", time.Hour, message)
		changed = append(changed, s.cluster.Operator(name))
	}
	return s.Apply(ctx, changed...)
}

func pause(ctx context.Context, length time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(length):
		return nil
	}
}
