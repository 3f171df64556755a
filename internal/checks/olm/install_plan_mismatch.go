package olm

import (
	"cmp"
	"fmt"
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonInstallPlanMismatch,
	List:   check.MismatchedInstallPlans,
	Noun:   text.Noun{One: "Subscription with a mismatched InstallPlan", Many: "Subscriptions with a mismatched InstallPlan"},
	Doc: check.Doc{
		On:       "Subscription",
		Severity: "Error after 2 minutes (`gracePeriods.settle`); Warning if the right operator runs and is settled",
		Means: "One of three things. The whole list of CSVs in the Subscription's plan lacks its currentCSV; or its status " +
			"belongs to another package; or its olm.generated-by annotation names a plan that is gone, which stops the " +
			"namespace without a word. A plan that several Subscriptions share is normal and is not this.",
		Fix: "Leave a settled Subscription alone: its next upgrade makes a new plan. Remove a dangling annotation. " +
			"Otherwise recreate the Subscription, with a pause.",
	},
	Needs: snapshot.SetOf(snapshot.Subscriptions, snapshot.InstallPlans, snapshot.CSVs),
	Uses:  remedyInputs,
	Run:   onEachSubscription(judgePlanMatch),
})

type mismatch int

const (
	matches mismatch = iota
	generatorGone
	statusOfOtherPackage
	planWithoutCSV
)

func mismatchOf(ns *olm.Namespace, sub *snapshot.Subscription) mismatch {
	switch csv, plan := ns.CSV(cmp.Or(sub.InstalledCSV, sub.CurrentCSV)), ns.Plan(sub.Plan); {
	case sub.Plan == "" && sub.GeneratedBy != "" && ns.Plan(sub.GeneratedBy) == nil:
		return generatorGone
	case csv != nil && csv.Package != "" && csv.Package != sub.Package && ns.OpenPlan(sub) == nil:
		return statusOfOtherPackage
	case plan != nil && sub.CurrentCSV != "" && !slices.Contains(ns.PlansWith(sub.CurrentCSV), plan):
		return planWithoutCSV
	}
	return matches
}

func judgePlanMatch(pass *check.Pass, ns *olm.Namespace, sub *snapshot.Subscription) *finding {
	var f *finding
	switch mismatchOf(ns, sub) {
	case generatorGone:
		f = danglingGenerator(ns, sub)
	case statusOfOtherPackage:
		f = otherPackage(ns, sub, ns.CSV(cmp.Or(sub.InstalledCSV, sub.CurrentCSV)))
	case planWithoutCSV:
		f = planLacksCSV(ns, sub, ns.Plan(sub.Plan))
	default:
		return nil
	}
	f.Object, f.Grace = sub.Ref(), check.GraceSettle
	if f.Severity == v1alpha1.SeverityWarning {
		return f
	}
	f.Remedy, f.Blocks = pass.Provided(installInputs, ns.Name, f.Remedy...), append(f.Blocks, check.Installs(sub.Ref()))
	if ns.Failure() != nil {
		f.Affects, f.Blocks = ns.Victims(), append(f.Blocks, check.Resolves(ns.Name))
	}
	return f
}

func danglingGenerator(ns *olm.Namespace, sub *snapshot.Subscription) *finding {
	return &finding{
		Message: fmt.Sprintf("Its %s annotation names InstallPlan %s, which no longer exists, as happens after a restore. "+
			"OLM stops at that and resolves nothing in the namespace, without reporting it.", snapshot.GeneratedByAnnotation, sub.GeneratedBy),
		Remedy: steps{remedy.Change("Remove the annotation, from Git or the backup too", "OLM resolves the namespace again, and pending installs go ahead",
			remedy.On("annotate", sub.Ref(), snapshot.GeneratedByAnnotation+"-"))},
		Affects: ns.Victims(),
		Blocks:  goals{check.Resolves(ns.Name), check.Reinstalls(ns.Name)},
		Timing:  timing{Since: sub.Created},
	}
}

