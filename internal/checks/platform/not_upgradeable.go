package platform

import (
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver/v4"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var notUpgradeable = &check.Check{
	Reason:    v1alpha1.ReasonNotUpgradeable,
	Condition: v1alpha1.ConditionNextUpdateBlocked,
	Noun:      text.Noun{One: "component that is not upgradeable", Many: "components that are not upgradeable"},
	Doc: check.Doc{
		On:       "ClusterOperator, ClusterVersion",
		Severity: "Warning; Error in a preflight that it blocks; Info where it only says that an update is running",
		Means: "An operator says Upgradeable=False, or ClusterVersion does for a reason of its own: a missing administrator's " +
			"acknowledgement, overrides, or deletions in progress. That blocks minor updates only, except that before " +
			"4.22 overrides block patch updates too.",
		Mend: "Do what the message asks.",
	},
	Needs: kinds{snapshot.KindClusterOperator, snapshot.KindClusterVersion},
	Run: func(pass *check.Pass) []finding {
		return append(onClusterVersion(judgeOwnBlockers)(pass),
			check.Each(pass.ClusterOperators, func(co *snapshot.ClusterOperator) *finding { return judgeUpgradeable(pass, co) })...)
	},
}

var (
	updateRunning = regexp.MustCompile(`^(PoolUpdating|UpdateInProgress|UpgradeInProgress)$`)
	// relayed matches the parts of ClusterVersion's message that are headings or repeat an operator's.
	relayed   = regexp.MustCompile(`^(Cluster operator \S+ (should not|cannot) be upgraded|Multiple cluster operators|Cluster (should not|cannot) be upgraded)`)
	adminGate = regexp.MustCompile(`(?i)admin-?ack|acknowledg`)
	// overridesBlockPatchesBefore is the first release whose cluster-version operator lets a patch update pass them.
	overridesBlockPatchesBefore = update.MinorOf(semver.Version{Major: 4, Minor: 22})
)

func judgeUpgradeable(pass *check.Pass, co *snapshot.ClusterOperator) *finding {
	c := co.Upgradeable
	if !c.False() {
		return nil
	}
	if updateRunning.MatchString(c.Reason) {
		return judgeRunningUpdate(pass, co)
	}
	n := nextUpdateOf(pass)
	f := &finding{
		Object:   co.Ref(),
		Severity: n.severity(minorUpdates),
		Message:  text.Because("It says Upgradeable=False", c.Message) + n.verdict(),
		Remedy:   steps{remedy.Look("Read its Upgradeable condition in full, and do what it asks", remedy.On("describe", co.Ref()))},
		Timing:   timing{Since: c.Since},
	}
	for _, csv := range pass.CSVs {
		if len(csv.MaxOpenShiftVersions) > 0 && text.Mentions(c.Message, csv.Ref().Path()) {
			f.Causes = append(f.Causes, v1alpha1.ReasonMaxOpenShiftVersion.On(csv.Ref()))
		}
	}
	if co.Name == update.MachineConfig && c.Reason == "DegradedPool" {
		for _, pool := range pass.Pools {
			f.Causes = append(f.Causes, v1alpha1.ReasonPoolDegraded.On(pool.Ref()))
		}
	}
	return f
}

// judgeRunningUpdate is for an operator that only says that an update runs. machine-config also says so for as long
// as any node is cordoned, and that does not end by itself.
func judgeRunningUpdate(pass *check.Pass, co *snapshot.ClusterOperator) *finding {
	f := &finding{Object: co.Ref(), Severity: v1alpha1.SeverityInfo, Message: "No minor update can start while nodes are being updated.", Timing: timing{Since: co.Upgradeable.Since}}
	nodes := slices.DeleteFunc(slices.Clone(pass.Nodes), func(n *snapshot.Node) bool { return occupation(n) != cordoned })
	if len(nodes) > 0 && pass.Has(snapshot.KindPool) && !pass.Update().Busy() {
		n := nextUpdateOf(pass)
		f.Severity, f.Grace, f.Remedy = n.severity(minorUpdates), check.GraceUnavailable, steps{uncordon(nodes)}
		f.Message = "It says Upgradeable=False because of cordoned " + nodeNoun.Named(snapshot.Names(nodes)) + "." + n.verdict()
	}
	return f
}

func judgeOwnBlockers(pass *check.Pass, cv *snapshot.ClusterVersion) *finding {
	own, running := ownReasons(pass, cv)
	if len(own) == 0 && len(cv.Unmanaged) == 0 {
		if running {
			return &finding{Severity: v1alpha1.SeverityInfo, Message: "No minor update can start until this update is done."}
		}
		return nil
	}
	n := nextUpdateOf(pass)
	f := &finding{Severity: n.severity(minorUpdates)}
	var sentences []string
	if len(own) > 0 {
		sentences = append(sentences, text.Because("It says Upgradeable=False", strings.Join(own, "\n"))+n.verdict())
		f.Remedy = steps{remedy.Look("Read the whole message, and do what it asks", remedy.OC("adm", "upgrade"))}
	}
	if len(own) > 0 && (adminGate.MatchString(cv.Upgradeable.Reason+strings.Join(own, " ")) ||
		slices.ContainsFunc(cv.UpgradeableParts, func(c snapshot.Condition) bool { return adminGate.MatchString(c.Reason) })) {
		f.Remedy = append(f.Remedy, remedy.Look("See which acknowledgement is due. After the checks that it asks for, set its key to \"true\" in "+
			"ConfigMap admin-acks in openshift-config", remedy.OC("get", "configmap/admin-gates", "-n", "openshift-config-managed", "-o", "yaml")))
	}
	if len(cv.Unmanaged) > 0 {
		verdict := n.verdict()
		if n.current == nil || update.MinorOf(*n.current).Before(overridesBlockPatchesBefore) {
			f.Severity, verdict = n.severity(anyUpdate), " Before 4.22 that blocks every update, patch updates too."
		}
		sentences = append(sentences, "Its spec.overrides leaves "+text.ListUpTo(cv.Unmanaged, 10)+" unmanaged."+verdict)
		f.Remedy = append(f.Remedy, removeOverrides(cv))
	}
	f.Message = strings.Join(sentences, " ")
	return f
}

// ownReasons returns the parts of ClusterVersion's Upgradeable message that do not come from an operator or from
// overrides. From 4.23 on there are no sub-conditions, and operators' messages appear without their names.
func ownReasons(pass *check.Pass, cv *snapshot.ClusterVersion) (own []string, running bool) {
	for _, c := range append([]snapshot.Condition{cv.Upgradeable}, cv.UpgradeableParts...) {
		if !c.False() {
			continue
		}
		for part := range strings.SplitSeq(c.Message, "\n* ") {
			part = strings.TrimSpace(part)
			switch {
			case strings.HasPrefix(part, "An update is already in progress"):
				running = true
			case relayed.MatchString(part), len(cv.Unmanaged) > 0 && strings.Contains(part, "cluster version overrides"):
			case !slices.ContainsFunc(pass.ClusterOperators, func(co *snapshot.ClusterOperator) bool {
				return co.Upgradeable.False() && strings.Contains(co.Upgradeable.Message, part)
			}):
				own = append(own, part)
			}
		}
	}
	return text.Set(own), running
}
