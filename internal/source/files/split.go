package files

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
)

// This file only finds where documents and List items begin and end, by their indentation. Parsing is the libraries' job.

// A document is one YAML document or JSON value in a file.
type document struct {
	text   []byte
	isJSON bool
	// line is the number of lines before it.
	line int
	// gap says how the text shows that a part of it is missing.
	gap string
}

var (
	jsonStart = regexp.MustCompile(`^(\{\s*(["']|\w+:\s|$)|\[\s*(\{|$))`)
	yamlStart = regexp.MustCompile(`^(- +)?["']?(apiVersion|kind|metadata|items|spec|status)["']?:(\s|$)`)
	// indentedStart matches the start of an object that was indented, to set it off from the prose around it.
	indentedStart = regexp.MustCompile(`^ +((apiVersion|kind): |\{\s*("apiVersion"|"kind"|$))`)
	// topKey matches an object's own keys. Those are in lower camel case, which "Warning:" is not.
	topKey = regexp.MustCompile(`^["']?([a-z]\w*)["']?:(\s|$)`)
)

// split finds the documents in a file. The flaws are what the text between them shows to be missing. If kindless is
// set, an object need not state its kind.
func split(data []byte, kindless bool) ([]document, []flaw) {
	s := &splitter{}
	s.scan(data, 0, kindless)
	return s.docs, s.flaws
}

// scan goes through text that has some number of lines before it.
func (s *splitter) scan(data []byte, lines int, kindless bool) {
	for len(data) > 0 {
		line := firstLine(data)
		length := len(line)
		switch {
		case jsonStart.Match(line):
			doc := jsonDocument(data)
			doc.line, length = lines, len(doc.text)
			s.add(doc)
		case yamlStart.Match(line):
			length = yamlLength(data)
			s.addYAML(document{text: data[:length], line: lines}, kindless)
		case indentedStart.Match(line) && s.elision == "" && !s.inFragment:
			length = indentedLength(data)
			s.addIndented(dedent(data[:length]), lines)
		default:
			s.addProse(line, data[length:], lines)
		}
		lines += bytes.Count(data[:length], []byte("\n"))
		data = data[length:]
	}
}

// indentedLength returns the length of the lines that are indented at least as far as the first.
func indentedLength(data []byte) (length int) {
	indent := indentOf(data)
	for line := range bytes.Lines(data) {
		if indentOf(line) < indent && !isBlank(line) {
			break
		}
		length += len(line)
	}
	return length
}

func firstLine(data []byte) []byte {
	if i := bytes.IndexByte(data, '\n'); i >= 0 {
		return data[:i+1]
	}
	return data
}

// jsonDocument returns the JSON value that data begins with. What is not JSON may still be YAML in flow style.
func jsonDocument(data []byte) document {
	decoder := json.NewDecoder(bytes.NewReader(data))
	var value json.RawMessage
	if decoder.Decode(&value) == nil {
		return document{text: data[:decoder.InputOffset()], isJSON: true}
	}
	if i := bytes.Index(data, []byte("\n---")); i >= 0 {
		data = data[:i+1]
	}
	return document{text: data}
}

// yamlLength returns the length of the document that data begins with. Outputs that were appended to one file have
// no "---" between them, so a key that comes a second time also begins a new document.
func yamlLength(data []byte) (length int) {
	var keys []string
	lastKey := 0
	for line := range bytes.Lines(data) {
		if !continuesBlock(line) {
			m := topKey.FindSubmatch(line)
			repeated := m != nil && slices.Contains(keys, string(m[1]))
			if repeated && len(keys) > 2 && keys[len(keys)-1] == "apiVersion" && string(m[1]) == "kind" {
				return lastKey // This document has lost its first line, and must not take the next one's.
			}
			if length > 0 && (m == nil || data[0] == '-' || repeated || string(m[1]) == "error" || string(m[1]) == "warning") {
				break
			}
			if m != nil && len(keys) < 64 {
				keys, lastKey = append(keys, string(m[1])), length
			}
		}
		length += len(line)
	}
	return length
}

func continuesBlock(line []byte) bool {
	return line[0] == ' ' || line[0] == '\t' || line[0] == '\n' || line[0] == '#' || startsItem(line)
}

func startsItem(line []byte) bool {
	return bytes.HasPrefix(line, []byte("- ")) || bytes.Equal(line, []byte("-\n"))
}

// splitItems cuts the items out of a List in block style, so that each can be skipped or parsed by itself: parsing a
// large List whole takes thirty times its size in memory. rest is the List without them.
func splitItems(doc document) (items []document, rest []byte) {
	indent, inItems, offset := -1, false, 0
	number := doc.line
	for line := range bytes.Lines(doc.text) {
		n := indentOf(line)
		empty := isBlank(line) || line[n] == '#'
		switch {
		case inItems && startsItem(line[n:]) && (indent < 0 || n == indent):
			indent, items = n, append(items, document{text: doc.text[offset : offset+len(line)], line: number})
		case inItems && indent >= 0 && (n > indent || empty):
			last := &items[len(items)-1]
			last.text = last.text[:len(last.text)+len(line)]
		default:
			inItems = bytes.Equal(bytes.TrimRight(line, " \n"), []byte("items:")) || inItems && empty
			if len(rest)+len(line) > maxDocument {
				return nil, nil
			}
			rest = append(rest, line...)
		}
		offset, number = offset+len(line), number+1
	}
	return items, rest
}

// field returns the value and the indented block of a top-level key in a block mapping, which may be a List item.
func field(mapping []byte, key string) (value, block []byte) {
	indent, offset, start := -1, 0, -1
	for line := range bytes.Lines(mapping) {
		n := indentOf(line)
		if indent < 0 && startsItem(line[n:]) {
			n += 1 + indentOf(line[n+1:])
		}
		switch {
		case n == len(line) || line[n] == '\n' || line[n] == '#':
		case start >= 0 && n <= indent:
			return value, mapping[start:offset]
		case indent < 0 || n == indent:
			indent = n
			if rest, ok := bytes.CutPrefix(line[n:], []byte(key)); ok && bytes.HasPrefix(rest, []byte(":")) {
				value, start = bytes.Trim(rest[1:], " \"'\n"), offset+len(line)
			}
		}
		offset += len(line)
	}
	if start < 0 {
		return nil, nil
	}
	return value, mapping[start:]
}
