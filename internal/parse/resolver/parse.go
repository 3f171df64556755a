package resolver

import (
	"regexp"
	"strings"

	"upgradehealth.io/upgradehealth/internal/text"
)

const (
	unsatisfiable = "constraints not satisfiable:"

	name = `([^\s,]+)`
	// id is catalog/namespace/channel/csv or @existing/namespace//csv. Pasted reports lose the "//".
	id         = `[^\s,/]+/[^\s,]+`
	referenced = ` referenced by subscription ` + name
	// gap stands where a fragment was understood, so that the unknown text on its two sides stays apart.
	gap = "\n"
)

// A wording is one known fragment. Fragments hold commas, so the message is searched and never split.
type wording struct {
	// hint is literal text in the pattern; looking for it first is much faster.
	hint    string
	pattern *regexp.Regexp
	record  func(p *parser, m []string)
}

// "subscription S requires" comes before the conflicts: its list of IDs can run straight into theirs.
var constraints = []wording{
	{"requires at least one of", regexp.MustCompile(`subscription ` + name + ` requires at least one of (` + id + `(?:, ` + id + `)*? or ` + id + `)`), (*parser).candidates},
	{"requires", regexp.MustCompile(`subscription ` + name + ` requires (` + id + `)`), (*parser).candidates},
	{"is not referenced", regexp.MustCompile(`clusterserviceversion ` + name + ` exists and is not referenced by a subscription`),
		func(p *parser, m []string) { p.Unreferenced = append(p.Unreferenced, m[1]) }},
	{"from catalog", regexp.MustCompile(`no operators found from catalog (\S*) in namespace (\S*)` + referenced),
		func(p *parser, m []string) {
			p.lack(Lack{Catalog: Catalog{Name: m[1], Namespace: m[2]}, Subscription: m[3]})
		}},
	{"in the catalog", regexp.MustCompile(`no operators found (?:with name ` + name + ` )?in (?:channel ([^,]*?) ?of )?package ` + name + ` in the catalog` + referenced),
		func(p *parser, m []string) {
			p.lack(Lack{StartingCSV: m[1], Channel: m[2], Package: m[3], Subscription: m[4]})
		}},
	{"matching the criteria", regexp.MustCompile(`no operators found matching the criteria of subscription ` + name),
		func(p *parser, m []string) { p.lack(Lack{Subscription: m[1]}) }},
	{"exists", regexp.MustCompile(`subscription ` + name + ` exists`),
		func(p *parser, m []string) { p.Subscriptions = append(p.Subscriptions, m[1]) }},
	{"with package:", regexp.MustCompile(`bundle ` + name + ` requires an operator with package: ` + name + ` and with version in range: ([^,\n]+)`),
		func(p *parser, m []string) { p.dependency(m[1], "package "+m[2]+" in version range "+m[3]) }},
	{"providing an API", regexp.MustCompile(`bundle ` + name + ` requires an operator providing an API with group: ([^\s,]*), version: ` + name + `, kind: ` + name),
		func(p *parser, m []string) { p.dependency(m[1], "API "+m[4]+" ("+m[2]+"/"+m[3]+")") }},
	{"requires an operator", regexp.MustCompile(`bundle ` + name + ` requires (an operator (?:[^,"\n]|"(?:[^"\\]|\\.)*")+)`),
		func(p *parser, m []string) { p.dependency(m[1], m[2]) }},
	{"is deprecated", regexp.MustCompile(`bundle ` + name + ` is deprecated`),
		func(p *parser, m []string) { p.Deprecated = append(p.Deprecated, p.bundle(m[1])) }},
	{" and ", regexp.MustCompile(id + `(?:, ` + id + `)* and ` + id + ` (?:provide \S+ \([^)]*\)|originate from package [^\s,]+)`), (*parser).conflict},
	{"only one", regexp.MustCompile(`there can be only one (?:provider of \S+ \([^)]*\)|operator from package [^\s,]+)`), (*parser).conflict},
	{"conflicts with", regexp.MustCompile(id + ` conflicts with ` + id), (*parser).conflict},
}

