//go:build e2e

package e2e_test

import (
	"time"

	olmv1alpha1 "github.com/operator-framework/api/pkg/operators/v1alpha1"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"upgradehealth.io/upgradehealth/test/server"
)

// A fault is made in a namespace of its own name. Findings are written as by cases.Label.
type fault struct {
	name string
	// inject makes the fault, and returns the fix that the remedy describes.
	inject func(*world) (fix func())
	// symptom has to lead to cause. It is empty if the cause is found directly.
	symptom, cause string
	// says are in the cause's message, and advises in its remedy.
	says    []string
	advises string
}

var faults = []fault{
	{
		name: "quota", inject: exhaustQuota,
		symptom: "Error ClusterOperatorDegraded ClusterOperator/quota",
		cause:   "Error WorkloadFailing Deployment/quota/server",
		says:    []string{"ResourceQuota no-pods"}, advises: "resourcequota/no-pods -n quota",
	},
	{
		name: "security", inject: enforcePodSecurity,
		symptom: "Error CSVNotReady ClusterServiceVersion/security/alder.v1.0.0",
		cause:   "Error WorkloadFailing Deployment/security/server",
		says:    []string{"Pod Security level restricted"}, advises: "pod-security.kubernetes.io/enforce=baseline",
	},
	{
		name: "taint", inject: taintNode,
		symptom: "Error ClusterOperatorDegraded ClusterOperator/taint",
		cause:   "Error WorkloadFailing Deployment/taint/server",
		says:    []string{"cannot be scheduled", "dedicated"}, advises: "toleration",
	},
	{
		name: "volume", inject: claimMissingClass,
		symptom: "Error ClusterOperatorDegraded ClusterOperator/volume",
		cause:   "Error WorkloadFailing Deployment/volume/server",
		says:    []string{"PersistentVolumeClaim data", classIsMissing}, advises: "retired",
	},
	{
		name: "webhook", inject: leaveDeadWebhook,
		symptom: "Error ClusterOperatorDegraded ClusterOperator/webhook",
		cause:   "Error WebhookUnavailable ValidatingWebhookConfiguration/gate",
		says:    []string{"pods.gate.example.com", "Service policy-engine/gate has no pods"}, advises: "oc delete validatingwebhookconfiguration/gate",
	},
	{
		name: "eviction", inject: blockDrain,
		cause: "Error DrainBlocked PodDisruptionBudget/eviction/server",
		says:  []string{"pod server-", "worker-0", "minAvailable: 1"}, advises: allowOneEviction,
	},
}

func exhaustQuota(w *world) (fix func()) {
	deployment := w.deploymentOn("worker-1", "quota")
	quota := &corev1.ResourceQuota{
		ObjectMeta: metav1.ObjectMeta{Namespace: "quota", Name: "no-pods"},
		Spec:       corev1.ResourceQuotaSpec{Hard: corev1.ResourceList{corev1.ResourcePods: resource.MustParse("0")}},
	}
	w.create(quota)
	// Admission goes by the quota's status.
	w.awaitObject("the quota is computed", quota, func() bool { return len(quota.Status.Used) > 0 })
	w.awaitRefusal("quota")
	w.create(deployment)
	w.degradeOperator("quota")
	return func() {
		w.kubectl("patch", "resourcequota/no-pods", "-n", "quota", "--type=merge", "-p", `{"spec":{"hard":{"pods":"2"}}}`)
		w.retryPods("quota")
	}
}

func enforcePodSecurity(w *world) (fix func()) {
	deployment := w.deploymentOn("worker-1", "security")
	w.kubectl("label", "namespace/security", "pod-security.kubernetes.io/enforce=restricted")
	w.awaitRefusal("security")
	before := len(w.Objects)
	csv := w.Cluster.Install("security", "alder").CSV
	csv.Spec.InstallStrategy.StrategySpec.DeploymentSpecs = []olmv1alpha1.StrategyDeploymentSpec{{Name: deployment.Name, Spec: *deployment.Spec.DeepCopy()}}
	w.Phase(csv, "Installing", "InstallWaiting", time.Hour,
		`installing: waiting for deployment server to become ready: deployment "server" not available: Deployment does not have minimum availability.`)
	w.create(deployment)
	w.apply(w.Objects[before:]...)
	return func() {
		w.kubectl("label", "namespace/security", "--overwrite", "pod-security.kubernetes.io/enforce=baseline")
		w.retryPods("security")
	}
}

func taintNode(w *world) (fix func()) {
	w.kubectl("taint", "node", "worker-2", "dedicated=infra:NoSchedule")
	w.create(w.deploymentOn("worker-2", "taint"))
	w.degradeOperator("taint")
	return func() { w.kubectl("taint", "node", "worker-2", "dedicated-") }
}

// classIsMissing is in the Event that kube-controller-manager records on the claim.
const classIsMissing = `"retired" not found`

