package olm

import (
	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonGhostCSV,
	List:   check.OrphanedCSVs,
	Noun:   text.Regular("ghost CSV"),
	Doc: check.Doc{
		On:       "ClusterServiceVersion (one that does not exist)",
		Severity: "Error after 20 minutes (`gracePeriods.resolver`), counted from the successor's success. Before that it is Info, and the state stays Healthy",
		Means: "The resolver says that a CSV \"exists and is not referenced by a subscription\", but the CSV was replaced and " +
			"deleted. For a quarter of an hour after an upgrade that is only a stale condition. After that, " +
			"catalog-operator has missed the deletion and keeps the CSV in its cache, and the namespace never upgrades again.",
		Fix: "Annotate a Subscription. If the message stays, restart catalog-operator, after fixing any dead catalog, and " +
			"annotate again. Restarting olm-operator does not help, and there is nothing to delete.",
	},
	Needs: snapshot.SetOf(snapshot.Subscriptions, snapshot.CSVs),
	Uses:  remedyInputs,
	Run:   inEachNamespace(findGhosts),
})

func findGhosts(pass *check.Pass, ns *olm.Namespace) (findings []finding) {
	for _, name := range ns.Unreferenced() {
		replacement := ns.ReplacementOf(name)
		if ns.CSV(name) != nil || replacement == nil || !replacement.Succeeded() && replacement.FirstSuccess.IsZero() {
			continue
		}
		said := "OLM's resolver says that this CSV \"exists and is not referenced by a subscription\", but it is gone: " + replacement.Name + " replaced it."
		f := finding{
			Object:       snapshot.CSVs.Ref(ns.Name, name),
			Message:      said + " It is a ghost in catalog-operator's cache, and nothing in the namespace can upgrade.",
			GraceMessage: said + " That is normal after an upgrade, until OLM's next resync in up to 18 minutes.",
			Remedy:       resyncThenRestart(pass, ns),
			Timing:       timing{Grace: check.GraceResolver, Since: replacement.FirstSuccess, Routine: true},
		}
		blocksNamespace(&f, ns)
		f.LastStep = nil
		findings = append(findings, f)
	}
	return findings
}
