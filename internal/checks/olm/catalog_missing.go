package olm

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/parse/resolver"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var catalogMissing = &check.Check{
	Reason:    v1alpha1.ReasonCatalogMissing,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Regular("missing catalog"),
	Doc: check.Doc{
		On:       "CatalogSource",
		Severity: "Error after settle",
		Means: "A Subscription names a CatalogSource that does not exist. OLM resolves a namespace as a whole, so its " +
			"neighbours are blocked too, even those on other catalogs.",
		Mend: "Create the CatalogSource again, or point the Subscription at one that exists.",
	},
	Needs: kinds{snapshot.KindSubscription, snapshot.KindCatalog},
	Run:   findMissingCatalogs,
}

func findMissingCatalogs(pass *check.Pass) []finding {
	var findings []finding
	index := map[resolver.Catalog]int{}
	for _, ns := range pass.OLM().Namespaces {
		var counted []resolver.Catalog
		for _, sub := range ns.Subscriptions {
			if !lacksCatalog(pass.OLM(), sub) {
				continue
			}
			i, ok := index[sub.Catalog]
			if !ok {
				i, index[sub.Catalog] = len(findings), len(findings)
				findings = append(findings, missingCatalog(sub.Catalog))
			}
			f := &findings[i]
			f.NotBefore = snapshot.Earliest(f.NotBefore, sub.Created)
			f.Since = snapshot.Earliest(f.Since, reportedMissing(sub))
			if !slices.Contains(counted, sub.Catalog) {
				counted = append(counted, sub.Catalog)
				f.Affects = append(f.Affects, ns.Victims()...)
			}
		}
	}
	return findings
}

func lacksCatalog(c *olm.Cluster, sub *snapshot.Subscription) bool {
	return sub.Catalog.Name != "" && sub.Catalog.Namespace != "" && c.Catalog(sub.Catalog) == nil &&
		(c.KnowsCatalogs(sub.Catalog.Namespace) || !reportedMissing(sub).IsZero())
}

func reportedMissing(sub *snapshot.Subscription) time.Time {
	if c := sub.CatalogsUnhealthy; c != nil && strings.HasSuffix(c.Message, "/"+sub.Catalog.Name+" missing") {
		return c.Since
	}
	return time.Time{}
}

func missingCatalog(id resolver.Catalog) finding {
	return finding{
		Object: snapshot.KindCatalog.Ref(id.Namespace, id.Name),
		Message: fmt.Sprintf("CatalogSource %s does not exist in %s, but a Subscription names it. "+
			"OLM installs and upgrades nothing in that Subscription's namespace.", id.Name, id.Namespace),
		Remedy: steps{
			remedy.Look("See which catalogs exist, and which Subscriptions name this one",
				remedy.OC("get", snapshot.KindCatalog.FullResource(), "-n", id.Namespace),
				remedy.OC("get", snapshot.KindSubscription.FullResource(), "-A")),
			remedy.Advice("Create the CatalogSource again, or set those Subscriptions' spec.source to a catalog that " +
				"offers their package. A different catalog may bring an upgrade"),
		},
		Finally: wake,
		Timing:  timing{Grace: check.GraceSettle},
	}
}