func otherPackage(ns *olm.Namespace, sub *snapshot.Subscription, csv *snapshot.CSV) *finding {
	through := ""
	if sub.Plan != "" {
		through = " and InstallPlan " + sub.Plan
	}
	f := &finding{
		Message: fmt.Sprintf("It asks for package %s, but its status is that of package %s: CSV %s%s. "+
			"This happens when a Subscription is recreated at once under the same name, or its package is edited.",
			sub.Package, csv.Package, csv.Name, through),
		Remedy: steps{
			recreate(sub, "Recreate the Subscription"),
			remedy.Warning(csv.Name + " keeps running and is then listed as orphaned, unless another Subscription has it"),
		},
		Timing: timing{NotBefore: snapshot.Latest(sub.Created, csv.Created)},
	}
	if sub.Created.After(csv.Created) {
		f.Since = sub.Created
	}
	if len(ns.SubscriptionsTo(csv.Package)) > 0 {
		f.Affects = ns.Victims()
	}
	return f
}

func planLacksCSV(ns *olm.Namespace, sub *snapshot.Subscription, plan *snapshot.InstallPlan) *finding {
	f := &finding{
		Message: fmt.Sprintf("Its InstallPlan %s lists %s, and not its currentCSV %s.",
			plan.Name, cmp.Or(text.ListUpTo(text.Set(slices.Clone(plan.CSVs)), 20), "nothing"), sub.CurrentCSV),
		Timing: timing{Since: snapshot.Latest(sub.Created, plan.Created)},
	}
	look := remedy.Inspect("See what the plan holds", remedy.On("get", plan.Ref(), "-o", "jsonpath={.spec.clusterServiceVersionNames}"))
	switch stray := strayCSV(ns, sub); {
	case ns.Settled(sub):
		f.Severity = v1alpha1.SeverityWarning
		f.Message += " That CSV is installed and running, so the wrong reference blocks nothing."
		f.Remedy = steps{look, remedy.Warning("Leave the plan in place: it may be another operator's, and the next upgrade makes a new one")}
	case stray != nil:
		f.Message += " The plan installed the package as " + stray.Name + ": the catalog's name for the bundle differs from the name of its CSV, so OLM never sees it arrive."
		deletion := deleteCSV(ns, stray, "Once the catalog is fixed, delete the CSV. That is enough: the Subscription installs it again. The command does nothing before then")
		deletion.Commands[0] = readChannel(sub, ".currentCSV").Shell("| grep -qvxF -e").With(sub.CurrentCSV).And(deletion.Commands[0])
		f.Remedy = append(steps{
			look,
			remedy.Change("Have the catalog's publisher give the bundle the name of its CSV; until then a reinstall ends the same way", "none"),
			deletion,
			remedy.Warning("Do not recreate the Subscription afterwards: that would orphan the new CSV"),
		}, approveReinstall(ns)...)
		f.Blocks, f.LastStep = goals{check.Exists(stray.Ref())}, resyncStep
	case ns.CSV(sub.CurrentCSV) == nil && ns.CSV(sub.InstalledCSV) == nil:
		f.Message += " No plan will install it."
		f.Remedy = steps{look, recreate(sub, "Recreate the Subscription")}
	default:
		f.Remedy, f.LastStep = steps{look, remedy.Warning("Do not recreate the Subscription while its CSV exists: that orphans the CSV and blocks the namespace")}, resyncStep
		f.Affects = []v1alpha1.ObjectReference{sub.Ref()}
	}
	return f
}

// strayCSV returns the CSV that a Subscription's plan installed under another name than the one that it waits for.
func strayCSV(ns *olm.Namespace, sub *snapshot.Subscription) *snapshot.CSV {
	plan := ns.Plan(sub.Plan)
	if plan == nil || ns.CSV(sub.CurrentCSV) != nil {
		return nil
	}
	for _, csv := range ns.CSVsOf(sub.Package) {
		if slices.Contains(plan.CSVs, csv.Name) && ns.Subscriber(csv) == nil && ns.Successor(csv) == nil {
			return csv
		}
	}
	return nil
}
