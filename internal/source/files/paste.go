package files

import (
	"bytes"
	"regexp"
	"strings"
)

// This file undoes what tickets, mail, chat and word processors do to text. Every line keeps its number.

const fence = "```+|~~~+|\\{(?:code|noformat|quote)(?::[^}\n]*)?\\}|</?(?:pre|code)(?: [^>\n]*)?>|\\[/?code\\]"

var (
	oddSpaces = strings.NewReplacer("\u00a0", " ", "\u2002", " ", "\u2003", " ", "\u2007", " ", "\u2009", " ", "\u202f", " ",
		"\u200b", "", "\u200e", "", "\u2060", "", "\u00ad", "")
	straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‟", `"`, "‘", "'", "’", "'", "‚", "'")

	// curledThroughout matches curled quotes where no API server puts any. Elsewhere they may be part of a message.
	curledThroughout = regexp.MustCompile(`(?m)^[ -]*status: [“”„‘’‚](True|False|Unknown)|[“”„]kind[“”]:`)
	curledWord       = regexp.MustCompile(`(?m)^[ -]*([\w./-]+: )?[“”„‘’‚][^\s“”‘’]*[“”‘’] *$`)
	dashedItem       = regexp.MustCompile(`(?m)^( *)[–—•] ([\w./-]+:)`)

	fenceLine    = regexp.MustCompile(`^(?:` + fence + `)+ ?[\w-]* *$`)
	openingFence = regexp.MustCompile("^(?:(?:\\S.*?)??(?:" + fence + ")+(?:ya?ml|json)? *|`)((?:- )?(?:apiVersion|kind):.*|\\[?\\{(?:\".*)?)$")
	closingFence = regexp.MustCompile(`(?:` + fence + `)+ *$`)
)

// unpaste returns text as it was before it was pasted.
func unpaste(data []byte) []byte {
	// In UTF-8 these begin with one of two bytes, which most files do not have.
	if bytes.IndexByte(data, 0xC2) >= 0 || bytes.IndexByte(data, 0xE2) >= 0 {
		data = dedent(uncurl([]byte(oddSpaces.Replace(string(data)))))
	}
	for range maxQuoting {
		if !bytes.HasPrefix(data, []byte(">")) && !bytes.Contains(data, []byte("\n>")) {
			break
		}
		data = unquote(data)
	}
	return unfence(data)
}

func uncurl(data []byte) []byte {
	straighten := func(text []byte) []byte { return []byte(straightQuotes.Replace(string(text))) }
	var out []byte
	for line := range bytes.Lines(data) {
		if bytes.IndexByte(line, 0xE2) >= 0 {
			if curledThroughout.Match(bytes.TrimLeft(line, "> ")) {
				return dashedItem.ReplaceAll(straighten(data), []byte("$1- $2"))
			}
			line = dashedItem.ReplaceAll(curledWord.ReplaceAllFunc(line, straighten), []byte("$1- $2"))
		}
		out = append(out, line...)
	}
	return out
}

// unquote removes one level of the ">" that a mail program puts before each line.
func unquote(data []byte) []byte {
	out := make([]byte, 0, len(data))
	var quoted []byte
	for line := range bytes.Lines(data) {
		if line[0] == '>' {
			quoted = append(quoted, line[1:]...)
			continue
		}
		out = append(append(out, dedent(quoted)...), line...)
		quoted = nil
	}
	return append(out, dedent(quoted)...)
}

// unfence removes the marks around a code block, which may share a line with its first or last words.
func unfence(data []byte) []byte {
	var out []byte
	copied, offset := 0, 0
	for line := range bytes.Lines(data) {
		text := bytes.TrimSuffix(line, []byte("\n"))
		if bare := withoutFences(text); !bytes.Equal(bare, text) {
			out = append(append(out, data[copied:offset]...), bare...)
			copied = offset + len(text)
		}
		offset += len(line)
	}
	if copied == 0 {
		return data
	}
	return append(out, data[copied:]...)
}

func withoutFences(line []byte) []byte {
	if !bytes.ContainsAny(line, "`~<") && !bytes.Contains(line, []byte("code")) && !bytes.Contains(line, []byte("{noformat")) && !bytes.Contains(line, []byte("{quote")) {
		return line
	}
	if fenceLine.Match(line) {
		return []byte("```") // As a line of prose, it ends the document before it.
	}
	if !bytes.HasPrefix(line, []byte(`{"`)) {
		if m := openingFence.FindSubmatch(line); m != nil {
			line = m[1]
		}
	}
	// A chat's single backtick would otherwise become part of the last value.
	if bytes.Count(line, []byte("`")) == 1 && lastWordTicked.Match(line) {
		return bytes.TrimRight(line, "` ")
	}
	return closingFence.ReplaceAll(line, nil)
}

var lastWordTicked = regexp.MustCompile("^[ -]*\\w+: \\S+` *$")
