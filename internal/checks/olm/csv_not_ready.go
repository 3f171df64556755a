package olm

import (
	"slices"
	"time"

	olmv1alpha1 "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var csvNotReady = &check.Check{
	Reason:    v1alpha1.ReasonCSVNotReady,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Noun{One: "CSV that is not ready", Many: "CSVs that are not ready"},
	Doc: check.Doc{
		On:       "ClusterServiceVersion",
		Severity: "Error after install; after settle for a failure that OLM does not retry",
		Means: "A CSV has not reached Succeeded, or has left it. The finding names the requirement, Deployment or install " +
			"mode in the way. During an upgrade this also blocks the namespace, and the resolver then blames the old " +
			"CSV, which is innocent.",
		Mend: "Mend what the new CSV waits for. Never delete the CSV that it replaces: that one runs the operator. " +
			"Deleting the new one does not roll back.",
	},
	Needs: kinds{snapshot.KindCSV},
	Run:   onEachCSV(judgeReadiness),
}

// notRetried are the failures that stay until a person changes something.
var notRetried = []olmv1alpha1.ConditionReason{
	olmv1alpha1.CSVReasonUnsupportedOperatorGroup, olmv1alpha1.CSVReasonNoOperatorGroup, olmv1alpha1.CSVReasonTooManyOperatorGroups,
	olmv1alpha1.CSVReasonNoTargetNamespaces, olmv1alpha1.CSVReasonInvalidInstallModes, olmv1alpha1.CSVReasonInvalidStrategy,
	olmv1alpha1.CSVReasonInterOperatorGroupOwnerConflict, olmv1alpha1.CSVReasonCannotModifyStaticOperatorGroupProvidedAPIs,
	olmv1alpha1.CSVReasonComponentFailedNoRetry,
}

func judgeReadiness(pass *check.Pass, ns *olm.Namespace, csv *snapshot.CSV) *finding {
	sub := ns.Subscriber(csv)
	if leaving := csv.Retiring() || !csv.Deleted.IsZero(); csv.Succeeded() && !leaving || leaving && (sub == nil || ns.Successor(csv) != nil) {
		return nil // It is fine, being replaced, or an orphan.
	}
	f := &finding{Object: csv.Ref(), Causes: readinessCauses(ns, csv), Timing: troubleTiming(ns, csv)}
	f.Message, f.Remedy = explainTrouble(pass, csv)
	if sub != nil {
		f.Affects = []v1alpha1.ObjectReference{sub.Ref()}
	}
	old := ns.Predecessor(csv)
	if old != nil || slices.ContainsFunc(ns.Unreferenced(), func(name string) bool { return ns.CSV(name) == nil && ns.Heir(name) == csv }) {
		f.Affects, f.Finally = ns.Victims(), wake
	}
	if old != nil {
		f.Message += " Until then " + old.Name + " stays, and OLM resolves nothing else in the namespace."
		f.Remedy = append(f.Remedy, reinstallLast(old))
	}
	return f
}

func readinessCauses(ns *olm.Namespace, csv *snapshot.CSV) (list causes) {
	if csv.Reason == olmv1alpha1.CSVReasonNoOperatorGroup || csv.Reason == olmv1alpha1.CSVReasonTooManyOperatorGroups || csv.Phase == "" {
		list = append(list, v1alpha1.ReasonOperatorGroupInvalid.On(ns.Ref()))
	}
	if sub := ns.Subscriber(csv); sub != nil && csv.Retiring() {
		list = append(list, v1alpha1.ReasonCSVMissing.On(sub.Ref()))
	}
	if csv.Phase != olmv1alpha1.CSVPhasePending {
		return list
	}
	for _, plan := range ns.Plans {
		if slices.Contains(plan.CSVs, csv.Name) {
			list = append(list, v1alpha1.ReasonInstallPlanFailed.On(plan.Ref()))
		}
	}
	if old := ns.Predecessor(csv); old != nil {
		list = append(list, v1alpha1.ReasonUpgradeHeld.On(snapshot.KindOperatorCondition.Ref(ns.Name, old.Name)), v1alpha1.ReasonCSVNotReady.On(old.Ref()))
	}
	return list
}

const (
	// briefRecovery is a spell of Succeeded too short to end a fault, as between the crashes of a pod.
	briefRecovery = time.Minute
	// retryPeriod is how often OLM takes a CSV that is not ready through Failed and Pending again.
	retryPeriod = 5 * time.Minute
)

// troubleTiming never uses the phase's own time, which each retry resets. A first install counts from its creation,
// and a relapse from when it left Succeeded.
func troubleTiming(ns *olm.Namespace, csv *snapshot.CSV) timing {
	when := timing{Grace: check.GraceInstall, NotBefore: csv.Created}
	if csv.Phase == olmv1alpha1.CSVPhaseFailed && slices.Contains(notRetried, csv.Reason) {
		when.Grace = check.GraceSettle
	}
	if !csv.Deleted.IsZero() {
		when.Since = csv.Deleted
		return when
	}
	history := append(slices.Clone(csv.Trouble.History), csv.CSVState)
	for i := len(history) - 2; i >= 0; i-- {
		if history[i].Phase != olmv1alpha1.CSVPhaseSucceeded {
			continue
		}
		if when.Since = history[i+1].Since; when.Since.Sub(history[i].Since) >= briefRecovery {
			return when
		}
	}
	switch trimmed := len(csv.Trouble.History) >= olmv1alpha1.ConditionsLengthLimit; {
	case !when.Since.IsZero():
	case !trimmed || ns.Predecessor(csv) != nil:
		when.Since = csv.Created
	case csv.Since.Sub(history[0].Since) >= 2*retryPeriod:
		// The history has lost its beginning. A slow loop still shows enough; a fast one shows nothing.
		when.Since = history[0].Since
	}
	return when
}
