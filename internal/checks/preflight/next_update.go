package preflight

import (
	"github.com/blang/semver/v4"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// nextUpdate is the update that the NextUpdateBlocked checks ask about.
type nextUpdate struct {
	// current is the release that the cluster has accepted, or nil if that is not known.
	current *semver.Version
	// target is nil outside a preflight, and once the cluster has accepted it: nothing blocks its start any more.
	target *semver.Version
}

func nextUpdateOf(pass *check.Pass) nextUpdate {
	n := nextUpdate{target: pass.PendingTarget()}
	if cv := snapshot.TheClusterVersion(pass); cv != nil {
		if v, err := semver.ParseTolerant(cv.Desired.Version); err == nil {
			n.current = &v
		}
	}
	return n
}

// reach says which updates something blocks.
type reach bool

const (
	anyUpdate    reach = true
	minorUpdates reach = false
)

// patch reports whether the target stays within the current minor release.
func (n nextUpdate) patch() bool {
	return n.current != nil && n.target != nil && update.MinorOf(*n.current) == update.MinorOf(*n.target)
}

// severity is Error for what blocks the target of a preflight, and otherwise Warning.
func (n nextUpdate) severity(blocks reach) v1alpha1.Severity {
	if n.target != nil && (blocks == anyUpdate || !n.patch()) {
		return v1alpha1.SeverityError
	}
	return v1alpha1.SeverityWarning
}

// verdict says what a blocker of minor updates means for the target.
func (n nextUpdate) verdict() string {
	switch {
	case n.target == nil:
		return " That blocks the next minor update, but no patch update."
	case n.patch():
		return " That blocks the next minor update, but does not block the patch update to " + n.target.String() + "."
	}
	return " That blocks the update to " + n.target.String() + "."
}
