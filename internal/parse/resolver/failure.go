// Package resolver turns the messages of OLM's resolver into facts.
//
// The resolver prints one conflict as fragments that come in any order and flip between wordings while nothing
// changes. A Failure holds only what all those wordings share, sorted.
package resolver

import (
	"cmp"
	"slices"

	"upgradehealth.io/upgradehealth/internal/text"
)

// Failure is what the resolver says about one namespace.
type Failure struct {
	// Subscriptions take part in the conflict.
	Subscriptions []string
	// Candidates are the bundles that would satisfy those Subscriptions.
	Candidates []Candidate
	// Unreferenced are the CSVs that "exist and are not referenced by a subscription".
	Unreferenced []string
	// Conflict says that some bundles cannot be installed together. Whether the resolver blames a shared package
	// or a shared API, and which bundles it lists for that, flips; so neither is kept.
	Conflict bool
	// Lacks are the Subscriptions that match nothing in their catalog.
	Lacks []Lack
	// Dependencies are requirements of bundles that take part in the conflict.
	Dependencies []Dependency
	// Deprecated are bundles that the resolver refuses to install.
	Deprecated []string
	// Catalogs could not be used.
	Catalogs []Catalog
	// CatalogFaults are the errors of those that did answer, which their connection state does not show.
	CatalogFaults []string
	// OperatorGroups says that the namespace did not have exactly one.
	OperatorGroups bool
	// Unknown is the text that matched no known wording.
	Unknown []string
}

// Candidate is a bundle that would satisfy a Subscription.
type Candidate struct{ Subscription, Bundle string }

// Catalog names a CatalogSource.
type Catalog struct{ Namespace, Name string }

// Lack says that a Subscription matches nothing. The narrowest field that is set is what is lacking; with none set,
// the resolver did not say.
type Lack struct {
	Subscription string
	Catalog      Catalog
	Package      string
	Channel      string
	StartingCSV  string
}

// Dependency is what a bundle requires of another operator.
type Dependency struct {
	Bundle string
	// Requirement reads "package P in version range R" or "API Kind (group/version)".
	Requirement string
}

// Merge returns the facts of all the failures. OLM updates a namespace's Subscriptions one by one, so for a moment
// they can disagree.
func Merge(failures ...*Failure) *Failure {
	all := &Failure{}
	for _, f := range failures {
		all.Subscriptions = append(all.Subscriptions, f.Subscriptions...)
		all.Candidates = append(all.Candidates, f.Candidates...)
		all.Unreferenced = append(all.Unreferenced, f.Unreferenced...)
		all.Conflict = all.Conflict || f.Conflict
		all.Lacks = append(all.Lacks, f.Lacks...)
		all.Dependencies = append(all.Dependencies, f.Dependencies...)
		all.Deprecated = append(all.Deprecated, f.Deprecated...)
		all.Catalogs = append(all.Catalogs, f.Catalogs...)
		all.CatalogFaults = append(all.CatalogFaults, f.CatalogFaults...)
		all.OperatorGroups = all.OperatorGroups || f.OperatorGroups
		all.Unknown = append(all.Unknown, f.Unknown...)
	}
	all.normalize()
	return all
}

func (f *Failure) normalize() {
	f.Subscriptions = text.Set(f.Subscriptions)
	f.Unreferenced = text.Set(f.Unreferenced)
	f.Deprecated = text.Set(f.Deprecated)
	f.CatalogFaults = text.Set(f.CatalogFaults)
	f.Unknown = text.Set(f.Unknown)
	f.Candidates = set(f.Candidates, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(a.Subscription, b.Subscription), cmp.Compare(a.Bundle, b.Bundle))
	})
	f.Dependencies = set(f.Dependencies, func(a, b Dependency) int {
		return cmp.Or(cmp.Compare(a.Bundle, b.Bundle), cmp.Compare(a.Requirement, b.Requirement))
	})
	f.Catalogs = set(f.Catalogs, compareCatalogs)
	f.Lacks = set(f.Lacks, func(a, b Lack) int {
		return cmp.Or(cmp.Compare(a.Subscription, b.Subscription), compareCatalogs(a.Catalog, b.Catalog),
			cmp.Compare(a.Package, b.Package), cmp.Compare(a.Channel, b.Channel), cmp.Compare(a.StartingCSV, b.StartingCSV))
	})
}

func compareCatalogs(a, b Catalog) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
}

func set[T comparable](items []T, compare func(a, b T) int) []T {
	slices.SortFunc(items, compare)
	return slices.Compact(items)
}