var (
	// The three generations of "this catalog did not answer". Name and namespace change places between them.
	catalogError = regexp.MustCompile(`error using catalogsource (?P<namespace>[^\s/]+)/(?P<name>[^\s:]+):` +
		`|failed to populate resolver cache from source (?P<name>[^\s/]+)/(?P<namespace>[^\s:]+):` +
		`|error using catalog (?P<name>\S+) \(in namespace (?P<namespace>[^\s)]+)\):`)
	noConnection = regexp.MustCompile(`(?i)unavailable|connect|deadline|cancel|no registry client|not reachable|^$`)
	groupError   = regexp.MustCompile(`expected 1 OperatorGroup in the namespace, found \d+`)
	idSeparator  = regexp.MustCompile(`, | or `)
)

type parser struct {
	Failure
	namespace string
}

// Parse reads the message of a ResolutionFailed condition in a namespace. It never fails: text that it does not
// know is returned in Unknown.
func Parse(namespace, message string) *Failure {
	p := &parser{namespace: namespace}
	message = text.Line(message)
	if _, fragments, ok := strings.Cut(message, unsatisfiable); ok {
		p.constraints(fragments)
	} else {
		p.errors(message)
	}
	p.normalize()
	return &p.Failure
}

func (p *parser) constraints(rest string) {
	for _, w := range constraints {
		if strings.Contains(rest, w.hint) {
			rest = w.pattern.ReplaceAllStringFunc(rest, func(fragment string) string {
				// The copy keeps a fact from holding the whole message in memory.
				w.record(p, w.pattern.FindStringSubmatch(strings.Clone(fragment)))
				return gap
			})
		}
	}
	for piece := range strings.SplitSeq(rest, gap) {
		for part := range strings.SplitSeq(piece, ", ") {
			p.unknown(part)
		}
	}
}

// errors reads one error, or several as "[a, b]". Each runs up to the next one's known beginning.
func (p *parser) errors(message string) {
	if strings.HasPrefix(message, "[") && strings.HasSuffix(message, "]") {
		message = message[1 : len(message)-1]
	}
	if groupError.MatchString(message) {
		p.OperatorGroups = true
		message = groupError.ReplaceAllString(message, "")
	}
	matches := catalogError.FindAllStringSubmatchIndex(message, -1)
	if len(matches) == 0 {
		p.unknown(message)
	} else if before := message[:matches[0][0]]; strings.HasSuffix(before, ", ") {
		p.unknown(before)
	}
	for i, m := range matches {
		catalog := Catalog{
			Namespace: string(catalogError.ExpandString(nil, "$namespace", message, m)),
			Name:      string(catalogError.ExpandString(nil, "$name", message, m)),
		}
		end := len(message)
		if i+1 < len(matches) {
			end = matches[i+1][0]
		}
		if catalog.Name == "@existing" { // That is no catalog but the namespace's own CSVs.
			p.unknown(message[m[0]:end])
			continue
		}
		p.Catalogs = append(p.Catalogs, catalog)
		if fault := strings.Trim(message[m[1]:end], ", "); !noConnection.MatchString(fault) {
			p.CatalogFaults = append(p.CatalogFaults, "catalog "+catalog.Namespace+"/"+catalog.Name+" fails with "+fault)
		}
	}
}

func (p *parser) unknown(s string) {
	if s = strings.Trim(s, ", "); s != "" {
		p.Unknown = append(p.Unknown, strings.Clone(s))
	}
}

func (p *parser) candidates(m []string) {
	p.Subscriptions = append(p.Subscriptions, m[1])
	for _, id := range idSeparator.Split(m[2], -1) {
		p.Candidates = append(p.Candidates, Candidate{Subscription: m[1], Bundle: p.bundle(id)})
	}
}

func (p *parser) lack(l Lack) {
	p.Subscriptions = append(p.Subscriptions, l.Subscription)
	p.Lacks = append(p.Lacks, l)
}

func (p *parser) dependency(bundle, requirement string) {
	p.Dependencies = append(p.Dependencies, Dependency{Bundle: bundle, Requirement: strings.TrimSpace(requirement)})
}

func (p *parser) conflict([]string) {
	p.Conflict = true
}

// bundle returns the CSV name in an ID.
func (p *parser) bundle(id string) string {
	if rest, ok := strings.CutPrefix(id, "@existing/"+p.namespace); ok {
		id = rest
	}
	return id[strings.LastIndexByte(id, '/')+1:]
}
