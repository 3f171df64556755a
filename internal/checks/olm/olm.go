// Package olm holds the checks of operators that OLM installs.
package olm

import (
	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// All lists the checks. Those that speak only when nothing else explains a Subscription come after the ones that can.
var All = []*check.Check{
	catalogMissing, catalogUnavailable, operatorGroupInvalid,
	installPlanMismatch, installPlanFailed, bundleUnpackFailed,
	notInCatalog, duplicateSubscription, dependencyMissing,
	csvMissing, upgradeHeld, csvNotReady, ghostCSV, orphanedCSV,
	resolutionFailed, resolutionStale, installStalled, behindChannel,
	extensionFailing, approvalRequired, installPlanShared, deprecated,
}

type (
	finding = check.Finding
	timing  = check.Timing
	kinds   = []*snapshot.Kind
	causes  = []v1alpha1.FindingReference
)

var subscriptionNoun = text.Regular("Subscription")

// inEachNamespace makes a check's Run from what it does in one namespace.
func inEachNamespace(run func(*check.Pass, *olm.Namespace) []finding) func(*check.Pass) []finding {
	return func(pass *check.Pass) (findings []finding) {
		for _, ns := range pass.OLM().Namespaces {
			findings = append(findings, run(pass, ns)...)
		}
		return findings
	}
}

// onEachSubscription makes a check's Run from what it finds, if anything, about one Subscription.
func onEachSubscription(run func(*check.Pass, *olm.Namespace, *snapshot.Subscription) *finding) func(*check.Pass) []finding {
	return inEachNamespace(func(pass *check.Pass, ns *olm.Namespace) []finding {
		return check.Each(ns.Subscriptions, func(sub *snapshot.Subscription) *finding { return run(pass, ns, sub) })
	})
}

// onEachCSV makes a check's Run from what it finds, if anything, about one CSV.
func onEachCSV(run func(*check.Pass, *olm.Namespace, *snapshot.CSV) *finding) func(*check.Pass) []finding {
	return inEachNamespace(func(pass *check.Pass, ns *olm.Namespace) []finding {
		return check.Each(ns.CSVs, func(csv *snapshot.CSV) *finding { return run(pass, ns, csv) })
	})
}

// oldest returns the first of the objects to be created.
func oldest[T snapshot.Object](objects []T) T {
	first := objects[0]
	for _, o := range objects {
		if o.Metadata().Created.Before(first.Metadata().Created) {
			first = o
		}
	}
	return first
}
