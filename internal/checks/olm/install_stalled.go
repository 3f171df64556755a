package olm

import (
	"fmt"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var installStalled = &check.Check{
	Reason:    v1alpha1.ReasonInstallStalled,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Regular("stalled install"),
	Doc: check.Doc{
		On:       "Subscription",
		Severity: "Error after install",
		Means: "A Subscription has never been resolved, or its approved plan does not finish, and nothing else explains it. " +
			"OLM itself may be down or stalled.",
		Mend: "See that catalog-operator runs and read its log. Annotate the Subscription; if nothing moves, restart catalog-operator.",
	},
	Needs: kinds{snapshot.KindSubscription, snapshot.KindCSV, snapshot.KindInstallPlan, snapshot.KindCatalog, snapshot.KindOperatorGroup},
	Run:   inEachNamespace(findStalls),
}

// findStalls makes one finding for all the Subscriptions that wait for one thing: a resolution, or a plan.
func findStalls(pass *check.Pass, ns *olm.Namespace) (findings []finding) {
	var plans []*snapshot.InstallPlan
	waiting := map[*snapshot.InstallPlan][]*snapshot.Subscription{}
	for _, sub := range ns.Subscriptions {
		plan := ns.OpenPlan(sub)
		unplanned := ns.Plan(sub.Plan) == nil && ns.CSV(sub.CurrentCSV) == nil
		if !unplanned && (plan == nil || plan.Waiting()) {
			continue
		}
		if _, explained := pass.Blocker(sub.Ref()); explained {
			continue
		}
		if waiting[plan] == nil {
			plans = append(plans, plan)
		}
		waiting[plan] = append(waiting[plan], sub)
	}
	for _, plan := range plans {
		sub := oldest(waiting[plan])
		f := stall(sub, plan)
		f.Object, f.Grace, f.Affects = sub.Ref(), check.GraceInstall, snapshot.Refs(waiting[plan])
		f.Remedy = append(f.Remedy, readLog(pass, "catalog-operator"),
			remedy.Change("Annotate the Subscription, so that OLM looks at it now", "pending installs go ahead", poke(sub.Ref())),
			restartCatalogOperator(pass, "If nothing moves"))
		findings = append(findings, f)
	}
	return findings
}

func stall(sub *snapshot.Subscription, plan *snapshot.InstallPlan) (f finding) {
	switch {
	case plan != nil:
		f.Message = text.Because("Its InstallPlan "+plan.Name+" is approved but has not finished", plan.Installed.Message)
		f.Remedy = steps{remedy.Look("See which step the plan is at", remedy.On("describe", plan.Ref()))}
		// Nothing records when a manual plan was approved.
		if f.NotBefore, f.Since = plan.Created, plan.Started; !plan.Manual {
			f.Since = plan.Created
		}
	case sub.CurrentCSV != "":
		f.Message = fmt.Sprintf("The InstallPlan for %s is gone, and OLM has not made a new one.", sub.CurrentCSV)
		f.NotBefore = sub.Created
	case sub.Unpacking != nil:
		f.Message, f.Since = text.Because("OLM is still unpacking its bundle", sub.Unpacking.Message), sub.Created
	default:
		f.Message, f.Since = "OLM has not resolved it, and reports no error.", sub.Created
	}
	return f
}
