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
	Name string

	view          *snapshot.View
	subscriptions []*snapshot.Subscription
	csvs          []*snapshot.CSV
	plans         []*snapshot.InstallPlan
	failure       *resolver.Failure
	digest        string

	// These keep a namespace with thousands of objects from costing their square.
	subscribers     map[string]*snapshot.Subscription
	byPackage       map[string][]*snapshot.Subscription
	referrers       map[string][]*snapshot.Subscription
	csvsOfPackage   map[string][]*snapshot.CSV
	plansWith       map[string][]*snapshot.InstallPlan
	dependents      map[string][]*snapshot.CSV
	superseded      map[*snapshot.InstallPlan]bool
	claims          *claims
	victims         []v1alpha1.ObjectReference
	successors      map[*snapshot.CSV]*snapshot.CSV
	predecessors    map[*snapshot.CSV]*snapshot.CSV
	csvsWithTheStem map[string][]*snapshot.CSV
}

func newNamespace(v *snapshot.View, name string) *Namespace {
	ns := &Namespace{
		Name:          name,
		view:          v,
		subscriptions: snapshot.Subscriptions.In(v, name),
		csvs:          snapshot.CSVs.In(v, name),
		plans:         snapshot.InstallPlans.In(v, name),
		subscribers:   map[string]*snapshot.Subscription{},
	}
	var failures []*resolver.Failure
	for _, sub := range slices.Backward(ns.subscriptions) {
		ns.subscribers[sub.CurrentCSV], ns.subscribers[sub.InstalledCSV] = sub, sub
		if sub.Failure != nil {
			failures = append(failures, sub.Failure)
		}
	}
	if failures != nil {
		ns.failure = resolver.Merge(failures...)
	}
	ns.findReplacements()
	return ns
}

// lookUp makes an index on first use, since a healthy namespace needs few of them.
func lookUp[T snapshot.Object](index *map[string][]T, objects []T, keys func(T) []string, key string) []T {
	if *index == nil {
		*index = map[string][]T{}
		for _, o := range objects {
			for _, k := range keys(o) {
				(*index)[k] = append((*index)[k], o)
			}
		}
	}
	return (*index)[key]
}

// Ref names the namespace in a finding.
func (ns *Namespace) Ref() v1alpha1.ObjectReference { return snapshot.Namespaces.Ref("", ns.Name) }

// Subscriptions returns them all, sorted.
func (ns *Namespace) Subscriptions() []*snapshot.Subscription {
	ns.view.Require(subscriptions)
	return ns.subscriptions
}

// CSVs returns them all, sorted.
func (ns *Namespace) CSVs() []*snapshot.CSV {
	ns.view.Require(csvs)
	return ns.csvs
}

// Plans returns them all, sorted.
func (ns *Namespace) Plans() []*snapshot.InstallPlan {
	ns.view.Require(plans)
	return ns.plans
}

// Groups returns the OperatorGroups.
func (ns *Namespace) Groups() []*snapshot.OperatorGroup {
	return snapshot.OperatorGroups.In(ns.view, ns.Name)
}

// Failure returns what the resolver says, or nil if it does not complain.
func (ns *Namespace) Failure() *resolver.Failure {
	ns.view.Require(subscriptions)
	return ns.failure
}

// Subscription returns the named Subscription, or nil.
func (ns *Namespace) Subscription(name string) *snapshot.Subscription {
	return snapshot.Named(ns.Subscriptions(), name)
}

// CSV returns the named CSV, or nil.
func (ns *Namespace) CSV(name string) *snapshot.CSV { return snapshot.Named(ns.CSVs(), name) }

// Plan returns the named InstallPlan, or nil.
func (ns *Namespace) Plan(name string) *snapshot.InstallPlan { return snapshot.Named(ns.Plans(), name) }

// Subscriber returns the Subscription that has a CSV as its installedCSV or currentCSV, or nil.
func (ns *Namespace) Subscriber(csv *snapshot.CSV) *snapshot.Subscription {
	ns.view.Require(subscriptions)
	return ns.subscribers[csv.Name]
}

// SubscriptionsTo returns those that ask for a package.
func (ns *Namespace) SubscriptionsTo(pkg string) []*snapshot.Subscription {
	return lookUp(&ns.byPackage, ns.Subscriptions(), func(s *snapshot.Subscription) []string { return []string{s.Package} }, pkg)
}

