package server

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"
)

// kubernetesControllers leaves out the node lifecycle controller, which would mark every node as lost for lack of a kubelet.
var kubernetesControllers = []string{
	"deployment-controller", "replicaset-controller", "resourcequota-controller", "disruption-controller", "persistentvolume-binder-controller",
}

// RunKubernetes runs kube-controller-manager and kube-scheduler, neither of which listens on a port. They are killed when
// the context ends. Pods are then created and scheduled, but nothing starts them.
func (s *Server) RunKubernetes(ctx context.Context) (manager, scheduler *Controller, err error) {
	root, err := Root()
	if err != nil {
		return nil, nil, err
	}
	binaries, err := output(exec.CommandContext(ctx, filepath.Join(root, "hack", "control-plane.sh"), "controllers"))
	if err != nil {
		return nil, nil, err
	}
	start := func(name string, args ...string) (*Controller, error) {
		args = append(args, "--kubeconfig", s.Kubeconfig, "--secure-port=0", "--leader-elect=false")
		return s.startController(s.Command(ctx, filepath.Join(binaries, name), args...))
	}
	manager, err = start("kube-controller-manager", "--controllers="+strings.Join(kubernetesControllers, ","),
		"--pvclaimbinder-sync-period=1s", "--flex-volume-plugin-dir="+filepath.Join(s.Dir, "flexvolume"))
	if err != nil {
		return nil, nil, err
	}
	scheduler, err = start("kube-scheduler")
	return manager, scheduler, err
}
