package cases

import (
	"fmt"
	"time"

	olmv1alpha1 "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/test/fixture"
)

const (
	minute = time.Minute
	hour   = time.Hour
)

// ImmutableSelectorLoop is one pass of a CSV whose Deployment cannot be updated: phase, reason and message.
var ImmutableSelectorLoop = [][3]string{
	{"InstallReady", "AllRequirementsMet", "all requirements found, attempting install"},
	{"Failed", "InstallComponentFailed", `install strategy failed: Deployment.apps "alder-controller" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"alder"}}: field is immutable`},
	{"Pending", "NeedsReinstall", "installing: deployment changed old hash=5d8f, new hash=77c9"},
	{"Installing", "InstallWaiting", "installing: waiting for deployment alder-controller to become ready"},
}

const unpackFailure = "Bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline"

var olmCases = []Case{
	{Name: "immutable-selector", Build: func(c *fixture.Cluster) {
		next := c.Upgrade(c.Install("team-a", "alder"), hour)
		for i := range 30 {
			state := ImmutableSelectorLoop[i%len(ImmutableSelectorLoop)]
			c.Phase(next, state[0], state[1], time.Second, state[2])
		}
	}, State: "Degraded", Causes: list{"Error CSVNotReady ClusterServiceVersion/team-a/alder.v1.1.0"},
		Says: list{"oc delete deployment/alder-controller -n team-a"}, NeverAdvises: list{`delete.*v1\.0\.0`}},

	{Name: "service-account-owned-by-another", Build: func(c *fixture.Cluster) {
		next := c.Upgrade(c.Install("team-a", "alder"), hour)
		c.Phase(next, "Pending", "RequirementsNotMet", hour, "one or more requirements couldn't be found")
		next.Status.RequirementStatus = []olmv1alpha1.RequirementStatus{
			{Kind: "ServiceAccount", Name: "shared", Status: "PresentNotSatisfied", Message: "Service account is owned by another ClusterServiceVersion"},
			{Kind: "ClusterServiceVersion", Name: "alder", Status: "Present", Message: "CSV minKubeVersion (1.20.0) less than server version"},
		}
	}, State: "Degraded", Causes: list{"Error CSVNotReady ClusterServiceVersion/team-a/alder.v1.1.0"},
		Says: list{"It waits for ServiceAccount shared (Service account is owned by another ClusterServiceVersion).", "oc get serviceaccount/shared"}},

	{Name: "unpack-failed", Build: func(c *fixture.Cluster) {
		c.Install("team-a", "birch")
		c.Subscribe("team-a", "alder", hour)
		c.SubscriptionsSay("team-a", "BundleUnpackFailed", unpackFailure)
	}, State: "Degraded", Causes: list{"Error BundleUnpackFailed Namespace/team-a"}, Affects: list{"Subscription/team-a/birch"},
		Says: list{"DeadlineExceeded", "oc get jobs -n openshift-marketplace"}, Silent: reasons{"InstallStalled"}},

	{Name: "unpack-failed-before-2023", Build: func(c *fixture.Cluster) {
		c.FailPlan(c.Subscribe("team-a", "alder", hour), "1.0.0", "InstallCheckFailed", unpackFailure)
	}, State: "Degraded", Causes: list{"Error InstallPlanFailed InstallPlan/team-a/install-alder-v1-0-0"},
		Says: list{"oc get jobs", "sleep 30"}, Silent: reasons{"CSVMissing"}},

	{Name: "unpacking", Build: func(c *fixture.Cluster) {
		c.Install("team-a", "alder")
		c.Offer("team-a", "alder", "stable", "1.1.0")
		c.SubscriptionsSay("team-a", "BundleUnpacking", "in progress")
	}, State: "Healthy", Silent: reasons{"BundleUnpackFailed", "BehindChannel"}},

	{Name: "starting-csv-gone", Build: func(c *fixture.Cluster) {
		c.Subscribe("team-a", "alder", hour).Spec.StartingCSV = "alder.v0.9.0"
		c.Unsatisfiable("team-a", "no operators found with name alder.v0.9.0 in channel stable of package alder in the catalog referenced by subscription alder", "subscription alder exists")
	}, State: "Degraded", Causes: list{"Error NotInCatalog Subscription/team-a/alder"}, Says: list{"alder.v0.9.0", `"startingCSV":null`}},

	{Name: "two-wrong-channels", Story: "The resolver shows one; the catalog shows the other.", Build: func(c *fixture.Cluster) {
		for _, pkg := range []string{"alder", "birch"} {
			c.Subscribe("team-a", pkg, hour)
			c.Offer("team-a", pkg, "stable-2", "2.0.0")
		}
		c.Unsatisfiable("team-a", "no operators found in channel stable of package alder in the catalog referenced by subscription alder", "subscription alder exists")
	}, State: "Degraded", Causes: list{"Error NotInCatalog Subscription/team-a/alder", "Error NotInCatalog Subscription/team-a/birch"}, Says: list{"It has channel stable-2"}},

	{Name: "channel-mended", Build: func(c *fixture.Cluster) {
		c.Subscribe("team-a", "alder", hour)
		c.Unsatisfiable("team-a", "no operators found in channel typo of package alder in the catalog referenced by subscription alder", "subscription alder exists")
	}, State: "Degraded", Causes: list{"Error ResolutionStale Namespace/team-a"}, Silent: reasons{"NotInCatalog", "InstallStalled"}},

	{Name: "stored-version-dropped", Build: func(c *fixture.Cluster) {
		c.FailPlan(c.Install("team-a", "alder").Subscription, "1.1.0", "InstallComponentFailed",
			`risk of data loss updating "alders.example.com": new CRD removes version v1alpha1 that is listed as a stored version on the existing CRD`)
	}, State: "Degraded", Causes: list{"Error InstallPlanFailed InstallPlan/team-a/install-alder-v1-1-0"},
		Says: list{"crd/alders.example.com"}, NeverAdvises: list{"delete"}},

	{Name: "failed-plan-superseded", Build: func(c *fixture.Cluster) {
		op := c.Install("team-a", "alder")
		c.FailPlan(op.Subscription, "0.9.0", "InstallComponentFailed", "long ago")
		op.Subscription.Status.CurrentCSV, op.Subscription.Status.InstallPlanRef.Name = op.CSV.Name, op.Plan.Name
	}, State: "Healthy", Silent: reasons{"InstallPlanFailed"}},

	{Name: "skip-range-upgrade", Build: func(c *fixture.Cluster) {
		next := c.Upgrade(c.Install("team-a", "alder"), minute)
		next.Spec.Replaces, next.Annotations["olm.skipRange"] = "alder.v1.0.5", ">=0.9.0 <1.1.0"
	}, State: "Progressing", Silent: reasons{"OrphanedCSV", "ResolutionStale", "ResolutionFailed"}},

	{Name: "subscription-without-status", Build: func(c *fixture.Cluster) {
		c.Install("team-a", "alder").Subscription.Status = olmv1alpha1.SubscriptionStatus{LastUpdated: c.Ago(0)}
	}, State: "Degraded", Causes: list{"Error OrphanedCSV ClusterServiceVersion/team-a/alder.v1.0.0"}, Affects: list{"Subscription/team-a/alder"}, Silent: reasons{"InstallStalled"}},

	{Name: "olm-never-resolves", Build: func(c *fixture.Cluster) {
		c.Subscribe("team-a", "alder", hour)
		c.Subscribe("team-a", "birch", 20*minute)
	}, State: "Degraded", Causes: list{"Error InstallStalled Subscription/team-a/alder"}, Affects: list{"Subscription/team-a/birch"}},

	{Name: "olm-never-finishes-a-plan", Build: func(c *fixture.Cluster) {
		c.AddPlan(c.Install("team-a", "alder").Subscription, "1.1.0", "Installing", hour)
	}, State: "Degraded", Causes: list{"Error InstallStalled Subscription/team-a/alder"}, Says: list{"install-alder-v1-1-0"}, Silent: reasons{"CSVMissing"}},

	{Name: "just-subscribed", Build: func(c *fixture.Cluster) { c.Subscribe("team-a", "alder", minute) },
		State: "Progressing", Never: reasons{"InstallStalled"}},

	{Name: "successor-deleted", Build: func(c *fixture.Cluster) { c.Remove(c.Upgrade(c.Install("team-a", "alder"), hour)) },
		State: "Degraded", Causes: list{"Error CSVMissing Subscription/team-a/alder"},
		Includes: list{"Error OrphanedCSV ClusterServiceVersion/team-a/alder.v1.0.0"}, NeverAdvises: list{"delete"}},

	{Name: "unready-predecessor", Build: func(c *fixture.Cluster) {
		op := c.Install("team-a", "alder")
		c.Upgrade(op, hour)
		c.Phase(op.CSV, "Installing", "InstallWaiting", hour, "installing: waiting for deployment alder-controller to become ready")
	}, State: "Degraded", Causes: list{"Error CSVNotReady ClusterServiceVersion/team-a/alder.v1.0.0"},
		Includes: list{"Error CSVNotReady ClusterServiceVersion/team-a/alder.v1.1.0"}, NeverAdvises: list{"delete"}},

	{Name: "operator-pod-restarts", Build: func(c *fixture.Cluster) {
		c.Phase(c.Install("team-a", "alder").CSV, "Failed", "ComponentUnhealthy", minute, "installing: waiting for deployment alder-controller to become ready")
	}, State: "Progressing", Never: reasons{"CSVNotReady"}},

	{Name: "dead-catalog-forty-victims", Build: func(c *fixture.Cluster) {
		c.AddCatalog(fixture.Marketplace, "dead", "TRANSIENT_FAILURE", minute)
		for i := range 40 {
			c.Install(fmt.Sprint("team-", i), "alder")
		}
		c.SubscriptionsSay("team-0", "ResolutionFailed", "error using catalog dead (in namespace openshift-marketplace): rpc error: code = Unavailable")
	}, Story: "lastConnect has just moved, but the resolver shows that this is no restart.", State: "Degraded",
		Causes: list{"Error CatalogUnavailable CatalogSource/openshift-marketplace/dead"}, Says: list{"blocking 40 Subscriptions"}, Silent: reasons{"CatalogMissing"}},

	{Name: "catalog-restarts", Build: func(c *fixture.Cluster) {
		c.Install("team-a", "alder")
		c.AddCatalog(fixture.Marketplace, "restarting", "CONNECTING", minute)
	}, State: "Progressing", Never: reasons{"CatalogUnavailable"}},

	{Name: "dead-catalog-out-of-sight", Build: func(c *fixture.Cluster) {
		c.AddCatalog(fixture.Marketplace, "dead", "TRANSIENT_FAILURE", hour)
		c.AddCatalog("team-a", "own", "READY", hour)
		c.AddGroup("team-a", "own").Annotations = map[string]string{"olm.operatorframework.io/exclude-global-namespace-resolution": "true"}
		spec := c.Install("team-a", "alder").Subscription.Spec
		spec.CatalogSource, spec.CatalogSourceNamespace = "own", "team-a"
	}, State: "Healthy", Causes: list{"Warning CatalogUnavailable CatalogSource/openshift-marketplace/dead"}},

	{Name: "ghost-beside-dead-catalog", Build: func(c *fixture.Cluster) {
		c.Ghost("team-a", "alder", hour)
		c.AddCatalog("team-b", "dead", "TRANSIENT_FAILURE", hour)
	}, State: "Degraded", Causes: list{"Error GhostCSV ClusterServiceVersion/team-a/alder.v1.0.0", "Warning CatalogUnavailable CatalogSource/team-b/dead"},
		Says: list{"first fix 1 dead CatalogSource"}},

	{Name: "orphan-and-an-older-starting-csv", Build: func(c *fixture.Cluster) {
		c.Orphan("team-a", "alder")
		c.Subscribe("team-a", "alder", hour).Spec.StartingCSV = "alder.v0.9.0"
	}, State: "Degraded", Causes: list{"Error OrphanedCSV ClusterServiceVersion/team-a/alder.v1.0.0"}, Says: list{"Drop startingCSV"}, NeverAdvises: list{"delete csv"}},

	{Name: "unpack-failed-beside-a-finished-job", Build: func(c *fixture.Cluster) {
		c.Subscribe("team-a", "alder", hour)
		c.SubscriptionsSay("team-a", "BundleUnpackFailed", unpackFailure)
		c.AddYAML(`{apiVersion: batch/v1, kind: Job, metadata: {namespace: openshift-marketplace, name: tidy}, status: {conditions: [{type: Complete, status: "True"}]}}`)
	}, State: "Degraded", Causes: list{"Error BundleUnpackFailed Namespace/team-a"}, NeverAdvises: list{"job/tidy"}},

	{Name: "orphan-beside-dead-catalog", Build: func(c *fixture.Cluster) {
		c.Orphan("team-a", "alder").Spec.WebhookDefinitions = []olmv1alpha1.WebhookDescription{{Type: olmv1alpha1.ConversionWebhook}}
		c.Subscribe("team-a", "alder", hour)
		c.AddCatalog(fixture.Marketplace, "dead", "TRANSIENT_FAILURE", hour)
	}, State: "Degraded", Causes: list{"Error CatalogUnavailable CatalogSource/openshift-marketplace/dead", "Error OrphanedCSV ClusterServiceVersion/team-a/alder.v1.0.0"},
		Says: list{"First fix CatalogUnavailable", "conversion webhook"}},

	{Name: "catalog-answers-with-an-error", Build: func(c *fixture.Cluster) {
		c.Install("team-a", "alder")
		c.SubscriptionsSay("team-a", "ResolutionFailed", "error using catalogsource openshift-marketplace/main: code = ResourceExhausted desc = message larger than max")
	}, State: "Degraded", Causes: list{"Error ResolutionFailed Namespace/team-a"}, Says: list{"ResourceExhausted"}, Silent: reasons{"ResolutionStale"}},

	{Name: "unknown-resolver-text", Build: func(c *fixture.Cluster) {
		c.Install("team-a", "alder")
		c.Install("team-a", "birch")
		c.SubscriptionsSay("team-a", "ResolutionFailed", `no channel heads (entries not replaced by another entry) found in channel "stable" of package "alder"`)
	}, State: "Degraded", Causes: list{"Error ResolutionFailed Namespace/team-a"}, Says: list{"no channel heads"}},

	{Name: "one-package-in-two-namespaces", Build: func(c *fixture.Cluster) {
		c.Install("team-a", "alder")
		c.Install("team-b", "alder")
		c.AddGroup("idle", "one")
		c.AddGroup("idle", "two")
	}, State: "Healthy", Silent: reasons{"DuplicateSubscription", "OperatorGroupInvalid"}},

	{Name: "behind-channel", Build: func(c *fixture.Cluster) {
		c.Install("team-a", "alder")
		c.Offer("team-a", "alder", "stable", "1.7.0")
	}, State: "Healthy", Causes: list{"Warning BehindChannel Subscription/team-a/alder"}, Says: list{"channel stable has alder.v1.7.0"}},

	{Name: "behind-channel-awaiting-approval", Build: func(c *fixture.Cluster) {
		sub := c.Install("team-a", "alder").Subscription
		sub.Spec.InstallPlanApproval = olmv1alpha1.ApprovalManual
		c.AddPlan(sub, "1.1.0", "RequiresApproval", hour)
		c.Offer("team-a", "alder", "stable", "1.7.0")
	}, State: "Healthy", Silent: reasons{"BehindChannel"}},

	{Name: "extensions-failing", Build: func(c *fixture.Cluster) {
		c.AddV1(snapshot.ClusterCatalogs.Input, "mirror", c.Condition("Progressing", "True", "Retrying", hour, "manifest unknown"))
		c.AddV1(snapshot.ClusterExtensions.Input, "alder", c.Condition("Installed", "True", "Succeeded", hour, ""),
			c.Condition("Progressing", "True", "Retrying", hour, `error getting package "alder" from catalog "mirror"`))
		c.AddV1(snapshot.ClusterExtensions.Input, "birch", c.Condition("Progressing", "False", "Blocked", 0, "unsupported bundle"))
	}, State: "Degraded", Causes: list{"Error ExtensionFailing ClusterCatalog/mirror", "Error ExtensionFailing ClusterExtension/birch"},
		Includes: list{"Error ExtensionFailing ClusterExtension/alder"}},

	{Name: "extensions-at-rest", Build: func(c *fixture.Cluster) {
		c.AddV1(snapshot.ClusterCatalogs.Input, "disabled", c.Condition("Serving", "False", "UserSpecifiedUnavailable", hour, ""), c.Condition("Progressing", "True", "Retrying", hour, ""))
		c.AddV1(snapshot.ClusterExtensions.Input, "alder", c.Condition("Progressing", "True", "Succeeded", hour, ""), c.Condition("Deprecated", "True", "Deprecated", hour, "use birch"))
	}, State: "Healthy", Includes: list{"Info Deprecated ClusterExtension/alder"}, Silent: reasons{"ExtensionFailing"}},
}
