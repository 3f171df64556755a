package olm

import (
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonApprovalRequired,
	List:   check.OLMOperatorsFailing,
	Noun:   text.Noun{One: "InstallPlan waiting for approval", Many: "InstallPlans waiting for approval"},
	Doc: check.Doc{
		On:       "InstallPlan",
		Severity: "Info; Warning when it holds an Automatic Subscription",
		Means: "A plan waits for approval. One Manual Subscription makes every new plan in its namespace manual, and " +
			"approving a plan installs all that it lists.",
		Fix: "Approve the plan. Switching the Subscription to Automatic does not release a plan that exists, and a " +
			"deleted one is made again. To keep operators apart, give the Manual one a namespace of its own.",
	},
	Needs: snapshot.SetOf(snapshot.Subscriptions, snapshot.InstallPlans),
	Uses:  snapshot.SetOf(snapshot.CSVs),
	Run: inEachNamespace(func(pass *check.Pass, ns *olm.Namespace) []finding {
		return check.Each(ns.Plans(), func(plan *snapshot.InstallPlan) *finding { return judgeApproval(pass, ns, plan) })
	}),
})

func judgeApproval(pass *check.Pass, ns *olm.Namespace, plan *snapshot.InstallPlan) *finding {
	if !plan.Waiting() || ns.Superseded(plan) {
		return nil
	}
	var manual, held []string
	for _, sub := range ns.Subscriptions() {
		if sub.Manual {
			manual = append(manual, sub.Name)
		} else if sub.Plan == plan.Name && sub.CurrentCSV != sub.InstalledCSV {
			held = append(held, sub.Name)
		}
	}
	f := &finding{
		Object:   plan.Ref(),
		Severity: v1alpha1.SeverityInfo,
		Message:  "Approving it installs " + text.ListUpTo(text.Set(slices.Clone(plan.CSVs)), 50) + ".",
		Remedy: pass.Provided(snapshot.SetOf(snapshot.CSVs), ns.Name, remedy.Change("When you want all of that, approve the plan", "everything that it lists is installed, and OLM cannot roll back",
			remedy.Patch(plan.Ref(), `{"spec":{"approved":true}}`))),
		Affects: snapshot.Refs(ns.Referrers(plan)),
		Timing:  timing{Since: plan.Created},
	}
	for _, sub := range ns.Referrers(plan) {
		f.Blocks = append(f.Blocks, check.Updates(sub.Ref()))
	}
	if manual == nil {
		f.Message += " It was made while a Subscription here was Manual, and stays manual."
	} else {
		f.Message += " It is manual because of " + subscriptionNoun.Named(manual) + "."
	}
	if held != nil {
		f.Severity = v1alpha1.SeverityWarning
		f.Message += " That holds back Automatic " + subscriptionNoun.Named(held) + "."
	}
	return f
}
