// Package platform holds the checks of the cluster update, the one under way and the next.
package platform

import (
	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// All lists the checks, from causes to symptoms: budget, node, pool, operator, ClusterVersion.
var All = []*check.Check{
	releaseNotAccepted,
	nodeNotReady, drainBlocked, nodeDegraded,
	poolDegraded, poolStuck, poolPaused,
	operatorUnavailable, operatorDegraded, operatorStuck,
	clusterVersionFailing, updatesNotRetrieved,
	targetNotAllowed, maxOpenShiftVersion, notUpgradeable, budgetExhausted, targetNotRecommended,
}

type (
	finding = check.Finding
	timing  = check.Timing
	kinds   = []*snapshot.Kind
	causes  = []v1alpha1.FindingReference
	steps   = []remedy.Step
)

const machineConfigNamespace = "openshift-machine-config-operator"

var nodeNoun = text.Regular("node")

// onClusterVersion makes a check's Run from what it finds, if anything, about the ClusterVersion.
func onClusterVersion(judge func(*check.Pass, *snapshot.ClusterVersion) *finding) func(*check.Pass) []finding {
	return func(pass *check.Pass) []finding {
		if pass.ClusterVersion == nil {
			return nil
		}
		f := judge(pass, pass.ClusterVersion)
		if f == nil {
			return nil
		}
		f.Object = pass.ClusterVersion.Ref()
		return []finding{*f}
	}
}

// nodeFaults names the findings that a node could have.
func nodeFaults(node *snapshot.Node) causes {
	return causes{v1alpha1.ReasonNodeNotReady.On(node.Ref()), v1alpha1.ReasonNodeDegraded.On(node.Ref())}
}

func readControllerLog() remedy.Command {
	return remedy.OC("logs", "deployment/machine-config-controller", "-n", machineConfigNamespace, "-c", "machine-config-controller", "--tail=200")
}
