package explain

import (
	"slices"
	"strings"

	"upgradehealth.io/upgradehealth/internal/model/workload"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

var platformSCCs = []string{
	"anyuid", "hostaccess", "hostmount-anyuid", "hostnetwork", "nonroot", "privileged", "restricted", "node-exporter",
	"machine-api-termination-handler", "insights-runtime-extractor-scc", "nested-container",
}

// foreignSCC is for a pod of the platform that fails under another product's SCC. The platform's accounts may use any
// SCC, so admission gives them whichever has the highest priority or is the strictest.
func (f failure) foreignSCC() (string, steps) {
	owner := f.owner.Object.Kind
	if f.Pod == nil || f.Pod.Trouble == nil || owner != snapshot.ClusterOperators.Kind && owner != snapshot.ClusterVersions.Kind ||
		!slices.Contains([]workload.Problem{workload.Crash, workload.Probe, workload.NotReady}, f.Problem) {
		return "", nil
	}
	scc := f.Pod.Trouble.SCC
	if base, _, _ := strings.Cut(scc, "-v"); scc == "" || slices.Contains(platformSCCs, base) {
		return "", nil
	}
	return " The pod was admitted under SCC " + scc + ", which is not one of the platform's, and can force a read-only root file system or another user on it.", steps{
		remedy.Inspect("See what that SCC imposes", remedy.OC("get", "scc/"+scc, "-o", "yaml")),
		remedy.Change("If that is what breaks it, have its owner remove the priority of SCC "+scc+" and set readOnlyRootFilesystem to false in it, and then delete the pod",
			"that product's own pods are held to less"),
	}
}
