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

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonOperatorGroupInvalid,
	List:   check.OLMOperatorsFailing,
	Noun:   text.Noun{One: "namespace without exactly one OperatorGroup", Many: "namespaces without exactly one OperatorGroup"},
	Doc: check.Doc{
		On:       "Namespace",
		Severity: "Error after 2 minutes (`gracePeriods.settle`)",
		Means: "A namespace has Subscriptions and no OperatorGroup, or more than one. OLM then installs nothing there and " +
			"fails the CSVs that it has. With none, it reports nothing at all.",
		Fix: "Create one group, or delete all but the one that was in use first.",
	},
	Needs: snapshot.SetOf(snapshot.Subscriptions, snapshot.OperatorGroups),
	Uses:  snapshot.SetOf(snapshot.CSVs, snapshot.PackageManifests),
	Run:   inEachNamespace(judgeGroups),
})

func judgeGroups(pass *check.Pass, ns *olm.Namespace) []finding {
	groups := ns.Groups()
	if len(ns.Subscriptions()) == 0 || len(groups) == 1 {
		return nil
	}
	subscribed := snapshot.Oldest(ns.Subscriptions()).Created
	f := finding{Object: ns.Ref(), Blocks: goals{hasOneGroup(ns)}, Timing: timing{Grace: check.GraceSettle, NotBefore: subscribed}}
	blocksNamespace(&f, ns)
	if len(groups) == 0 {
		if len(ns.CSVs()) == 0 && pass.Covers(snapshot.CSVs, ns.Name) {
			f.Since = subscribed
		}
		f.Message = "The namespace has no OperatorGroup, so OLM installs nothing there, and does not say so."
		f.Remedy = pass.Provided(snapshot.SetOf(snapshot.CSVs), ns.Name, createGroup(pass, ns)...)
		return []finding{f}
	}

	keep := originalGroup(groups)
	extra := slices.DeleteFunc(slices.Clone(groups), func(g *snapshot.OperatorGroup) bool { return g == keep })
	var deletions []remedy.Command
	for _, group := range extra[:min(len(extra), 10)] {
		deletions = append(deletions, remedy.On("delete", group.Ref()))
	}
	f.Since = snapshot.Latest(subscribed, keep.Created, snapshot.Oldest(extra).Created)
	f.Message = fmt.Sprintf("The namespace has %d OperatorGroups, %s. OLM needs exactly one: it fails the CSVs there and installs nothing.",
		len(groups), text.ListUpTo(snapshot.Names(groups), 20))
	f.Remedy = steps{
		remedy.Inspect("Compare their target namespaces", remedy.OC("get", snapshot.OperatorGroups.CommandName(), "-n", ns.Name, "-o", "yaml")),
		remedy.Change("Keep "+keep.Name+", which was in use first, and delete the rest",
			"all operators here then watch the namespaces that "+keep.Name+" targets", deletions...),
	}
	for _, csv := range ns.CSVs() {
		if keep.Mode != 0 && csv.InstallModes != 0 && csv.InstallModes&keep.Mode == 0 {
			f.Remedy = append(f.Remedy, remedy.Warning(csv.Name+" does not fit "+keep.Name+", and needs a namespace of its own"))
		}
	}
	return []finding{f}
}

func hasOneGroup(ns *olm.Namespace) check.Goal {
	return check.Exists(snapshot.OperatorGroups.Ref(ns.Name, ""))
}

// originalGroup does not go by the CSVs' olm.operatorGroup, which OLM rewrites to whichever group it synced last.
func originalGroup(groups []*snapshot.OperatorGroup) *snapshot.OperatorGroup {
	if builtIn := snapshot.Named(groups, "global-operators"); builtIn != nil {
		return builtIn
	}
	if used := slices.DeleteFunc(slices.Clone(groups), func(g *snapshot.OperatorGroup) bool { return !g.InUse }); len(used) > 0 {
		return snapshot.Oldest(used)
	}
	return snapshot.Oldest(groups)
}

// createGroup offers a group that every operator here fits, and that narrows none.
func createGroup(pass *check.Pass, ns *olm.Namespace) steps {
	for _, csv := range ns.CSVs() {
		if csv.Targets != nil {
			return steps{groupStep(ns, csv.Targets, "Create one with the targets that "+csv.Name+" still has from the group before")}
		}
	}
	fitting, unknown := supportedModes(pass, ns)
	switch {
	case ns.Name == "openshift-operators":
		return steps{groupStep(ns, nil, "Create one for all namespaces, as this namespace has by default")}
	case unknown != nil:
		step := groupStep(ns, []string{ns.Name}, "Create one for this namespace. The command does nothing unless package "+unknown.Package+
			" supports OwnNamespace; if it supports only AllNamespaces, create the group with an empty spec")
		step.Commands[0] = readChannel(unknown, `.currentCSVDesc.installModes[?(@.type=="OwnNamespace")].supported`).Shell("| grep -q true").And(step.Commands[0])
		return steps{step}
	case fitting&snapshot.OwnNamespace != 0:
		return steps{groupStep(ns, []string{ns.Name}, "Create one for this namespace, which all its operators support")}
	case fitting&snapshot.AllNamespaces != 0:
		return steps{groupStep(ns, nil, "Create one for all namespaces, since an operator here supports no other install mode")}
	}
	return steps{remedy.Change("No one OperatorGroup for this or for all namespaces fits every operator here. Give each a namespace and a group that fits its install modes",
		"the Subscriptions move")}
}

// supportedModes returns the modes that all the subscribed packages support, and one whose modes are not known.
func supportedModes(pass *check.Pass, ns *olm.Namespace) (fitting snapshot.InstallModes, unknown *snapshot.Subscription) {
	fitting = ^fitting
	for _, sub := range ns.Subscriptions() {
		var channel snapshot.Channel
		if offer := pass.OLM().Package(ns, sub); offer != nil {
			channel, _ = offer.Channel(sub.Channel)
		}
		if channel.InstallModes == 0 {
			unknown = sub
		} else {
			fitting &= channel.InstallModes
		}
	}
	if fitting&snapshot.OwnNamespace == 0 {
		unknown = nil // One that is known rules this namespace out already.
	}
	return fitting, unknown
}

func groupStep(ns *olm.Namespace, targets []string, what string) remedy.Step {
	spec, watched := `{}`, "all namespaces"
	if snapshot.ModeFor(ns.Name, targets) != snapshot.AllNamespaces {
		list, _ := json.Marshal(targets) // Strings always encode.
		spec, watched = `{"targetNamespaces":`+string(list)+`}`, text.ListUpTo(targets, 5)+" only"
	}
	manifest := `{"apiVersion":"operators.coreos.com/v1","kind":"OperatorGroup","metadata":{"name":` + jsonString(ns.Name) + `},"spec":` + spec + `}`
	return remedy.Change(what, "the Subscriptions here install, and their operators watch "+watched,
		remedy.Literal("echo").With(manifest).Pipe(remedy.OC("create", "-n", ns.Name, "-f", "-")))
}
