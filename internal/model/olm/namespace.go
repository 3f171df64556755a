package olm

import (
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/parse/resolver"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// PackageServer is OLM's own CSV, which never has a Subscription.
const PackageServer = "packageserver"

// Namespace is the unit that OLM resolves: one fault in it blocks all its Subscriptions.
type Namespace struct {
	Name          string
	Subscriptions []*snapshot.Subscription
	CSVs          []*snapshot.CSV
	Plans         []*snapshot.InstallPlan
	Groups        []*snapshot.OperatorGroup
	Conditions    []*snapshot.OperatorCondition
	// Failure is what the resolver says, or nil if it does not complain.
	Failure *resolver.Failure

	subscribers map[string]*snapshot.Subscription
	replacements
	victims []v1alpha1.ObjectReference
}

func newNamespace(s *snapshot.Snapshot, name string) *Namespace {
	ns := &Namespace{
		Name:          name,
		Subscriptions: inNamespace(s.Subscriptions, name),
		CSVs:          inNamespace(s.CSVs, name),
		Plans:         inNamespace(s.InstallPlans, name),
		Groups:        inNamespace(s.OperatorGroups, name),
		Conditions:    inNamespace(s.OperatorConditions, name),
		subscribers:   map[string]*snapshot.Subscription{},
	}
	var failures []*resolver.Failure
	for _, sub := range slices.Backward(ns.Subscriptions) {
		ns.subscribers[sub.CurrentCSV], ns.subscribers[sub.InstalledCSV] = sub, sub
		if sub.Failure != nil {
			failures = append(failures, sub.Failure)
		}
	}
	if failures != nil {
		ns.Failure = resolver.Merge(failures...)
	}
	ns.findReplacements()
	return ns
}

// Ref names the namespace in a finding.
func (ns *Namespace) Ref() v1alpha1.ObjectReference { return snapshot.NamespaceRef(ns.Name) }

// Subscription returns the named Subscription, or nil.
func (ns *Namespace) Subscription(name string) *snapshot.Subscription {
	return named(ns.Subscriptions, name)
}

// CSV returns the named CSV, or nil.
func (ns *Namespace) CSV(name string) *snapshot.CSV { return named(ns.CSVs, name) }

// Plan returns the named InstallPlan, or nil.
func (ns *Namespace) Plan(name string) *snapshot.InstallPlan { return named(ns.Plans, name) }

// Subscriber returns the Subscription that has a CSV as its installedCSV or currentCSV, or nil.
func (ns *Namespace) Subscriber(csv *snapshot.CSV) *snapshot.Subscription {
	return ns.subscribers[csv.Name]
}

// Victims names all the Subscriptions. The slice is shared.
func (ns *Namespace) Victims() []v1alpha1.ObjectReference {
	if ns.victims == nil {
		ns.victims = snapshot.Refs(ns.Subscriptions)
	}
	return ns.victims
}

// Unreferenced returns the CSVs that the resolver says "exist and are not referenced by a subscription".
func (ns *Namespace) Unreferenced() []string {
	if ns.Failure == nil {
		return nil
	}
	return ns.Failure.Unreferenced
}

// Settled reports whether a Subscription runs the version that it last resolved to.
func (ns *Namespace) Settled(sub *snapshot.Subscription) bool {
	csv := ns.CSV(sub.CurrentCSV)
	return csv != nil && sub.InstalledCSV == sub.CurrentCSV && csv.Succeeded()
}

// Referrers returns the Subscriptions that reference a plan.
func (ns *Namespace) Referrers(plan *snapshot.InstallPlan) []*snapshot.Subscription {
	var subs []*snapshot.Subscription
	for _, sub := range ns.Subscriptions {
		if sub.Plan == plan.Name {
			subs = append(subs, sub)
		}
	}
	return subs
}

// Superseded reports whether a plan that did not complete has stopped mattering: nothing references it, or later
// plans installed what its Subscriptions wanted from it. OLM leaves such plans lying.
func (ns *Namespace) Superseded(plan *snapshot.InstallPlan) bool {
	for _, sub := range ns.Referrers(plan) {
		// A plan that never ran has installed nothing, so if the CSV exists a later plan, since pruned, made it.
		overtaken := plan.Waiting() && ns.CSV(sub.CurrentCSV) != nil
		if !overtaken && !slices.ContainsFunc(ns.Plans, func(other *snapshot.InstallPlan) bool {
			later := other.Generation > plan.Generation || other.Created.After(plan.Created)
			return later && other.Complete() && slices.Contains(other.CSVs, sub.CurrentCSV)
		}) {
			return false
		}
	}
	return true
}

// OpenPlan returns the plan that a Subscription still waits for, or nil.
func (ns *Namespace) OpenPlan(sub *snapshot.Subscription) *snapshot.InstallPlan {
	if plan := ns.Plan(sub.Plan); plan != nil && !plan.Finished() && !ns.Superseded(plan) {
		return plan
	}
	return nil
}
