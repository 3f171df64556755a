package files

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// A collection gathers what files hold, from several goroutines, with a result that does not depend on their timing.
type collection struct {
	mu      sync.Mutex
	objects map[*snapshot.Input]map[string]sourced
	// damage has the errors that make a kind unreadable.
	damage map[*snapshot.Input][]string
	// tainted is set when a damaged file may have held any kind, so that no kind can be taken for empty.
	tainted bool
	// strays are files in a folder that are broken and of no known kind; notes are those that are merely no input.
	strays, notes []string
	// clusters has, for each object that a cluster has only one of, the first file with each identity.
	clusters map[string]map[string]string
}

type sourced struct {
	object
	file string
}

func newCollection() *collection {
	return &collection{objects: map[*snapshot.Input]map[string]sourced{}, damage: map[*snapshot.Input][]string{}, clusters: map[string]map[string]string{}}
}

// addFile decodes a file. It returns only the errors that refuse the whole input.
func (c *collection) addFile(f file, data []byte) error {
	objects, err := decodeFile(data, f.kind)
	if err == nil && isBlank(data) {
		err = errEmpty
	}
	if _, refused := errors.AsType[*limitError](err); refused {
		return named(f, err)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, o := range objects {
		c.add(o, f.name)
	}
	if err != nil {
		return c.addDamage(f, data, err)
	}
	return nil
}

func (c *collection) add(o object, file string) {
	if c.objects[o.kind] == nil {
		c.objects[o.kind] = map[string]sourced{}
	}
	if o.Object == nil {
		return
	}
	if cv, ok := o.Object.(*snapshot.ClusterVersion); ok {
		c.identify("cluster IDs", cv.ClusterID, file)
	}
	if o.kind == snapshot.ClusterOperators.Input || o.kind == snapshot.Infrastructures.Input {
		c.identify("UIDs for "+o.kind.Name+" "+o.Key, o.UID, file)
	}
	candidate := sourced{o, file}
	held, ok := c.objects[o.kind][o.Key]
	if !ok || newer(candidate, held) {
		c.objects[o.kind][o.Key] = candidate
	}
	if ok && held.UID != o.UID && held.UID != "" && o.UID != "" && !o.kind.OnDemand() {
		c.notes = append(c.notes, o.kind.Name+" "+o.Key+" is there with two UIDs: it was recreated, or the input mixes two clusters")
	}
}

// newer decides between two copies of one object; a must-gather has many. Of equals, the shorter was cut off.
func newer(a, b sourced) bool {
	x, _ := strconv.ParseUint(a.ResourceVersion, 10, 64)
	y, _ := strconv.ParseUint(b.ResourceVersion, 10, 64)
	return cmp.Or(a.Object.Metadata().Created.Compare(b.Object.Metadata().Created), cmp.Compare(x, y), a.size-b.size, cmp.Compare(a.file, b.file)) >= 0
}

func (c *collection) identify(what, id, file string) {
	if id == "" {
		return
	}
	if c.clusters[what] == nil {
		c.clusters[what] = map[string]string{}
	}
	c.clusters[what][id] = min(cmp.Or(c.clusters[what][id], file), file)
}

// oneCluster refuses objects of two clusters, which together would show faults that neither has.
func (c *collection) oneCluster() error {
	for _, what := range slices.Backward(slices.Sorted(maps.Keys(c.clusters))) {
		if ids := slices.Sorted(maps.Keys(c.clusters[what])); len(ids) > 1 {
			return fmt.Errorf("the input holds objects from two different clusters: it has the %s %s (in %s) and %s (in %s); check one cluster at a time",
				what, ids[0], c.clusters[what][ids[0]], ids[1], c.clusters[what][ids[1]])
		}
	}
	return nil
}

func (c *collection) addDamage(f file, data []byte, err error) error {
	message := named(f, err).Error()
	unusable := errors.Is(err, errTable) || errors.Is(err, errDescribe)
	kinds, others := []*snapshot.Input{f.kind}, false
	if f.kind == nil {
		kinds, others = kindsIn(data)
		if known, ok := errors.AsType[*kindError](err); ok && !slices.Contains(kinds, known.kind) {
			kinds = append(kinds, known.kind)
		}
		if kind := kindNamed(f.name); kind != nil && len(kinds) == 0 && !others && !unusable {
			kinds = append(kinds, kind)
		}
	}
	switch {
	case len(kinds) > 0 && (!unusable || f.kind != nil):
		c.tainted = c.tainted || f.kind == nil
		for _, kind := range kinds {
			c.damage[kind] = append(c.damage[kind], message)
		}
	case errors.Is(err, errEmpty):
		// A file that was named, or lies at the top of a folder, was probably meant to hold objects.
		c.tainted = c.tainted || !strings.Contains(f.rel, "/")
		c.notes = append(c.notes, message)
	case f.given:
		return named(f, err)
	case unusable, others, !hasObjectExtension(f.rel):
		c.notes = append(c.notes, message)
	case errors.Is(err, errNoObjects):
		if _, broken := toJSON(document{text: toUTF8(data)}); broken != nil {
			c.strays = append(c.strays, named(f, broken).Error())
		}
	default:
		c.strays = append(c.strays, message)
	}
	return nil
}

// judgeable reports whether there is any object for a check to look at.
func (c *collection) judgeable() bool {
	for kind, objects := range c.objects {
		if len(objects) > 0 && !kind.OnDemand() && c.damage[kind] == nil {
			return true
		}
	}
	return false
}

func (c *collection) warnings() []string {
	all := slices.Concat(c.notes, c.strays)
	for _, messages := range c.damage {
		all = append(all, messages...)
	}
	return text.Set(all)
}

// snapshot takes a kind that has no object for empty if vouched says so, and otherwise for not collected.
func (c *collection) snapshot(vouched func(*snapshot.Input) bool, mustGather bool) *snapshot.Snapshot {
	s := &snapshot.Snapshot{}
	for _, kind := range snapshot.Inputs() {
		complete := vouched(kind) && !kind.OnDemand()
		input := snapshot.Complete
		var objects []snapshot.Object
		for _, key := range slices.Sorted(maps.Keys(c.objects[kind])) {
			objects = append(objects, c.objects[kind][key].Object)
		}
		if !complete && kind.Namespaced && kind != snapshot.Pods.Input {
			input.Only = sets.New[string]()
			for _, o := range objects {
				input.Only.Insert(o.Metadata().Namespace)
			}
		}
		if damage := text.Set(c.damage[kind]); len(damage) > 0 {
			input.State, input.Message = v1alpha1.InputUnreadable, strings.Join(damage[:min(len(damage), 3)], "; ")
		} else if c.objects[kind] == nil && (!complete || c.tainted) {
			input.State = v1alpha1.InputNotCollected
		} else if mustGather && (kind == snapshot.PodDisruptionBudgets.Input || kind == snapshot.Pods.Input) {
			input.Message = "a must-gather holds only those of the namespaces that it inspected"
		}
		s.Set(kind, input, objects)
	}
	return s
}

func (c *collection) anyNodeDrains() bool {
	for _, n := range c.objects[snapshot.Nodes.Input] {
		if node, ok := n.Object.(*snapshot.Node); ok && node.Draining {
			return true
		}
	}
	return false
}
