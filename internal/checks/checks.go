// Package checks is the registry of all checks.
package checks

import (
	"slices"
	"strings"

	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/checks/olm"
	"upgradehealth.io/upgradehealth/internal/checks/platform"
)

// All lists the checks in the order that they run. OLM comes first, so that a blocker of the next cluster update can
// point to the OLM fault behind it.
var All = slices.Concat(olm.All, platform.All)

// Lookup returns the check with a reason, in any letter case, or nil.
func Lookup(reason string) *check.Check {
	for _, c := range All {
		if strings.EqualFold(string(c.Reason), reason) {
			return c
		}
	}
	return nil
}
