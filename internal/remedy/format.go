package remedy

import (
	"regexp"
	"strconv"
	"strings"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/text"
)

// The marks of a formatted remedy, which docs/upgradehealth.md describes.
const (
	// Indent begins each command line, and no other line.
	Indent = "   "

	warningMark     = "Warning: "
	costMark        = " Cost: "
	alternativeMark = "Or instead, "
	fallbackMark    = "Only if that does not help, "

	maxSentence = v1alpha1.MaxRemedyLength / 8
)

// Format numbers the steps, each once. If they are too long it drops steps from the end, but no warning and no
// part of a step.
func Format(steps []Step) string {
	room, seen := v1alpha1.MaxRemedyLength, map[string]bool{}
	blocks := make([]string, len(steps))
	for i, step := range steps {
		if block := warningMark + sentence(step.Text) + "\n"; step.Kind == KindWarning && !seen[block] && len(block) <= room {
			blocks[i], seen[block], room = block, true, room-len(block)
		}
	}
	number := 0
	for i, step := range steps {
		block := step.block(number == 0)
		if step.Kind == KindWarning || seen[block] {
			continue
		}
		number, seen[block] = number+1, true
		block = strconv.Itoa(number) + ". " + block
		if room -= len(block); room < 0 {
			break
		}
		blocks[i] = block
	}
	return strings.TrimSuffix(strings.Join(blocks, ""), "\n")
}

func (s Step) block(first bool) string {
	// Text from the cluster must not pass for the mark of a change.
	block := sentence(strings.ReplaceAll(text.Line(s.Text), costMark, " Cost; "))
	switch {
	case first || s.Mode == Next:
		block = text.Capital(block)
	case s.Mode == Alternative:
		block = alternativeMark + text.Lower(block)
	case s.Mode == Fallback:
		block = fallbackMark + text.Lower(block)
	}
	if s.Kind == KindChange {
		block += costMark + sentence(s.Cost)
	}
	for _, command := range s.Commands {
		block += "\n" + Indent + command.line
	}
	return block + "\n"
}

func sentence(s string) string { return text.Sentence(text.Clip(text.Line(s), maxSentence)) }

var stepNumber = regexp.MustCompile(`^\d+\. `)

// Parse reads a formatted remedy back. Texts and costs keep their full stops, and the words that give their mode.
func Parse(formatted string) (steps []Step) {
	for line := range strings.Lines(formatted) {
		if strings.HasPrefix(line, Indent) && len(steps) > 0 {
			last := &steps[len(steps)-1]
			last.Commands = append(last.Commands, Literal(line))
			continue
		}
		line = text.Line(line)
		if warning, ok := strings.CutPrefix(line, warningMark); ok {
			steps = append(steps, Warning(warning))
			continue
		}
		step := Inspect(stepNumber.ReplaceAllString(line, ""))
		if what, cost, ok := strings.Cut(step.Text, costMark); ok {
			step = Change(what, cost)
		}
		if strings.HasPrefix(step.Text, alternativeMark) {
			step.Mode = Alternative
		} else if strings.HasPrefix(step.Text, fallbackMark) {
			step.Mode = Fallback
		}
		steps = append(steps, step)
	}
	return steps
}