func claimMissingClass(w *world) (fix func()) {
	deployment := w.deploymentOn("worker-1", "volume")
	claim := server.Claim(deployment, "data", "retired")
	w.create(claim, deployment)
	w.degradeOperator("volume")
	return func() {
		w.create(&corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: "data"}, Spec: corev1.PersistentVolumeSpec{
			StorageClassName: "retired", AccessModes: claim.Spec.AccessModes, Capacity: claim.Spec.Resources.Requests,
			PersistentVolumeSource: corev1.PersistentVolumeSource{CSI: &corev1.CSIPersistentVolumeSource{Driver: "csi.example.com", VolumeHandle: "data"}},
		}})
	}
}

// leaveDeadWebhook makes the API server dial nothing, since the Service has no endpoints.
func leaveDeadWebhook(w *world) (fix func()) {
	deployment := w.deploymentOn("worker-1", "webhook")
	w.create(
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "policy-engine"}},
		&corev1.Service{
			ObjectMeta: metav1.ObjectMeta{Namespace: "policy-engine", Name: "gate"},
			Spec:       corev1.ServiceSpec{Selector: map[string]string{"app": "gate"}, Ports: []corev1.ServicePort{{Port: 443}}},
		},
		&admissionv1.ValidatingWebhookConfiguration{ObjectMeta: metav1.ObjectMeta{Name: "gate"}, Webhooks: []admissionv1.ValidatingWebhook{{
			Name: "pods.gate.example.com", SideEffects: new(admissionv1.SideEffectClassNone), AdmissionReviewVersions: []string{"v1"},
			ClientConfig:      admissionv1.WebhookClientConfig{Service: &admissionv1.ServiceReference{Namespace: "policy-engine", Name: "gate"}},
			NamespaceSelector: &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: "webhook"}},
			Rules: []admissionv1.RuleWithOperations{{
				Operations: []admissionv1.OperationType{admissionv1.Create},
				Rule:       admissionv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{"pods"}},
			}},
		}}},
	)
	w.awaitRefusal("webhook")
	w.create(deployment)
	w.degradeOperator("webhook")
	return func() {
		w.kubectl("delete", "validatingwebhookconfiguration/gate")
		w.retryPods("webhook")
	}
}

// awaitRefusal waits for admission, which learns of a new rule through a cache.
func (w *world) awaitRefusal(namespace string) {
	w.Helper()
	w.eventually("pods are refused in "+namespace, func() bool {
		err := w.tryPod(namespace)
		return apierrors.IsForbidden(err) || apierrors.IsInternalError(err)
	})
}

// retryPods cuts a ReplicaSet's backoff short, which grows for as long as its pods are refused.
func (w *world) retryPods(namespace string) {
	w.Helper()
	w.eventually("pods are admitted in "+namespace, func() bool { return w.tryPod(namespace) == nil })
	w.kubectl("annotate", "replicasets", "--all", "-n", namespace, "example.com/retry=now")
}

func (w *world) tryPod(namespace string) error {
	return w.Client.Create(w.Context(), server.PodOf(server.Deployment(namespace, "probe"), ""), client.DryRunAll)
}

const allowOneEviction = `{"spec":{"minAvailable":null,"maxUnavailable":1}}`

func blockDrain(w *world) (fix func()) {
	deployment := w.deploymentOn("worker-0", "eviction")
	budget := &policyv1.PodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Namespace: "eviction", Name: "server"},
		Spec:       policyv1.PodDisruptionBudgetSpec{MinAvailable: new(intstr.FromInt32(1)), Selector: deployment.Spec.Selector.DeepCopy()},
	}
	w.create(deployment, budget)
	pod := w.startPod("eviction")
	w.awaitObject("the pod counts as healthy", budget, func() bool { return budget.Status.CurrentHealthy == 1 })

	w.Rollout("worker", 5*time.Minute)
	w.Drain("worker-0", 5*time.Minute)
	w.apply(w.Pool("worker"), w.Node("worker-0"))
	evict := func() error { return w.Client.SubResource("eviction").Create(w.Context(), pod, &policyv1.Eviction{}) }
	if err := evict(); !apierrors.IsTooManyRequests(err) {
		w.Fatalf("the eviction was not refused: %v", err)
	}
	return func() {
		w.kubectl("patch", "pdb/server", "-n", "eviction", "--type=merge", "-p", allowOneEviction)
		w.awaitObject("an eviction is allowed", budget, func() bool { return budget.Status.DisruptionsAllowed == 1 })
		w.must(evict())
		// A kubelet would end the pod, and machine-config the node's update.
		w.must(w.Client.Delete(w.Context(), pod, client.GracePeriodSeconds(0)))
		w.Return("worker-0", 0)
		w.apply(w.Node("worker-0"))
		w.startPod("eviction")
	}
}

// startPod imitates the kubelet for a namespace's only pod, once that is scheduled.
func (w *world) startPod(namespace string) *corev1.Pod {
	w.Helper()
	var pods corev1.PodList
	w.eventually("the pod in "+namespace+" is scheduled", func() bool {
		w.must(w.Client.List(w.Context(), &pods, client.InNamespace(namespace)))
		return len(pods.Items) == 1 && pods.Items[0].Spec.NodeName != ""
	})
	pod := &pods.Items[0]
	w.must(w.SetPodStatus(w.Context(), pod, server.Running()))
	return pod
}
