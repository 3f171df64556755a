package olm

import (
	"regexp"
	"slices"
	"strings"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var installPlanFailed = &check.Check{
	Reason:    v1alpha1.ReasonInstallPlanFailed,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Regular("failed InstallPlan"),
	Doc: check.Doc{
		On:       "InstallPlan",
		Severity: "Error",
		Means: "OLM gave up on a plan that a Subscription still depends on. Common reasons are a stricter CRD schema, a " +
			"dropped stored version, a conversion webhook that is gone and, before 2023, a bundle that could not be unpacked.",
		Mend: "Mend what the plan names, then have OLM try again. Deleting the plan retries nothing and erases the evidence.",
	},
	Needs: kinds{snapshot.KindSubscription, snapshot.KindInstallPlan},
	Run: inEachNamespace(func(pass *check.Pass, ns *olm.Namespace) []finding {
		return check.Each(ns.Plans, func(plan *snapshot.InstallPlan) *finding { return judgeFailedPlan(pass, ns, plan) })
	}),
}

var (
	stricterSchema = regexp.MustCompile(`new CRD's schema for "([^"]+)"(?:: error validating \S+ Kind=\w+ "(?:([^"/]*)/)?([^"]+)")?`)
	droppedVersion = regexp.MustCompile(`risk of data loss updating "?([^\s":]+)`)
)

func judgeFailedPlan(pass *check.Pass, ns *olm.Namespace, plan *snapshot.InstallPlan) *finding {
	if !plan.Failed() || ns.Superseded(plan) {
		return nil
	}
	subs := ns.Referrers(plan)
	f := &finding{
		Object:  plan.Ref(),
		Message: text.Because("The plan for "+text.ListUpTo(text.Set(slices.Clone(plan.CSVs)), 20)+" failed, and OLM does not retry it", plan.Installed.Message),
		Affects: snapshot.Refs(subs),
		Finally: wake,
		Timing:  timing{Since: plan.Installed.Since},
	}
	// Before 2023 a failed unpack failed the plan, which then has no steps to resume.
	if plan.Installed.Reason == "InstallCheckFailed" && strings.Contains(strings.ToLower(plan.Installed.Message), "unpack") {
		f.Remedy = clearUnpackJob(subs)
	} else {
		f.Remedy = steps{
			mendPlanStep(plan),
			remedy.Change("Once that is mended, have OLM resume the plan. Do not remove the plan: that retries nothing and erases the evidence",
				"OLM carries out the steps that are left; if one fails, so does the plan again",
				remedy.Patch(plan.Ref(), `{"status":{"phase":"Installing"}}`).With("--subresource=status")),
		}
	}
	f.Remedy = append(f.Remedy, mendFirst(pass, subs[0])...)
	for _, sub := range subs {
		f.Remedy = append(f.Remedy, startOver(ns, sub)...)
	}
	return f
}

func mendPlanStep(plan *snapshot.InstallPlan) remedy.Step {
	message := plan.Installed.Message
	if m := stricterSchema.FindStringSubmatch(message); m != nil {
		if m[3] == "" {
			return remedy.Look("Find the "+m[1]+" that the new schema rejects, then correct them", remedy.OC("get", "-A", "-o", "yaml", "--", m[1]))
		}
		show := remedy.OC("get", "-o", "yaml")
		if m[2] != "" {
			show = show.With("-n", m[2])
		}
		return remedy.Look("See what has to be corrected in "+m[3]+", which the new schema of "+m[1]+" rejects", show.With("--", m[1]+"/"+m[3]))
	}
	if m := droppedVersion.FindStringSubmatch(message); m != nil {
		return remedy.Look("See which versions "+m[1]+" has stored. Migrate its objects to a version that the new CRD keeps, "+
			"and only then take the old one out of status.storedVersions",
			remedy.OC("get", "customresourcedefinitions/"+m[1], "-o", "jsonpath={.status.storedVersions}"))
	}
	if strings.Contains(message, "conversion webhook") {
		return remedy.Look("Find the conversion webhook that does not answer, and bring its operator back", remedy.On("describe", plan.Ref()))
	}
	return remedy.Look("Read which step failed, and mend what it names", remedy.On("describe", plan.Ref()))
}

// startOver is the way out when a plan cannot be resumed.
func startOver(ns *olm.Namespace, sub *snapshot.Subscription) steps {
	csv := ns.CSV(sub.CurrentCSV)
	switch old := ns.CSV(sub.InstalledCSV); {
	case csv != nil && ns.Predecessor(csv) != nil:
		return steps{reinstallLast(ns.Predecessor(csv))}
	case old != nil && (old != csv || ns.Successor(old) != nil):
		return steps{reinstallLast(old)}
	case csv != nil && csv.Succeeded():
		return nil
	case csv != nil:
		return steps{deleteCSV(csv, "If that does not help, start over: delete the CSV that never got ready"), recreate(sub, "Recreate its Subscription")}
	}
	return steps{recreate(sub, "If no new plan appears, recreate Subscription "+sub.Name)}
}