// CSVsOf returns those that OLM installed from a package.
func (ns *Namespace) CSVsOf(pkg string) []*snapshot.CSV {
	return lookUp(&ns.csvsOfPackage, ns.CSVs(), func(c *snapshot.CSV) []string { return []string{c.Package} }, pkg)
}

// PlansWith returns those that list a CSV.
func (ns *Namespace) PlansWith(csv string) []*snapshot.InstallPlan {
	return lookUp(&ns.plansWith, ns.Plans(), func(p *snapshot.InstallPlan) []string { return p.CSVs }, csv)
}

// Referrers returns the Subscriptions that reference a plan.
func (ns *Namespace) Referrers(plan *snapshot.InstallPlan) []*snapshot.Subscription {
	return lookUp(&ns.referrers, ns.Subscriptions(), func(s *snapshot.Subscription) []string { return []string{s.Plan} }, plan.Name)
}

// Dependents returns the other CSVs that require a CSV's package, or one of its APIs.
func (ns *Namespace) Dependents(csv *snapshot.CSV) (found []*snapshot.CSV) {
	requirements := func(c *snapshot.CSV) []string { return slices.Concat(c.RequiredPackages, c.RequiredAPIs) }
	for _, offer := range append(slices.Clip(csv.OwnedAPIs), csv.Package) {
		for _, other := range lookUp(&ns.dependents, ns.CSVs(), requirements, offer) {
			if offer != "" && other != csv && !slices.Contains(found, other) {
				found = append(found, other)
			}
		}
	}
	return found
}

// Victims names all the Subscriptions. The slice is shared.
func (ns *Namespace) Victims() []v1alpha1.ObjectReference {
	if subs := ns.Subscriptions(); ns.victims == nil {
		ns.victims = snapshot.Refs(subs)
	}
	return ns.victims
}

// Unreferenced returns, sorted, the CSVs that the resolver says "exist and are not referenced by a subscription".
func (ns *Namespace) Unreferenced() []string {
	if ns.Failure() == nil {
		return nil
	}
	return ns.failure.Unreferenced
}

// Orphaned reports whether a CSV has no Subscription and takes part in no replacement.
func (ns *Namespace) Orphaned(csv *snapshot.CSV) bool {
	return ns.Subscriber(csv) == nil && csv.Name != PackageServer && ns.Successor(csv) == nil && ns.Predecessor(csv) == nil
}

// Settled reports whether a Subscription runs the version that it last resolved to.
func (ns *Namespace) Settled(sub *snapshot.Subscription) bool {
	csv := ns.CSV(sub.CurrentCSV)
	return csv != nil && sub.InstalledCSV == sub.CurrentCSV && csv.Succeeded()
}

// Superseded reports whether a plan that did not complete has stopped mattering: nothing references it, or later
// plans installed what its Subscriptions wanted from it. OLM leaves such plans lying.
func (ns *Namespace) Superseded(plan *snapshot.InstallPlan) bool {
	ns.view.Require(subscriptions | csvs | plans)
	if superseded, known := ns.superseded[plan]; known {
		return superseded
	}
	if ns.superseded == nil {
		ns.superseded = map[*snapshot.InstallPlan]bool{}
	}
	ns.superseded[plan] = !slices.ContainsFunc(ns.Referrers(plan), func(sub *snapshot.Subscription) bool {
		// A plan that never ran has installed nothing, so if the CSV exists a later plan, since pruned, made it.
		overtaken := plan.Waiting() && ns.CSV(sub.CurrentCSV) != nil
		return !overtaken && !slices.ContainsFunc(ns.PlansWith(sub.CurrentCSV), func(other *snapshot.InstallPlan) bool {
			return other.Complete() && (other.Generation > plan.Generation || other.Created.After(plan.Created))
		})
	})
	return ns.superseded[plan]
}

// OpenPlan returns the plan that a Subscription still waits for, or nil.
func (ns *Namespace) OpenPlan(sub *snapshot.Subscription) *snapshot.InstallPlan {
	if plan := ns.Plan(sub.Plan); plan != nil && !plan.Finished() && !ns.Superseded(plan) {
		return plan
	}
	return nil
}
