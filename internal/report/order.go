package report

import (
	"cmp"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/cause"
	"upgradehealth.io/upgradehealth/internal/check"
)

// A tier is a part of the cluster, the most important first.
type tier int

const (
	tierControlPlane tier = iota
	tierOperators
	tierPlatform
	// tierTenants is for platform findings on objects that anyone can make thousands of, such as budgets.
	tierTenants
	tierOLM
)

func tierOf(f *check.Finding) tier {
	switch {
	case f.ControlPlane:
		return tierControlPlane
	case f.List == check.ClusterOperatorsFailing:
		return tierOperators
	case f.List.Area == v1alpha1.AreaOLM:
		return tierOLM
	case f.Object.Namespace != "":
		return tierTenants
	}
	return tierPlatform
}

// compareImportance is also the order of cutting. Failing operators and their causes come first whatever their
// severity, so that no number of other faults pushes one out; and a cause always comes before its symptoms.
func compareImportance(x, y *entry) int {
	return cmp.Or(
		cause.FalseFirst(x.Ignored, y.Ignored),
		cause.FalseFirst(x.Severity == v1alpha1.SeverityInfo, y.Severity == v1alpha1.SeverityInfo),
		cause.FalseFirst(x.tier > tierOperators, y.tier > tierOperators),
		cause.Rank(y.Severity)-cause.Rank(x.Severity),
		int(x.tier-y.tier),
		x.depth-y.depth,
		cause.Rank(y.final)-cause.Rank(x.final),
		y.symptoms+len(y.victims.all)-x.symptoms-len(x.victims.all),
		cmp.Compare(x.Reason, y.Reason),
		compareObjects(x.Object, y.Object),
	)
}

func compareObjects(a, b v1alpha1.ObjectReference) int {
	if a.Kind != b.Kind {
		return cmp.Compare(a.Kind, b.Kind)
	}
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
}
