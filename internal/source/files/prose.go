package files

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// A splitter collects a file's documents, and looks in the text between them for signs that something is missing.
// Prompts, warnings and other prose are passed over.
type splitter struct {
	docs  []document
	flaws []flaw
	// inDocument is set while only blank lines have followed the last document, and opened if "---" came before it.
	inDocument, opened bool
	// elision is the gap that has followed the last document.
	elision string
	// inFragment is set from a part of an object that cannot be read up to the next document.
	inFragment bool
	// orphan is the gap of a fragment that came before any document.
	orphan string
	// unread has the kinds that were seen in lines that could not be read.
	unread snapshot.Set
	// depth counts the indented blocks around the text that is being split.
	depth int
}

var (
	// objectText matches lines that are part of an object, and no prompt or warning.
	objectText = regexp.MustCompile(`^(\s*(- +)?["']?(apiVersion|metadata|conditions|lastTransitionTime|creationTimestamp|resourceVersion)|` +
		`(\s+|\s*- +)["']?(kind|spec|status|type|name|namespace|reason|message|phase|state|versions?|labels|annotations|uid|history|image))["']?:(\s|$)`)
	// prefixedKind matches an object's kind behind line numbers, a diff's signs or a log's times, or in a string.
	prefixedKind  = regexp.MustCompile(`(?:^|[^\w.])kind\\?["']?: ?\\?["']?([A-Z]\w+?)(?:List)?\\?["']?(?:,.*)?\s*$`)
	describedKind = regexp.MustCompile(`^Kind: +(\w+)\s*$`)
)

func elided(line int) string {
	return fmt.Sprintf("line %d stands for text that was left out (\"...\"); save the objects whole", line+1)
}

func (s *splitter) add(doc document) {
	if !doc.isJSON && doc.gap == "" {
		if line := elisionIn(doc.text); line >= 0 {
			doc.gap = elided(doc.line + line)
		}
	}
	if doc.gap == "" {
		doc.gap = s.orphan
	}
	s.docs = append(s.docs, doc)
	s.inDocument, s.inFragment, s.elision, s.orphan = true, false, "", ""
}

// addYAML takes text without a kind for the rest of the document before it, or for an object that has lost its head.
func (s *splitter) addYAML(doc document, kindless bool) {
	if !kindless && !startsItem(doc.text) && !hasKey(doc.text, "kind") && !hasKey(doc.text, "items") {
		s.addFragment(doc.line)
		return
	}
	s.add(doc)
}

func hasKey(mapping []byte, key string) bool {
	for _, quote := range []string{"", `"`, "'"} {
		if start := quote + key + quote + ":"; bytes.HasPrefix(mapping, []byte(start)) || bytes.Contains(mapping, []byte("\n"+start)) {
			return true
		}
	}
	return false
}

// addIndented splits a block that has had its indentation removed.
func (s *splitter) addIndented(block []byte, line int) {
	if !hasKey(block, "metadata") && !jsonStart.Match(firstLine(block)) {
		s.addFragment(line) // A reference to an object also begins with its kind.
		return
	}
	if s.depth >= maxNesting {
		s.addFragment(line)
		return
	}
	s.depth++
	s.scan(block, line, false)
	s.depth--
}

// addFragment blames the nearest document for a part of an object that belongs to none.
func (s *splitter) addFragment(line int) {
	if s.inFragment {
		return
	}
	gap := s.elision
	if gap == "" {
		gap = fmt.Sprintf("line %d is part of an object whose beginning is missing or broken", line+1)
	}
	s.inDocument, s.inFragment = false, true
	s.flaws = append(s.flaws, flaw{message: gap})
	if len(s.docs) == 0 {
		s.orphan = gap
	} else if last := &s.docs[len(s.docs)-1]; last.gap == "" {
		last.gap = gap
	}
}

// addProse takes a line that is in no document. rest is what follows it.
func (s *splitter) addProse(line, rest []byte, number int) {
	trimmed := string(bytes.TrimSpace(line))
	if trimmed == "" {
		return
	}
	inDocument := s.inDocument
	s.inDocument = false
	switch {
	case trimmed == "---" || strings.HasPrefix(trimmed, "--- #"):
		s.opened = true
	case trimmed == "..." && s.opened && (isBlank(rest) || bytes.HasPrefix(rest, []byte("---\n"))):
		// YAML's own end of a document.
	case isElision(line) && inDocument:
		s.elision = elided(number)
		// JSON ends in a brace, and so is known to be whole. Objects may still have been left out after it.
		if last := &s.docs[len(s.docs)-1]; last.isJSON {
			s.flaws = append(s.flaws, flaw{message: s.elision})
		} else {
			last.gap = s.elision
		}
	case commandError.Match(line):
		if f, matters := failedCommand(text.Clip(trimmed, 400)); matters {
			s.flaws = append(s.flaws, f)
		}
	case describedKind.Match(line):
		if kind := inputOf("", string(describedKind.FindSubmatch(line)[1])); kind != nil {
			s.flaws = append(s.flaws, flaw{effect: partial, kind: kind, message: fmt.Sprintf("line %d is `oc describe` output, which cannot be read back", number+1)})
		}
	case objectText.Match(line):
		s.addFragment(number)
	case prefixedKind.Match(line):
		if kind := inputOf("", string(prefixedKind.FindSubmatch(line)[1])); kind != nil && !s.unread.Has(kind) {
			s.unread |= snapshot.SetOf(kind)
			s.flaws = append(s.flaws, flaw{kind: kind, message: fmt.Sprintf("line %d looks like part of a %s, with other text before it, and was not read", number+1, kind.Kind)})
		}
	}
}
