package cases

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/validation"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/checks"
)

var (
	conditionOrder = strings.Fields(`Ready Reconciling Stalled ClusterOperatorsFailing OrphanedCSVs MismatchedInstallPlans
		OLMOperatorsFailing PlatformFailing NextUpdateBlocked`)
	headlines = map[v1alpha1.State]string{
		v1alpha1.StateHealthy: "True False False", v1alpha1.StateProgressing: "False True False",
		v1alpha1.StateDegraded: "False False True", v1alpha1.StateUnknown: "Unknown False False",
	}
	severities = []v1alpha1.Severity{v1alpha1.SeverityInfo, v1alpha1.SeverityWarning, v1alpha1.SeverityError}
)

// BrokenRules returns how an object's status breaks what holds for every status, whatever the cluster.
func BrokenRules(object *v1alpha1.UpgradeHealth) (broken []string) {
	status := &object.Status
	require := func(ok bool, format string, about ...string) {
		if !ok {
			broken = append(broken, fmt.Sprintf(format, strings.Join(about, " ")))
		}
	}
	var types, statuses []string
	for _, c := range status.Conditions {
		types, statuses = append(types, c.Type), append(statuses, string(c.Status))
		require(harmless(c.Message), "control characters in %s", c.Type)
	}
	if !slices.Equal(types, conditionOrder) {
		return []string{fmt.Sprint("the conditions are ", types)}
	}
	data, _ := json.Marshal(status) // The type always encodes.
	require(len(data) < 256<<10, "the status has %s bytes", fmt.Sprint(len(data)))
	invalid := validation.ValidateConditions(status.Conditions, nil)
	require(len(invalid) == 0, "invalid conditions: %s", fmt.Sprint(invalid))
	require(strings.Join(statuses[:3], " ") == headlines[status.State], "the first conditions disagree with %s", string(status.State))
	require(status.Summary != "" && harmless(status.Summary) && !strings.Contains(status.Summary, "\n"), "the summary is %q", status.Summary)

	require(!strings.Contains(status.Summary, "A bug in UpgradeHealth"), "%s", status.Summary)
	byKey := map[v1alpha1.FindingReference]v1alpha1.Finding{}
	filled := map[string]bool{}
	var errors int32
	for _, f := range status.Findings {
		_, repeated := byKey[f.Key()]
		require(!repeated, "%s is listed twice", Label(f))
		require(f.Message != "" && harmless(f.Message+f.Remedy), "empty or harmful text in %s", Label(f))
		if f.CausedBy != nil && f.LastSeverity == "" {
			cause, ok := byKey[*f.CausedBy]
			require(ok && slices.Index(severities, cause.Severity) >= slices.Index(severities, f.Severity), "%s lacks an earlier cause as severe", Label(f))
		}
		byKey[f.Key()] = f
		for _, command := range Commands(f) {
			require(strings.HasPrefix(command, "oc ") || strings.HasPrefix(command, "echo ") || strings.HasPrefix(command, "sleep "), "%s is no command", command)
			require(!strings.HasPrefix(command, "oc delete") || !strings.Contains(command, " --all") && !strings.Contains(command, " -A"), "%s is sweeping", command)
		}
		if f.Severity == v1alpha1.SeverityInfo || f.Ignored {
			continue
		}
		if f.Severity == v1alpha1.SeverityError {
			errors++
		}
		named := false
		for i, list := range check.Lists {
			roll, _, _ := strings.Cut(status.Conditions[3+i].Message, "\n")
			if c := checks.Lookup(string(f.Reason)); c.In(list) && status.Conditions[3+i].Status == metav1.ConditionTrue && strings.Contains(roll, f.Object.Name) {
				named, filled[list.Condition] = true, true
			}
		}
		require(named, "no condition's first paragraph names %s", Label(f))
		require(f.CausedBy != nil || f.Remedy != "", "%s has no remedy", Label(f))
	}
	if status.OmittedFindings == 0 {
		for _, c := range status.Conditions[3:] {
			require((c.Status == metav1.ConditionTrue) == filled[c.Type], "%s disagrees with the findings", c.Type)
		}
		require(status.Counts.Errors == errors, "counts.errors is not %s", fmt.Sprint(errors))
	}
	if object.Spec.TargetVersion == "" {
		require((status.State == v1alpha1.StateDegraded) == (status.Counts.Errors > 0), "%s disagrees with counts.errors", string(status.State))
	}
	return broken
}

func harmless(s string) bool {
	return utf8.ValidString(s) && !strings.ContainsFunc(s, func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Cf) })
}
