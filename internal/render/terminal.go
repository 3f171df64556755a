package render

import (
	"strings"
	"unicode/utf8"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/text"
)

// Terminal says how to lay text out.
type Terminal struct {
	Width int
	Color bool
	// RepeatVerdict ends a long report with its verdict, which has scrolled off the screen by then.
	RepeatVerdict bool
}

// Report returns a report as plain or coloured text. Commands are never wrapped, so they can be pasted.
func (t Terminal) Report(status *v1alpha1.UpgradeHealthStatus, findings []v1alpha1.Finding) string {
	page := &terminalPage{Terminal: t}
	write(page, status, findings)
	if t.RepeatVerdict && strings.Count(page.String(), "\n") > 20 {
		page.WriteString("\n")
		page.verdict(status.State, text.Line(status.Summary))
	}
	return page.String()
}

// SGR parameters.
const (
	bold    = "1"
	red     = "1;31"
	green   = "1;32"
	yellow  = "1;33"
	blue    = "1;34"
	command = "36"
)

type terminalPage struct {
	Terminal
	strings.Builder
}

func (p *terminalPage) paint(color, s string) string {
	if !p.Color || s == "" {
		return s
	}
	return "\x1b[" + color + "m" + s + "\x1b[0m"
}

// wrap writes a coloured lead and a body, breaking only between words so that names stay whole.
func (p *terminalPage) wrap(indent, hanging int, color, lead, body string) {
	line, column := strings.Repeat(" ", indent), indent
	leadWords := len(strings.Fields(lead))
	for i, word := range strings.Fields(lead + " " + body) {
		width := utf8.RuneCountInString(word)
		if i > 0 && column+1+width > p.Width {
			p.WriteString(line + "\n")
			line, column = strings.Repeat(" ", hanging), hanging
		} else if i > 0 {
			line, column = line+" ", column+1
		}
		if i < leadWords {
			word = p.paint(color, word)
		}
		line, column = line+word, column+width
	}
	p.WriteString(line + "\n")
}

func (p *terminalPage) verdict(state v1alpha1.State, summary string) {
	colors := map[v1alpha1.State]string{v1alpha1.StateHealthy: green, v1alpha1.StateProgressing: blue, v1alpha1.StateDegraded: red, v1alpha1.StateUnknown: yellow}
	p.wrap(0, 0, colors[state], string(state)+":", summary)
}

func (p *terminalPage) section(title string) {
	p.WriteString("\n" + p.paint(bold, title) + "\n")
}

func (p *terminalPage) heading(severity v1alpha1.Severity, reason v1alpha1.Reason, objects string) {
	colors := map[v1alpha1.Severity]string{v1alpha1.SeverityError: red, v1alpha1.SeverityWarning: yellow, v1alpha1.SeverityInfo: blue}
	p.WriteString("\n")
	p.wrap(0, 4, colors[severity], string(severity)+" "+string(reason), "on "+objects)
}

func (p *terminalPage) paragraph(depth int, label, body string) {
	if label == "" {
		p.wrap(2*depth, 2*depth, bold, "", body)
		return
	}
	p.wrap(2*depth, 2*depth+2, bold, label+":", body)
}

func (p *terminalPage) item(body string) {
	p.wrap(2, 4, bold, "", "- "+body)
}

func (p *terminalPage) step(body string, commands []string) {
	p.wrap(2, 5, bold, "", body)
	for _, c := range commands {
		p.WriteString("       " + p.paint(command, c) + "\n")
	}
}
