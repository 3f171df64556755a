package platform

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

var maxOpenShiftVersion = &check.Check{
	Reason:    v1alpha1.ReasonMaxOpenShiftVersion,
	Condition: v1alpha1.ConditionNextUpdateBlocked,
	Noun:      text.Noun{One: "operator that caps the OpenShift version", Many: "operators that cap the OpenShift version"},
	Doc: check.Doc{
		On:       "ClusterServiceVersion",
		Severity: "Warning; Error in a preflight that it blocks",
		Means: "An installed operator's olm.maxOpenShiftVersion is below the next minor release or the target, or cannot be " +
			"read. OLM then blocks minor updates, never patch updates. The finding says if that operator is itself stuck, " +
			"orphaned or waiting for approval.",
		Mend: "Upgrade the operator first, or uninstall it.",
	},
	Needs: kinds{snapshot.KindClusterVersion, snapshot.KindCSV},
	Run: func(pass *check.Pass) (findings []finding) {
		n := nextUpdateOf(pass)
		if n.current == nil {
			return nil
		}
		for _, ns := range pass.OLM().Namespaces {
			findings = append(findings, check.Each(ns.CSVs, func(csv *snapshot.CSV) *finding { return judgeCap(pass, n, ns, csv) })...)
		}
		return findings
	},
}

func judgeCap(pass *check.Pass, n nextUpdate, ns *olm.Namespace, csv *snapshot.CSV) *finding {
	if len(csv.MaxOpenShiftVersions) == 0 && !csv.BrokenProperties {
		return nil
	}
	needed := update.MinorOf(*n.current).Next()
	if n.target != nil && needed.Before(update.MinorOf(*n.target)) {
		needed = update.MinorOf(*n.target)
	}
	f := &finding{Object: csv.Ref(), Severity: n.severity(minorUpdates)}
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

// explainCap joins the two halves: it says why the operator that holds the cluster back has not been upgraded.
func explainCap(pass *check.Pass, ns *olm.Namespace, csv *snapshot.CSV, f *finding) {
	link := func(cause v1alpha1.FindingReference, why string) {
		f.Causes = causes{cause}
		f.Message += " " + why
		f.Remedy = steps{remedy.Advice(fmt.Sprintf("See %s on %s: that has to clear before the operator is upgraded", cause.Reason, cause.Path()))}
	}
	sub := ns.Subscriber(csv)
	if next := ns.Successor(csv); next != nil {
		sub = ns.Subscriber(next)
	}
	if orphan := v1alpha1.ReasonOrphanedCSV.On(csv.Ref()); pass.Found(orphan) {
		link(orphan, "It is orphaned, so OLM will never upgrade it.")
		return
	}
	if sub == nil {
		f.Remedy = steps{remedy.Advice("Upgrade the operator to a version that supports the new release, or uninstall it")}
		return
	}
	approval := v1alpha1.ReasonApprovalRequired.On(snapshot.KindInstallPlan.Ref(ns.Name, sub.Plan))
	switch blocker, blocked := pass.Blocker(sub.Ref()); {
	case blocked && ns.Successor(csv) != nil:
		link(blocker, "Its upgrade to "+ns.Successor(csv).Name+" has begun but not finished.")
	case blocked:
		link(blocker, fmt.Sprintf("Its own upgrade is stuck: %s on %s.", blocker.Reason, blocker.Path()))
	case pass.Found(approval):
		link(approval, fmt.Sprintf("Its upgrade to %s waits for approval of InstallPlan %s.", sub.CurrentCSV, sub.Plan))
	default:
		f.Remedy = steps{remedy.Look("Find a channel with a version that supports the new release, and move Subscription "+sub.Name+" to it; or uninstall the operator",
			remedy.On("describe", snapshot.KindPackage.Ref(ns.Name, sub.Package)))}
	}
}
