package platform

import (
	"strings"
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var nodeNotReady = &check.Check{
	Reason:    v1alpha1.ReasonNodeNotReady,
	Condition: v1alpha1.ConditionPlatformFailing,
	Noun:      text.Noun{One: "node that is not ready", Many: "nodes that are not ready"},
	Doc: check.Doc{
		On:       "Node",
		Severity: "Error after unavailable; after update for a node that reboots for one",
		Means: "A node is not Ready. It uses up a place in its pool's maxUnavailable, and operators with pods on it fail. " +
			"A node that joins or leaves the cluster is left alone for the update grace period.",
		Mend: "Look at the machine's console, its kubelet, and certificate requests that wait for approval.",
	},
	Needs: kinds{snapshot.KindNode},
	Run:   func(pass *check.Pass) []finding { return check.Each(pass.Nodes, judgeNodeReadiness) },
}

func judgeNodeReadiness(node *snapshot.Node) *finding {
	if node.Ready.True() {
		return nil
	}
	f := &finding{
		Object: node.Ref(),
		Remedy: steps{
			remedy.Look("Read its conditions, and look for a certificate request of its kubelet that waits for approval",
				remedy.On("describe", node.Ref()), remedy.OC("get", "certificatesigningrequests")),
			remedy.Look("Read its kubelet's log; if the node does not answer, look at the machine's console",
				remedy.OC("adm", "node-logs", "node/"+node.Name, "-u", "kubelet", "--tail=200")),
		},
		Timing: timing{Grace: check.GraceUnavailable, Since: snapshot.Latest(node.Ready.Since, node.Created), ExcusedSince: node.Created},
	}
	claim := "Not ready"
	switch {
	case node.Leaving:
		claim, f.ExcusedSince = "Being removed from the cluster, but still there and not ready", snapshot.Latest(node.LeavingSince, f.Since)
	case node.Updating() && !node.Draining:
		claim, f.Grace = "Not back from its reboot for the update", check.GraceUpdate
		if node.CurrentConfig != "" {
			f.ExcusedSince = time.Time{} // It has joined.
		}
	}
	f.Message = text.Because(claim, anonymous(node, node.Ready.Message))
	if node.ControlPlane() {
		f.Remedy = append(f.Remedy, remedy.Advice("It is a control-plane node: restart or drain no other one until it is back, or etcd can lose its quorum"))
	}
	return f
}

var nodeDegraded = &check.Check{
	Reason:    v1alpha1.ReasonNodeDegraded,
	Condition: v1alpha1.ConditionPlatformFailing,
	Noun:      text.Regular("degraded node"),
	Doc: check.Doc{
		On:       "Node",
		Severity: "Error",
		Means: "The machine-config daemon cannot bring the node to its configuration: the drain failed, a file was changed by " +
			"hand, or an image cannot be pulled. Its pool does not finish.",
		Mend: "For a drain, mend the budget that it is linked to. Otherwise read the daemon's log on that node.",
	},
	Needs: kinds{snapshot.KindNode},
	Run: func(pass *check.Pass) []finding {
		return check.Each(pass.Nodes, func(node *snapshot.Node) *finding { return judgeNodeConfig(pass, node) })
	},
}

func judgeNodeConfig(pass *check.Pass, node *snapshot.Node) *finding {
	if node.Fault == "" {
		return nil
	}
	onNode := "--field-selector=spec.nodeName=" + node.Name
	f := &finding{
		Object:  node.Ref(),
		Message: text.Because("The machine-config daemon reports "+node.Fault, anonymous(node, node.FaultReason)),
		Remedy: steps{remedy.Look("Read the daemon's log on that node, and mend what it names",
			remedy.OC("logs", "-n", machineConfigNamespace, "-c", "machine-config-daemon", "--tail=200")+
				` "$(`+remedy.OC("get", "pods", "-n", machineConfigNamespace, "-l", "k8s-app=machine-config-daemon", onNode, "-o", "name")+`)"`)},
	}
	if node.DrainFailed() {
		f.Remedy = steps{remedy.Look("See which pods are still on it, which budgets allow no disruption, and which eviction is refused",
			remedy.OC("get", "pods", "-A", onNode), remedy.OC("get", snapshot.KindBudget.FullResource(), "-A"), readControllerLog())}
		if blocker, ok := pass.Blocker(node.Ref()); ok && blocker.Reason == v1alpha1.ReasonDrainBlocked {
			f.Causes = causes{blocker}
		}
	}
	return f
}

// anonymous takes a node's name out of a message about it, so that nodes that fail alike read alike.
func anonymous(node *snapshot.Node, message string) string {
	if !text.Mentions(message, node.Name) {
		return message
	}
	return strings.ReplaceAll(message, node.Name, "<node>")
}
