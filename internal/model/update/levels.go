package update

import "upgradehealth.io/upgradehealth/internal/snapshot"

// MachineConfig is the operator that updates the nodes, last of all.
const MachineConfig = "machine-config"

const defaultLevel = 50

// runLevels cannot be read from the API. They come from the names of the release's manifests, and are the same from
// 4.14 to 4.22.
var runLevels = map[string]int{
	"config-operator": 10,
	"etcd":            20, "kube-apiserver": 20,
	"kube-controller-manager": 25, "kube-scheduler": 25,
	"cloud-controller-manager": 26,
	"cluster-api":              30, "control-plane-machine-set": 30, "machine-api": 30,
	"baremetal": 31,

	"authentication": 50, "cloud-credential": 50, "cluster-autoscaler": 50, "console": 50, "csi-snapshot-controller": 50,
	"image-registry": 50, "ingress": 50, "insights": 50, "kube-storage-version-migrator": 50, "machine-approver": 50,
	"marketplace": 50, "monitoring": 50, "node-tuning": 50, "openshift-apiserver": 50, "openshift-controller-manager": 50,
	"openshift-samples": 50, "operator-lifecycle-manager": 50, "operator-lifecycle-manager-catalog": 50,
	"operator-lifecycle-manager-packageserver": 50, "service-ca": 50, "storage": 50,

	"olm": 51,
	"dns": 70, "network": 70,
	MachineConfig: 80,
}

// Level returns an operator's run level, or 0 for one outside the release, such as aro: it has health but no turn.
func Level(co *snapshot.ClusterOperator) int {
	if level, ok := runLevels[co.Name]; ok {
		return level
	}
	if co.FromRelease {
		return defaultLevel
	}
	return 0
}
