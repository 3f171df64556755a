package files

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/yaml"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// An object is one input that a file holds. Its Record is empty when it only shows that its kind was collected.
type object struct {
	kind *snapshot.Input
	snapshot.Record
	// size is its length as JSON.
	size int
}

// envelope is what tells an object from a List.
type envelope struct {
	APIVersion string            `json:"apiVersion"`
	Kind       string            `json:"kind"`
	Items      []json.RawMessage `json:"items"`
}

// itemKind returns the kind of a typed List's items, which raw API output leaves off the items themselves.
func (e *envelope) itemKind() *snapshot.Input {
	name, isList := strings.CutSuffix(e.Kind, "List")
	if !isList {
		return nil
	}
	return inputOf(e.APIVersion, name)
}

// decodeDocument returns the inputs in a document. implied is the kind of objects that do not state theirs.
func decodeDocument(doc document, implied *snapshot.Input) ([]object, error) {
	if doc.isJSON {
		return decodeJSON(doc.text, implied, 0)
	}
	items, rest := splitItems(doc)
	if len(items) == 0 {
		return decodeYAML(doc, implied)
	}
	objects, err := decodeItems(items, document{text: rest, line: doc.line}, implied)
	if err != nil && strings.Contains(err.Error(), "unknown anchor") {
		return decodeYAML(doc, implied) // An alias reaches from one item into another.
	}
	return objects, err
}

func decodeItems(items []document, rest document, implied *snapshot.Input) ([]object, error) {
	data, err := toJSON(rest)
	if err != nil {
		return nil, err
	}
	var list envelope
	if err := json.Unmarshal(data, &list); err != nil {
		return nil, err
	}
	implied = cmp.Or(list.itemKind(), implied)

	results, errs := make([][]object, len(items)), make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, item := range items {
		group.Go(func() error {
			results[i], errs[i] = decodeYAML(item, implied)
			return nil
		})
	}
	_ = group.Wait() // The errors are in errs, in an order that does not depend on timing.
	var objects []object
	for _, result := range results {
		objects = append(objects, result...)
	}
	if list.Kind == "" && (list.APIVersion != "" || len(objects) > 0) {
		return nil, errors.New("it is cut short: the List lacks its closing \"kind\"")
	}
	return objects, cmp.Or(errs...)
}

var plainKind = regexp.MustCompile(`^[A-Z]\w*$`)

func decodeYAML(doc document, implied *snapshot.Input) ([]object, error) {
	// Most of a must-gather's YAML is copied CSVs and other kinds, which need no parsing to be passed over.
	if kind, _ := field(doc.text, "kind"); plainKind.Match(kind) && !isSequence(doc.text) {
		if inputOf("", strings.TrimSuffix(string(kind), "List")) == nil && string(kind) != "List" {
			return nil, nil
		}
		if string(kind) == snapshot.CSVs.Kind && isCopy(doc.text) {
			return []object{{kind: snapshot.CSVs.Input}}, nil
		}
	}
	data, err := toJSON(doc)
	if err != nil {
		return nil, err
	}
	return decodeJSON(data, implied, 0)
}

// isSequence reports whether text holds several items at its outermost level.
func isSequence(text []byte) bool {
	return startsItem(text) && bytes.Contains(text, []byte("\n- "))
}

func isCopy(csv []byte) bool {
	_, metadata := field(csv, "metadata")
	_, labels := field(metadata, "labels")
	copiedFrom, _ := field(labels, snapshot.CopiedLabel)
	return len(copiedFrom) > 0
}

var lineNumber = regexp.MustCompile(`line (\d+)`)

func toJSON(doc document) ([]byte, error) {
	if len(doc.text) > maxDocument {
		return nil, tooLarge("one YAML object", maxDocument)
	}
	var data []byte
	err := checkAliases(doc.text)
	if err == nil {
		data, err = yaml.YAMLToJSON(doc.text)
	}
	if _, refused := errors.AsType[*limitError](asLimit(err)); err == nil || refused {
		return data, asLimit(err)
	}
	// The library counts lines from the start of the piece that it was given.
	return nil, errors.New(lineNumber.ReplaceAllStringFunc(strings.TrimPrefix(err.Error(), "yaml: "), func(s string) string {
		n, _ := strconv.Atoi(strings.TrimPrefix(s, "line "))
		return fmt.Sprint("line ", n+doc.line)
	}))
}

func decodeJSON(data []byte, implied *snapshot.Input, depth int) ([]object, error) {
	var e envelope
	var err error
	switch data = bytes.TrimSpace(data); {
	case depth > maxNesting:
		return nil, tooDeep("its Lists", maxNesting)
	case bytes.HasPrefix(data, []byte("[")):
		err = json.Unmarshal(data, &e.Items)
	case bytes.HasPrefix(data, []byte("{")):
		err = json.Unmarshal(data, &e)
	default:
		return nil, nil
	}
	if _, foreign := errors.AsType[*json.UnmarshalTypeError](err); foreign && !strings.HasSuffix(e.Kind, "List") {
		err = nil // Some other tool's "items" or "kind".
	}
	if err != nil {
		return nil, asLimit(err)
	}

	kind := inputOf(e.APIVersion, e.Kind)
	if e.Kind == "" && e.Items == nil {
		kind = implied
	}
	if kind != nil {
		record, err := kind.Decode(data)
		if err != nil {
			return nil, &kindError{kind: kind, err: err}
		}
		return []object{{kind: kind, Record: record, size: len(data)}}, nil
	}
	var objects []object
	if kind := e.itemKind(); kind != nil {
		objects, implied = []object{{kind: kind}}, kind
	}
	for _, item := range e.Items {
		more, err := decodeJSON(item, implied, depth+1)
		if err != nil {
			return nil, err
		}
		objects = append(objects, more...)
	}
	return objects, nil
}

// A kindError is an object whose kind is clear but whose fields make no sense.
type kindError struct {
	kind *snapshot.Input
	err  error
}

func (e *kindError) Error() string { return e.err.Error() }

func inputOf(apiVersion, kind string) *snapshot.Input {
	if found := snapshot.InputsOf(apiVersion, kind); len(found) > 0 {
		return found[0]
	}
	return nil
}
