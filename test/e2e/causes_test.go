//go:build e2e

package e2e_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/test/cases"
)

// All the faults are there at once, so each also shows that the others are not blamed for it.
func TestRealFaultsAreTracedToTheirCausesAndClearWhenFixed(t *testing.T) {
	w := newWorld(t)
	var fixes []func()
	var causes, symptoms []string
	for _, f := range faults {
		fixes = append(fixes, f.inject(w))
		causes = append(causes, f.cause)
		if f.symptom != "" {
			symptoms = append(symptoms, f.symptom)
		}
	}
	slices.Sort(causes)
	slices.Sort(symptoms)
	w.startController()

	broken := w.await(func(s *status) bool { return slices.Equal(cases.Causes(s), causes) && hasAllEvidence(s) })
	if diff := cmp.Diff(causes, cases.Causes(broken)); diff != "" {
		t.Errorf("causes (-want +got):\n%s", diff)
	}
	for _, f := range faults {
		t.Run(f.name, func(t *testing.T) { f.check(t, broken) })
	}
	for _, input := range broken.Inputs {
		if input.State == v1alpha1.InputUnreadable {
			t.Errorf("the shipped role cannot read %s: %s", input.Kind, input.Message)
		}
	}

	for _, fix := range fixes {
		fix()
	}
	// The operators go on reporting their symptoms, so the causes can only clear by being looked at again.
	fixed := w.await(func(s *status) bool { return slices.Equal(cases.Causes(s), symptoms) })
	if diff := cmp.Diff(symptoms, cases.Causes(fixed)); diff != "" {
		t.Errorf("causes after the fixes (-want +got):\n%s", diff)
	}
}

// hasAllEvidence goes by the volume's Event, which is at the end of the longest chain of look-ups.
func hasAllEvidence(s *status) bool {
	return slices.ContainsFunc(s.Findings, func(f v1alpha1.Finding) bool { return strings.Contains(f.Message, classIsMissing) })
}

func (f fault) check(t *testing.T, s *status) {
	t.Helper()
	cause := findingOf(t, s, f.cause)
	for _, words := range f.says {
		if !strings.Contains(cause.Message, words) {
			t.Errorf("%q is not in the message:\n%s", words, cause.Message)
		}
	}
	if !strings.Contains(cause.Remedy, f.advises) {
		t.Errorf("%q is not in the remedy:\n%s", f.advises, cause.Remedy)
	}
	if f.symptom == "" {
		return
	}
	if root := rootOf(s, findingOf(t, s, f.symptom)); root.Key() != cause.Key() {
		t.Errorf("%s leads to %s", f.symptom, cases.Label(root))
	}
}

func findingOf(t *testing.T, s *status, label string) v1alpha1.Finding {
	t.Helper()
	i := slices.IndexFunc(s.Findings, func(f v1alpha1.Finding) bool { return cases.Label(f) == label })
	if i < 0 {
		t.Fatalf("%s is not among %q", label, cases.Labels(s))
	}
	return s.Findings[i]
}

// rootOf follows causedBy to its end. A cause is always listed before its symptoms.
func rootOf(s *status, f v1alpha1.Finding) v1alpha1.Finding {
	for _, other := range slices.Backward(s.Findings) {
		if f.CausedBy != nil && other.Key() == *f.CausedBy {
			f = other
		}
	}
	return f
}
