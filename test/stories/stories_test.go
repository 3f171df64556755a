package stories_test

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/cli"
	"upgradehealth.io/upgradehealth/test/cases"
	"upgradehealth.io/upgradehealth/test/stories"
)

func judge(t *testing.T, s stories.Story) *v1alpha1.UpgradeHealth {
	t.Helper()
	args := []string{"upgradehealth", "check", "-", "--complete", "--now", s.Now, "-o", "json"}
	if s.Target != "" {
		args = append(args, "--target-version", s.Target)
	}
	var out, errs bytes.Buffer
	cli.Run(args, strings.NewReader(s.Objects), &out, &errs)
	object := &v1alpha1.UpgradeHealth{}
	if err := json.Unmarshal(out.Bytes(), object); err != nil {
		t.Fatalf("%v: %s", err, &errs)
	}
	return object
}

func TestStoriesGetTheirKnownAnswers(t *testing.T) {
	for _, s := range stories.All() {
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			status := &judge(t, s).Status
			if status.State != s.State {
				t.Errorf("state is %s, want %s: %s", status.State, s.State, status.Summary)
			}
			if diff := cmp.Diff(slices.Sorted(slices.Values(s.Causes)), cases.Causes(status), cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("causes (-want +got):\n%s", diff)
			}

			if strings.Contains(status.Summary, "panic: ") {
				t.Error(status.Summary)
			}

			messages := []string{status.Summary}
			var advice, remedies, symptoms []string
			for _, f := range status.Findings {
				messages, remedies = append(messages, f.Message), append(remedies, f.Remedy)
				if f.CausedBy == nil {
					advice = append(advice, f.Remedy)
				} else {
					symptoms = append(symptoms, f.Object.Kind+"/"+f.Object.Path())
				}
				if slices.Contains(s.NearMissOf, f.Reason) && f.Severity != v1alpha1.SeverityInfo {
					t.Errorf("false alarm: %s: %s", cases.Label(f), f.Message)
				}
			}
			for _, symptom := range s.Symptoms {
				if !slices.Contains(symptoms, symptom) {
					t.Errorf("%s is not among the symptoms %q", symptom, symptoms)
				}
			}
			wantMatches(t, true, s.Says, messages)
			wantMatches(t, true, s.Advises, advice)
			wantMatches(t, false, s.Never, slices.Concat(messages, remedies))
		})
	}
}

func wantMatches(t *testing.T, want bool, patterns, texts []string) {
	t.Helper()
	for _, pattern := range patterns {
		if slices.ContainsFunc(texts, regexp.MustCompile(pattern).MatchString) != want {
			t.Errorf("want a match of %q to be %t in:\n%s", pattern, want, strings.Join(texts, "\n"))
		}
	}
}
