package olm_test

import (
	"testing"
	"time"

	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/parse/resolver"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/test/fixture"
)

const team, oldCSV, newCSV = "team-a", "widget.v1.0.0", "widget.v1.1.0"

type change func(*fixture.Cluster, *fixture.Operator)

// relate installs the operator widget, changes the cluster, and returns the model with widget's namespace.
func relate(edit change) (*olm.Cluster, *olm.Namespace) {
	c := fixture.New(time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC))
	edit(c, c.Install(team, "widget"))
	cluster := olm.NewCluster(c.Snapshot().View(c.Now))
	return cluster, cluster.Namespaces[0]
}

func unchanged(*fixture.Cluster, *fixture.Operator) {}

func TestCSVIsOrphanedOnlyWithNoSubscriptionAndNoReplacement(t *testing.T) {
	skipping := func(pkg, skipRange string, succeeded bool) change {
		return func(c *fixture.Cluster, op *fixture.Operator) {
			c.Remove(op.Subscription)
			next := c.AddCSV(team, pkg, "1.1.0", time.Minute)
			next.Annotations["olm.skipRange"] = skipRange
			if succeeded {
				c.Succeed(next, time.Minute)
			}
		}
	}
	for _, tc := range []struct {
		name               string
		edit               change
		replaced, orphaned bool
	}{
		{"subscribed", unchanged, false, false},
		{"Subscription deleted", func(c *fixture.Cluster, op *fixture.Operator) { c.Remove(op.Subscription) }, false, true},
		{"being replaced", func(c *fixture.Cluster, op *fixture.Operator) { c.Upgrade(op, time.Minute) }, true, false},
		{"successor is being deleted", func(c *fixture.Cluster, op *fixture.Operator) {
			c.Upgrade(op, time.Minute).DeletionTimestamp = new(c.Ago(0))
		}, false, true},
		{"replaces itself", func(_ *fixture.Cluster, op *fixture.Operator) { op.CSV.Spec.Replaces = oldCSV }, false, false},
		{"in a skip range", skipping("widget", "<1.1.0", false), true, false},
		{"outside a skip range", skipping("widget", ">1.0.0 <1.1.0", false), false, true},
		{"in the skip range of another package", skipping("gadget", "<1.1.0", false), false, true},
		{"in a skip range while both run", skipping("widget", "<1.1.0", true), false, true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			_, ns := relate(tc.edit)
			if got := ns.Successor(ns.CSV(oldCSV)) != nil; got != tc.replaced {
				t.Errorf("it has a successor: %v", got)
			}
			if got := ns.Orphaned(ns.CSV(oldCSV)); got != tc.orphaned {
				t.Errorf("Orphaned is %v", got)
			}
		})
	}
}

func TestReplacementOfACSVThatIsGone(t *testing.T) {
	_, ns := relate(func(c *fixture.Cluster, op *fixture.Operator) {
		c.Upgrade(op, time.Hour)
		c.Remove(op.CSV)
	})
	for name, want := range map[string]*snapshot.CSV{oldCSV: ns.CSV(newCSV), "widget.v0.9.0": ns.CSV(newCSV), "widget.v2.0.0": nil, "gadget.v1.0.0": nil, newCSV: nil} {
		if got := ns.ReplacementOf(name); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestPlanIsOpenUntilSomethingSupersedesIt(t *testing.T) {
	for _, tc := range []struct {
		name string
		then change
		open bool
	}{
		{"waits for approval", unchanged, true},
		{"nothing references it", func(_ *fixture.Cluster, op *fixture.Operator) { op.Subscription.Status.InstallPlanRef = nil }, false},
		{"its CSV exists", func(c *fixture.Cluster, _ *fixture.Operator) { c.AddCSV(team, "widget", "1.1.0", 0) }, false},
		{"a later plan completed it", func(c *fixture.Cluster, op *fixture.Operator) {
			op.Plan.Spec.ClusterServiceVersionNames, op.Plan.CreationTimestamp = []string{newCSV}, c.Ago(0)
		}, false},
		{"an earlier plan listed its CSV", func(_ *fixture.Cluster, op *fixture.Operator) {
			op.Plan.Spec.ClusterServiceVersionNames = []string{newCSV}
		}, true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var name string
			_, ns := relate(func(c *fixture.Cluster, op *fixture.Operator) {
				name = c.AddPlan(op.Subscription, "1.1.0", "RequiresApproval", time.Hour).Name
				tc.then(c, op)
			})
			if got := ns.Superseded(ns.Plan(name)); got == tc.open {
				t.Errorf("Superseded is %v", got)
			}
			if got := ns.OpenPlan(ns.Subscription("widget")) != nil; got != tc.open {
				t.Errorf("it is open: %v", got)
			}
		})
	}
}

func TestSubscriptionToKeepIsTheInstalledThenTheManagedThenTheOlder(t *testing.T) {
	for _, tc := range []struct {
		name               string
		installed, managed bool
		want               string
	}{
		{"installed", true, true, "widget"},
		{"managed", false, true, "copy"},
		{"older", false, false, "widget"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			_, ns := relate(func(c *fixture.Cluster, op *fixture.Operator) {
				second := c.Subscribe(team, "widget", time.Minute)
				second.Name = "copy"
				if tc.managed {
					second.Labels = map[string]string{"argocd.argoproj.io/instance": "operators"}
				}
				if !tc.installed {
					op.Subscription.Status.InstalledCSV = ""
				}
			})
			if got := ns.Original("widget").Name; got != tc.want {
				t.Errorf("got %s, want %s", got, tc.want)
			}
		})
	}
}

func TestNamespaceSeesItsOwnCatalogsAndTheGlobalOnes(t *testing.T) {
	optOut := func(c *fixture.Cluster, _ *fixture.Operator) {
		for _, o := range c.Objects {
			if o.GetObjectKind().GroupVersionKind().Kind == "OperatorGroup" {
				o.SetAnnotations(map[string]string{"olm.operatorframework.io/exclude-global-namespace-resolution": "true"})
			}
		}
	}
	for _, tc := range []struct {
		name, namespace string
		edit            change
		want            bool
	}{
		{"own", team, unchanged, true},
		{"global", olm.OpenShiftCatalogs, unchanged, true},
		{"another team's", "team-b", unchanged, false},
		{"global after opting out", olm.OpenShiftCatalogs, optOut, false},
		{"own after opting out", team, optOut, true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			cluster, ns := relate(tc.edit)
			if got := cluster.Sees(ns, resolver.Catalog{Namespace: tc.namespace, Name: "any"}); got != tc.want {
				t.Errorf("Sees is %v", got)
			}
		})
	}
}

func TestCSVNameSplitsIntoStemAndVersion(t *testing.T) {
	for name, want := range map[string][2]string{
		"widget.v1.2.3": {"widget", "1.2.3"}, "k8s-widget.4.20.0-2026": {"k8s-widget", "4.20.0-2026"}, "packageserver": {"packageserver", ""},
	} {
		got := [2]string{olm.Stem(name), olm.VersionIn(name)}
		if got != want {
			t.Errorf("%s gave %q, want %q", name, got, want)
		}
	}
}
