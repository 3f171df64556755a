package olm

import (
	"fmt"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var ghostCSV = &check.Check{
	Reason:    v1alpha1.ReasonGhostCSV,
	Condition: v1alpha1.ConditionOrphanedCSVs,
	Noun:      text.Regular("ghost CSV"),
	Doc: check.Doc{
		On:       "ClusterServiceVersion (one that does not exist)",
		Severity: "Error after resolver, counted from the successor's success",
		Means: "The resolver says that a CSV \"exists and is not referenced by a subscription\", but the CSV was replaced and " +
			"deleted. For a quarter of an hour after an upgrade that is only a stale condition. After that, " +
			"catalog-operator has missed the deletion and keeps the CSV in its cache, and the namespace never upgrades again.",
		Mend: "Annotate a Subscription. If the message stays, restart catalog-operator, after mending any dead catalog, and " +
			"annotate again. Restarting olm-operator does not help, and there is nothing to delete.",
	},
	Needs: kinds{snapshot.KindSubscription, snapshot.KindCSV},
	Run:   inEachNamespace(findGhosts),
}

func findGhosts(pass *check.Pass, ns *olm.Namespace) (findings []finding) {
	for _, name := range ns.Unreferenced() {
		heir := ns.Heir(name)
		if ns.CSV(name) != nil || heir == nil || !heir.Succeeded() && heir.FirstSuccess.IsZero() {
			continue
		}
		findings = append(findings, finding{
			Object: snapshot.KindCSV.Ref(ns.Name, name),
			Message: fmt.Sprintf("OLM's resolver says that this CSV \"exists and is not referenced by a subscription\", but it is gone: "+
				"%s replaced it. Unless OLM's next resync clears that, it is a ghost in catalog-operator's cache, "+
				"and nothing in the namespace can upgrade.", heir.Name),
			Remedy:  nudge(pass, ns),
			Finally: wake,
			Affects: ns.Victims(),
			Timing:  timing{Grace: check.GraceResolver, Since: heir.FirstSuccess},
		})
	}
	return findings
}
