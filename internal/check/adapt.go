package check

import (
	"regexp"
	"slices"
	"strings"

	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// An adapter fits every check's remedies to the cluster and the reader, so that no check has to remember to.
type adapter struct {
	snapshot *snapshot.Snapshot
	hosted   bool
}

func (a adapter) adapt(steps []remedy.Step) []remedy.Step {
	steps = slices.Clone(steps)
	for i := range steps {
		a.warnOfManager(&steps[i])
		a.leaveToManagementCluster(&steps[i])
		a.markAdministrators(&steps[i])
		a.pointToFiles(&steps[i])
	}
	return steps
}

// warnOfManager names whatever would undo a change.
func (a adapter) warnOfManager(step *remedy.Step) {
	for _, target := range step.Targets() {
		if manager := a.snapshot.ManagerOf(target); manager != "" && step.Kind == remedy.KindChange {
			step.Text += ". " + target.Kind + " " + target.Name + " is managed by " + manager + ": make the change there, or it may be undone"
			return
		}
	}
}

// offCluster matches the commands that cannot work on a hosted cluster: those on what runs on the management
// cluster, and edits of the ClusterVersion, which are undone.
var offCluster = regexp.MustCompile(`-n openshift-(cluster-version|etcd|kube-(apiserver|controller-manager|scheduler)|apiserver|oauth-apiserver|authentication|` +
	`controller-manager|route-controller-manager|machine-[a-z-]+|operator-lifecycle-manager|cloud-c[a-z-]+|cluster-(storage|node-tuning|machine)[a-z-]*|(dns|ingress|network|config)-operator)(-operator)?\b` +
	`|deployment/cluster-image-registry-operator|oc adm upgrade --|oc (patch|edit) clusterversion`)

func (a adapter) leaveToManagementCluster(step *remedy.Step) {
	if a.hosted && slices.ContainsFunc(step.Commands, func(c remedy.Command) bool {
		// An IngressController is in its operator's namespace, and in this cluster.
		return offCluster.MatchString(c.String()) && !strings.Contains(c.String(), "ingresscontroller")
	}) {
		step.Text, step.Commands = step.Text+". On a hosted cluster that is done on the management cluster, in the HostedCluster or its control plane's namespace", nil
	}
}

// markAdministrators tells a reader with rights in one namespace which steps to pass on.
func (a adapter) markAdministrators(step *remedy.Step) {
	if own := a.snapshot.RightsOnlyIn; own != "" && slices.ContainsFunc(step.Commands, func(c remedy.Command) bool { return !strings.Contains(c.String()+" ", " -n "+own+" ") }) {
		step.Text += " (needs a cluster administrator)"
	}
}
