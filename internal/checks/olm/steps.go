package olm

import (
	"encoding/json"
	"fmt"
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/model/workload"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// This file holds the steps that several remedies share.

const maxResyncs = 10

// resyncStep ends most remedies, because few repairs make OLM look again. An annotation, unlike an edit, cannot collide
// with OLM's own writes.
func resyncStep(victims []v1alpha1.ObjectReference) steps {
	subs := slices.DeleteFunc(slices.Clone(victims), func(v v1alpha1.ObjectReference) bool { return v.Kind != snapshot.Subscriptions.Kind })
	if len(subs) == 0 {
		return nil
	}
	step := remedy.Change("Then annotate a Subscription, so that OLM resolves now and not in up to 18 minutes", "upgrades that were held up go ahead")
	for _, sub := range subs[:min(len(subs), maxResyncs)] {
		step.Commands = append(step.Commands, resyncCommand(sub))
	}
	if len(subs) > maxResyncs {
		step.Text += fmt.Sprintf("; do the same in the other %d namespaces, or wait", len(subs)-maxResyncs)
	}
	return steps{step}
}

// resyncAfter is resyncStep for a fix that takes a while. Before the CSV has succeeded, OLM would only fail again.
func resyncAfter(csv v1alpha1.ObjectReference) func([]v1alpha1.ObjectReference) steps {
	return func(victims []v1alpha1.ObjectReference) steps {
		todo := resyncStep(victims)
		if todo != nil && csv.Name != "" {
			todo[0].Commands[0] = awaitSuccess(csv).And(todo[0].Commands[0])
		}
		return todo
	}
}

func awaitSuccess(csv v1alpha1.ObjectReference) remedy.Command {
	return remedy.On("wait", csv, "--for=jsonpath={.status.phase}=Succeeded", "--timeout=10m")
}

func resyncCommand(sub v1alpha1.ObjectReference) remedy.Command {
	return remedy.On("annotate", sub).Resync()
}

// resyncThenRestart is for a resolver that blames what is no longer there.
func resyncThenRestart(pass *check.Pass, ns *olm.Namespace) steps {
	sub := ns.Subscriptions()[0].Ref()
	restart := restartCatalogOperator(pass)
	if restart.Commands != nil {
		restart.Text += ", and annotate again. Allow the first step a minute"
		restart.Commands[0] = restart.Commands[0].And(remedy.Literal("sleep 60")).And(resyncCommand(sub))
	}
	return steps{remedy.Change("Annotate a Subscription, so that OLM resolves now", "upgrades that were held up go ahead", resyncCommand(sub)), restart}
}

// restartCatalogOperator is the only cure for that operator's cache. Restarting olm-operator does nothing. The cache
// can also be all that hides a dead catalog, so there is a command only when all catalogs are known to answer.
func restartCatalogOperator(pass *check.Pass) remedy.Step {
	const cost = "OLM resolves nothing for a minute or so; running operators are not touched"
	const risk = "the restart empties the cache that can hide a dead catalog, and every namespace that sees one stops resolving"
	dead := slices.DeleteFunc(slices.Clone(snapshot.CatalogSources.All(pass)), func(c *snapshot.CatalogSource) bool { return c.Ready })
	step := remedy.Change("restart catalog-operator (not olm-operator)", cost).AsFallback()
	switch {
	case len(dead) > 0:
		step.Text, step.Cost = "first fix "+text.Regular("dead CatalogSource").Count(len(dead))+", and only then "+step.Text, risk
	case !pass.Covers(snapshot.CatalogSources, ""):
		step.Text, step.Cost = "make sure that every CatalogSource in the cluster is READY, and only then "+step.Text, risk
	case snapshot.Hosted(pass):
		step.Text = "have catalog-operator restarted. It runs in the hosted control plane, on the management cluster"
	default:
		step.Commands = []remedy.Command{remedy.OC("delete", "pods", "-n", pass.OLM().Home, "-l", "app=catalog-operator")}
	}
	return step
}

// olmLead points to catalog-operator, which resolves and carries out plans, or olm-operator, which runs CSVs.
func olmLead(pass *check.Pass, operator string) check.Lead {
	return check.Lead{Where: workload.Search{Workloads: []v1alpha1.ObjectReference{snapshot.Deployments.Ref(pass.OLM().Home, operator)}}}
}

func readLog(pass *check.Pass, operator string) remedy.Step {
	if snapshot.Hosted(pass) {
		return remedy.Inspect("Ask for the log of " + operator + ", which runs on the management cluster")
	}
	home := pass.OLM().Home
	return remedy.Inspect("See that "+operator+" runs and is not scaled to zero, and what it says",
		remedy.OC("get", "deployments,pods", "-n", home), remedy.OC("logs", "deployment/"+operator, "-n", home, "--tail=200"))
}

func startOLM(pass *check.Pass, operator string) remedy.Step {
	return remedy.Change("If it is scaled to zero, start "+operator+" again", "OLM carries on with all that is pending",
		remedy.On("scale", snapshot.Deployments.Ref(pass.OLM().Home, operator), "--current-replicas=0", "--replicas=1"))
}

// deleteCSV must never be given a CSV that is being replaced: that removes the running operator and does not finish
// the upgrade.
func deleteCSV(ns *olm.Namespace, csv *snapshot.CSV, what string) remedy.Step {
	cost := "the operator stops until it is installed again; its CRDs and custom resources stay" + deletionRisks(ns, csv)
	return remedy.Change(what, cost, remedy.On("delete", csv.Ref())).Reinstalling()
}

// deletionRisks returns the sentences that say what else breaks without a CSV.
func deletionRisks(ns *olm.Namespace, csv *snapshot.CSV) (cost string) {
	if csv.ConversionWebhook {
		cost += ". This CSV serves a conversion webhook: without it, reading those resources can fail, and so can the reinstall"
	}
	if dependents := ns.Dependents(csv); len(dependents) > 0 {
		cost += ". " + text.ListUpTo(snapshot.Names(dependents), 5) + " depends on it"
	}
	return cost
}

// recreate replaces a Subscription with a copy that has no status. It must have no CSV, which would be orphaned.
func recreate(sub *snapshot.Subscription, what string) remedy.Step {
	return recreateWithout(sub, nil, what)
}

// recreateWithout is one command, so that it is done whole or not at all. The pause keeps OLM from writing the old
// status onto the new Subscription.
func recreateWithout(sub *snapshot.Subscription, csv *v1alpha1.ObjectReference, what string) remedy.Step {
	cost := "OLM installs the newest version in the channel"
	if sub.Manual {
		cost = "OLM proposes the newest version in the channel, for approval"
	}
	file := "./subscription-" + sub.Namespace + "-" + sub.Name + ".yaml"
	command := remedy.On("get", sub.Ref(), "-o", "yaml").SaveTo(file).And(remedy.On("delete", sub.Ref()))
	if sub.GeneratedBy != "" {
		command = remedy.On("annotate", sub.Ref(), snapshot.GeneratedByAnnotation+"-").And(command)
	}
	if sub.StartingCSV != "" {
		// Left in, it would install that old version again over newer data.
		cost, command = cost+", and startingCSV is dropped", dropStartingCSV(sub).And(command)
	}
	if csv != nil {
		command = command.And(remedy.On("delete", *csv, "--ignore-not-found"))
	}
	return remedy.Change(what+", with a pause so that it does not inherit the old status", cost,
		command.And(remedy.Literal("sleep 30")).And(remedy.OC("create", "-f", file)))
}

func dropStartingCSV(sub *snapshot.Subscription) remedy.Command {
	return remedy.Patch(sub.Ref(), `{"spec":{"startingCSV":null}}`)
}

// reinstallLast has no command to paste, because it takes down an operator that still runs.
func reinstallLast(old *snapshot.CSV) steps {
	cost := "the operator is down meanwhile; its CRDs and custom resources stay"
	if old.ConversionWebhook {
		cost += ". It also serves a conversion webhook, without which the reinstall can fail"
	}
	return steps{
		remedy.Change("reinstall, as the last resort: remove its Subscription and then all its CSVs, wait, and subscribe again", cost).AsFallback().Reinstalling(),
		remedy.Warning("Do not remove " + old.Name + " on its own: it runs the operator, and removing it does not finish the upgrade"),
	}
}

func readResolver(ns *olm.Namespace) remedy.Step {
	return remedy.Inspect("Read the resolver's own words",
		remedy.On("get", ns.Subscriptions()[0].Ref(), "-o", `jsonpath={.status.conditions[?(@.type=="ResolutionFailed")].message}`))
}

func listPackages(sub *snapshot.Subscription) remedy.Command {
	return remedy.OC("get", snapshot.PackageManifests.CommandName(), "-n", sub.Namespace, "-l", "catalog="+sub.Catalog.Name)
}

// readChannel prints a field of a Subscription's channel, as the catalog has it when the command is run.
func readChannel(sub *snapshot.Subscription, field string) remedy.Command {
	get := listPackages(sub).With("--field-selector=metadata.name="+sub.Package, "-o")
	if sub.Channel == "" {
		defaultChannel := get.With("jsonpath={.items[0].status.defaultChannel}").String()
		return get.Shell(`"jsonpath={.items[*].status.channels[?(@.name=='$(` + defaultChannel + `)')]` + field + `}"`)
	}
	return get.With("jsonpath={.items[*].status.channels[?(@.name==" + jsonString(sub.Channel) + ")]" + field + "}")
}

func jsonString(s string) string {
	quoted, _ := json.Marshal(s) // A string always encodes.
	return string(quoted)
}
