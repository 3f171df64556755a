package preflight

import (
	"fmt"
	"slices"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var listUpdates = remedy.Inspect("Choose among the updates that the cluster offers", remedy.OC("adm", "upgrade", "--include-not-recommended"))

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonTargetNotAllowed,
	List:   check.NextUpdateBlocked,
	Noun:   text.Noun{One: "target that is not allowed", Many: "targets that are not allowed"},
	Doc: check.Doc{
		On:       "ClusterVersion",
		Severity: "Error, in a preflight only",
		Means:    "The target version skips a minor release or goes back further than to the previous patch release.",
		Fix:      "Update one minor release at a time.",
	},
	Needs: snapshot.SetOf(snapshot.ClusterVersions),
	Run: check.OnClusterVersion(func(pass *check.Pass, cv *snapshot.ClusterVersion) *finding {
		if why := refusal(nextUpdateOf(pass), cv); why != "" {
			return &finding{Message: why, Remedy: steps{listUpdates}}
		}
		return nil
	}),
})

// refusal says why the cluster-version operator would not go to the target, or "".
func refusal(n nextUpdate, cv *snapshot.ClusterVersion) string {
	switch {
	case n.target == nil || n.current == nil:
	case n.target.LT(*n.current) && (!n.patch() || previousVersion(cv) != n.target.String()):
		return fmt.Sprintf("The cluster is at %s and cannot go back to %s.", n.current, n.target)
	case update.MinorOf(*n.current).Skips(update.MinorOf(*n.target)):
		return fmt.Sprintf("The cluster is at %s and cannot skip a minor release to %s. It has to go through %s first.", n.current, n.target, update.MinorOf(*n.current).Step())
	}
	return ""
}

// previousVersion is the only one that a cluster may roll back to, and only within its minor release.
func previousVersion(cv *snapshot.ClusterVersion) string {
	for _, entry := range cv.History {
		if entry.Release != cv.Desired {
			return entry.Version
		}
	}
	return ""
}

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonTargetNotRecommended,
	List:   check.NextUpdateBlocked,
	Noun:   text.Noun{One: "target that is not recommended", Many: "targets that are not recommended"},
	Doc: check.Doc{
		On:       "ClusterVersion",
		Severity: "Warning for a known risk, Info if the update graph lacks the target; in a preflight only",
		Means:    "The update graph has a known risk for the target that may apply to this cluster, or does not offer the target at all.",
		Fix:      "Read the risk, and accept it or choose another version. A minor update needs that minor's channel.",
	},
	Needs: snapshot.SetOf(snapshot.ClusterVersions),
	Run:   check.OnClusterVersion(judgeRecommendation),
})

func judgeRecommendation(pass *check.Pass, cv *snapshot.ClusterVersion) *finding {
	n := nextUpdateOf(pass)
	if n.target == nil || refusal(n, cv) != "" {
		return nil
	}
	target := n.target.String()
	if slices.Contains(cv.Recommended, target) {
		return nil
	}
	f := &finding{Severity: v1alpha1.SeverityInfo, Remedy: steps{listUpdates}}
	switch i := slices.IndexFunc(cv.Risky, func(u snapshot.RiskyUpdate) bool { return u.Version == target }); {
	case i >= 0:
		f.Severity, f.Message = v1alpha1.SeverityWarning, text.Because("The update to "+target+" has a known risk", cv.Risky[i].Message)
	case cv.RetrievedUpdates.False():
		f.Message = "The cluster has no update graph, so it cannot tell whether " + target + " is recommended."
	default:
		f.Message = "The update graph of the cluster's channel does not offer " + target + " from " + cv.Desired.Version + "."
	}
	return f
}
