package platform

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

var listUpdates = remedy.Look("Choose among the updates that the cluster offers", remedy.OC("adm", "upgrade", "--include-not-recommended"))

var targetNotAllowed = &check.Check{
	Reason:    v1alpha1.ReasonTargetNotAllowed,
	Condition: v1alpha1.ConditionNextUpdateBlocked,
	Noun:      text.Noun{One: "target that is not allowed", Many: "targets that are not allowed"},
	Doc: check.Doc{
		On:       "ClusterVersion",
		Severity: "Error, in a preflight only",
		Means:    "The target version skips a minor release or goes back.",
		Mend:     "Update one minor release at a time.",
	},
	Needs: kinds{snapshot.KindClusterVersion},
	Run: onClusterVersion(func(pass *check.Pass, _ *snapshot.ClusterVersion) *finding {
		n := nextUpdateOf(pass)
		if n.target == nil || n.current == nil {
			return nil
		}
		switch next := update.MinorOf(*n.current).Next(); {
		case n.target.LT(*n.current):
			return &finding{Message: fmt.Sprintf("The cluster is at %s and cannot go back to %s.", n.current, n.target), Remedy: steps{listUpdates}}
		case next.Before(update.MinorOf(*n.target)):
			return &finding{
				Message: fmt.Sprintf("The cluster is at %s and cannot skip a minor release to %s. It has to go through %s first.", n.current, n.target, next),
				Remedy:  steps{listUpdates},
			}
		}
		return nil
	}),
}

var targetNotRecommended = &check.Check{
	Reason:    v1alpha1.ReasonTargetNotRecommended,
	Condition: v1alpha1.ConditionNextUpdateBlocked,
	Noun:      text.Noun{One: "target that is not recommended", Many: "targets that are not recommended"},
	Doc: check.Doc{
		On:       "ClusterVersion",
		Severity: "Warning for a known risk, Info if the update graph lacks the target; in a preflight only",
		Means:    "The update graph has a known risk for the target that may apply to this cluster, or does not offer the target at all.",
		Mend:     "Read the risk, and accept it or choose another version. A minor update needs that minor's channel.",
	},
	Needs: kinds{snapshot.KindClusterVersion},
	Run:   onClusterVersion(judgeRecommendation),
}

func judgeRecommendation(pass *check.Pass, cv *snapshot.ClusterVersion) *finding {
	n := nextUpdateOf(pass)
	if n.target == nil || pass.Found(v1alpha1.ReasonTargetNotAllowed.On(cv.Ref())) {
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
