package olm

import (
	"cmp"
	"fmt"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var duplicateSubscription = &check.Check{
	Reason:    v1alpha1.ReasonDuplicateSubscription,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Regular("duplicate Subscription"),
	Doc: check.Doc{
		On:       "Subscription",
		Severity: "Error after settle; Warning while both have the same CSV and the namespace resolves",
		Means:    "A namespace has a second Subscription to one package. The two conflict, and the namespace stops resolving.",
		Mend:     "Delete the one that the finding is about. Deleting a Subscription leaves the operator running.",
	},
	Needs: kinds{snapshot.KindSubscription},
	Run:   inEachNamespace(findDuplicates),
}

func findDuplicates(_ *check.Pass, ns *olm.Namespace) []finding {
	if len(ns.Subscriptions) < 2 {
		return nil
	}
	original := map[string]*snapshot.Subscription{}
	for _, sub := range ns.Subscriptions {
		if first := original[sub.Package]; first == nil || betterClaim(sub, first) {
			original[sub.Package] = sub
		}
	}
	return check.Each(ns.Subscriptions, func(sub *snapshot.Subscription) *finding {
		first := original[sub.Package]
		if first == sub || sub.Package == "" {
			return nil
		}
		f := &finding{
			Object:  sub.Ref(),
			Message: fmt.Sprintf("Subscription %s already has package %s in this namespace.", first.Name, sub.Package),
			Remedy: steps{remedy.Change("Delete this one, from Git too. To change the channel or source, edit "+first.Name+" instead",
				"none; the operator keeps running", remedy.On("delete", sub.Ref()))},
			Timing: timing{Grace: check.GraceSettle, Since: snapshot.Latest(sub.Created, first.Created)},
		}
		if ns.Failure == nil && sub.CurrentCSV != "" && sub.CurrentCSV == first.CurrentCSV {
			f.Severity = v1alpha1.SeverityWarning
			f.Message += " They agree for now; once they do not, the namespace stops resolving."
		} else {
			f.Message += " The two conflict, so OLM resolves nothing here."
			f.Affects, f.Finally = ns.Victims(), wake
		}
		return f
	})
}

// betterClaim prefers the Subscription that has the operator installed, and then the older.
func betterClaim(a, b *snapshot.Subscription) bool {
	if (a.InstalledCSV != "") != (b.InstalledCSV != "") {
		return a.InstalledCSV != ""
	}
	return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.Name, b.Name)) < 0
}
