package olm

import (
	"fmt"
	"slices"
	"strings"

	olmv1alpha1 "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/explain"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonInstallPlanFailed,
	List:   check.OLMOperatorsFailing,
	Noun:   text.Regular("failed InstallPlan"),
	Doc: check.Doc{
		On:       "InstallPlan",
		Severity: "Error",
		Means: "OLM gave up on a plan that a Subscription still depends on. Common reasons are a stricter CRD schema, a " +
			"dropped stored version, a conversion webhook that is gone and, before 2023, a bundle that could not be unpacked.",
		Fix: "Remove the obstacle, which the finding names, then have OLM resume the plan. Deleting the plan retries nothing and erases the evidence.",
	},
	Needs: snapshot.SetOf(snapshot.Subscriptions, snapshot.InstallPlans),
	Uses:  remedyInputs | unpackInputs,
	Run: inEachNamespace(func(pass *check.Pass, ns *olm.Namespace) []finding {
		return check.Each(ns.Plans(), func(plan *snapshot.InstallPlan) *finding { return judgeFailedPlan(pass, ns, plan) })
	}),
})

func judgeFailedPlan(pass *check.Pass, ns *olm.Namespace, plan *snapshot.InstallPlan) *finding {
	if !plan.Failed() || ns.Superseded(plan) {
		return nil
	}
	subs := ns.Referrers(plan)
	e := explain.Of(explain.Subject{Object: plan.Ref(), Subscription: subs[0].Name}, plan.Installed.Reason, plan.Installed.Message)
	f := &finding{
		Object:  plan.Ref(),
		Message: e.Sentence("The plan for "+text.ListUpTo(text.Set(slices.Clone(plan.CSVs)), 20)+" failed, and OLM does not retry it", plan.Installed.Message),
		Remedy:  e.StepsOr(readLog(pass, "catalog-operator")),
		Affects: snapshot.Refs(subs),
		Leads:   []check.Lead{{Where: e.Where, Quote: plan.Installed.Message}},
		Timing:  timing{Since: plan.Installed.Since},
	}
	for _, sub := range subs {
		f.Blocks = append(f.Blocks, check.Installs(sub.Ref()))
	}
	for _, name := range plan.CSVs {
		f.Blocks = append(f.Blocks, check.Starts(snapshot.CSVs.Ref(ns.Name, name)))
	}
	if step := plan.NextStep; step.Status == olmv1alpha1.StepStatusUnsupportedResource {
		f.Message += " The bundle holds " + step.Kind + " " + step.Name + ", a kind that OLM does not install."
	} else if step.Kind != "" {
		f.Message += " It stopped at " + step.Kind + " " + step.Name + "."
	}

	again := steps{resumePlan(plan)}
	switch {
	// Before 2023 a failed unpack failed the plan, which then has no steps to resume.
	case plan.Installed.Reason == "InstallCheckFailed" && strings.Contains(strings.ToLower(plan.Installed.Message), "unpack"):
		evidence, todo := explainUnpack(pass, subs, plan.Unpacking)
		f.Message, f.Remedy = f.Message+evidence, todo
		again = steps{remedy.Change("Clear the failure from the plan's status, so that OLM unpacks the bundle again", "OLM carries out the plan",
			remedy.On("patch", plan.Ref(), "--subresource=status", "--type=json", "-p", retryUnpack(plan)))}
	// A table entry is futile when this very bundle can never be installed.
	case e.Futile && len(e.Facts) == 0, plan.NextStep.Status == olmv1alpha1.StepStatusUnsupportedResource:
		again = nil
	}
	f.Leads[0].OtherWays = again
	f.Remedy = slices.Concat(f.Remedy, again, steps{remedy.Warning("Do not remove the plan: that retries nothing and erases the evidence")})
	for _, sub := range subs[:min(len(subs), 5)] {
		f.Remedy = append(f.Remedy, pass.Provided(installInputs, ns.Name, startOver(ns, sub, again != nil)...)...)
	}
	f.LastStep = resyncAfter(snapshot.CSVs.Ref(ns.Name, subs[0].CurrentCSV))
	return f
}

func resumePlan(plan *snapshot.InstallPlan) remedy.Step {
	return remedy.Change("Once that is fixed, have OLM resume the plan", "OLM carries out the steps that are left; if one fails, so does the plan again",
		remedy.Patch(plan.Ref(), `{"status":{"phase":"Installing"}}`).With("--subresource=status"))
}

// retryUnpack drops the lookups' conditions: OLM fails the plan again for as long as one says BundleLookupFailed.
func retryUnpack(plan *snapshot.InstallPlan) string {
	patch := `[{"op":"replace","path":"/status/phase","value":"Installing"}`
	for _, lookup := range plan.Unpacking {
		patch += fmt.Sprintf(`,{"op":"remove","path":"/status/bundleLookups/%d/conditions"}`, lookup.Index)
	}
	return patch + "]"
}

// startOver is the way out when a plan cannot be resumed. If it could be, the command first gives that time to work,
// since starting over would otherwise orphan the CSV that has just been fixed.
func startOver(ns *olm.Namespace, sub *snapshot.Subscription, resumable bool) steps {
	csv := ns.CSV(sub.CurrentCSV)
	switch old := ns.CSV(sub.InstalledCSV); {
	case csv != nil && ns.Predecessor(csv) != nil:
		return reinstallLast(ns.Predecessor(csv))
	case old != nil && (old != csv || ns.Successor(old) != nil):
		return reinstallLast(old)
	case csv != nil && csv.Succeeded(), sub.CurrentCSV == "":
		return nil
	}
	wanted := snapshot.CSVs.Ref(ns.Name, sub.CurrentCSV)
	step := recreateWithout(sub, &wanted, "start over: remove Subscription "+sub.Name+" and then any CSV of its that never got ready, and subscribe again")
	if !resumable {
		step.Text = "Once the catalog has a fixed bundle, " + step.Text
		return steps{step}
	}
	step.Text += ". The command does nothing unless the plan has failed again"
	failedAgain := remedy.On("get", snapshot.InstallPlans.Ref(ns.Name, sub.Plan), "-o", "jsonpath={.status.phase}").Shell("| grep -qx Failed")
	// Waiting for a CSV that does not exist yet would fail at once.
	step.Commands[0] = remedy.Literal("sleep 60").And(awaitSuccess(wanted)).Else(failedAgain.And(step.Commands[0]))
	return steps{step.AsFallback()}
}
