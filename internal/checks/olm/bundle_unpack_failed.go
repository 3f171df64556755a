package olm

import (
	"slices"
	"strings"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var bundleUnpackFailed = &check.Check{
	Reason:    v1alpha1.ReasonBundleUnpackFailed,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Noun{One: "namespace with a failed bundle unpack", Many: "namespaces with a failed bundle unpack"},
	Doc: check.Doc{
		On:       "Namespace",
		Severity: "Error",
		Means: "The Job that pulls a bundle's image failed, so OLM makes no plan. It writes that on every Subscription of " +
			"the namespace without saying whose bundle it is.",
		Mend: "Mend the image pull, then delete the failed Job and its ConfigMap in the catalog's namespace. OLM reuses " +
			"that Job, so recreating the Subscription alone does nothing.",
	},
	Needs: kinds{snapshot.KindSubscription},
	Run:   inEachNamespace(judgeUnpack),
}

func judgeUnpack(_ *check.Pass, ns *olm.Namespace) []finding {
	var messages []string
	var when timing
	for _, sub := range ns.Subscriptions {
		if c := sub.UnpackFailed; c != nil {
			// Newer OLM appends a paragraph of general advice.
			message, _, _ := strings.Cut(c.Message, " Auto-retry")
			messages, when.Since = append(messages, message), snapshot.Earliest(when.Since, c.Since)
		}
	}
	if messages == nil {
		return nil
	}
	return []finding{{
		Object:  ns.Ref(),
		Message: text.Because("OLM could not unpack a bundle, and installs nothing in the namespace until it can", slices.Min(messages)),
		Remedy:  clearUnpackJob(ns.Subscriptions),
		Finally: wake,
		Affects: ns.Victims(),
		Timing:  when,
	}}
}

func clearUnpackJob(subs []*snapshot.Subscription) steps {
	var namespaces []string
	for _, sub := range subs {
		namespaces = append(namespaces, sub.Catalog.Namespace)
	}
	var commands []remedy.Command
	for _, namespace := range text.Set(namespaces) {
		commands = append(commands, remedy.OC("get", "jobs", "-n", namespace, "--field-selector=status.successful=0", "-o", "wide"),
			remedy.OC("get", "events", "-n", namespace, "--field-selector=type=Warning"))
	}
	return steps{
		remedy.Look("Find the unpack Job that failed, and why; a missing mirror or pull secret is the usual reason", commands...),
		remedy.Advice("Mend that, then delete that one Job and the ConfigMap of the same name, which costs only a new pull. " +
			"OLM reuses a failed Job, so recreating the Subscription alone does nothing"),
	}
}
