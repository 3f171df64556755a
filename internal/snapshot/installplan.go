package snapshot

import (
	"cmp"
	"time"

	olmv1alpha1 "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/text"
)

// +kubebuilder:rbac:groups=operators.coreos.com,resources=installplans,verbs=list;watch

// InstallPlans are watched.
var InstallPlans = declare[*InstallPlan](Input{
	Kind: "InstallPlan", Group: olmGroup, Version: "v1alpha1", Resource: "installplans", Namespaced: true,
	Area: v1alpha1.AreaOLM, order: 10,
}, specAndStatus(newInstallPlan))

// InstallPlan is one resolution of a whole namespace, without the manifests that it can embed.
type InstallPlan struct {
	Meta
	CSVs       []string
	Generation int
	Manual     bool
	Approved   bool
	Phase      olmv1alpha1.InstallPlanPhase
	// Started is when OLM began to carry it out.
	Started   time.Time
	Installed Condition
	// NextStep is the first step that is not done, in a plan that has not completed; or zero.
	NextStep PlanStep
	// Unpacking has the bundles that such a plan still waits for. Only OLM from before 2023 records that in the plan.
	Unpacking []BundleLookup
}

// PlanStep is one object that a plan creates.
type PlanStep struct {
	Kind, Name string
	Status     olmv1alpha1.StepStatus
}

// BundleLookup is a bundle image, and what OLM says of unpacking it.
type BundleLookup struct {
	Index                            int
	Image, CatalogNamespace, Message string
}

type installPlanStatus struct {
	Phase      olmv1alpha1.InstallPlanPhase `json:"phase"`
	StartTime  metav1.Time                  `json:"startTime"`
	Message    string                       `json:"message"`
	Conditions conditions                   `json:"conditions"`
	Plan       []struct {
		Resource struct {
			Kind string `json:"kind"`
			Name string `json:"name"`
		} `json:"resource"`
		Status olmv1alpha1.StepStatus `json:"status"`
	} `json:"plan"`
	BundleLookups []struct {
		Path             string                 `json:"path"`
		CatalogSourceRef corev1.ObjectReference `json:"catalogSourceRef"`
		Conditions       conditions             `json:"conditions"`
	} `json:"bundleLookups"`
}

func newInstallPlan(m *metadata, spec *olmv1alpha1.InstallPlanSpec, status *installPlanStatus) Object {
	p := &InstallPlan{
		Meta:       m.meta(),
		CSVs:       spec.ClusterServiceVersionNames,
		Generation: spec.Generation,
		Manual:     spec.Approval == olmv1alpha1.ApprovalManual,
		Approved:   spec.Approved,
		Phase:      status.Phase,
		Started:    status.StartTime.UTC(),
		Installed:  find(status.Conditions, olmv1alpha1.InstallPlanInstalled),
	}
	if p.Installed.Message == "" {
		p.Installed.Message = text.Clip(status.Message, maxMessage)
	}
	if !p.Complete() {
		p.readSteps(status)
	}
	return p
}

func (p *InstallPlan) readSteps(status *installPlanStatus) {
	for _, step := range status.Plan {
		done := step.Status == olmv1alpha1.StepStatusCreated || step.Status == olmv1alpha1.StepStatusPresent || step.Status == olmv1alpha1.StepStatusNotCreated
		if !done && p.NextStep.Kind == "" || step.Status == olmv1alpha1.StepStatusUnsupportedResource {
			p.NextStep = PlanStep{Kind: clean(step.Resource.Kind), Name: clean(step.Resource.Name), Status: step.Status}
		}
	}
	for i, lookup := range status.BundleLookups {
		c := cmp.Or(whileTrue(lookup.Conditions, olmv1alpha1.BundleLookupFailed), whileTrue(lookup.Conditions, olmv1alpha1.BundleLookupPending))
		if c.True() {
			p.Unpacking = append(p.Unpacking, BundleLookup{Index: i, Image: text.Line(lookup.Path), CatalogNamespace: clean(lookup.CatalogSourceRef.Namespace), Message: c.Message})
		}
	}
}

// Waiting reports whether the plan waits for a person's approval.
func (p *InstallPlan) Waiting() bool {
	return !p.Approved && !p.Finished() && (p.Manual || p.Phase == olmv1alpha1.InstallPlanPhaseRequiresApproval)
}

// Complete reports whether OLM has carried the plan out.
func (p *InstallPlan) Complete() bool { return p.Phase == olmv1alpha1.InstallPlanPhaseComplete }

// Failed reports whether OLM has given the plan up.
func (p *InstallPlan) Failed() bool { return p.Phase == olmv1alpha1.InstallPlanPhaseFailed }

// Finished reports whether OLM will do nothing more for the plan.
func (p *InstallPlan) Finished() bool { return p.Complete() || p.Failed() }
