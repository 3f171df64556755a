package render

import (
	"fmt"
	"strings"

	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/report"
	"upgradehealth.io/upgradehealth/internal/text"
)

const graceNote = "Words such as settle and install name the grace periods in spec.gracePeriods."

// Reason explains one reason.
func (t Terminal) Reason(c *check.Check) string {
	p := &terminalPage{Terminal: t}
	p.wrap(0, 0, bold, string(c.Reason), "")
	p.paragraph(1, "On", c.Doc.On)
	p.paragraph(1, "Listed in", c.Condition)
	p.paragraph(1, "Severity", c.Doc.Severity)
	p.section("What it means")
	p.paragraph(1, "", c.Doc.Means)
	p.section("How to mend it")
	p.paragraph(1, "", c.Doc.Mend)
	if strings.Contains(c.Doc.Severity, "after") {
		p.WriteString("\n")
		p.paragraph(0, "", graceNote)
	}
	return p.String()
}

// Reasons lists all reasons under their conditions.
func (t Terminal) Reasons(checks []*check.Check) string {
	p := &terminalPage{Terminal: t}
	p.paragraph(0, "", "Give one of these reasons to see what it means and how to mend it.")
	eachByCondition(checks, p.section, func(c *check.Check) {
		fmt.Fprintf(&p.Builder, "  %-28s%s\n", c.Reason, text.Capital(c.Noun.One))
	})
	return p.String()
}

// ReasonsPage returns docs/reasons.md.
func ReasonsPage(checks []*check.Check) string {
	p := &markdownPage{}
	p.WriteString("<!-- Generated from the checks by `make generate`. -->\n")
	p.block("# Reasons")
	p.block("Every finding has one of these reasons. `upgradehealth explain REASON` prints the same text.\n" + graceNote)
	eachByCondition(checks, p.section, func(c *check.Check) {
		p.block("### " + string(c.Reason))
		p.block("On " + c.Doc.On + ". " + c.Doc.Severity + ".")
		p.block(c.Doc.Means)
		p.block("**Mend:** " + c.Doc.Mend)
	})
	return p.String()
}

func eachByCondition(checks []*check.Check, section func(string), each func(*check.Check)) {
	for _, condition := range report.ListConditions() {
		section(condition)
		for _, c := range checks {
			if c.Condition == condition {
				each(c)
			}
		}
	}
}
