package snapshot

import (
	olmv1alpha1 "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/parse/resolver"
	"upgradehealth.io/upgradehealth/internal/text"
)

// GeneratedByAnnotation names the plan that created a dependency's Subscription.
const GeneratedByAnnotation = "olm.generated-by"

// +kubebuilder:rbac:groups=operators.coreos.com,resources=subscriptions,verbs=list;watch

// Subscriptions are watched.
var Subscriptions = declare[*Subscription](Input{
	Kind: "Subscription", Group: olmGroup, Version: "v1alpha1", Resource: "subscriptions", Namespaced: true,
	Area: v1alpha1.AreaOLM, order: 8,
}, specAndStatus(newSubscription))

// Subscription asks OLM for a package. It lacks lastUpdated, which OLM rewrites on every sync.
type Subscription struct {
	Meta
	Package, Channel, StartingCSV string
	Catalog                       resolver.Catalog
	Manual                        bool
	GeneratedBy                   string

	CurrentCSV, InstalledCSV string
	// Plan is the name of the InstallPlan that it references.
	Plan string
	// CatalogNamespaces are the other namespaces whose catalogs OLM checks for it, which makes them global.
	CatalogNamespaces []string

	// Failure is set while ResolutionFailed is True.
	Failure *resolver.Failure
	// Each of these is set while it is True.
	CatalogsUnhealthy, Unpacking, UnpackFailed, Deprecated *Condition
}

type subscriptionSpec struct {
	Name                string               `json:"name"`
	Channel             string               `json:"channel"`
	StartingCSV         string               `json:"startingCSV"`
	Source              string               `json:"source"`
	SourceNamespace     string               `json:"sourceNamespace"`
	InstallPlanApproval olmv1alpha1.Approval `json:"installPlanApproval"`
}

type subscriptionStatus struct {
	CurrentCSV     string                           `json:"currentCSV"`
	InstalledCSV   string                           `json:"installedCSV"`
	InstallPlanRef corev1.ObjectReference           `json:"installPlanRef"`
	InstallPlan    olmv1alpha1.InstallPlanReference `json:"installplan"`
	CatalogHealth  []struct {
		CatalogSourceRef corev1.ObjectReference `json:"catalogSourceRef"`
	} `json:"catalogHealth"`
	Conditions conditions `json:"conditions"`
}

func newSubscription(m *metadata, spec *subscriptionSpec, status *subscriptionStatus) Object {
	s := &Subscription{
		Meta:              m.managedMeta(),
		Package:           spec.Name,
		Channel:           spec.Channel,
		StartingCSV:       spec.StartingCSV,
		Catalog:           resolver.Catalog{Namespace: spec.SourceNamespace, Name: spec.Source},
		Manual:            spec.InstallPlanApproval == olmv1alpha1.ApprovalManual,
		GeneratedBy:       m.Annotations[GeneratedByAnnotation],
		CurrentCSV:        status.CurrentCSV,
		InstalledCSV:      status.InstalledCSV,
		Plan:              status.InstallPlanRef.Name,
		CatalogsUnhealthy: findTrue(status.Conditions, olmv1alpha1.SubscriptionCatalogSourcesUnhealthy),
		Unpacking:         findTrue(status.Conditions, olmv1alpha1.SubscriptionBundleUnpacking),
		UnpackFailed:      findTrue(status.Conditions, olmv1alpha1.SubscriptionBundleUnpackFailed),
		Deprecated:        findTrue(status.Conditions, olmv1alpha1.SubscriptionDeprecated),
	}
	if s.Plan == "" {
		s.Plan = status.InstallPlan.Name
	}
	for _, health := range status.CatalogHealth {
		if ns := health.CatalogSourceRef.Namespace; ns != m.Namespace {
			s.CatalogNamespaces = append(s.CatalogNamespaces, ns)
		}
	}
	s.CatalogNamespaces = text.Set(s.CatalogNamespaces)
	for _, c := range status.Conditions {
		// A long channel makes a message of many kilobytes, and the fragment that matters can be the last.
		if c.Type == string(olmv1alpha1.SubscriptionResolutionFailed) && c.Status == metav1.ConditionTrue {
			s.Failure = resolver.Parse(m.Namespace, text.Clip(c.Message, 8*maxMessage))
		}
	}
	return s
}
