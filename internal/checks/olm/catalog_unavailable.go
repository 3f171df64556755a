package olm

import (
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var catalogUnavailable = &check.Check{
	Reason:    v1alpha1.ReasonCatalogUnavailable,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Regular("dead catalog"),
	Doc: check.Doc{
		On:       "CatalogSource",
		Severity: "Error after unavailable; Warning if no Subscription's namespace sees the catalog",
		Means: "OLM's connection to a catalog is not READY. Every catalog that a namespace sees must answer, used or not, so " +
			"one dead global catalog stops all installs and upgrades. OLM's cache can hide that for up to 30 minutes, " +
			"and Subscriptions may go on saying that all catalogs are healthy.",
		Mend: "Mend the catalog's pod or address, or remove the catalog if nothing uses it. Do not restart " +
			"catalog-operator first: that empties the cache and breaks namespaces that still work.",
	},
	Needs: kinds{snapshot.KindCatalog, snapshot.KindSubscription},
	Uses:  kinds{snapshot.KindOperatorGroup},
	Run: func(pass *check.Pass) []finding {
		return check.Each(pass.Catalogs, func(catalog *snapshot.Catalog) *finding { return judgeCatalog(pass, catalog) })
	},
}

func judgeCatalog(pass *check.Pass, catalog *snapshot.Catalog) *finding {
	if catalog.Ready {
		return nil
	}
	f := &finding{
		Object:  catalog.Ref(),
		Finally: wake,
		Timing:  timing{Grace: check.GraceUnavailable, Since: snapshot.Latest(catalog.DownSince, catalog.Created), NotBefore: catalog.Created},
	}
	used := false
	for _, ns := range pass.OLM().Namespaces {
		if !pass.OLM().Sees(ns, catalog.ID()) {
			continue
		}
		f.Affects = append(f.Affects, ns.Victims()...)
		// OLM rewrites lastConnect whenever any catalog changes state. It may excuse a restart, but not an outage that
		// has reached the resolver.
		f.Understated = f.Understated || ns.Failure != nil && slices.Contains(ns.Failure.Catalogs, catalog.ID())
		for _, sub := range ns.Subscriptions {
			used = used || sub.Catalog == catalog.ID()
		}
	}

	claim := "OLM cannot reach this catalog"
	if catalog.Source != "" {
		claim += " (" + catalog.Source + ")"
	}
	f.Message = text.Because(claim, catalog.Message)
	if len(f.Affects) == 0 {
		f.Severity = v1alpha1.SeverityWarning
		f.Message += " No Subscription's namespace sees it yet."
	} else {
		f.Message += " No namespace that sees it can install or upgrade anything, even from other catalogs."
	}

	pods := "olm.catalogSource=" + catalog.Name
	if catalog.External {
		f.Remedy = steps{remedy.Look("Check that a registry server answers at its address", remedy.On("describe", catalog.Ref()))}
	} else {
		f.Remedy = steps{remedy.Look("Find out why its pod does not serve; an image that cannot be pulled is the usual reason",
			remedy.OC("describe", "pods", "-n", catalog.Namespace, "-l", pods),
			remedy.OC("logs", "-n", catalog.Namespace, "-l", pods, "--tail=50"))}
	}
	if !used && !pass.Input(snapshot.KindSubscription).Partial {
		f.Remedy = append(f.Remedy, remedy.Change(
			"No Subscription installs from it, so you can remove it. Turn a default catalog off in OperatorHub instead, or it comes back",
			"its operators are no longer offered", remedy.On("delete", catalog.Ref())))
	}
	return f
}
