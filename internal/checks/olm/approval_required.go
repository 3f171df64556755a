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

var approvalRequired = &check.Check{
	Reason:    v1alpha1.ReasonApprovalRequired,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Noun{One: "InstallPlan waiting for approval", Many: "InstallPlans waiting for approval"},
	Doc: check.Doc{
		On:       "InstallPlan",
		Severity: "Info; Warning when it holds an Automatic Subscription",
		Means: "A plan waits for approval. One Manual Subscription makes every new plan in its namespace manual, and " +
			"approving a plan installs all that it lists.",
		Mend: "Approve the plan. Switching the Subscription to Automatic does not release a plan that exists, and a " +
			"deleted one is made again. To keep operators apart, give the Manual one a namespace of its own.",
	},
	Needs: kinds{snapshot.KindSubscription, snapshot.KindInstallPlan},
	Run: inEachNamespace(func(_ *check.Pass, ns *olm.Namespace) []finding {
		return check.Each(ns.Plans, func(plan *snapshot.InstallPlan) *finding { return judgeApproval(ns, plan) })
	}),
}

func judgeApproval(ns *olm.Namespace, plan *snapshot.InstallPlan) *finding {
	if !plan.Waiting() || ns.Superseded(plan) {
		return nil
	}
	var manual, held []string
	for _, sub := range ns.Subscriptions {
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
		Remedy: steps{remedy.Change("When you want all of that, approve the plan", "everything that it lists is installed, and OLM cannot roll back",
			remedy.Patch(plan.Ref(), `{"spec":{"approved":true}}`))},
		Affects: snapshot.Refs(ns.Referrers(plan)),
		Timing:  timing{Since: plan.Created},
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
