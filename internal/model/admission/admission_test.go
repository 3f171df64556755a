package admission_test

import (
	"testing"
	"time"

	"upgradehealth.io/upgradehealth/internal/model/admission"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/test/fixture"
)

const (
	header     = `{apiVersion: admissionregistration.k8s.io/v1, metadata: {name: guard}, `
	everything = `{operations: ["*"], apiGroups: ["*"], resources: ["*"]}`
)

var (
	deployment = admission.Write{Group: "apps", Resource: "deployments", Namespace: "shop", Labels: map[string]string{"app": "web"}}
	eviction   = admission.Write{Resource: "pods/eviction", Namespace: "shop"}
)

func view(objects []string, unreadable ...snapshot.Declared) *snapshot.View {
	c := fixture.New(time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC))
	c.AddYAML(`{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: prod}}}`)
	for _, object := range objects {
		c.AddYAML(object)
	}
	return c.Snapshot(unreadable...).View(c.Now)
}

func TestWebhookSeesAWriteThatFitsItsRulesAndSelectors(t *testing.T) {
	for _, tc := range []struct {
		name, rule, selectors string
		write                 admission.Write
		want                  bool
	}{
		{"wildcards", everything, "", deployment, true},
		{"exact", `{operations: [UPDATE], apiGroups: [apps], resources: [deployments]}`, "", deployment, true},
		{"only deletions", `{operations: [DELETE], apiGroups: [apps], resources: [deployments]}`, "", deployment, false},
		{"another group", `{operations: [UPDATE], apiGroups: [batch], resources: [deployments]}`, "", deployment, false},
		{"unknown group", `{operations: [UPDATE], apiGroups: [apps], resources: [deployments]}`, "", admission.Write{Group: "*", Resource: "deployments"}, true},
		{"another resource", `{operations: [UPDATE], apiGroups: [apps], resources: [daemonsets]}`, "", deployment, false},
		{"cluster scope", `{operations: ["*"], apiGroups: ["*"], resources: ["*"], scope: Cluster}`, "", deployment, false},
		{"namespaced scope", `{operations: ["*"], apiGroups: ["*"], resources: ["*"], scope: Namespaced}`, "", deployment, true},
		{"a wildcard leaves out subresources", everything, "", eviction, false},
		{"a wildcard of subresources", `{operations: [CREATE], apiGroups: [""], resources: ["pods/*"]}`, "", eviction, true},
		{"its namespace's label", everything, `, namespaceSelector: {matchLabels: {tier: prod}}`, deployment, true},
		{"its namespace's name", everything, `, namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: shop}}`, deployment, true},
		{"another namespace's label", everything, `, namespaceSelector: {matchLabels: {tier: test}}`, deployment, false},
		{"no namespace to select", everything, `, namespaceSelector: {matchLabels: {tier: test}}`, admission.Write{Resource: "nodes"}, true},
		{"its own label", everything, `, objectSelector: {matchLabels: {app: web}}`, deployment, true},
		{"another object's label", everything, `, objectSelector: {matchLabels: {app: db}}`, deployment, false},
	} {
		t.Run(tc.name, func(t *testing.T) {
			for _, kind := range []string{"ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"} {
				v := view([]string{header + `kind: ` + kind + `, webhooks: [{name: guard.example.com, rules: [` + tc.rule + `]` + tc.selectors + `}]}`})
				if got := len(admission.Webhooks(v, tc.write.SeenBy(v))) == 1; got != tc.want {
					t.Errorf("a %s sees it: %v", kind, got)
				}
			}
		})
	}
}

func TestPolicyCountsOnlyWithABindingThatDenies(t *testing.T) {
	policy := header + `kind: ValidatingAdmissionPolicy, spec: {matchConstraints: {resourceRules: [` + everything + `]}}}`
	for binding, want := range map[string]int{
		`policyName: guard, validationActions: [Deny]`: 1,
		`policyName: guard, validationActions: [Warn]`: 0,
		`policyName: other, validationActions: [Deny]`: 0,

		`policyName: guard, validationActions: [Deny], matchResources: {namespaceSelector: {matchLabels: {tier: test}}}`:                            0,
		`policyName: guard, validationActions: [Deny], matchResources: {resourceRules: [{operations: ["*"], apiGroups: ["*"], resources: [pods]}]}`: 0,
	} {
		v := view([]string{policy, header + `kind: ValidatingAdmissionPolicyBinding, spec: {` + binding + `}}`})
		if got := len(deployment.Policies(v)); got != want {
			t.Errorf("%s: got %d policies, want %d", binding, got, want)
		}
	}
}

func TestBackendIsDownOnlyOnEvidence(t *testing.T) {
	const (
		external = `{apiVersion: v1, kind: Service, metadata: {namespace: shop, name: hook}}`
		service  = `{apiVersion: v1, kind: Service, metadata: {namespace: shop, name: hook}, spec: {selector: {app: hook}}}`
		ready    = `{apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: a, labels: {app: hook}}, status: {phase: Running}}`
		crashing = `{apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: b, labels: {app: hook}}, spec: {containers: [{name: app}]},
  status: {phase: Running, containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff}}}]}}`
	)
	for _, tc := range []struct {
		name                     string
		objects                  []string
		unreadable               []snapshot.Declared
		missing, noPods, failure bool
	}{
		{name: "no Service", missing: true},
		{name: "Services unreadable", unreadable: []snapshot.Declared{snapshot.Services}},
		{name: "a Service with no selector", objects: []string{external}},
		{name: "no pods", objects: []string{service}, noPods: true},
		{name: "pods unreadable", objects: []string{service}, unreadable: []snapshot.Declared{snapshot.Pods}},
		{name: "its only pod crashes", objects: []string{service, crashing}, failure: true},
		{name: "one of two pods is ready", objects: []string{service, crashing, ready}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			got := admission.BackendOf(view(tc.objects, tc.unreadable...), "shop", "hook")
			if got.ServiceMissing != tc.missing || got.NoPods != tc.noPods || (got.Failure != nil) != tc.failure {
				t.Errorf("got %+v", got)
			}
			if got.Down() != (tc.missing || tc.noPods || tc.failure) {
				t.Errorf("Down is %v", got.Down())
			}
		})
	}
}
