package report

import (
	"path"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// scope is what an object asks about.
type scope struct {
	areas      []v1alpha1.Area
	namespaces sets.Set[string]
	preflight  bool
}

func newScope(spec v1alpha1.UpgradeHealthSpec) scope {
	return scope{areas: spec.Scope.Areas, namespaces: sets.New(spec.Scope.Namespaces...), preflight: spec.TargetVersion != ""}
}

func (s scope) hasArea(area v1alpha1.Area) bool {
	return len(s.areas) == 0 || slices.Contains(s.areas, area) || s.preflight && area == v1alpha1.AreaPlatform
}

func (s scope) covers(check *check.Check) bool {
	return s.hasArea(check.Area())
}

// decides reports whether a check has a say in the state. One team's broken operator must not hold up a cluster update.
func (s scope) decides(check *check.Check) bool {
	return !s.preflight || check.Area() == v1alpha1.AreaPlatform
}

// narrow returns a finding's victims within the scope, and whether the finding is shown at all.
func (s scope) narrow(check *check.Check, object v1alpha1.ObjectReference, affects []v1alpha1.ObjectReference) ([]v1alpha1.ObjectReference, bool) {
	teamsOwn := check.Condition == v1alpha1.ConditionNextUpdateBlocked && !s.preflight && object.Namespace != ""
	if len(s.namespaces) == 0 || check.Area() == v1alpha1.AreaPlatform && !teamsOwn {
		return affects, true
	}
	var victims []v1alpha1.ObjectReference
	for _, victim := range affects {
		if s.namespaces.Has(snapshot.NamespaceOf(victim)) {
			victims = append(victims, victim)
		}
	}
	return victims, len(victims) > 0 || s.namespaces.Has(snapshot.NamespaceOf(object))
}

// ignores reports whether a rule that has not expired matches a finding.
func (b *builder) ignores(key v1alpha1.FindingReference) bool {
	for _, rule := range b.object.Spec.Ignore {
		if rule.Reason != key.Reason || rule.Kind != "" && rule.Kind != key.Kind ||
			!glob(rule.Namespace, snapshot.NamespaceOf(key.ObjectReference)) || !glob(rule.Name, key.Name) {
			continue
		}
		if rule.Until == nil || timeOf(stamp(rule.Until.Time)).After(b.now) {
			b.wakeAt(timeOf(rule.Until))
			return true
		}
	}
	return false
}

func glob(pattern, name string) bool {
	matched, err := path.Match(pattern, name)
	return pattern == "" || matched && err == nil
}
