package olm

import (
	"fmt"
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/parse/resolver"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var notInCatalog = &check.Check{
	Reason:    v1alpha1.ReasonNotInCatalog,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Noun{One: "Subscription that its catalog cannot serve", Many: "Subscriptions that their catalog cannot serve"},
	Doc: check.Doc{
		On:       "Subscription",
		Severity: "Error after settle",
		Means: "The catalog lacks the Subscription's package, channel or startingCSV, or is not visible from its namespace. " +
			"Catalogs drop old channels, often with a cluster update. The whole namespace stops resolving.",
		Mend: "Choose a channel that exists, drop startingCSV, or correct the package or source.",
	},
	Needs: kinds{snapshot.KindSubscription},
	Uses:  kinds{snapshot.KindPackage},
	Run:   onEachSubscription(judgeCatalogMatch),
}

func judgeCatalogMatch(pass *check.Pass, ns *olm.Namespace, sub *snapshot.Subscription) *finding {
	lack, ok := lackOf(pass.OLM(), ns, sub)
	if !ok {
		return nil
	}
	catalog := snapshot.KindCatalog.Ref(sub.Catalog.Namespace, sub.Catalog.Name)
	f := &finding{
		Object:  sub.Ref(),
		Affects: ns.Victims(),
		Finally: wake,
		Causes:  causes{v1alpha1.ReasonCatalogMissing.On(catalog)},
		Timing:  timing{Grace: check.GraceSettle, NotBefore: sub.Created},
	}
	if sub.CurrentCSV == "" {
		f.Since = sub.Created
	}
	switch {
	case lack.StartingCSV != "":
		f.Message = fmt.Sprintf("Its startingCSV %s is not in channel %s of catalog %s.", sub.StartingCSV, sub.Channel, sub.Catalog.Name)
		f.Remedy = steps{remedy.Change("Drop startingCSV", "OLM installs the newest version in the channel instead", dropStartingCSV(sub))}
	case lack.Channel != "":
		f.Message, f.Remedy = wrongChannel(sub, pass.OLM().Package(sub))
	case lack.Package != "":
		f.Message = fmt.Sprintf("Catalog %s has no package %s.", sub.Catalog.Name, sub.Package)
		f.Remedy = steps{remedy.Look("See what it offers, then correct spec.name or spec.source", listPackages(sub))}
	case lack.Catalog != resolver.Catalog{}:
		f.Message = fmt.Sprintf("Its catalog %s is in namespace %s, which OLM does not consult for this one.", sub.Catalog.Name, sub.Catalog.Namespace)
		f.Remedy = steps{remedy.Advice("Put the CatalogSource in " + ns.Name + " or in the global catalog namespace, and set spec.sourceNamespace to match")}
	default:
		f.Message = fmt.Sprintf("Nothing in catalog %s matches its package %s, channel and installed version together.", sub.Catalog.Name, sub.Package)
		f.Remedy = steps{remedy.Look("Compare the Subscription with what the catalog offers", remedy.On("get", sub.Ref(), "-o", "yaml"), listPackages(sub))}
	}
	f.Message += " OLM resolves nothing else in the namespace meanwhile."
	return f
}

// lackOf returns what a Subscription's catalog lacks, if that still fits the Subscription's spec.
func lackOf(c *olm.Cluster, ns *olm.Namespace, sub *snapshot.Subscription) (resolver.Lack, bool) {
	if ns.Failure == nil {
		return resolver.Lack{}, false
	}
	offer, listed := c.Package(sub), false
	if offer != nil {
		_, listed = offer.Channel(sub.Channel)
	}
	for _, lack := range ns.Failure.Lacks {
		if lack.Subscription != sub.Name || !fits(lack, sub) || listed && lack.Channel != "" && lack.StartingCSV == "" {
			continue
		}
		// A catalog that is absent, down or back again is another check's business.
		if lack.Catalog == (resolver.Catalog{}) || c.Catalog(lack.Catalog) != nil && !c.Sees(ns, lack.Catalog) {
			return lack, true
		}
	}
	// The resolver shows one fault at a time. The catalog shows a wrong channel that it has not come to yet.
	return resolver.Lack{Channel: sub.Channel}, offer != nil && len(offer.Channels) > 0 && sub.Channel != "" && !listed
}

func fits(lack resolver.Lack, sub *snapshot.Subscription) bool {
	same := func(said, is string) bool { return said == "" || said == is }
	return same(lack.Package, sub.Package) && same(lack.Channel, sub.Channel) && same(lack.StartingCSV, sub.StartingCSV) &&
		same(lack.Catalog.Name, sub.Catalog.Name) && same(lack.Catalog.Namespace, sub.Catalog.Namespace)
}

func wrongChannel(sub *snapshot.Subscription, offer *snapshot.Package) (string, steps) {
	message := fmt.Sprintf("Package %s has no channel %s in catalog %s.", sub.Package, sub.Channel, sub.Catalog.Name)
	var names []string
	if offer != nil {
		for _, channel := range offer.Channels {
			names = append(names, channel.Name)
		}
	}
	if len(names) == 0 {
		return message, steps{remedy.Look("List its channels, then set spec.channel to one of them",
			listPackages(sub).With("--field-selector=metadata.name="+sub.Package, "-o", "jsonpath={.items[*].status.channels[*].name}"))}
	}
	channel, which := names[0], "first"
	if slices.Contains(names, offer.DefaultChannel) {
		channel, which = offer.DefaultChannel, "default"
	}
	return message + " It has " + text.Regular("channel").Named(names) + ".",
		steps{remedy.Change("Switch to a channel that exists, after reading the operator's upgrade notes. This picks the "+which+" one",
			"the operator upgrades along that channel, and OLM cannot roll back",
			remedy.Patch(sub.Ref(), `{"spec":{"channel":`+jsonString(channel)+`}}`))}
}
