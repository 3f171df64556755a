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

var operatorGroupInvalid = &check.Check{
	Reason:    v1alpha1.ReasonOperatorGroupInvalid,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Noun{One: "namespace without exactly one OperatorGroup", Many: "namespaces without exactly one OperatorGroup"},
	Doc: check.Doc{
		On:       "Namespace",
		Severity: "Error after settle",
		Means: "A namespace has Subscriptions and no OperatorGroup, or more than one. OLM then installs nothing there and " +
			"fails the CSVs that it has. With none, it reports nothing at all.",
		Mend: "Create one group, or delete all but the one that the CSVs belong to.",
	},
	Needs: kinds{snapshot.KindSubscription, snapshot.KindOperatorGroup},
	Run:   inEachNamespace(judgeGroups),
}

func judgeGroups(_ *check.Pass, ns *olm.Namespace) []finding {
	if len(ns.Subscriptions) == 0 || len(ns.Groups) == 1 {
		return nil
	}
	subscribed := oldest(ns.Subscriptions).Created
	f := finding{Object: ns.Ref(), Affects: ns.Victims(), Finally: wake, Timing: timing{Grace: check.GraceSettle, NotBefore: subscribed}}
	if len(ns.Groups) == 0 {
		if len(ns.CSVs) == 0 {
			f.Since = subscribed
		}
		f.Message = "The namespace has no OperatorGroup, so OLM installs nothing there, and does not say so."
		f.Remedy = steps{createGroup(ns)}
		return []finding{f}
	}

	keep := oldest(ns.Groups)
	for _, group := range ns.Groups {
		if slices.ContainsFunc(ns.CSVs, func(csv *snapshot.CSV) bool { return csv.Group == group.Name }) {
			keep = group
		}
	}
	extra := slices.DeleteFunc(slices.Clone(ns.Groups), func(g *snapshot.OperatorGroup) bool { return g == keep })
	var deletions []remedy.Command
	for _, group := range extra {
		deletions = append(deletions, remedy.On("delete", group.Ref()))
	}
	f.Since = snapshot.Latest(subscribed, keep.Created, oldest(extra).Created)
	f.Message = fmt.Sprintf("The namespace has %d OperatorGroups, %s. OLM needs exactly one: it fails the CSVs there and installs nothing.",
		len(ns.Groups), text.ListUpTo(snapshot.Names(ns.Groups), 20))
	f.Remedy = steps{
		remedy.Look("Compare their target namespaces", remedy.OC("get", snapshot.KindOperatorGroup.FullResource(), "-n", ns.Name, "-o", "yaml")),
		remedy.Change("Keep "+keep.Name+", which was in use first, and delete the rest, from Git too",
			"all operators here then watch the namespaces that "+keep.Name+" targets", deletions...),
	}
	return []finding{f}
}

func createGroup(ns *olm.Namespace) remedy.Step {
	name := jsonString(ns.Name)
	spec, what := `{"targetNamespaces":[`+name+`]}`, "Create one. For operators that must watch all namespaces, leave targetNamespaces out"
	cost := "the Subscriptions here install, and their operators watch this namespace only"
	if ns.Name == "openshift-operators" {
		spec, what, cost = `{}`, "Create one for all namespaces, as this namespace has by default", "the Subscriptions here install"
	}
	manifest := `{"apiVersion":"operators.coreos.com/v1","kind":"OperatorGroup","metadata":{"name":` + name + `},"spec":` + spec + `}`
	return remedy.Change(what, cost, remedy.Command("echo").With(manifest)+" | "+remedy.OC("create", "-n", ns.Name, "-f", "-"))
}
