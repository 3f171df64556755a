// Package checks is the registry of all checks.
package checks

import (
	"cmp"
	"slices"
	"strings"

	"upgradehealth.io/upgradehealth/internal/checks/preflight"
	"upgradehealth.io/upgradehealth/internal/checks/workload"

	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/checks/olm"
	"upgradehealth.io/upgradehealth/internal/checks/platform"
)

// All lists the checks by reason.
var All = slices.SortedFunc(slices.Values(slices.Concat(olm.All, platform.All, preflight.All, workload.All)),
	func(a, b *check.Check) int { return cmp.Compare(a.Reason, b.Reason) })

// Lookup returns the check with a reason, in any letter case, or nil.
func Lookup(reason string) *check.Check {
	for _, c := range All {
		if strings.EqualFold(string(c.Reason), reason) {
			return c
		}
	}
	return nil
}
