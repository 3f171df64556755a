package preflight

import (
	"fmt"

	"github.com/blang/semver/v4"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonMaxOpenShiftVersion,
	List:   check.NextUpdateBlocked,
	Noun:   text.Noun{One: "operator that caps the OpenShift version", Many: "operators that cap the OpenShift version"},
	Doc: check.Doc{
		On:       "ClusterServiceVersion",
		Severity: "Warning; Error in a preflight that it blocks",
		Means: "An installed operator's olm.maxOpenShiftVersion is below the next minor release or the target, or cannot be " +
			"read. OLM then blocks minor updates, never patch updates. The finding says if that operator is itself stuck, " +
			"orphaned or waiting for approval.",
		Fix: "Upgrade the operator first, or uninstall it.",
	},
	Needs: snapshot.SetOf(snapshot.ClusterVersions, snapshot.CSVs),
	Uses:  snapshot.SetOf(snapshot.Subscriptions),
	Run: func(pass *check.Pass) (findings []finding) {
		n := nextUpdateOf(pass)
		if n.current == nil {
			return nil
		}
		for _, ns := range pass.OLM().Namespaces {
			findings = append(findings, check.Each(ns.CSVs(), func(csv *snapshot.CSV) *finding { return judgeCap(pass, n, ns, csv) })...)
		}
		return findings
	},
})

func judgeCap(pass *check.Pass, n nextUpdate, ns *olm.Namespace, csv *snapshot.CSV) *finding {
	if len(csv.MaxOpenShiftVersions) == 0 && !csv.BrokenProperties {
		return nil
	}
	needed := update.MinorOf(*n.current).Next()
	if n.target != nil && needed.Before(update.MinorOf(*n.target)) {
		needed = update.MinorOf(*n.target)
	}
	f := &finding{Object: csv.Ref(), Severity: n.severity(minorUpdates), Blocks: goals{check.AllowsUpdate(csv.Ref())}}
	switch limit, problem := limitOf(csv); {
	case problem != "":
		f.Message = problem + ", which OLM treats as a limit." + n.verdict()
	case !limit.Before(needed):
		return nil
	case n.target == nil:
		f.Message = fmt.Sprintf("It supports OpenShift up to %s. That blocks the update to %s, but no patch update.", limit, needed)
	default:
		f.Message = fmt.Sprintf("It supports OpenShift up to %s.%s", limit, n.verdict())
	}
	explainCap(pass, ns, csv, f)
	return f
}

// limitOf reads olm.maxOpenShiftVersion as OLM does, or says why OLM cannot.
func limitOf(csv *snapshot.CSV) (limit update.Minor, problem string) {
	if csv.BrokenProperties {
		return limit, "Its operatorframework.io/properties annotation cannot be read"
	}
	if len(csv.MaxOpenShiftVersions) > 1 {
		return limit, "It has more than one olm.maxOpenShiftVersion"
	}
	raw := csv.MaxOpenShiftVersions[0]
	v, err := semver.ParseTolerant(raw)
	if raw == "" || err != nil || v.Patch != 0 || len(v.Pre) > 0 {
		return limit, fmt.Sprintf("Its olm.maxOpenShiftVersion %q is not a minor version such as 4.20", raw)
	}
	return update.MinorOf(v), ""
}

// explainCap joins the two halves. The cap is a symptom only where an upgrade is known to be waiting: a fault in the
// namespace does not show that there is one.
func explainCap(pass *check.Pass, ns *olm.Namespace, csv *snapshot.CSV, f *finding) {
	sub, next := ns.Subscriber(csv), ns.Successor(csv)
	upgrade := remedy.Change("Upgrade the operator to a version that supports the new release, or uninstall it", "the operator upgrades, and OLM cannot roll back")
	f.Remedy = steps{upgrade}
	switch {
	case next != nil:
		f.Message += " Its upgrade to " + next.Name + " has begun but not finished."
		f.WaitsOn = goals{check.Works(next.Ref())}
	case sub == nil && pass.Covers(snapshot.Subscriptions, ns.Name):
		f.Message += " It is orphaned, so OLM will never upgrade it."
		f.SeeAlso = goals{check.Updates(csv.Ref())}
	case sub == nil:
	case sub.CurrentCSV != csv.Name && sub.CurrentCSV != "":
		f.Message += " Its upgrade to " + sub.CurrentCSV + " waits for InstallPlan " + sub.Plan + "."
		f.WaitsOn = goals{check.Updates(sub.Ref()), check.Installs(sub.Ref())}
		f.Remedy = steps{remedy.Change("Have that plan carried out; if it waits for approval, approve it", upgrade.Cost)}
	default:
		f.SeeAlso = goals{check.Updates(sub.Ref()), check.Installs(sub.Ref())}
		upgrade.Text = "Move Subscription " + sub.Name + " to a channel with a version that supports the new release, or uninstall the operator"
		f.Remedy = steps{remedy.Inspect("List the package's channels and their newest versions",
			remedy.OC("get", snapshot.PackageManifests.CommandName(), "-n", ns.Name, "-l", "catalog="+sub.Catalog.Name, "--field-selector=metadata.name="+sub.Package,
				"-o", `jsonpath={range .items[*].status.channels[*]}{.name}{"\t"}{.currentCSV}{"\n"}{end}`)), upgrade}
	}
}
