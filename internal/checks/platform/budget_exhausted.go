package platform

import (
	"fmt"
	"strings"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var budgetExhausted = &check.Check{
	Reason:    v1alpha1.ReasonDisruptionBudgetExhausted,
	Condition: v1alpha1.ConditionNextUpdateBlocked,
	Noun:      text.Noun{One: "budget that allows no eviction", Many: "budgets that allow no eviction"},
	Doc: check.Doc{
		On:       "PodDisruptionBudget",
		Severity: "Warning after settle; Error in a preflight; Info on a single node and where the budget's owner moves pods itself",
		Means: "The budget allows no eviction even with all its pods healthy, so the next drain of their nodes hangs. KubeVirt " +
			"and CloudNativePG keep such budgets on purpose and move the pod themselves, and a single node does not drain.",
		Mend: "Add a replica, or relax the budget.",
	},
	Needs: kinds{snapshot.KindBudget},
	Uses:  kinds{snapshot.KindInfrastructure, snapshot.KindNode},
	Run: func(pass *check.Pass) []finding {
		return check.Each(pass.Budgets, func(budget *snapshot.Budget) *finding { return judgeBudget(pass, budget) })
	},
}

func judgeBudget(pass *check.Pass, budget *snapshot.Budget) *finding {
	// A guard budget counts only the guard pods that exist, so it looks exhausted whenever a peer is drained.
	if !exhausted(budget) || budget.Guard() {
		return nil
	}
	f := &finding{
		Object:   budget.Ref(),
		Severity: v1alpha1.SeverityInfo,
		Message:  fmt.Sprintf("With %s and %s, it allows no eviction even when all are healthy.", budget.Rule, text.Regular("pod").Count(budget.Expected)),
		Causes:   causes{v1alpha1.ReasonDrainBlocked.On(budget.Ref())},
		Timing:   timing{Grace: check.GraceSettle, Since: budget.ZeroSince, NotBefore: budget.Created},
	}
	switch {
	case budget.MovedBy != "":
		f.Message += " " + budget.MovedBy + " keeps it so, and moves the pod itself when its node drains, if it has somewhere to move it."
	case pass.SingleNode():
		f.Message += " A single-node cluster does not drain, so that blocks nothing."
	default:
		f.Severity, f.Remedy = nextUpdateOf(pass).severity(anyUpdate), relaxBudget(budget)
		f.Message += " An update will hang when it drains their nodes."
	}
	return f
}

func exhausted(budget *snapshot.Budget) bool {
	return budget.Expected > 0 && budget.Required >= budget.Expected && budget.Allowed <= 0
}

func relaxBudget(budget *snapshot.Budget) (todo steps) {
	if !exhausted(budget) {
		return nil
	}
	if strings.HasPrefix(budget.Rule, "minAvailable") && !strings.HasSuffix(budget.Rule, "%") {
		todo = steps{remedy.Advice(fmt.Sprintf("Scale the workload to %d replicas, if it can run that many", budget.Required+1))}
	}
	if budget.Owner != "" {
		return append(todo, remedy.Advice("Relax the budget through its owner, "+budget.Owner+", which would undo a direct edit"))
	}
	return append(todo, remedy.Change("With its owner's consent, let the budget allow one eviction, in Git too",
		"one pod at a time goes down while it moves; with a single replica that is an outage",
		remedy.Patch(budget.Ref(), `{"spec":{"minAvailable":null,"maxUnavailable":1}}`)))
}
