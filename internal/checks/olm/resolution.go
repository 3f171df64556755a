package olm

import (
	"slices"
	"strings"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/parse/resolver"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// These two checks report what is left of a resolver failure once the other checks have explained what they can.

var explainers = kinds{snapshot.KindInstallPlan, snapshot.KindCatalog, snapshot.KindOperatorGroup}

var resolutionFailed = &check.Check{
	Reason:    v1alpha1.ReasonResolutionFailed,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Noun{One: "namespace that does not resolve", Many: "namespaces that do not resolve"},
	Doc: check.Doc{
		On:       "Namespace",
		Severity: "Error after settle",
		Means: "OLM cannot resolve the namespace, and no other finding explains why. Two operators may own the same API, or " +
			"the resolver's words are not known to UpgradeHealth and are quoted.",
		Mend: "Read the resolver's message. Operators that conflict belong in different namespaces.",
	},
	Needs: kinds{snapshot.KindSubscription, snapshot.KindCSV},
	Uses:  explainers,
	Run: inEachNamespace(func(pass *check.Pass, ns *olm.Namespace) []finding {
		rest := whatIsLeft(pass, ns)
		if len(rest.unexplained) == 0 {
			return nil
		}
		todo := steps{readResolver(ns), readLog(pass, "catalog-operator")}
		if rest.handover {
			todo = steps{readLog(pass, "olm-operator")}
		}
		return []finding{{
			Object:  ns.Ref(),
			Message: "OLM cannot resolve the namespace: " + text.Sentence(strings.Join(rest.unexplained, "; ")),
			Remedy:  todo,
			Finally: wake,
			Affects: ns.Victims(),
			Timing:  rest.timing(check.GraceSettle),
		}}
	}),
}

var resolutionStale = &check.Check{
	Reason:    v1alpha1.ReasonResolutionStale,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Noun{One: "namespace with a stale resolver error", Many: "namespaces with a stale resolver error"},
	Doc: check.Doc{
		On:       "Namespace",
		Severity: "Error after resolver",
		Means: "The Subscriptions still say ResolutionFailed, but what the resolver blames is gone or mended. Most repairs do " +
			"not wake OLM, which looks again every 12 to 18 minutes.",
		Mend: "Annotate a Subscription. If the message stays, restart catalog-operator.",
	},
	Needs: kinds{snapshot.KindSubscription, snapshot.KindCSV},
	Uses:  explainers,
	Run: inEachNamespace(func(pass *check.Pass, ns *olm.Namespace) []finding {
		rest := whatIsLeft(pass, ns)
		if len(rest.gone) == 0 || allBlocked(pass, ns) {
			return nil
		}
		return []finding{{
			Object:  ns.Ref(),
			Message: "The Subscriptions still say ResolutionFailed, but " + text.ListUpTo(rest.gone, 10) + ". OLM has not looked again.",
			Remedy:  nudge(pass, ns),
			Affects: ns.Victims(),
			Timing:  rest.timing(check.GraceResolver),
		}}
	}),
}

func allBlocked(pass *check.Pass, ns *olm.Namespace) bool {
	return !slices.ContainsFunc(ns.Victims(), func(sub v1alpha1.ObjectReference) bool {
		_, blocked := pass.Blocker(sub)
		return !blocked
	})
}

// leftover sorts the resolver's facts that no finding explains into those that no longer hold and the rest.
type leftover struct {
	pass *check.Pass
	ns   *olm.Namespace

	gone, unexplained []string
	// handover is set when a finished upgrade has not been cleaned up.
	handover bool
	when     timing
}

func whatIsLeft(pass *check.Pass, ns *olm.Namespace) *leftover {
	l := &leftover{pass: pass, ns: ns}
	f := ns.Failure
	if f == nil {
		return l
	}
	l.when.NotBefore = oldest(ns.Subscriptions).Created
	for _, name := range f.Unreferenced {
		l.unreferenced(name)
	}
	for _, lack := range f.Lacks {
		l.lack(lack)
	}
	for _, catalog := range f.Catalogs {
		l.catalog(catalog)
	}
	if f.OperatorGroups {
		l.groups()
	}
	switch particular := len(f.Unreferenced)+len(f.Lacks)+len(f.Catalogs) > 0 || f.OperatorGroups; {
	case !particular:
		l.conflict()
	case len(f.Unknown) > 0 && len(f.Subscriptions) == 0:
		l.quoteUnknown() // Errors that come as a list are independent; the fragments of one conflict are not.
	}
	return l
}

func (l *leftover) timing(grace check.Grace) timing {
	l.when.Grace = grace
	return l.when
}

func (l *leftover) unreferenced(name string) {
	csv := l.ns.CSV(name)
	switch next := l.ns.Successor(csv); {
	case csv == nil && l.ns.Heir(name) == nil:
		l.gone = append(l.gone, "the CSV that it blames, "+name+", no longer exists")
	case csv == nil:
	case next != nil && next.Succeeded():
		l.handover, l.when.Since = true, next.Since
		l.unexplained = append(l.unexplained, next.Name+" has taken over, but olm-operator has not removed "+name)
	case next != nil:
	case slices.ContainsFunc(l.ns.Subscriptions, func(sub *snapshot.Subscription) bool { return sub.InstalledCSV == name }):
		l.gone = append(l.gone, "the CSV that it calls unreferenced, "+name+", has a Subscription")
	case !l.pass.Found(v1alpha1.ReasonOrphanedCSV.On(csv.Ref())) && !allBlocked(l.pass, l.ns):
		l.unexplained = append(l.unexplained, "no Subscription has "+name+" as its installedCSV")
	}
}

func (l *leftover) lack(lack resolver.Lack) {
	switch sub := l.ns.Subscription(lack.Subscription); {
	case sub == nil:
		l.gone = append(l.gone, "the Subscription that it blames, "+lack.Subscription+", no longer exists")
	case !fits(lack, sub):
		l.gone = append(l.gone, "Subscription "+sub.Name+" has been changed since")
	case l.pass.Found(v1alpha1.ReasonNotInCatalog.On(sub.Ref())):
	case lack.Package != "":
		l.gone = append(l.gone, "the catalog now has channel "+lack.Channel+" of "+lack.Package)
	default:
		l.catalog(sub.Catalog)
	}
}

func (l *leftover) catalog(id resolver.Catalog) {
	ref := snapshot.KindCatalog.Ref(id.Namespace, id.Name)
	faults := l.ns.Failure.CatalogFaults
	fault := slices.IndexFunc(faults, func(s string) bool { return text.Mentions(s, ref.Path()) })
	switch catalog := l.pass.OLM().Catalog(id); {
	case l.pass.Found(v1alpha1.ReasonCatalogUnavailable.On(ref)), l.pass.Found(v1alpha1.ReasonCatalogMissing.On(ref)):
	case catalog != nil && fault >= 0:
		l.unexplained = append(l.unexplained, text.Excerpt(faults[fault]))
	case catalog != nil:
		l.gone = append(l.gone, "the catalog that it blames, "+ref.Path()+", is READY")
	case id.Namespace != "" && l.pass.OLM().KnowsCatalogs(id.Namespace):
		l.gone = append(l.gone, "the catalog that it blames, "+ref.Path()+", no longer exists")
	default:
		l.unexplained = append(l.unexplained, "it gets nothing from catalog "+ref.Path())
	}
}

func (l *leftover) groups() {
	switch {
	case !l.pass.Has(snapshot.KindOperatorGroup):
		l.unexplained = append(l.unexplained, "it does not have exactly one OperatorGroup")
	case len(l.ns.Groups) == 1:
		l.gone = append(l.gone, "the namespace now has exactly one OperatorGroup")
	}
}

// conflict handles a failure that names only Subscriptions and bundles, or is in unknown words.
func (l *leftover) conflict() {
	f := l.ns.Failure
	for _, name := range f.Subscriptions {
		sub := l.ns.Subscription(name)
		if sub == nil {
			l.gone = append(l.gone, "the Subscription that it blames, "+name+", no longer exists")
			return
		}
		for _, reason := range []v1alpha1.Reason{v1alpha1.ReasonDuplicateSubscription, v1alpha1.ReasonDependencyMissing} {
			if l.pass.Found(reason.On(sub.Ref())) {
				return
			}
		}
		if csv := l.ns.CSV(sub.InstalledCSV); csv != nil && csv.Package != sub.Package && l.pass.Found(v1alpha1.ReasonInstallPlanMismatch.On(sub.Ref())) {
			return
		}
		l.when.NotBefore = snapshot.Latest(l.when.NotBefore, sub.Created)
	}
	if f.Conflict {
		l.unexplained = append(l.unexplained, "the operators that "+subscriptionNoun.Named(f.Subscriptions)+
			" would install provide the same API or come from the same package")
	}
	for _, d := range f.Dependencies {
		l.unexplained = append(l.unexplained, d.Bundle+" requires "+d.Requirement)
	}
	for _, bundle := range f.Deprecated {
		l.unexplained = append(l.unexplained, "bundle "+bundle+" is deprecated")
	}
	if len(f.Unknown) > 0 {
		l.quoteUnknown()
	}
	if len(l.unexplained) == 0 {
		l.unexplained = []string{"it gives no reason"}
	}
}

func (l *leftover) quoteUnknown() {
	l.unexplained = append(l.unexplained, text.Excerpt(strings.Join(l.ns.Failure.Unknown, ", ")))
}
