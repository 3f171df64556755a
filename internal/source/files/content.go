package files

import (
	"bytes"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// saveCommands is what to run instead of saving a table.
const saveCommands = `save the objects themselves:
  oc get clusterversions,clusteroperators,machineconfigpools,nodes,poddisruptionbudgets -A -o yaml > platform.yaml
  oc get subscriptions.operators.coreos.com,csv,installplans.operators.coreos.com,catalogsources,operatorgroups,operatorconditions -A -o yaml > olm.yaml`

var (
	errTable     = errors.New("this is a table, which leaves out most of what is needed; " + saveCommands)
	errDescribe  = errors.New("this is `oc describe` output, which cannot be read back; " + saveCommands)
	errEmpty     = errors.New("it is empty; the command that wrote it may have failed")
	errNoObjects = errors.New("it holds no Kubernetes objects in YAML or JSON")

	tableHeader   = regexp.MustCompile(`(?m)^(NAMESPACE|NAME)(\s{2,}|\t)[A-Z]`)
	describeStart = regexp.MustCompile(`(?m)^Name: +\S+\n(Namespace|Labels|Roles):`)
	// objectStart is how a file that is worth reading to its end begins.
	objectStart = regexp.MustCompile(`(?m)^\s*(- +)?["']?(apiVersion|kind)["']?: ?["']?\w|^\[?\{.*"(apiVersion|kind)"`)
)

// decodeFile returns the inputs in a file's bytes. After an error it still returns those that it could decode.
func decodeFile(data []byte, implied *snapshot.Input) ([]object, error) {
	data = toUTF8(data)
	if isBlank(data) {
		return nil, nil
	}
	docs, err := split(data)
	if len(docs) == 0 {
		switch {
		case describeStart.Match(data):
			return nil, errDescribe
		case tableHeader.Match(data):
			return nil, errTable
		case err == nil && !bytes.Contains(data, []byte("No resources found")):
			return nil, errNoObjects
		}
	}
	var objects []object
	for _, doc := range docs {
		more, docErr := decodeDocument(doc, implied)
		if _, refused := errors.AsType[*limitError](docErr); refused {
			return nil, docErr
		}
		if objects = append(objects, more...); err == nil {
			err = docErr
		}
	}
	return objects, err
}

// looksLikeObjects judges a file of unknown name by its first bytes.
func looksLikeObjects(head []byte) bool {
	head = toUTF8(head)
	return bytes.IndexByte(head, 0) < 0 && !bytes.Contains(head, []byte("audit.k8s.io")) &&
		(objectStart.Match(head) || tableHeader.Match(head) || describeStart.Match(head))
}

var kindLine = regexp.MustCompile(`(?m)^( *(?:- +)?)["']?kind["']?: *["']?(\w+)|"kind": ?"(\w+)"`)

// kindsIn guesses which kinds a damaged file held, from its outermost "kind" lines; deeper ones are references.
// others is true if it also shows kinds that are no input.
func kindsIn(data []byte) (kinds []*snapshot.Input, others bool) {
	outermost := -1
	for _, m := range kindLine.FindAllSubmatch(toUTF8(data), -1) {
		name, indent := string(m[2])+string(m[3]), len(m[1])
		if name == "List" || outermost >= 0 && indent > outermost {
			continue
		}
		name, isList := strings.CutSuffix(name, "List")
		if !isList {
			if indent < outermost {
				kinds, others = nil, false
			}
			outermost = indent
		}
		if kind := inputOf("", name); kind == nil {
			others = true
		} else if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds, others
}

var shortNames = map[string]*snapshot.Input{
	"cv": snapshot.ClusterVersions.Input, "co": snapshot.ClusterOperators.Input, "mcp": snapshot.MachineConfigPools.Input, "pdb": snapshot.PodDisruptionBudgets.Input,
	"sub": snapshot.Subscriptions.Input, "csv": snapshot.CSVs.Input, "ip": snapshot.InstallPlans.Input, "catsrc": snapshot.CatalogSources.Input, "og": snapshot.OperatorGroups.Input,
}

// kindNamed returns the kind that a file is named after, such as co.yaml or subscriptions.json, or nil.
func kindNamed(name string) *snapshot.Input {
	stem, _, _ := strings.Cut(strings.ToLower(path.Base(name)), ".")
	stem = strings.TrimSuffix(stem, "s")
	for _, kind := range snapshot.Inputs() {
		if stem == strings.ToLower(kind.Name) {
			return kind
		}
	}
	return shortNames[stem]
}
