// Package olm relates the objects of the Operator Lifecycle Manager to each other: which CSV replaces which, which
// plan still counts, which catalogs a namespace sees.
package olm

import (
	"cmp"
	"slices"

	"upgradehealth.io/upgradehealth/internal/parse/resolver"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// Where OLM and its global catalogs live, on OpenShift and upstream.
const (
	OpenShiftCatalogs = "openshift-marketplace"
	openShiftHome     = "openshift-operator-lifecycle-manager"
	UpstreamHome      = "olm"
)

// Cluster is OLM as a whole.
type Cluster struct {
	// Namespaces are those with a Subscription or a CSV, sorted.
	Namespaces []*Namespace
	// Home is the namespace that OLM runs in.
	Home string

	snapshot *snapshot.Snapshot
	global   map[string]bool
	packages map[packageID]*snapshot.Package
}

type packageID struct {
	catalog resolver.Catalog
	name    string
}

// NewCluster relates a snapshot's OLM objects.
func NewCluster(s *snapshot.Snapshot) *Cluster {
	c := &Cluster{snapshot: s, Home: openShiftHome, global: map[string]bool{OpenShiftCatalogs: true}, packages: map[packageID]*snapshot.Package{}}
	if s.ClusterVersion == nil && len(inNamespace(s.Catalogs, OpenShiftCatalogs)) == 0 &&
		(len(inNamespace(s.Catalogs, UpstreamHome)) > 0 || slices.ContainsFunc(s.Subscriptions, usesUpstreamCatalog)) {
		c.Home, c.global[UpstreamHome] = UpstreamHome, true
	}
	var names []string
	note := func(namespace string) {
		if len(names) == 0 || names[len(names)-1] != namespace {
			names = append(names, namespace)
		}
	}
	for _, sub := range s.Subscriptions {
		note(sub.Namespace)
		for _, ns := range sub.CatalogNamespaces {
			c.global[ns] = true
		}
	}
	for _, csv := range s.CSVs {
		note(csv.Namespace)
		if csv.Name == PackageServer {
			c.Home = csv.Namespace
		}
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		c.Namespaces = append(c.Namespaces, newNamespace(s, name))
	}
	for _, p := range s.Packages {
		c.packages[packageID{p.Catalog, p.Name}] = p
	}
	return c
}

func usesUpstreamCatalog(sub *snapshot.Subscription) bool {
	return sub.Catalog.Namespace == UpstreamHome
}

// Catalog returns a CatalogSource, or nil.
func (c *Cluster) Catalog(id resolver.Catalog) *snapshot.Catalog {
	return named(inNamespace(c.snapshot.Catalogs, id.Namespace), id.Name)
}

// KnowsCatalogs reports whether a CatalogSource in this namespace would be in the snapshot if it existed.
func (c *Cluster) KnowsCatalogs(namespace string) bool {
	return c.snapshot.Has(snapshot.KindCatalog) &&
		(!c.snapshot.Input(snapshot.KindCatalog).Partial || len(inNamespace(c.snapshot.Catalogs, namespace)) > 0)
}

// Sees reports whether a catalog takes part in resolving a namespace. Every one that does must answer.
func (c *Cluster) Sees(ns *Namespace, catalog resolver.Catalog) bool {
	optedOut := len(ns.Groups) == 1 && ns.Groups[0].ExcludesGlobal
	return catalog.Namespace == ns.Name || c.global[catalog.Namespace] && !optedOut ||
		ns.Failure != nil && slices.Contains(ns.Failure.Catalogs, catalog)
}

// Package returns what a Subscription's catalog offers of its package, or nil if that is not known.
func (c *Cluster) Package(sub *snapshot.Subscription) *snapshot.Package {
	return c.packages[packageID{sub.Catalog, sub.Package}]
}

// inNamespace returns the part of a sorted list that is in one namespace.
func inNamespace[T snapshot.Object](objects []T, namespace string) []T {
	start, _ := slices.BinarySearchFunc(objects, namespace, func(o T, ns string) int { return cmp.Compare(o.Metadata().Namespace, ns) })
	end := start
	for end < len(objects) && objects[end].Metadata().Namespace == namespace {
		end++
	}
	return objects[start:end:end]
}

// named finds an object in the sorted list of one namespace.
func named[T snapshot.Object](objects []T, name string) (found T) {
	if name == "" {
		return found
	}
	if i, ok := slices.BinarySearchFunc(objects, name, func(o T, name string) int { return cmp.Compare(o.Metadata().Name, name) }); ok {
		return objects[i]
	}
	return found
}
