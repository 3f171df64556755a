package snapshot

import (
	"cmp"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"upgradehealth.io/upgradehealth/internal/text"
)

// +kubebuilder:rbac:groups=admissionregistration.k8s.io,resources=validatingwebhookconfigurations;mutatingwebhookconfigurations;validatingadmissionpolicies;validatingadmissionpolicybindings,verbs=list

// The kinds that can refuse a write.
var (
	ValidatingWebhooks      = declare[*WebhookConfiguration](admissionInput("ValidatingWebhookConfiguration", "validatingwebhookconfigurations"), topLevel(newWebhookConfiguration))
	MutatingWebhooks        = declare[*WebhookConfiguration](admissionInput("MutatingWebhookConfiguration", "mutatingwebhookconfigurations"), topLevel(newWebhookConfiguration))
	AdmissionPolicies       = declare[*AdmissionPolicy](admissionInput("ValidatingAdmissionPolicy", "validatingadmissionpolicies"), specAndStatus(newAdmissionPolicy))
	AdmissionPolicyBindings = declare[*AdmissionPolicyBinding](admissionInput("ValidatingAdmissionPolicyBinding", "validatingadmissionpolicybindings"), specAndStatus(newAdmissionPolicyBinding))
)

func admissionInput(kind, resource string) Input {
	return Input{
		Kind: kind, Group: admissionv1.GroupName, Version: "v1", Resource: resource, ShortName: strings.ToLower(kind),
		Refresh: evidenceRefresh, InsightsPath: `config/` + resource + `/[^/]+\.json`,
	}
}

// WebhookConfiguration is a validating or a mutating one.
type WebhookConfiguration struct {
	Meta
	Webhooks []Webhook
}

// Webhook is one admission webhook.
type Webhook struct {
	Name string
	// ServiceNamespace and ServiceName are empty for one that is reached by URL.
	ServiceNamespace, ServiceName string
	FailsClosed                   bool
	Match
}

// Match says which writes a webhook or a policy sees.
type Match struct {
	Rules               []admissionv1.RuleWithOperations
	Namespaces, Objects labels.Selector
}

func newMatch(rules []admissionv1.RuleWithOperations, namespaces, objects *metav1.LabelSelector) Match {
	everything := &metav1.LabelSelector{}
	return Match{Rules: rules, Namespaces: selector(cmp.Or(namespaces, everything)), Objects: selector(cmp.Or(objects, everything))}
}

type webhookFields struct {
	Webhooks []struct {
		Name         string `json:"name"`
		ClientConfig struct {
			Service admissionv1.ServiceReference `json:"service"`
		} `json:"clientConfig"`
		FailurePolicy     admissionv1.FailurePolicyType    `json:"failurePolicy"`
		Rules             []admissionv1.RuleWithOperations `json:"rules"`
		NamespaceSelector *metav1.LabelSelector            `json:"namespaceSelector"`
		ObjectSelector    *metav1.LabelSelector            `json:"objectSelector"`
	} `json:"webhooks"`
}

func newWebhookConfiguration(m *metadata, fields *webhookFields) Object {
	c := &WebhookConfiguration{Meta: m.managedMeta()}
	if csv := m.Labels["olm.owner"]; csv != "" {
		c.ManagedBy = clean("CSV " + m.Labels["olm.owner.namespace"] + "/" + csv)
	}
	for _, w := range fields.Webhooks {
		c.Webhooks = append(c.Webhooks, Webhook{
			Name:             clean(w.Name),
			ServiceNamespace: clean(w.ClientConfig.Service.Namespace),
			ServiceName:      clean(w.ClientConfig.Service.Name),
			FailsClosed:      w.FailurePolicy != admissionv1.Ignore,
			Match:            newMatch(w.Rules, w.NamespaceSelector, w.ObjectSelector),
		})
	}
	return c
}

// AdmissionPolicy is a ValidatingAdmissionPolicy.
type AdmissionPolicy struct {
	Meta
	Match
	// Demands are its validations' messages.
	Demands []string
}

func matchOf(resources *admissionv1.MatchResources) Match {
	resources = cmp.Or(resources, &admissionv1.MatchResources{})
	var rules []admissionv1.RuleWithOperations
	for _, rule := range resources.ResourceRules {
		rules = append(rules, rule.RuleWithOperations)
	}
	return newMatch(rules, resources.NamespaceSelector, resources.ObjectSelector)
}

func newAdmissionPolicy(m *metadata, spec *admissionv1.ValidatingAdmissionPolicySpec, _ *unread) Object {
	p := &AdmissionPolicy{Meta: m.managedMeta(), Match: matchOf(spec.MatchConstraints)}
	for _, validation := range spec.Validations {
		p.Demands = append(p.Demands, text.Clip(cmp.Or(validation.Message, validation.Expression), 200))
	}
	return p
}

// AdmissionPolicyBinding puts a policy into force.
type AdmissionPolicyBinding struct {
	Meta
	Policy string
	Denies bool
	Match
}

func newAdmissionPolicyBinding(m *metadata, spec *admissionv1.ValidatingAdmissionPolicyBindingSpec, _ *unread) Object {
	return &AdmissionPolicyBinding{Meta: m.managedMeta(), Policy: spec.PolicyName, Denies: slices.Contains(spec.ValidationActions, admissionv1.Deny), Match: matchOf(spec.MatchResources)}
}
