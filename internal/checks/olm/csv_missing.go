package olm

import (
	"cmp"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonCSVMissing,
	List:   check.OLMOperatorsFailing,
	Noun:   text.Noun{One: "Subscription whose CSV is gone", Many: "Subscriptions whose CSV is gone"},
	Doc: check.Doc{
		On:       "Subscription",
		Severity: "Error after 2 minutes (`gracePeriods.settle`)",
		Means: "The Subscription's CSV was deleted. OLM neither installs it again nor goes back to the version before, " +
			"and no condition says so.",
		Fix: "Recreate the Subscription, with a pause. If the version before still runs, that takes a full reinstall.",
	},
	Needs: snapshot.SetOf(snapshot.Subscriptions, snapshot.CSVs, snapshot.InstallPlans),
	Uses:  remedyInputs,
	Run:   onEachSubscription(judgeMissingCSV),
})

func judgeMissingCSV(pass *check.Pass, ns *olm.Namespace, sub *snapshot.Subscription) *finding {
	name := cmp.Or(sub.CurrentCSV, sub.InstalledCSV)
	if name == "" || ns.CSV(name) != nil || mismatchOf(ns, sub) != matches {
		return nil
	}
	when := timing{Grace: check.GraceSettle, NotBefore: sub.Created, Episode: name}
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
		Remedy:  pass.Provided(installInputs, ns.Name, recreate(sub, "Recreate the Subscription")),
		Blocks:  goals{check.Installs(sub.Ref()), check.Exists(snapshot.CSVs.Ref(ns.Name, name))},
		Timing:  when,
	}
	for _, csv := range ns.CSVsOf(sub.Package) {
		if !csv.Deleting() {
			f.Message += " " + csv.Name + " is still there, but OLM does not roll back to it."
			f.Remedy = reinstallLast(csv)
			break
		}
	}
	return f
}
