// Package clusterversion turns the cluster-version operator's messages into facts.
package clusterversion

import (
	"regexp"
	"strings"

	"upgradehealth.io/upgradehealth/internal/text"
)

// An Item is one fault in the Failing condition, which can list several. At most one of Operators, Manifest and
// Workload is set; with none, only Text is known.
type Item struct {
	Text string
	// Operators are said to be unavailable, degraded or slow.
	Operators []string
	// Manifest could not be applied.
	Manifest *Object
	// Workload was applied, and does not roll out.
	Workload *Object
}

// Object is one of a release's objects. Its kind is in lower case, and its group is not given.
type Object struct {
	Kind, Namespace, Name string
	Refusal               Refusal
}

// Refusal is the sort of error that the API server answered with. The error itself is only in the operator's log.
type Refusal int

// The refusals.
const (
	// Unclassified is any other error, such as a webhook's denial with no status code.
	Unclassified Refusal = iota
	NotFound
	Conflict
	ServerDown
	InternalError
	Invalid
	Unauthorized
	Forbidden
	KindMissing
)

var phrases = []struct {
	words   string
	refusal Refusal
}{
	{"may have been deleted", NotFound}, {"someone else is updating", Conflict}, {"down or not responding", ServerDown},
	{"overloaded", ServerDown}, {"internal error", InternalError}, {"object is invalid", Invalid},
	{"could not authenticate", Unauthorized}, {"has forbidden", Forbidden}, {"does not recognize this resource", KindMissing},
}

const names = `([a-z0-9-]+(?:, [a-z0-9-]+)*)`

var (
	manifest = regexp.MustCompile(`Could not update (\w+) "(?:([^"/]*)/)?([^"]+)"(?: \([^)]*\))?(.*)`)
	workload = regexp.MustCompile(`^(?:the )?(deployment|daemonset|job|workload) "?([a-z0-9-]+)/([a-z0-9.-]*[a-z0-9])`)
	operator = regexp.MustCompile(`^(?:Cluster operators? ` + names + ` (?:is|are|has|have|does) |Some cluster operators are [a-z ]+: ` + names + `)`)
	waiting  = regexp.MustCompile(`waiting (?:up to \d+ minutes )?on ` + names + `(?: over \d+ minutes and ([a-z0-9-]+))?`)
)

// Failing splits the Failing condition's message into its items.
func Failing(message string) (items []Item) {
	parts := strings.Split(text.Unescape(message), "\n* ")
	if len(parts) > 1 {
		parts = parts[1:] // That is the heading.
	}
	for _, part := range parts {
		items = append(items, item(strings.TrimSpace(part)))
	}
	return items
}

func item(s string) Item {
	it := Item{Text: s}
	if m := manifest.FindStringSubmatch(s); m != nil {
		it.Manifest = &Object{Kind: strings.ToLower(m[1]), Namespace: m[2], Name: m[3]}
		for _, phrase := range phrases {
			if strings.Contains(m[4], phrase.words) {
				it.Manifest.Refusal = phrase.refusal
			}
		}
	} else if m := workload.FindStringSubmatch(s); m != nil {
		it.Workload = &Object{Kind: strings.Replace(m[1], "workload", "deployment", 1), Namespace: m[2], Name: m[3]}
	} else if m := operator.FindStringSubmatch(s); m != nil {
		it.Operators = strings.Split(m[1]+m[2], ", ")
	} else if strings.HasPrefix(s, "waiting ") {
		it.Operators = WaitingOn(s)
	}
	return it
}

// WaitingOn returns the operators that a message says the update waits on. That is often absent or stale, so it can
// only confirm what the operators themselves show.
func WaitingOn(message string) []string {
	m := waiting.FindStringSubmatch(message)
	if m == nil {
		return nil
	}
	return strings.Split(strings.TrimSuffix(m[1]+", "+m[2], ", "), ", ")
}
