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

var dependencyMissing = &check.Check{
	Reason:    v1alpha1.ReasonDependencyMissing,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Noun{One: "Subscription with an unmet dependency", Many: "Subscriptions with an unmet dependency"},
	Doc: check.Doc{
		On:       "Subscription",
		Severity: "Error after settle",
		Means: "The Subscription's bundle requires a package or an API that no visible catalog offers, or only in a version " +
			"that conflicts with another Subscription. The whole namespace stops resolving.",
		Mend: "Add or mirror a catalog that has the dependency, or remove the Subscription.",
	},
	Needs: kinds{snapshot.KindSubscription},
	Run:   onEachSubscription(judgeDependencies),
}

func judgeDependencies(_ *check.Pass, ns *olm.Namespace, sub *snapshot.Subscription) *finding {
	// Beside an unreferenced CSV, a dependency is only the path by which the resolver ran into it.
	if ns.Failure == nil || len(ns.Failure.Unreferenced) > 0 || !slices.ContainsFunc(ns.Failure.Dependencies, func(d resolver.Dependency) bool {
		return slices.Contains(ns.Failure.Candidates, resolver.Candidate{Subscription: sub.Name, Bundle: d.Bundle})
	}) {
		return nil
	}
	var needs []string
	for _, d := range ns.Failure.Dependencies {
		needs = append(needs, d.Bundle+" requires "+d.Requirement)
	}
	f := &finding{
		Object:  sub.Ref(),
		Message: text.Clip(strings.Join(needs, "; "), 1500) + ". No catalog that the namespace sees offers that",
		Remedy: steps{remedy.Look("See what the catalogs offer here, then add or mirror one that has the dependency",
			remedy.OC("get", snapshot.KindPackage.FullResource(), "-n", ns.Name))},
		Finally: wake,
		Affects: ns.Victims(),
		Timing:  timing{Grace: check.GraceSettle, NotBefore: sub.Created},
	}
	others := slices.DeleteFunc(slices.Clone(ns.Failure.Subscriptions), func(name string) bool { return name == sub.Name })
	if ns.Failure.Conflict && len(others) > 0 {
		f.Message += " in a version that goes with " + subscriptionNoun.Named(others)
		f.Remedy = append(f.Remedy, remedy.Advice("Or move "+subscriptionNoun.Named(others)+" to a channel that meets the requirement"))
	}
	f.Message += ", so OLM resolves nothing here."
	if sub.CurrentCSV == "" {
		f.Since = sub.Created
		f.Remedy = append(f.Remedy, remedy.Change("Or withdraw the Subscription, to free the others", "this operator is not installed", remedy.On("delete", sub.Ref())))
	}
	return f
}
