package snapshot

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
)

// +kubebuilder:rbac:groups=machineconfiguration.openshift.io,resources=machineconfigpools,verbs=list;watch

// MachineConfigPools are watched.
var MachineConfigPools = declare[*MachineConfigPool](Input{
	Kind: "MachineConfigPool", Group: "machineconfiguration.openshift.io", Version: "v1", Resource: "machineconfigpools", ShortName: "mcp",
	Area: v1alpha1.AreaPlatform, InsightsPath: `config/machineconfigpools/[^/]+\.json`, order: 4,
}, specAndStatus(newPool))

// MachineConfigPool is a group of nodes that share a configuration.
type MachineConfigPool struct {
	Meta
	Paused bool
	// Required is set on a pool that a cluster update waits for.
	Required       bool
	Selector       labels.Selector
	MaxUnavailable *intstr.IntOrString
	// DesiredConfig is what the pool rolls out; CurrentConfig is what all its nodes last had.
	DesiredConfig, CurrentConfig string

	Machines, UpdatedMachines, UnavailableMachines int

	Updating, Degraded, NodeDegraded, RenderDegraded Condition
	// BuildDegraded is about the pool's on-cluster image build, or its pinned images.
	BuildDegraded Condition
}

type poolSpec struct {
	Paused         bool                   `json:"paused"`
	NodeSelector   *metav1.LabelSelector  `json:"nodeSelector"`
	MaxUnavailable *intstr.IntOrString    `json:"maxUnavailable"`
	Configuration  corev1.ObjectReference `json:"configuration"`
}

type poolStatus struct {
	Configuration           corev1.ObjectReference `json:"configuration"`
	MachineCount            int32                  `json:"machineCount"`
	UpdatedMachineCount     int32                  `json:"updatedMachineCount"`
	UnavailableMachineCount int32                  `json:"unavailableMachineCount"`
	Conditions              conditions             `json:"conditions"`
}

func newPool(m *metadata, spec *poolSpec, status *poolStatus) Object {
	return &MachineConfigPool{
		Meta:                m.managedMeta(),
		Required:            labels.Set(m.Labels).Has("operator.machineconfiguration.openshift.io/required-for-upgrade") || m.Name == "master",
		BuildDegraded:       cmp.Or(whileTrue(status.Conditions, "ImageBuildDegraded"), whileTrue(status.Conditions, "BuildFailed"), whileTrue(status.Conditions, "PinnedImageSetsDegraded")),
		Paused:              spec.Paused,
		Selector:            selector(spec.NodeSelector),
		MaxUnavailable:      spec.MaxUnavailable,
		DesiredConfig:       spec.Configuration.Name,
		CurrentConfig:       status.Configuration.Name,
		Machines:            int(status.MachineCount),
		UpdatedMachines:     int(status.UpdatedMachineCount),
		UnavailableMachines: int(status.UnavailableMachineCount),
		Updating:            find(status.Conditions, "Updating"),
		Degraded:            find(status.Conditions, "Degraded"),
		NodeDegraded:        find(status.Conditions, "NodeDegraded"),
		RenderDegraded:      find(status.Conditions, "RenderDegraded"),
	}
}
