package platform

import (
	"slices"
	"time"

	"github.com/blang/semver/v4"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/model/workload"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonUpdateStalled,
	List:   check.PlatformFailing,
	Noun:   text.Regular("stalled update"),
	Doc: check.Doc{
		On: "ClusterVersion",
		Severity: "Error after 10 minutes (`gracePeriods.unavailable`) for a request or a dead cluster-version operator, after 30 (`gracePeriods.update`) " +
			"for an update that does not go on, and after 4 hours for a first install; not listed before",
		Means: "The update does not move, and no other finding says why: it was requested and never answered, every operator is done and it " +
			"never completes, it waits on an operator whose fault is ignored, or the cluster-version operator is gone, which shows only in its Lease.",
		Fix: "See that the cluster-version operator runs, and read its log.",
	},
	Needs:             snapshot.SetOf(snapshot.ClusterVersions),
	Uses:              update.Inputs | snapshot.SetOf(snapshot.Leases),
	SkipsIfUnreadable: snapshot.SetOf(snapshot.ClusterOperators),
	Run:               check.OnClusterVersion(judgeStall),
})

// leaseLife is longer than any restart of the cluster-version operator, and than one turn of a healthy update.
const leaseLife = 10 * time.Minute

func judgeStall(pass *check.Pass, cv *snapshot.ClusterVersion) *finding {
	p := pass.Update()
	unanswered := p.Requested != "" && !cv.ReleaseAccepted.False() && !cv.Invalid.True()
	if !unanswered && p.Stage == update.AtRest {
		return nil
	}
	own := check.Lead{Where: workload.Search{Workloads: []v1alpha1.ObjectReference{cvo}}}
	f := &finding{
		Remedy: steps{remedy.Inspect("See that the cluster-version operator runs. What it waits for is only in its log", remedy.OC("get", "deployments,pods", "-n", cvo.Namespace), readCVOLog())},
		Leads:  []check.Lead{own}, Residual: true, Unwaivable: true, Timing: timing{Grace: check.GraceUpdate, Quiet: true},
	}
	last, _ := p.LastProgress()
	switch renewed := leaseAbandoned(pass, snapshot.Latest(last, cv.RequestedAt)); {
	case !renewed.IsZero():
		f.Message = "The cluster-version operator is not running: it has stopped renewing its Lease, so nothing carries the update out, and ClusterVersion's status is frozen."
		f.Grace, f.Since, f.Episode, f.Residual, f.Blocks = check.GraceUnavailable, renewed, "gone", false, goals{check.AppliesRelease}
	case unanswered:
		f.Message = "The update to " + p.Requested + " was requested, but the cluster-version operator has neither accepted nor refused it."
		f.Grace, f.Since, f.Episode = check.GraceUnavailable, cv.RequestedAt, "request for "+p.Requested
		f.Leads = append(f.Leads, check.Lead{Where: downloadPods})
	case p.Stage == update.Installing && !p.Started.IsZero():
		f.Message, f.Grace, f.Since = "The install of "+p.To+" has never completed.", check.GraceHours, p.Started
		f.WaitsOn = append(operatorHealth(p.Updated, p.Updating), check.AppliesRelease)
	case len(p.Turn.HeldBy) > 0:
		f.Message, f.Episode = "The update to "+p.To+" cannot go on until "+text.List(p.Turn.HeldBy)+" is available and not degraded.", "held"
		f.Remedy, f.WaitsOn, f.Leads = steps{remedy.Change("Fix that operator: the update waits for it even if its finding is ignored", "none")}, operatorHealth(p.Updated), nil
		f.Since = unhealthySince(p.Updated)
	case p.Stage == update.Updating && len(p.Updating) == 0:
		neverCompletes(pass, cv, f)
	default:
		return nil
	}
	return f
}

// leaseAbandoned returns when the cluster-version operator last renewed its Lease, if that is long ago. It asks only
// once the update has been quiet for as long.
func leaseAbandoned(pass *check.Pass, quietSince time.Time) time.Time {
	if pass.OlderThan(quietSince, leaseLife) {
		if lease := snapshot.Leases.Get(pass, update.CVONamespace, "version"); lease != nil && pass.OlderThan(lease.Renewed, leaseLife/2) {
			return lease.Renewed
		}
	}
	return time.Time{}
}

func neverCompletes(pass *check.Pass, cv *snapshot.ClusterVersion, f *finding) {
	p := pass.Update()
	f.Message, f.Episode = "Every operator is at "+p.To+", but the update has never completed.", "completion of "+p.To
	f.Estimate, _ = p.LastProgress()
	if len(p.Updated) == 0 || p.ImageOnly {
		// Nothing shows how far it is, so only its whole length can be too long.
		f.Message, f.Grace, f.Since = "The update to "+p.To+" has never completed.", check.GraceHours, p.Started
	}
	f.WaitsOn = append(operatorHealth(p.Updated), check.AppliesRelease, check.Reason(v1alpha1.ReasonClusterVersionFailing.On(cv.Ref())))
	for _, pool := range p.Pools {
		if pool.Required {
			f.WaitsOn = append(f.WaitsOn, check.Updates(pool.Ref()))
		}
	}
	to, errTo := semver.ParseTolerant(p.To)
	abandoned, errAbandoned := semver.ParseTolerant(p.Abandoned)
	if errTo == nil && errAbandoned == nil && update.MinorOf(to).Before(update.MinorOf(abandoned)) {
		f.Message += " It was rolled back from " + p.Abandoned + ", which is not supported: the older release may be unable to write what the newer one left in ClusterVersion's status."
		f.Remedy = append(f.Remedy, remedy.Change("If the log shows that its status is refused, remove the values that it names from ClusterVersion's status", "a wrong edit misleads the cluster-version operator",
			remedy.On("edit", cv.Ref(), "--subresource=status")))
	}
}

func operatorHealth(operators ...[]*snapshot.ClusterOperator) (list goals) {
	for _, co := range slices.Concat(operators...) {
		if !co.Healthy() {
			list = append(list, check.Works(co.Ref()))
		}
	}
	return list
}

func unhealthySince(operators []*snapshot.ClusterOperator) (since time.Time) {
	for _, co := range operators {
		if !co.Available.True() {
			since = snapshot.Earliest(since, co.Available.Since)
		}
		if !co.Degraded.False() {
			since = snapshot.Earliest(since, co.Degraded.Since)
		}
	}
	return since
}
