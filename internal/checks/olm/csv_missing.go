package olm

import (
	"cmp"
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var csvMissing = &check.Check{
	Reason:    v1alpha1.ReasonCSVMissing,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Noun{One: "Subscription whose CSV is gone", Many: "Subscriptions whose CSV is gone"},
	Doc: check.Doc{
		On:       "Subscription",
		Severity: "Error after settle",
		Means: "The Subscription's CSV was deleted. OLM neither installs it again nor goes back to the version before, " +
			"and no condition says so.",
		Mend: "Recreate the Subscription, with a pause. If the version before still runs, that takes a full reinstall.",
	},
	Needs: kinds{snapshot.KindSubscription, snapshot.KindCSV, snapshot.KindInstallPlan},
	Run:   onEachSubscription(judgeMissingCSV),
}

func judgeMissingCSV(pass *check.Pass, ns *olm.Namespace, sub *snapshot.Subscription) *finding {
	name := cmp.Or(sub.CurrentCSV, sub.InstalledCSV)
	if name == "" || ns.CSV(name) != nil || pass.Found(v1alpha1.ReasonInstallPlanMismatch.On(sub.Ref())) {
		return nil
	}
	when := timing{Grace: check.GraceSettle, NotBefore: sub.Created}
	switch plan := ns.Plan(sub.Plan); {
	case plan == nil && sub.InstalledCSV != name:
		return nil // It was never installed, and OLM makes a deleted plan again.
	case plan == nil:
	case !plan.Complete() && !ns.Superseded(plan):
		return nil
	default:
		when.NotBefore = snapshot.Latest(sub.Created, plan.Created, plan.Installed.Since)
	}
	f := &finding{
		Object:  sub.Ref(),
		Message: "Its CSV " + name + " is gone, and OLM will not install it again.",
		Remedy:  steps{recreate(sub, "Recreate the Subscription")},
		Timing:  when,
	}
	if i := slices.IndexFunc(ns.CSVs, func(csv *snapshot.CSV) bool { return csv.Package == sub.Package && csv.Deleted.IsZero() }); i >= 0 {
		f.Message += " " + ns.CSVs[i].Name + " is still there, but OLM does not roll back to it."
		f.Remedy = append(mendFirst(pass, sub), reinstallLast(ns.CSVs[i]))
	}
	return f
}
