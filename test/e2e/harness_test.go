//go:build e2e

package e2e_test

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/test/cases"
	"upgradehealth.io/upgradehealth/test/fixture"
	"upgradehealth.io/upgradehealth/test/server"
)

type status = v1alpha1.UpgradeHealthStatus

// A world is a healthy cluster on which Kubernetes' own controllers run.
type world struct {
	*testing.T
	*server.Server
	*fixture.Cluster
}

func newWorld(t *testing.T) *world {
	t.Helper()
	// The API server would otherwise send its webhook calls to the machine's proxy, if there is one.
	t.Setenv("NO_PROXY", ".svc,"+cmp.Or(os.Getenv("NO_PROXY"), os.Getenv("no_proxy")))
	w := &world{T: t, Cluster: fixture.New(time.Now())}
	var err error
	w.Server, err = server.StartInstalled(t.Context())
	w.must(err)
	t.Cleanup(w.Stop)

	w.Platform()
	nodes := fixture.All[*corev1.Node](w.Cluster)
	for _, node := range nodes {
		node.Labels[corev1.LabelHostname] = node.Name
		node.Status.Allocatable = corev1.ResourceList{corev1.ResourcePods: resource.MustParse("110"), corev1.ResourceMemory: resource.MustParse("16Gi")}
	}
	w.apply(w.Objects...)
	for _, node := range nodes {
		w.apply(node) // Admission taints a new node as not ready, and an update takes that off.
	}

	manager, scheduler, err := w.RunKubernetes(t.Context())
	w.must(err)
	w.supervise(manager)
	w.supervise(scheduler)
	return w
}

// startController builds and runs the real program. Nothing has a grace period, since the objects are new.
func (w *world) startController() {
	w.Helper()
	binary := filepath.Join(w.Dir, "upgradehealth")
	if out, err := exec.CommandContext(w.Context(), "go", "build", "-o", binary, "../..").CombinedOutput(); err != nil {
		w.Fatalf("%v: %s", err, out)
	}
	none := &v1alpha1.Duration{}
	w.create(&v1alpha1.UpgradeHealth{
		ObjectMeta: metav1.ObjectMeta{Name: v1alpha1.DefaultName},
		Spec:       v1alpha1.UpgradeHealthSpec{GracePeriods: v1alpha1.GracePeriods{Install: none, Unavailable: none}},
	})
	controller, err := w.RunController(w.Context(), binary, nil)
	w.must(err)
	w.supervise(controller)
}

func (w *world) supervise(c *server.Controller) {
	w.Cleanup(func() {
		c.End(os.Kill)
		if log := c.Log(); w.Failed() {
			w.Logf("%s logged:\n%s", filepath.Base(c.Path), log[max(len(log)-2000, 0):])
		}
	})
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// apply writes imitated objects with their status.
func (w *world) apply(objects ...client.Object) {
	w.Helper()
	w.must(w.Apply(w.Context(), objects...))
}

// create leaves the status to Kubernetes.
func (w *world) create(objects ...client.Object) {
	w.Helper()
	for _, object := range objects {
		w.must(w.Client.Create(w.Context(), object))
	}
}

func (w *world) kubectl(args ...string) {
	w.Helper()
	_, err := w.Server.Run(w.Context(), args...)
	w.must(err)
}

// eventually polls. Its limit only ends a test that hangs.
func (w *world) eventually(what string, passes func() bool) {
	w.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !passes(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.Fatal("never happened: " + what)
		}
	}
}

// awaitObject reads an object again until it passes a test.
func (w *world) awaitObject(what string, object client.Object, passes func() bool) {
	w.Helper()
	w.eventually(what, func() bool {
		w.must(w.Client.Get(w.Context(), client.ObjectKeyFromObject(object), object))
		return passes()
	})
}

// await returns the last status even if it never passes, so that the subtests can say what is wrong with it.
func (w *world) await(passes func(*status) bool) *status {
	w.Helper()
	object, err := w.Await(w.Context(), v1alpha1.DefaultName, passes)
	if object == nil {
		w.must(err)
		return nil
	}
	if err != nil {
		w.Error(err)
	}
	for _, rule := range cases.BrokenRules(object) {
		w.Error(rule)
	}
	return &object.Status
}

// deploymentOn creates a namespace, and returns a Deployment for it that is tied to a node.
func (w *world) deploymentOn(node, namespace string) *appsv1.Deployment {
	w.Helper()
	w.create(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}})
	deployment := server.Deployment(namespace, "server")
	deployment.Spec.Template.Spec.NodeSelector = map[string]string{corev1.LabelHostname: node}
	return deployment
}

// degradeOperator adds a ClusterOperator whose status shows nothing of the cause but its namespace, which has its name.
func (w *world) degradeOperator(name string) {
	w.Helper()
	operator := w.AddOperator(name, fixture.OldVersion)
	operator.Status.RelatedObjects = []configv1.ObjectReference{{Resource: "namespaces", Name: name}}
	w.OperatorSays(name, "Degraded", "True", "", time.Hour, "the operand is not ready")
	w.apply(operator)
}
