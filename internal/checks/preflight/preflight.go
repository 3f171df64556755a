// Package preflight holds the checks of what would stop the next update.
package preflight

import (
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/remedy"
)

// All holds the checks. Each file registers its own.
var All []*check.Check

func register(c *check.Check) *check.Check { //nolint:unparam // The result lets a file call it outside a function.
	All = append(All, c)
	return c
}

type (
	finding = check.Finding
	timing  = check.Timing
	goals   = []check.Goal
	steps   = []remedy.Step
)
