package files

import (
	"regexp"
	"slices"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// A flaw is something that a file should have told and did not. Each gets a warning.
type flaw struct {
	effect effect
	// kind is nil if it may have been any. Then no kind can be taken for complete.
	kind *snapshot.Input
	// namespace is empty if it may have been any.
	namespace string
	// key names what would make up for it: the object of a manifest, or the resourceVersion of a page's List.
	key     string
	message string
}

// effect is what a flaw does to its kind.
type effect int

const (
	// damaged makes it unreadable, since to leave an object out would say that it does not exist.
	damaged effect = iota
	// partial leaves the objects that were read, and only keeps them from being taken for all.
	partial
	// denied is partial if another command did get some objects, and otherwise damaged.
	denied
	// manifest is damaged unless the object is also there as the cluster has it.
	manifest
	// paged is damaged unless the List's last page is there too.
	paged
)

// contents is what a file, or a part of one, holds.
type contents struct {
	objects []object
	flaws   []flaw
}

func (c *contents) add(more contents) {
	c.objects, c.flaws = append(c.objects, more.objects...), append(c.flaws, more.flaws...)
}

// spoil turns every object into a flaw. What is missing from a List may have been in any namespace.
func (c *contents) spoil(message string) {
	for i := range c.flaws {
		if c.flaws[i].effect == manifest || c.flaws[i].effect == damaged {
			c.flaws[i].effect, c.flaws[i].message = damaged, message
		}
	}
	for _, o := range c.objects {
		f := flaw{kind: o.kind, message: message}
		if len(c.objects) == 1 {
			f.namespace = o.Namespace
		}
		if !slices.Contains(c.flaws, f) {
			c.flaws = append(c.flaws, f)
		}
	}
	c.objects = nil
}

// flawsIn blames the kinds that broken text shows. The text of one object blinds only that object's namespace.
func flawsIn(text []byte, message string) (flaws []flaw) {
	kinds, _ := kindsIn(text)
	kind, _ := field(text, "kind")
	if len(kinds) == 1 && string(kind) == kinds[0].Kind && !isSequence(text) {
		_, metadata := field(text, "metadata")
		if namespace, _ := field(metadata, "namespace"); namespaceName.Match(namespace) && kinds[0].Namespaced {
			return []flaw{{kind: kinds[0], namespace: string(namespace), message: message}}
		}
	}
	for _, kind := range kinds {
		flaws = append(flaws, flaw{kind: kind, message: message})
	}
	if flaws != nil {
		flaws = append(flaws, flaw{message: message})
	}
	return flaws
}

var (
	namespaceName = regexp.MustCompile(`^[a-z0-9-]{1,63}$`)
	forbidden     = regexp.MustCompile(`cannot (?:list|get) resource "([\w.-]+)" in API group "([\w.-]*)"(?: in the namespace "([\w-]+)")?`)
	failedRequest = regexp.MustCompile(`\((?:get|list) ([a-z]+)\.?([\w.-]*)\)`)
	// commandError matches what oc prints when it gets no answer. NotFound is an answer.
	commandError = regexp.MustCompile(`(?m)^(Error from server(:| \([^N]\w*\))|Unable to connect to the server|The connection to the server|` +
		`error: (You must be logged in|the server doesn't have a resource type|unexpected error when reading|Missing or incomplete configuration))`)
)

// failedCommand returns the flaw that a saved error of oc or of the API server stands for.
func failedCommand(message string) (f flaw, matters bool) {
	f = flaw{effect: denied, message: "a command that saved it failed: " + message}
	if m := forbidden.FindStringSubmatch(message); m != nil {
		f.kind, f.namespace = inputNamed(m[2], m[1]), m[3]
		return f, f.kind != nil
	}
	if m := failedRequest.FindStringSubmatch(message); m != nil {
		f.kind = inputNamed(m[2], m[1])
		return f, f.kind != nil
	}
	return f, true
}
