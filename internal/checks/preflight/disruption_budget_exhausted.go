package preflight

import (
	"fmt"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/explain"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonDisruptionBudgetExhausted,
	List:   check.NextUpdateBlocked,
	Noun:   text.Noun{One: "PodDisruptionBudget that allows no eviction", Many: "PodDisruptionBudgets that allow no eviction"},
	Doc: check.Doc{
		On:       "PodDisruptionBudget",
		Severity: "Warning after 2 minutes (`gracePeriods.settle`); Error in a preflight; Info on a single node and where the budget's owner moves pods itself",
		Means: "The budget allows no eviction even with all its pods healthy, or cannot be computed, so the next drain of their nodes " +
			"hangs. KubeVirt, CloudNativePG, Rook and Strimzi keep such budgets on purpose, and a single node does not drain.",
		Fix: "Add a replica, or relax the budget.",
	},
	Needs: snapshot.SetOf(snapshot.PodDisruptionBudgets),
	Uses:  snapshot.SetOf(snapshot.Infrastructures, snapshot.Nodes, snapshot.ClusterVersions),
	Run: func(pass *check.Pass) []finding {
		return check.Each(snapshot.PodDisruptionBudgets.All(pass), func(budget *snapshot.PodDisruptionBudget) *finding { return judgeBudget(pass, budget) })
	},
})

func judgeBudget(pass *check.Pass, budget *snapshot.PodDisruptionBudget) *finding {
	// A guard budget counts only the guard pods that exist, so it looks exhausted whenever a peer is drained.
	if !budget.Exhausted() && budget.SyncFailure == "" || budget.Guard() {
		return nil
	}
	f := &finding{
		Object:   budget.Ref(),
		Severity: v1alpha1.SeverityInfo,
		Message:  fmt.Sprintf("With %s and %s, it allows no eviction even when all are healthy.", budget.Rule, text.Regular("pod").Count(budget.Expected)),
		WaitsOn:  goals{check.Works(budget.Ref())},
		Timing:   timing{Grace: check.GraceSettle, Since: budget.ZeroSince, NotBefore: budget.Created},
	}
	if budget.SyncFailure != "" {
		f.Message = text.Because("It cannot be computed, and so refuses every eviction", budget.SyncFailure)
	}
	switch {
	case budget.MovedBy != "":
		f.Message += " " + budget.MovedBy + " keeps it so, and itself decides when the pods may leave a node that drains."
	case snapshot.SingleNode(pass):
		f.Message += " A single-node cluster does not drain, so that blocks nothing."
	default:
		f.Severity, f.Remedy = nextUpdateOf(pass).severity(anyUpdate), explain.RelaxBudget(budget)
		f.Message += " An update will hang when it drains their nodes."
	}
	return f
}
