package olm

import (
	"fmt"
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var behindChannel = &check.Check{
	Reason:    v1alpha1.ReasonBehindChannel,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Noun{One: "Subscription behind its channel", Many: "Subscriptions behind their channel"},
	Doc: check.Doc{
		On:       "Subscription",
		Severity: "Warning after resolver",
		Means: "The Subscription says that it is up to date, yet its channel has a newer version. OLM withholds an upgrade " +
			"without a word when the new version has an unmet dependency, or when no upgrade path leads to it. This needs " +
			"PackageManifests, and is not said while an upgrade in the namespace runs or waits for approval.",
		Mend: "Compare the channel's entries and requirements with what is installed.",
	},
	Needs: kinds{snapshot.KindSubscription, snapshot.KindCSV, snapshot.KindInstallPlan, snapshot.KindPackage},
	Run: inEachNamespace(func(pass *check.Pass, ns *olm.Namespace) []finding {
		if len(pass.Packages) == 0 || ns.Replacing() || slices.ContainsFunc(ns.Subscriptions, func(sub *snapshot.Subscription) bool {
			return sub.Unpacking != nil && sub.Unpacking.Since.IsZero() || ns.OpenPlan(sub) != nil
		}) {
			return nil
		}
		return check.Each(ns.Subscriptions, func(sub *snapshot.Subscription) *finding { return judgeChannel(pass, ns, sub) })
	}),
}

func judgeChannel(pass *check.Pass, ns *olm.Namespace, sub *snapshot.Subscription) *finding {
	offer := pass.OLM().Package(sub)
	if offer == nil || !ns.Settled(sub) {
		return nil
	}
	csv := ns.CSV(sub.InstalledCSV)
	channel, ok := offer.Channel(sub.Channel)
	if !ok || channel.Head == csv.Name {
		return nil
	}
	if channel.HeadVersion == "" {
		_, channel.HeadVersion = olm.SplitName(channel.Head)
	}
	if !olm.Newer(channel.HeadVersion, csv.Version) {
		return nil
	}
	f := &finding{
		Object:   sub.Ref(),
		Severity: v1alpha1.SeverityWarning,
		Message:  fmt.Sprintf("It says \"up to date\" at %s, but channel %s has %s.", csv.Name, channel.Name, channel.Head),
		Remedy: steps{
			remedy.Look("Check that the channel has a path from the installed version, and that the catalogs offer what the new one requires",
				listPackages(sub).With("--field-selector=metadata.name="+sub.Package, "-o", "yaml")),
			remedy.Change("Annotate the Subscription, so that OLM resolves now", "the upgrade goes ahead if it can", poke(sub.Ref())),
		},
		Timing: timing{Grace: check.GraceResolver, NotBefore: csv.Since},
	}
	if sub.Unpacking != nil {
		f.Message += " OLM has been unpacking a bundle for longer than that should take."
		f.Since, f.Quiet = snapshot.Latest(sub.Unpacking.Since, csv.Since), true
	}
	if blocker, ok := pass.Blocker(sub.Ref()); ok {
		f.Causes = causes{blocker}
	}
	return f
}
