package olm

import (
	"slices"
	"strings"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/parse/resolver"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonDependencyMissing,
	List:   check.OLMOperatorsFailing,
	Noun:   text.Noun{One: "Subscription with an unmet dependency", Many: "Subscriptions with an unmet dependency"},
	Doc: check.Doc{
		On:       "Subscription",
		Severity: "Error after 2 minutes (`gracePeriods.settle`)",
		Means: "The Subscription's bundle requires a package or an API that no visible catalog offers, or only in a version " +
			"that conflicts with another Subscription. The whole namespace stops resolving.",
		Fix: "Add or mirror a catalog that has the dependency, or remove the Subscription.",
	},
	Needs: snapshot.SetOf(snapshot.Subscriptions),
	Run:   onEachSubscription(judgeDependencies),
})

// lacksDependency reports whether the resolver blames what a Subscription's bundle requires. Beside an unreferenced
// CSV, a dependency is only the path by which the resolver ran into that.
func lacksDependency(ns *olm.Namespace, sub *snapshot.Subscription) bool {
	failure := ns.Failure()
	return failure != nil && len(failure.Unreferenced) == 0 && slices.ContainsFunc(failure.Dependencies, func(d resolver.Dependency) bool {
		return slices.Contains(failure.Candidates, resolver.Candidate{Subscription: sub.Name, Bundle: d.Bundle})
	})
}

func judgeDependencies(_ *check.Pass, ns *olm.Namespace, sub *snapshot.Subscription) *finding {
	if !lacksDependency(ns, sub) {
		return nil
	}
	var needs []string
	for _, d := range ns.Failure().Dependencies {
		needs = append(needs, d.Bundle+" requires "+d.Requirement)
	}
	f := &finding{
		Object:  sub.Ref(),
		Message: text.Clip(strings.Join(needs, "; "), 1500) + ". No catalog that the namespace sees offers that",
		Remedy: steps{
			remedy.Inspect("See what the catalogs offer here", remedy.OC("get", snapshot.PackageManifests.CommandName(), "-n", ns.Name)),
			remedy.Change("Add or mirror a catalog that has "+ns.Failure().Dependencies[0].Requirement+". A filtered mirror does not take in dependencies by itself",
				"OLM installs the dependency too"),
			remedy.Change("if no operator provides it, the bundle is at fault, since OLM counts no CRD that is merely installed: take another version, or have its publisher drop the requirement",
				"another version is installed").Instead(),
		},
		Timing: timing{Grace: check.GraceSettle, NotBefore: sub.Created},
	}
	blocksNamespace(f, ns)
	others := slices.DeleteFunc(slices.Clone(ns.Failure().Subscriptions), func(name string) bool { return name == sub.Name })
	if ns.Failure().Conflict && len(others) > 0 {
		f.Message += " in a version that goes with " + subscriptionNoun.Named(others)
		f.Remedy = append(f.Remedy, remedy.Change("move "+subscriptionNoun.Named(others)+" to a channel that meets the requirement", "that operator upgrades, and OLM cannot roll back").Instead())
	}
	f.Message += ", so OLM resolves nothing here."
	if sub.CurrentCSV == "" {
		f.Since = sub.Created
		f.Remedy = append(f.Remedy, remedy.Change("withdraw the Subscription, to free the others", "this operator is not installed", remedy.On("delete", sub.Ref())).Instead())
	}
	return f
}
