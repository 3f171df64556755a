package olm

import (
	"fmt"
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonInstallPlanShared,
	List:   check.MismatchedInstallPlans,
	Noun:   text.Regular("shared InstallPlan"),
	Doc: check.Doc{
		On:       "InstallPlan",
		Severity: "Info",
		Means: "OLM makes one plan for all that it resolves in a namespace, and the CSV column of a list of plans shows only " +
			"the first name. So the plan seems to be another operator's. This is said only beside a resolver failure, " +
			"where it is easily taken for the cause.",
		Fix: "Nothing. Look at the namespace's other findings.",
	},
	Needs: snapshot.SetOf(snapshot.Subscriptions, snapshot.InstallPlans),
	Run: inEachNamespace(func(_ *check.Pass, ns *olm.Namespace) []finding {
		if ns.Failure() == nil {
			return nil
		}
		return check.Each(ns.Plans(), func(plan *snapshot.InstallPlan) *finding { return judgeSharing(ns, plan) })
	}),
})

func judgeSharing(ns *olm.Namespace, plan *snapshot.InstallPlan) *finding {
	var hidden []string
	for _, sub := range ns.Referrers(plan) {
		if slices.Index(plan.CSVs, sub.CurrentCSV) > 0 {
			hidden = append(hidden, sub.CurrentCSV)
		}
	}
	if hidden == nil {
		return nil
	}
	return &finding{
		Object:   plan.Ref(),
		Severity: v1alpha1.SeverityInfo,
		Message: fmt.Sprintf("This plan is listed under %s but also holds %s. Sharing a plan is normal, and is not why the namespace fails to resolve.",
			plan.CSVs[0], text.ListUpTo(text.Set(hidden), 20)),
	}
}
