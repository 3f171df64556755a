package files

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/yaml"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// An object is one input that a file holds. Its Record is empty when it only shows that its kind was collected.
type object struct {
	kind *snapshot.Input
	snapshot.Record
	// size is its length as JSON.
	size   int
	newest time.Time
	// lastPageOf is the resourceVersion of a List that has no more pages.
	lastPageOf string
}

// envelope is what tells an object from a List.
type envelope struct {
	APIVersion string            `json:"apiVersion"`
	Kind       string            `json:"kind"`
	Items      []json.RawMessage `json:"items"`
	Metadata   struct {
		Continue        string `json:"continue"`
		ResourceVersion string `json:"resourceVersion"`
	} `json:"metadata"`
	// Message and Code are those of a Status, which is how the API server says that a request failed.
	Message string `json:"message"`
	Code    int    `json:"code"`
}

// wrap adds what a List says of itself to its items: that their kind was listed, and whether pages are to follow.
func (e *envelope) wrap(items contents) contents {
	kind := e.itemKind()
	if kind == nil && len(items.objects) > 0 {
		kind = items.objects[len(items.objects)-1].kind
	}
	switch {
	case kind == nil:
	case e.Metadata.Continue == "":
		items.objects = append(items.objects, object{kind: kind, lastPageOf: e.Metadata.ResourceVersion})
	default:
		items.flaws = append(items.flaws, flaw{
			effect: paged, kind: kind, key: e.Metadata.ResourceVersion,
			message: "it has only one page of the " + kind.Kind + " List, which ends in a continue token; save it with oc get, which fetches every page",
		})
	}
	return items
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
func decodeDocument(doc document, implied *snapshot.Input) (contents, error) {
	if doc.isJSON {
		return decodeJSON(doc.text, implied, 0)
	}
	items, rest := splitItems(doc)
	if len(items) == 0 {
		return decodeYAML(doc, implied)
	}
	found, err := decodeItems(items, document{text: rest, line: doc.line}, implied)
	if isUnknownAnchor(err) {
		return decodeYAML(doc, implied) // An alias reaches from one item into another.
	}
	return found, err
}

func isUnknownAnchor(err error) bool {
	return err != nil && strings.Contains(err.Error(), "unknown anchor")
}

func decodeItems(items []document, rest document, implied *snapshot.Input) (found contents, err error) {
	data, err := toJSON(rest)
	if err != nil {
		return found, err
	}
	var list envelope
	if err := json.Unmarshal(data, &list); err != nil && !isMistyped(err) {
		return found, err
	}
	implied = cmp.Or(list.itemKind(), implied)

	results, errs := make([]contents, len(items)), make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, item := range items {
		group.Go(func() error {
			results[i], errs[i] = decodeItem(item, implied)
			return nil
		})
	}
	_ = group.Wait() // The errors are in errs, in an order that does not depend on timing.
	for _, result := range results {
		found.add(result)
	}
	if list.Kind == "" && (list.APIVersion != "" || len(found.objects) > 0) {
		return contents{}, errors.New("it is cut short: the List lacks its closing \"kind\"")
	}
	return list.wrap(found), cmp.Or(errs...)
}

// decodeItem keeps the damage to one item of a List from the others.
func decodeItem(item document, implied *snapshot.Input) (contents, error) {
	found, err := decodeYAML(item, implied)
	if _, refused := errors.AsType[*limitError](err); err == nil || refused || isUnknownAnchor(err) {
		return found, err
	}
	if found.flaws = flawsIn(item.text, err.Error()); found.flaws == nil {
		return found, err
	}
	return found, nil
}

var plainKind = regexp.MustCompile(`^[A-Z]\w*$`)

func decodeYAML(doc document, implied *snapshot.Input) (contents, error) {
	// Most of a must-gather's YAML is copied CSVs, normal Events and other kinds, which need no parsing to be passed over.
	if kind, _ := field(doc.text, "kind"); plainKind.Match(kind) && !isSequence(doc.text) {
		input := inputOf("", strings.TrimSuffix(string(kind), "List"))
		switch {
		case input == nil && string(kind) != "List" && string(kind) != "Status":
			return contents{}, nil
		case string(kind) == snapshot.CSVs.Kind && isCopy(doc.text), string(kind) == snapshot.Events.Kind && isNormal(doc.text):
			return contents{objects: []object{{kind: input}}}, nil
		}
	}
	data, err := toJSON(doc)
	if err != nil {
		return contents{}, err
	}
	return decodeJSON(data, implied, 0)
}

func isNormal(event []byte) bool {
	eventType, _ := field(event, "type")
	return string(eventType) == "Normal"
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

func isMistyped(err error) bool {
	_, mistyped := errors.AsType[*json.UnmarshalTypeError](err)
	return mistyped
}

func decodeJSON(data []byte, implied *snapshot.Input, depth int) (found contents, err error) {
	var e envelope
	switch data = bytes.TrimSpace(data); {
	case depth > maxNesting:
		return found, tooDeep("its Lists", maxNesting)
	case bytes.HasPrefix(data, []byte("[")):
		err = json.Unmarshal(data, &e.Items)
	case bytes.HasPrefix(data, []byte("{")):
		err = json.Unmarshal(data, &e)
	default:
		return found, nil
	}
	// What is mistyped is some other tool's "items" or "kind", unless this is a List.
	if err != nil && (!isMistyped(err) || strings.HasSuffix(e.Kind, "List") && e.Items == nil) {
		return found, asLimit(err)
	}

	kind := inputOf(e.APIVersion, e.Kind)
	if e.Kind == "" && e.Items == nil {
		kind = implied
	}
	switch {
	case kind != nil:
		return decodeObject(kind, data), nil
	case e.Kind == "Status" && e.Code >= http.StatusBadRequest && e.Code != http.StatusNotFound:
		if f, matters := failedCommand(e.Message); matters {
			found.flaws = []flaw{f}
		}
		return found, nil
	case e.Kind == "" && e.Items == nil && bytes.Contains(data, []byte(`"lastTransitionTime"`)):
		return contents{flaws: []flaw{{message: "it has part of an object, without its kind"}}}, nil
	}
	for _, item := range e.Items {
		more, err := decodeJSON(item, cmp.Or(e.itemKind(), implied), depth+1)
		if err != nil {
			return contents{}, err
		}
		found.add(more)
	}
	return e.wrap(found), nil
}

func decodeObject(kind *snapshot.Input, data []byte) contents {
	record, err := kind.Decode(data)
	if err != nil {
		data = respell(data)
		record, err = kind.Decode(data)
	}
	if err != nil {
		return contents{flaws: []flaw{{kind: kind, namespace: record.Namespace, message: err.Error()}}}
	}
	o := object{kind: kind, Record: record, size: len(data), newest: newestTime(data)}
	if f, flawed := flawOf(o, data); flawed {
		return contents{flaws: []flaw{f}}
	}
	return contents{objects: []object{o}}
}

func inputOf(apiVersion, kind string) *snapshot.Input {
	if found := snapshot.InputsOf(apiVersion, kind); len(found) > 0 {
		return found[0]
	}
	return nil
}
