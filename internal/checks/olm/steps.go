package olm

import (
	"encoding/json"
	"fmt"
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// This file holds the steps that several remedies share.

type steps = []remedy.Step

const maxWakes = 10

// wake ends most remedies, because few repairs make OLM look again. An annotation, unlike an edit, cannot collide
// with OLM's own writes.
func wake(victims []v1alpha1.ObjectReference) steps {
	var commands []remedy.Command
	seen := map[string]bool{}
	for _, victim := range victims {
		if victim.Kind != snapshot.KindSubscription.Name || seen[victim.Namespace] {
			continue
		}
		if seen[victim.Namespace] = true; len(seen) <= maxWakes {
			commands = append(commands, poke(victim))
		}
	}
	what := "Then annotate a Subscription, so that OLM resolves now and not in up to 18 minutes"
	switch {
	case len(seen) == 0:
		return nil
	case len(seen) > maxWakes:
		what += fmt.Sprintf("; do the same in the other %d namespaces, or wait", len(seen)-maxWakes)
	}
	return steps{remedy.Change(what, "upgrades that were held up go ahead", commands...)}
}

func poke(sub v1alpha1.ObjectReference) remedy.Command {
	return remedy.On("annotate", sub, "--overwrite") + ` upgradehealth.io/resync="$(date +%s)"`
}

// nudge is for a resolver that blames what is no longer there.
func nudge(pass *check.Pass, ns *olm.Namespace) steps {
	return steps{
		remedy.Change("Annotate a Subscription, so that OLM resolves now", "upgrades that were held up go ahead", poke(ns.Subscriptions[0].Ref())),
		restartCatalogOperator(pass, "If the message is still there a minute later"),
	}
}

// restartCatalogOperator is the only cure for that operator's cache. Restarting olm-operator does nothing.
func restartCatalogOperator(pass *check.Pass, why string) remedy.Step {
	if pass.Hosted() {
		return remedy.Advice(why + ", have catalog-operator restarted. It runs in the hosted control plane, on the management cluster")
	}
	cost := "OLM resolves nothing for a minute or so; running operators are not touched"
	if dead := deadCatalogs(pass); dead > 0 {
		cost = fmt.Sprintf("risky now, with %s not answering. The restart empties the cache that hides this, and every "+
			"namespace that sees such a catalog stops resolving. Mend catalogs first", text.Regular("CatalogSource").Count(dead))
	}
	return remedy.Change(why+", restart catalog-operator (not olm-operator)", cost,
		remedy.OC("delete", "pods", "-n", pass.OLM().Home, "-l", "app=catalog-operator"))
}

func deadCatalogs(pass *check.Pass) (n int) {
	for _, catalog := range pass.Catalogs {
		if !catalog.Ready {
			n++
		}
	}
	return n
}

// readLog shows the log of catalog-operator, which resolves and carries out plans, or olm-operator, which runs CSVs.
func readLog(pass *check.Pass, operator string) remedy.Step {
	if pass.Hosted() {
		return remedy.Advice("Ask for the log of " + operator + ", which runs on the management cluster")
	}
	home := pass.OLM().Home
	return remedy.Look("See that "+operator+" runs, and what it says",
		remedy.OC("get", "pods", "-n", home), remedy.OC("logs", "deployment/"+operator, "-n", home, "--tail=200"))
}

// deleteCSV must never be given a CSV that is being replaced: that removes the running operator and does not finish
// the upgrade.
func deleteCSV(csv *snapshot.CSV, what string) remedy.Step {
	cost := "the operator stops until it is installed again; its CRDs and custom resources stay"
	if csv.ConversionWebhook {
		cost += ". This CSV serves a conversion webhook: without it, reading those resources can fail, and so can the reinstall"
	}
	return remedy.Change(what, cost, remedy.On("delete", csv.Ref()))
}

// mendFirst goes before any step that counts on OLM installing an operator again.
func mendFirst(pass *check.Pass, sub *snapshot.Subscription) steps {
	blocker, _ := pass.Blocker(sub.Ref())
	if !slices.Contains([]v1alpha1.Reason{v1alpha1.ReasonCatalogMissing, v1alpha1.ReasonCatalogUnavailable,
		v1alpha1.ReasonOperatorGroupInvalid, v1alpha1.ReasonNotInCatalog, v1alpha1.ReasonBundleUnpackFailed}, blocker.Reason) {
		return nil
	}
	return steps{remedy.Advice(fmt.Sprintf("Mend %s on %s first, and remove nothing before that: until then OLM cannot install the operator again",
		blocker.Reason, blocker.Path()))}
}

// recreate replaces a Subscription with a copy that has no status. The pause keeps OLM from writing the old status
// onto the new one.
func recreate(sub *snapshot.Subscription, what string) remedy.Step {
	var commands []remedy.Command
	cost := "OLM installs the newest version in the channel"
	if sub.Manual {
		cost = "OLM proposes the newest version in the channel, for approval"
	}
	if sub.GeneratedBy != "" {
		commands = append(commands, remedy.On("annotate", sub.Ref(), snapshot.GeneratedByAnnotation+"-"))
	}
	if sub.StartingCSV != "" {
		// Left in, it would install that old version again over newer data.
		cost += ", and startingCSV is dropped"
		commands = append(commands, dropStartingCSV(sub))
	}
	file := "./subscription-" + sub.Namespace + "-" + sub.Name + ".yaml"
	commands = append(commands, (remedy.On("get", sub.Ref(), "-o", "yaml")+" >").With(file)+
		" && "+remedy.On("delete", sub.Ref())+" && sleep 30 && "+remedy.OC("create", "-f", file))
	return remedy.Change(what+", with a pause so that it does not inherit the old status", cost, commands...)
}

func dropStartingCSV(sub *snapshot.Subscription) remedy.Command {
	return remedy.Patch(sub.Ref(), `{"spec":{"startingCSV":null}}`)
}

// reinstallLast is prose and not a command to paste, because it takes down an operator that still runs.
func reinstallLast(old *snapshot.CSV) remedy.Step {
	advice := "Do not remove " + old.Name + " on its own: it runs the operator, and removing it does not finish the upgrade. " +
		"The last resort is a reinstall, which stops the operator: remove its Subscription and all its CSVs, wait, and subscribe again"
	if old.ConversionWebhook {
		advice += ". It also serves a conversion webhook, without which the reinstall can fail"
	}
	return remedy.Advice(advice)
}

func readResolver(ns *olm.Namespace) remedy.Step {
	return remedy.Look("Read the resolver's own words",
		remedy.On("get", ns.Subscriptions[0].Ref(), "-o", `jsonpath={.status.conditions[?(@.type=="ResolutionFailed")].message}`))
}

func listPackages(sub *snapshot.Subscription) remedy.Command {
	return remedy.OC("get", snapshot.KindPackage.FullResource(), "-n", sub.Namespace, "-l", "catalog="+sub.Catalog.Name)
}

func jsonString(s string) string {
	quoted, _ := json.Marshal(s) // A string always encodes.
	return string(quoted)
}
