package olm

import (
	"cmp"
	"fmt"
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/explain"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/model/workload"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonInstallStalled,
	List:   check.OLMOperatorsFailing,
	Noun:   text.Regular("stalled install"),
	Doc: check.Doc{
		On:       "Subscription",
		Severity: "Error after 10 minutes (`gracePeriods.install`)",
		Means: "A Subscription has never been resolved, or its approved plan does not finish, and nothing else explains it. " +
			"OLM itself may be down or stalled.",
		Fix: "See that catalog-operator runs and read its log. Annotate the Subscription; if nothing moves, restart catalog-operator.",
	},
	Needs: snapshot.SetOf(snapshot.Subscriptions, snapshot.CSVs, snapshot.InstallPlans, snapshot.CatalogSources, snapshot.OperatorGroups),
	Uses:  remedyInputs | snapshot.SetOf(snapshot.Jobs, snapshot.Events),
	Run:   inEachNamespace(findStalls),
})

// findStalls makes one finding for all the Subscriptions that wait for one thing: a resolution, or a plan.
func findStalls(pass *check.Pass, ns *olm.Namespace) (findings []finding) {
	var plans []*snapshot.InstallPlan
	waiting := map[*snapshot.InstallPlan][]*snapshot.Subscription{}
	for _, sub := range ns.Subscriptions() {
		plan := ns.OpenPlan(sub)
		// Where the resolver reports a failure, that is why there is no plan, and another check reports it.
		unplanned := ns.Plan(sub.Plan) == nil && ns.CSV(sub.CurrentCSV) == nil && sub.InstalledCSV != cmp.Or(sub.CurrentCSV, "none") && ns.Failure() == nil
		if !unplanned && (plan == nil || plan.Waiting()) {
			continue
		}
		if waiting[plan] == nil {
			plans = append(plans, plan)
		}
		waiting[plan] = append(waiting[plan], sub)
	}
	for _, plan := range plans {
		sub := snapshot.Oldest(waiting[plan])
		f := stall(pass, sub, plan)
		f.Object, f.Grace, f.Affects, f.WaitsOnEach = sub.Ref(), check.GraceInstall, snapshot.Refs(waiting[plan]), true
		for _, victim := range f.Affects {
			f.WaitsOn = append(f.WaitsOn, check.Installs(victim))
		}
		for i := range f.Leads {
			f.Leads[i].Goal = check.Resolves(ns.Name)
		}
		findings = append(findings, f)
	}
	return findings
}

func stall(pass *check.Pass, sub *snapshot.Subscription, plan *snapshot.InstallPlan) finding {
	f := finding{Residual: true, Leads: []check.Lead{olmLead(pass, "catalog-operator")}, Remedy: steps{
		readLog(pass, "catalog-operator"),
		remedy.Change("Annotate the Subscription, so that OLM looks at it now", "pending installs go ahead", resyncCommand(sub.Ref())),
		restartCatalogOperator(pass),
	}}
	switch {
	case plan != nil:
		stalledPlan(&f, sub, plan)
	case sub.CurrentCSV != "":
		f.Message = fmt.Sprintf("The InstallPlan for %s is gone, and OLM has not made a new one.", sub.CurrentCSV)
		f.NotBefore, f.Episode = sub.Created, sub.CurrentCSV
	case sub.Unpacking != nil:
		f.Message, f.Since = text.Because("OLM is still unpacking its bundle", sub.Unpacking.Message), sub.Created
		f.Remedy = steps{remedy.Inspect("See why the unpack Job's pod does not finish; usually the bundle image cannot be pulled",
			remedy.OC("get", "jobs,pods", "-n", sub.Catalog.Namespace), remedy.OC("get", "events", "-n", sub.Catalog.Namespace, "--field-selector=type=Warning"))}
		f.Leads = append(f.Leads, check.Lead{Where: workload.Search{Workloads: runningUnpackJobs(pass, sub)}})
	default:
		f.Message, f.Since = "OLM has not resolved it, and reports no error.", sub.Created
		if said := resolverEvent(pass, sub); said != "" {
			e := explain.Of(explain.Subject{Object: sub.Ref(), Subscription: sub.Name}, "ErrorPreventedResolution", said)
			f.Message, f.Remedy = e.Sentence("OLM has not resolved it, and says why only in an Event", said), e.StepsOr(f.Remedy...)
		}
	}
	return f
}

// resolverEvent returns the resolver's error where OLM is older than the ResolutionFailed condition. The Event is about
// the Namespace, and so is kept in "default".
func resolverEvent(pass *check.Pass, sub *snapshot.Subscription) (message string) {
	if !pass.OlderThan(sub.Created, 5*time.Minute) {
		return ""
	}
	var newest time.Time
	events, _ := snapshot.Events.Ask(pass, snapshot.Query{Namespace: "default"})
	for _, e := range events {
		if e.Reason == "ResolutionFailed" && e.AboutName == sub.Namespace && !snapshot.Latest(e.Last, e.Created).Before(sub.Created) && !e.Created.Before(newest) {
			message, newest = e.Message, e.Created
		}
	}
	return message
}

// runningUnpackJobs is asked for only once unpacking has taken longer than it does when all is well.
func runningUnpackJobs(pass *check.Pass, sub *snapshot.Subscription) (refs []v1alpha1.ObjectReference) {
	if !pass.OlderThan(snapshot.Latest(sub.Unpacking.Since, sub.Created), time.Minute) {
		return nil
	}
	jobs, _ := snapshot.Jobs.Ask(pass, snapshot.Query{Namespace: sub.Catalog.Namespace})
	for _, job := range jobs {
		if !job.Complete && !job.Failed.True() && job.BundleImage != "" && len(refs) < maxUnpackJobs {
			refs = append(refs, job.Ref())
		}
	}
	return refs
}

func stalledPlan(f *finding, sub *snapshot.Subscription, plan *snapshot.InstallPlan) {
	message := plan.Installed.Message
	for _, lookup := range plan.Unpacking {
		message = cmp.Or(lookup.Message, message)
	}
	e := explain.Of(explain.Subject{Object: plan.Ref(), Subscription: sub.Name}, plan.Installed.Reason, message)
	f.Message, f.Remedy = e.Sentence("Its InstallPlan "+plan.Name+" is approved but has not finished", message), e.StepsOr(f.Remedy...)
	if plan.NextStep.Kind != "" {
		f.Message += " It is at " + plan.NextStep.Kind + " " + plan.NextStep.Name + "."
	}
	f.Leads = append(f.Leads, check.Lead{Where: e.Where, Quote: message})
	for _, name := range plan.CSVs {
		f.Blocks = append(f.Blocks, check.Starts(snapshot.CSVs.Ref(plan.Namespace, name)))
	}
	// Nothing records when a manual plan was approved.
	f.NotBefore, f.Since, f.Episode = plan.Created, plan.Started, plan.Name
	if !plan.Manual {
		f.Since = plan.Created
	}
}
