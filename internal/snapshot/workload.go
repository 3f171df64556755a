package snapshot

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"upgradehealth.io/upgradehealth/internal/text"
)

// +kubebuilder:rbac:groups=apps,resources=deployments;daemonsets;statefulsets,verbs=list
// +kubebuilder:rbac:groups=batch,resources=jobs,verbs=list

// The kinds that run pods.
var (
	Deployments  = declareWorkload("Deployment", "apps", "deployments", "deployment")
	DaemonSets   = declareWorkload("DaemonSet", "apps", "daemonsets", "daemonset")
	StatefulSets = declareWorkload("StatefulSet", "apps", "statefulsets", "statefulset")
	Jobs         = declareWorkload("Job", "batch", "jobs", "job")
)

func declareWorkload(kind, group, resource, shortName string) Of[*Workload] {
	return declare[*Workload](Input{
		Kind: kind, Group: group, Version: "v1", Resource: resource, ShortName: shortName, Namespaced: true, Refresh: evidenceRefresh,
	}, specAndStatus(newWorkload))
}

// Workload is a Deployment, a DaemonSet, a StatefulSet or a Job.
type Workload struct {
	Meta
	Selector       labels.Selector
	Desired, Ready int
	// ScaledToZero and Paused are set by a person, or by something that acts for one.
	ScaledToZero, Paused bool
	// Complete is set on a Job that has succeeded.
	Complete bool
	// ReplicaFailure says why pods cannot be created, and Failed why a Job gave up.
	ReplicaFailure, Progressing, Failed Condition
	// BundleImage is what one of OLM's unpack Jobs pulls.
	BundleImage string
	// CronJob is the name of the one that made a Job.
	CronJob string
}

type workloadSpec struct {
	Replicas *int                  `json:"replicas"`
	Paused   bool                  `json:"paused"`
	Selector *metav1.LabelSelector `json:"selector"`
	Template struct {
		Spec struct {
			Containers []struct {
				Env []corev1.EnvVar `json:"env"`
			} `json:"containers"`
		} `json:"spec"`
	} `json:"template"`
}

type workloadStatus struct {
	ReadyReplicas          int        `json:"readyReplicas"`
	AvailableReplicas      int        `json:"availableReplicas"`
	DesiredNumberScheduled int        `json:"desiredNumberScheduled"`
	NumberReady            int        `json:"numberReady"`
	Succeeded              int        `json:"succeeded"`
	Conditions             conditions `json:"conditions"`
}

func newWorkload(m *metadata, spec *workloadSpec, status *workloadStatus) Object {
	w := &Workload{
		Meta:           m.labelledMeta(),
		Selector:       selector(spec.Selector),
		Desired:        status.DesiredNumberScheduled,
		Ready:          cmp.Or(status.ReadyReplicas, status.AvailableReplicas, status.NumberReady),
		Paused:         spec.Paused,
		Complete:       status.Succeeded > 0,
		ReplicaFailure: find(status.Conditions, "ReplicaFailure"),
		Progressing:    find(status.Conditions, "Progressing").quietIf(metav1.ConditionTrue),
		Failed:         find(status.Conditions, "Failed"),
	}
	if spec.Replicas != nil {
		w.Desired, w.ScaledToZero = *spec.Replicas, *spec.Replicas == 0
	}
	for _, owner := range m.OwnerReferences {
		if owner.Kind == "CronJob" {
			w.CronJob = clean(owner.Name)
		}
	}
	for _, container := range spec.Template.Spec.Containers {
		for _, env := range container.Env {
			if env.Name == "CONTAINER_IMAGE" {
				w.BundleImage = text.Line(env.Value)
			}
		}
	}
	return w
}
