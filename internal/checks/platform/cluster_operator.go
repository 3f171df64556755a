package platform

import (
	"regexp"
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var operatorUnavailable = &check.Check{
	Reason:    v1alpha1.ReasonClusterOperatorUnavailable,
	Condition: v1alpha1.ConditionClusterOperatorsFailing,
	Noun:      text.Regular("unavailable operator"),
	Doc: check.Doc{
		On:       "ClusterOperator",
		Severity: "Warning at once, Error after unavailable",
		Means: "The operator's Available condition is not True. An update does not get past its run level, and ClusterVersion " +
			"names only the first level that fails. An operator that is new in a release is judged once its turn comes.",
		Mend: "Mend the finding that it is linked to, often a node. Otherwise read its conditions and look at its pods.",
	},
	Needs: kinds{snapshot.KindClusterOperator},
	Run: func(pass *check.Pass) []finding {
		return check.Each(pass.ClusterOperators, func(co *snapshot.ClusterOperator) *finding {
			switch {
			case co.Available.True():
				return nil
			case co.Silent():
				return silentOperator(pass, co)
			case co.Available.False():
				return failingOperator(pass, co, "It is unavailable", co.Available, check.GraceUnavailable)
			}
			return failingOperator(pass, co, "It does not report being available", co.Available, check.GraceUnavailable)
		})
	},
}

var operatorDegraded = &check.Check{
	Reason:    v1alpha1.ReasonClusterOperatorDegraded,
	Condition: v1alpha1.ConditionClusterOperatorsFailing,
	Noun:      text.Regular("degraded operator"),
	Doc: check.Doc{
		On:       "ClusterOperator",
		Severity: "Warning at once, Error after degraded",
		Means: "The operator's Degraded condition is not False. An update does not get past its run level. Brief spells are " +
			"normal while control-plane nodes reboot.",
		Mend: "Mend the finding that it is linked to, often a node. Otherwise read its conditions and look at its pods.",
	},
	Needs: kinds{snapshot.KindClusterOperator},
	Run: func(pass *check.Pass) []finding {
		return check.Each(pass.ClusterOperators, func(co *snapshot.ClusterOperator) *finding {
			switch {
			case co.Degraded.False(), co.Silent():
				return nil
			case co.Degraded.True():
				return failingOperator(pass, co, "It is degraded", co.Degraded, check.GraceDegraded)
			}
			return failingOperator(pass, co, "It does not report whether it is degraded, which holds an update too", co.Degraded, check.GraceDegraded)
		})
	},
}

// silentOperator judges one that has no conditions. An update creates a new operator that way, long before its turn.
func silentOperator(pass *check.Pass, co *snapshot.ClusterOperator) *finding {
	progress := pass.Update()
	if slices.Contains(progress.Waiting, co) || pass.ClusterVersion == nil && pass.Input(snapshot.KindClusterVersion).State == v1alpha1.InputUnreadable {
		return nil
	}
	f := failingOperator(pass, co, "It has never reported its status", co.Available, check.GraceUnavailable)
	f.Since = co.Created
	if progress.Stage == update.Updating && slices.Contains(progress.Updating, co) {
		f.Clock = check.TurnClock
	}
	return f
}

var notReadyNode = regexp.MustCompile(`node "([a-z0-9][-a-z0-9.]*)" not ready`)

func failingOperator(pass *check.Pass, co *snapshot.ClusterOperator, claim string, c snapshot.Condition, grace check.Grace) *finding {
	f := &finding{
		Object:  co.Ref(),
		Message: text.Because(claim, c.Message),
		Remedy:  inspectOperator(co),
		Causes:  operatorCauses(pass, co, c.Message),
		Timing:  timing{Grace: grace, Since: c.Since, NotBefore: co.Created},
	}
	if m := notReadyNode.FindStringSubmatch(c.Message); m != nil {
		f.Remedy = slices.Insert(f.Remedy, 0, remedy.Look("Start with the node that it names", remedy.On("describe", snapshot.KindNode.Ref("", m[1]))))
		if pass.Has(snapshot.KindNode) && !slices.ContainsFunc(pass.Nodes, func(n *snapshot.Node) bool { return n.Name == m[1] }) {
			f.Message += " That node is not among the cluster's Nodes."
		}
	}
	if (co.Name == "console" || co.Name == "authentication") && pass.Found(v1alpha1.ReasonClusterOperatorUnavailable.On(snapshot.KindClusterOperator.Ref("", "ingress"))) {
		f.Remedy = append(f.Remedy, remedy.Advice("The ingress operator is unavailable too. This one is reached through a route, so look at ingress first"))
	}
	return f
}

// operatorCauses names the faults of the nodes and pools that an operator's message quotes.
func operatorCauses(pass *check.Pass, co *snapshot.ClusterOperator, message string) (list causes) {
	if co.Name == update.MachineConfig {
		for _, pool := range pass.Pools {
			if text.Mentions(message, pool.Name) {
				list = append(list, poolFaults(pool.Name)...)
			}
		}
	}
	for _, node := range pass.Nodes {
		if (!node.Ready.True() || node.Fault != "") && text.Mentions(message, node.Name) {
			list = append(list, nodeFaults(node)...)
		}
	}
	return list
}

func poolFaults(name string) causes {
	pool := snapshot.KindPool.Ref("", name)
	return causes{v1alpha1.ReasonPoolDegraded.On(pool), v1alpha1.ReasonPoolStuck.On(pool)}
}

func inspectOperator(co *snapshot.ClusterOperator) steps {
	commands := []remedy.Command{remedy.On("describe", co.Ref())}
	if co.Home != "" {
		commands = append(commands, remedy.OC("get", "pods", "-n", co.Home, "-o", "wide"))
	}
	return steps{
		remedy.Look("Read its conditions in full, and see that its pods run", commands...),
		remedy.Look("Collect its objects and logs into a local folder", remedy.OC("adm", "inspect", "clusteroperator/"+co.Name)),
	}
}
