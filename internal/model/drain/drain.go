// Package drain works out which nodes are being drained, and what holds the pods that are still on them.
package drain

import (
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// Inputs are what this package reads.
var Inputs = snapshot.SetOf(snapshot.Nodes, snapshot.PodDisruptionBudgets, snapshot.Pods, snapshot.Machines, snapshot.Infrastructures)

// stuckAfter is how long a node drains before its pods are worth listing.
const stuckAfter = time.Minute

// A Drain is a node that is being emptied.
type Drain struct {
	Node *snapshot.Node
	// Since is zero if it is not known.
	Since time.Time
	// Held are the pods that budgets keep on it. Others are the rest of those that have to go.
	Held   []Held
	Others []*snapshot.Pod
}

// Held is a pod and the budgets that select it, the strictest first.
type Held struct {
	Pod     *snapshot.Pod
	Budgets []*snapshot.PodDisruptionBudget
}

// All returns the drains that have lasted long enough to be looked at.
func All(v *snapshot.View) (drains []*Drain) {
	if snapshot.SingleNode(v) {
		return nil
	}
	budgets := budgetIndex{view: v, byNamespace: map[string]*namespaceBudgets{}}
	for _, node := range snapshot.Nodes.All(v) {
		since, draining, certain := started(v, node)
		if !draining || !node.DrainFailed() && !v.OlderThan(since, stuckAfter) {
			continue
		}
		d := &Drain{Node: node, Since: since}
		pods, _ := snapshot.Pods.Ask(v, snapshot.Query{Node: node.Name})
		for _, pod := range slices.DeleteFunc(pods, func(p *snapshot.Pod) bool { return !p.HoldsDrain() }) {
			if holders := budgets.holding(pod); holders != nil {
				d.Held = append(d.Held, Held{pod, holders})
			} else if v.Covers(snapshot.PodDisruptionBudgets, pod.Namespace) {
				d.Others = append(d.Others, pod)
			}
		}
		// A node that was only cordoned still has the pods that any drain would have taken.
		if certain || !slices.ContainsFunc(d.Others, func(p *snapshot.Pod) bool { return !p.Deleting() }) {
			drains = append(drains, d)
		}
	}
	return drains
}

// started says whether a node drains. Only machine-config marks that on the node; the Machine API marks it on the
// Machine, and a hosted cluster's Cluster API nowhere that can be seen from here.
func started(v *snapshot.View, node *snapshot.Node) (since time.Time, draining, certain bool) {
	switch {
	case node.Draining || node.DrainFailed(): // Before 4.11 the daemon drained, and marked only its failure.
		return node.CordonedAt, true, true
	case node.Cordoned && node.Working && node.Ready.True() && !node.MarksDrains:
		return node.CordonedAt, true, false
	case !node.Cordoned || node.Updating():
	case node.Machine != "":
		if machine := snapshot.MachineOf(v, node); machine != nil && machine.Deleting() && !machine.Drained.True() {
			return machine.Deleted, true, true
		}
	case node.ClusterAPI:
		return node.CordonedAt, true, false
	}
	return since, false, false
}

// budgetIndex finds a pod's budgets without trying all those of its namespace.
type budgetIndex struct {
	view        *snapshot.View
	byNamespace map[string]*namespaceBudgets
}

type label struct{ key, value string }

type namespaceBudgets struct {
	// byLabel has each budget under one label that it requires. rest has those that require none.
	byLabel map[label][]*snapshot.PodDisruptionBudget
	rest    []*snapshot.PodDisruptionBudget
}

func (x budgetIndex) in(namespace string) *namespaceBudgets {
	if known := x.byNamespace[namespace]; known != nil {
		return known
	}
	index := &namespaceBudgets{byLabel: map[label][]*snapshot.PodDisruptionBudget{}}
	for _, budget := range snapshot.PodDisruptionBudgets.In(x.view, namespace) {
		var rarest *label
		requirements, _ := budget.Selector.Requirements()
		for _, r := range requirements {
			if value, ok := budget.Selector.RequiresExactMatch(r.Key()); ok && (rarest == nil || len(index.byLabel[label{r.Key(), value}]) < len(index.byLabel[*rarest])) {
				rarest = &label{r.Key(), value}
			}
		}
		if rarest == nil {
			index.rest = append(index.rest, budget)
		} else {
			index.byLabel[*rarest] = append(index.byLabel[*rarest], budget)
		}
	}
	x.byNamespace[namespace] = index
	return index
}

// holding follows the eviction API, and returns nil if that lets the pod go.
func (x budgetIndex) holding(pod *snapshot.Pod) []*snapshot.PodDisruptionBudget {
	if pod.Deleting() || pod.Phase == corev1.PodPending {
		return nil
	}
	index := x.in(pod.Namespace)
	covering := slices.Clone(index.rest)
	for key, value := range pod.Labels {
		covering = append(covering, index.byLabel[label{key, value}]...)
	}
	covering = slices.DeleteFunc(covering, func(b *snapshot.PodDisruptionBudget) bool { return !b.Selector.Matches(pod.Labels) })
	if len(covering) == 0 || len(covering) == 1 && !refuses(covering[0], pod) {
		return nil
	}
	slices.SortFunc(covering, func(a, b *snapshot.PodDisruptionBudget) int {
		if a.Allowed != b.Allowed {
			return a.Allowed - b.Allowed
		}
		return strings.Compare(a.Name, b.Name)
	})
	return covering
}

// refuses lets an unready pod go if the budget is met without it.
func refuses(budget *snapshot.PodDisruptionBudget, pod *snapshot.Pod) bool {
	if !pod.Ready && (budget.EvictsUnhealthy || budget.Required > 0 && budget.Healthy >= budget.Required) {
		return false
	}
	return budget.Allowed <= 0
}
