package olm

import (
	"fmt"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonDuplicateSubscription,
	List:   check.OLMOperatorsFailing,
	Noun:   text.Regular("duplicate Subscription"),
	Doc: check.Doc{
		On:       "Subscription",
		Severity: "Error after 2 minutes (`gracePeriods.settle`); Warning while both have the same CSV and the namespace resolves",
		Means:    "A namespace has a second Subscription to one package. The two conflict, and the namespace stops resolving.",
		Fix:      "Delete the one that the finding is about, and not one that another product would put back. Deleting a Subscription leaves the operator running.",
	},
	Needs: snapshot.SetOf(snapshot.Subscriptions),
	Uses:  snapshot.SetOf(snapshot.CSVs),
	Run:   inEachNamespace(findDuplicates),
})

func findDuplicates(pass *check.Pass, ns *olm.Namespace) []finding {
	if len(ns.Subscriptions()) < 2 {
		return nil
	}
	return check.Each(ns.Subscriptions(), func(sub *snapshot.Subscription) *finding {
		first := ns.Original(sub.Package)
		if first == sub || sub.Package == "" {
			return nil
		}
		f := &finding{
			Object:  sub.Ref(),
			Message: fmt.Sprintf("Subscription %s already has package %s in this namespace.", first.Name, sub.Package),
			Remedy: steps{remedy.Change("Delete this one. To change the channel or source, edit "+first.Name+" instead",
				"none; the operator keeps running", remedy.On("delete", sub.Ref()))},
			Timing: timing{Grace: check.GraceSettle, Since: snapshot.Latest(sub.Created, first.Created)},
		}
		// A CSV of its own would be left as an orphan, and block the namespace in its turn.
		if own := ns.CSV(sub.InstalledCSV); own != nil && first.InstalledCSV != "" && own.Name != first.InstalledCSV && own.Name != first.CurrentCSV &&
			ns.Predecessor(own) == nil && ns.Successor(own) == nil && ns.CSV(first.InstalledCSV) != nil {
			f.Message += " Each has installed a CSV: " + own.Name + " beside " + first.InstalledCSV + "."
			f.Remedy = steps{remedy.Change("Delete this one and its CSV. To change the channel or source, edit "+first.Name+" instead",
				first.InstalledCSV+" alone runs the operator"+deletionRisks(ns, own), remedy.On("delete", sub.Ref()).And(remedy.On("delete", own.Ref())))}
			if dependents := ns.Dependents(own); len(dependents) > 0 {
				f.Remedy = steps{remedy.Change("Keep the version that "+text.ListUpTo(snapshot.Names(dependents), 5)+" requires, and delete the other Subscription and then its CSV",
					"the CSV that stays runs the operator alone; going back to an older one may not be supported")}
			}
			f.Blocks = append(f.Blocks, check.Starts(own.Ref()))
		} else if sub.InstalledCSV != "" && sub.InstalledCSV != first.InstalledCSV && !pass.Covers(snapshot.CSVs, ns.Name) {
			f.Remedy = pass.Provided(snapshot.SetOf(snapshot.CSVs), ns.Name, f.Remedy...)
		}
		if first.ManagedBy != "" {
			f.Message += " That one is managed by " + first.ManagedBy + "."
		}
		if ns.Failure() == nil && sub.CurrentCSV != "" && sub.CurrentCSV == first.CurrentCSV {
			f.Severity = v1alpha1.SeverityWarning
			f.Message += " They agree for now; once they do not, the namespace stops resolving."
		} else {
			f.Message += " The two conflict, so OLM resolves nothing here."
			blocksNamespace(f, ns)
		}
		return f
	})
}
