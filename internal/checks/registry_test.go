package checks_test

import (
	"os"
	"slices"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/checks"
	"upgradehealth.io/upgradehealth/test/cases"
	"upgradehealth.io/upgradehealth/test/stories"
)

func TestEveryReasonHasTextACaseAndANearMiss(t *testing.T) {
	var raised, missed []v1alpha1.Reason
	for _, c := range cases.All() {
		missed = slices.Concat(missed, c.Silent, c.Never)
		for _, f := range c.Object(c.Cluster()).Status.Findings {
			if label := cases.Label(f); slices.Contains(c.Causes, label) || slices.Contains(c.Includes, label) {
				raised = append(raised, f.Reason)
			}
		}
	}
	for _, s := range stories.All() {
		raised, missed = append(raised, s.Reasons()...), append(missed, s.NearMissOf...)
	}
	for _, c := range checks.All {
		if slices.Contains([]string{c.Doc.On, c.Doc.Severity, c.Doc.Means, c.Doc.Fix, c.Noun.One, c.Noun.Many}, "") {
			t.Errorf("%s lacks some of its text", c.Reason)
		}
		if c.List == nil {
			t.Errorf("%s belongs to no condition", c.Reason)
		}
		if !slices.Contains(raised, c.Reason) {
			t.Errorf("no case expects %s", c.Reason)
		}
		if !slices.Contains(missed, c.Reason) {
			t.Errorf("no case is a near miss of %s", c.Reason)
		}
	}
}

func readSchema(t *testing.T) *apiextensionsv1.JSONSchemaProps {
	t.Helper()
	data, err := os.ReadFile("../../config/crd/bases/upgradehealth.io_upgradehealths.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var crd apiextensionsv1.CustomResourceDefinition
	if err := yaml.Unmarshal(data, &crd); err != nil {
		t.Fatal(err)
	}
	return crd.Spec.Versions[0].Schema.OpenAPIV3Schema
}

func TestEveryFieldIsDocumentedAndBounded(t *testing.T) {
	var visit func(path string, schema apiextensionsv1.JSONSchemaProps)
	visit = func(path string, schema apiextensionsv1.JSONSchemaProps) {
		if schema.Type == "string" && schema.MaxLength == nil && schema.Enum == nil && schema.Format == "" || schema.Type == "array" && schema.MaxItems == nil {
			t.Errorf("%s has no maximum", path)
		}
		if schema.Items != nil {
			visit(path+"[]", *schema.Items.Schema)
		}
		for name, field := range schema.Properties {
			if field.Description == "" {
				t.Errorf("%s.%s has no description", path, name)
			}
			visit(path+"."+name, field)
		}
	}
	for _, name := range []string{"spec", "status"} {
		visit(name, readSchema(t).Properties[name])
	}
}
