package olm

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	olmv1alpha1 "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// loopLength is the most states that one pass of OLM's retry loop writes.
const loopLength = 6

var (
	immutableSelector = regexp.MustCompile(`Deployment\.apps "([^"]+)" is invalid: spec\.selector:.*field is immutable`)
	awaitedDeployment = regexp.MustCompile(`deployment "?([a-z0-9][-a-z0-9.]*)"? (?:to become ready|not ready|not available|exceeded)`)
)

// explainTrouble says what keeps a CSV from Succeeded. A CSV that loops through its phases must get the same words
// in each, so they come from its recent history and never name the phase.
func explainTrouble(pass *check.Pass, csv *snapshot.CSV) (string, steps) {
	describe := remedy.Look("Read the CSV's conditions and events", remedy.On("describe", csv.Ref()))
	switch {
	case !csv.Deleted.IsZero():
		return heldInDeletion(csv), steps{describe, releaseFinalizers(csv)}
	case csv.Retiring():
		return "It is marked as being replaced, but its successor is gone, and OLM does not roll back.", steps{describe, reinstallLast(csv)}
	case csv.Phase == "":
		return "OLM has not started to install it.", steps{readLog(pass, "olm-operator")}
	case csv.Reason == olmv1alpha1.CSVReasonUnsupportedOperatorGroup:
		return wrongInstallMode(csv)
	case csv.Reason == olmv1alpha1.CSVReasonRequirementsNotMet && len(csv.Trouble.Unmet) > 0:
		return unmetRequirements(csv)
	case slices.Contains(notRetried, csv.Reason), csv.Reason == olmv1alpha1.CSVReasonOperatorConditionNotUpgradeable:
		return text.Because("OLM will not install it ("+string(csv.Reason)+")", csv.Message), steps{describe}
	}

	recent := recentStates(csv)
	for _, state := range recent {
		if m := immutableSelector.FindStringSubmatch(state.Message); m != nil {
			return "It changes the selector of Deployment " + m[1] + ", which is immutable, so OLM fails and retries without end.",
				steps{remedy.Change("Delete that Deployment; OLM creates it again with the new selector", "the operator is down until its new pod starts",
					remedy.OC("delete", "deployment/"+m[1], "-n", csv.Namespace))}
		}
		if state.Reason == olmv1alpha1.CSVReasonComponentFailed {
			return text.Because("OLM cannot apply it", state.Message), steps{describe}
		}
	}
	for _, state := range recent {
		if m := awaitedDeployment.FindStringSubmatch(state.Message); m != nil {
			return "Its Deployment " + m[1] + " is not ready.", steps{remedy.Look("Find out why the pods do not start, or do not get ready",
				remedy.OC("describe", "deployment/"+m[1], "-n", csv.Namespace),
				remedy.OC("get", "events", "-n", csv.Namespace, "--field-selector=type=Warning"),
				remedy.OC("logs", "deployment/"+m[1], "-n", csv.Namespace, "--all-containers", "--tail=100"))}
		}
	}
	if i := slices.IndexFunc(recent, func(s snapshot.CSVState) bool { return s.Phase == olmv1alpha1.CSVPhaseFailed }); i >= 0 {
		return text.Because("Its install keeps failing", recent[i].Message), steps{describe}
	}
	return text.Because("OLM has not finished installing it", csv.Message), steps{describe, readLog(pass, "olm-operator")}
}

// recentStates returns the last pass of the retry loop, newest first.
func recentStates(csv *snapshot.CSV) []snapshot.CSVState {
	recent := []snapshot.CSVState{csv.CSVState}
	for _, state := range slices.Backward(csv.Trouble.History) {
		if len(recent) > loopLength || state.Phase == olmv1alpha1.CSVPhaseSucceeded {
			break
		}
		recent = append(recent, state)
	}
	return recent
}

func wrongInstallMode(csv *snapshot.CSV) (string, steps) {
	message := text.Because(strings.TrimSpace("It does not fit the namespace's OperatorGroup "+csv.Group), csv.Message) +
		" It supports " + cmp.Or(text.List(csv.Trouble.InstallModes), "no install mode") + "."
	return message, steps{
		remedy.Look("See which namespaces the OperatorGroup targets", remedy.OC("get", snapshot.KindOperatorGroup.FullResource(), "-n", csv.Namespace, "-o", "yaml")),
		remedy.Advice("Install the operator in a namespace whose OperatorGroup fits. Changing this group's targets works too, " +
			"but changes what every operator in the namespace watches"),
	}
}

func unmetRequirements(csv *snapshot.CSV) (string, steps) {
	var unmet []string
	todo := steps{remedy.Look("See the requirements in full", remedy.On("get", csv.Ref(), "-o", "jsonpath={.status.requirementStatus}"))}
	for _, r := range csv.Trouble.Unmet {
		unmet = append(unmet, fmt.Sprintf("%s %s (%s)", r.Kind, r.Name, cmp.Or(text.Excerpt(r.Message), string(r.Status))))
		if strings.Contains(r.Message, "owned by another ClusterServiceVersion") {
			todo = append(todo, remedy.Look("See which CSV owns ServiceAccount "+r.Name+". If it is another operator's, the two cannot share a namespace",
				remedy.OC("get", "serviceaccount/"+r.Name, "-n", csv.Namespace, "-o", "jsonpath={.metadata.ownerReferences}")))
		}
	}
	return "It waits for " + text.ListUpTo(text.Set(unmet), 10) + ".", append(todo, remedy.Advice("Provide what is missing; OLM then goes on by itself"))
}
