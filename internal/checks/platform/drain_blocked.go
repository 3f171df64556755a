package platform

import (
	"cmp"
	"fmt"
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var drainBlocked = &check.Check{
	Reason:    v1alpha1.ReasonDrainBlocked,
	Condition: v1alpha1.ConditionPlatformFailing,
	Noun:      text.Noun{One: "budget blocking a drain", Many: "budgets blocking a drain"},
	Doc: check.Doc{
		On:       "PodDisruptionBudget",
		Severity: "Error after unavailable; after update where the budget's owner moves pods itself",
		Means: "A budget refuses the eviction of a pod on a node that is draining for an update. The platform says nothing for " +
			"an hour, and then only \"see the logs\". A pod that two budgets select cannot be evicted at all.",
		Mend: "Get the workload's other pods healthy, add a replica, or relax the budget. Deleting the pod gets round the " +
			"budget at the price that it guards against. Never do that for the control plane's guard pods.",
	},
	Needs: kinds{snapshot.KindBudget, snapshot.KindNode, snapshot.KindPod},
	Run:   findBlockedDrains,
}

// A hold is what one budget keeps from draining.
type hold struct {
	pods  []*snapshot.Pod
	nodes []*snapshot.Node
	// overlaps are the other budgets that select those pods.
	overlaps []string
}

func findBlockedDrains(pass *check.Pass) []finding {
	draining := map[string]*snapshot.Node{}
	for _, node := range pass.Nodes {
		if node.Draining {
			draining[node.Name] = node
		}
	}
	if len(draining) == 0 || pass.SingleNode() {
		return nil
	}
	budgets := map[string][]*snapshot.Budget{}
	for _, budget := range pass.Budgets {
		budgets[budget.Namespace] = append(budgets[budget.Namespace], budget)
	}
	holds := map[*snapshot.Budget]*hold{}
	for _, pod := range pass.Pods {
		node := draining[pod.Node]
		if node == nil {
			continue
		}
		covering := slices.DeleteFunc(slices.Clone(budgets[pod.Namespace]), func(b *snapshot.Budget) bool { return !b.Selector.Matches(pod.Labels) })
		if len(covering) == 0 || len(covering) == 1 && !refuses(covering[0], pod) {
			continue
		}
		budget := slices.MinFunc(covering, func(a, b *snapshot.Budget) int { return a.Allowed - b.Allowed })
		h := cmp.Or(holds[budget], &hold{})
		holds[budget], h.pods = h, append(h.pods, pod)
		h.overlaps = append(h.overlaps, snapshot.Names(slices.DeleteFunc(covering, func(b *snapshot.Budget) bool { return b == budget }))...)
		if !slices.Contains(h.nodes, node) {
			h.nodes = append(h.nodes, node)
		}
	}
	return check.Each(pass.Budgets, func(budget *snapshot.Budget) *finding {
		if h := holds[budget]; h != nil {
			return blockedDrain(pass, budget, h)
		}
		return nil
	})
}

// refuses follows the eviction API, which lets an unready pod go if the budget is met without it.
func refuses(budget *snapshot.Budget, pod *snapshot.Pod) bool {
	if !pod.Ready && (budget.EvictsUnhealthy || budget.Required > 0 && budget.Healthy >= budget.Required) {
		return false
	}
	return budget.Allowed <= 0
}

func blockedDrain(pass *check.Pass, budget *snapshot.Budget, h *hold) *finding {
	f := &finding{
		Object: budget.Ref(),
		Message: fmt.Sprintf("It keeps %s from being evicted, so %s cannot drain. ",
			text.Regular("pod").Named(snapshot.Names(h.pods)), nodeNoun.Named(text.Set(snapshot.Names(h.nodes)))),
		Affects: append(snapshot.Refs(h.nodes), snapshot.Refs(h.pods)...),
		Remedy:  freeDrain(budget, h),
		Timing:  drainTiming(pass, budget, h),
	}
	if len(h.overlaps) > 0 {
		f.Message += text.Capital(text.Regular("budget").Named(text.Set(h.overlaps))) + " selects the same pods, and a pod under two budgets cannot be evicted."
	} else {
		f.Message += fmt.Sprintf("It needs %s and has %d of %d (%s).", text.Regular("healthy pod").Count(budget.Required), budget.Healthy, budget.Expected, budget.Rule)
	}
	if budget.Guard() {
		for _, node := range pass.Nodes {
			if node.ControlPlane() && !slices.Contains(h.nodes, node) {
				f.Causes = append(f.Causes, v1alpha1.ReasonNodeNotReady.On(node.Ref()))
			}
		}
	}
	return f
}

func drainTiming(pass *check.Pass, budget *snapshot.Budget, h *hold) timing {
	when := timing{Grace: check.GraceUnavailable}
	if budget.MovedBy != "" {
		when.Grace = check.GraceUpdate
	}
	for _, node := range h.nodes {
		notBefore := snapshot.Latest(budget.Created, budget.ZeroSince)
		if pool := pass.Update().PoolOf(node); pool != nil && node.CordonedAt.IsZero() {
			notBefore = snapshot.Latest(notBefore, pool.LastProgress)
		} else if pool != nil {
			notBefore = snapshot.Latest(notBefore, pool.Updating.Since) // The node may have been cordoned long before.
		}
		when.NotBefore = snapshot.Earliest(when.NotBefore, notBefore)
		if !node.CordonedAt.IsZero() {
			when.Since = snapshot.Earliest(when.Since, snapshot.Latest(node.CordonedAt, notBefore))
		}
		if node.DrainFailed() {
			when.Grace = check.NoGrace // The platform has waited its hour.
		}
	}
	return when
}

func freeDrain(budget *snapshot.Budget, h *hold) steps {
	look := remedy.Look("See the pods that it covers; if some are not ready, mend those",
		remedy.OC("get", "pods", "-n", budget.Namespace, "-l", budget.Selector.String(), "-o", "wide"))
	switch {
	case budget.Guard():
		return steps{look, remedy.Advice("This budget guards the control plane's quorum. Bring the other control-plane nodes and their pods back. " +
			"Never remove the budget or its pods")}
	case budget.MovedBy != "":
		return steps{look, remedy.Advice(budget.MovedBy + " moves this pod itself. Find out why it cannot for " + budget.Owner +
			": there may be no node with room, or no replica to switch to. Removing the pod stops the workload abruptly")}
	case len(h.overlaps) > 0:
		return steps{look, remedy.Advice("Change the budgets' selectors so that each pod is under one only")}
	}
	todo := append(steps{look}, relaxBudget(budget)...)
	var deletions []remedy.Command
	for _, pod := range h.pods[:min(len(h.pods), 10)] {
		if pod.Managed {
			deletions = append(deletions, remedy.On("delete", pod.Ref()))
		}
	}
	if deletions != nil {
		todo = append(todo, remedy.Change("With its owner's consent, delete the pods, one at a time, which gets round the budget",
			"the outage or loss of quorum that the budget is there to prevent", deletions...))
	}
	return todo
}
