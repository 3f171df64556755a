package files

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// sameSitting is how far apart two captures can be and still be taken for parts of one.
const sameSitting = time.Hour

// oneCluster refuses objects of two clusters, which together would show faults that neither has.
func oneCluster(captures []*capture, readings []*reading) error {
	for _, c := range captures {
		readings = slices.Concat(readings, c.readings)
	}
	// For each thing that a cluster has only one of, this has the first file with each identity.
	files := map[string]map[string]string{}
	identify := func(what, id, file string) {
		if files[what] == nil {
			files[what] = map[string]string{}
		}
		if id != "" {
			files[what][id] = cmp.Or(files[what][id], file)
		}
	}
	for _, r := range readings {
		for _, o := range r.objects {
			if cv, ok := o.Object.(*snapshot.ClusterVersion); ok {
				identify("cluster IDs", cv.ClusterID, r.name)
			}
			if o.kind == snapshot.ClusterOperators.Input || o.kind == snapshot.Infrastructures.Input {
				identify("UIDs for "+o.kind.Name+" "+o.Key, o.UID, r.name)
			}
		}
	}
	for _, what := range slices.Backward(slices.Sorted(maps.Keys(files))) {
		if ids := slices.Sorted(maps.Keys(files[what])); len(ids) > 1 {
			return fmt.Errorf("the input holds objects from two different clusters: it has the %s %s (in %s) and %s (in %s); check one cluster at a time",
				what, ids[0], files[what][ids[0]], ids[1], files[what][ids[1]])
		}
	}
	return nil
}

// newest picks the captures that show the cluster at one time. Merged with older ones, they would show objects that
// have since been deleted.
func newest(captures []*capture) (judged []*capture, warnings []string) {
	if len(captures) < 2 {
		return captures, nil
	}
	times := map[*capture]time.Time{}
	for _, c := range captures {
		times[c] = c.age()
	}
	captures = slices.Clone(captures)
	slices.SortStableFunc(captures, func(a, b *capture) int { return times[b].Compare(times[a]) })
	apart := func(a, b *capture) bool {
		return times[a].Sub(times[b]).Abs() > sameSitting && !a.taken.IsZero() && !b.taken.IsZero()
	}

	// The newest view of the whole cluster leads. In one sitting, a must-gather says more than any other.
	whole := slices.IndexFunc(captures, func(c *capture) bool { return c.has(snapshot.ClusterOperators.Input) })
	lead := captures[max(whole, 0)]
	if i := slices.IndexFunc(captures, func(c *capture) bool {
		return c.standard() && c.has(snapshot.ClusterOperators.Input) && !apart(c, lead)
	}); i >= 0 {
		lead = captures[i]
	}
	judged = []*capture{lead}
	for _, c := range captures {
		repeats := c.standard() && lead.standard() || c.insights && whole >= 0
		switch {
		case c == lead:
		case c.run != "" && c.run == lead.run, !repeats && !apart(c, lead), whole < 0 && !slices.ContainsFunc(judged, c.overlaps):
			judged = append(judged, c)
		case c.taken.Equal(lead.taken) && !c.taken.IsZero() && c.insights == lead.insights:
			// It is an archive beside its own unpacked folder, either of which may be the whole one.
			judged = append(judged, c)
		default:
			warnings = append(warnings, fmt.Sprintf("the input has captures from different times: %s is judged, and %s is left out; to judge that, name it alone", lead, c))
		}
	}
	return judged, warnings
}

// age returns when a capture was taken or, failing that, the latest time within its objects.
func (c *capture) age() time.Time {
	latest := c.taken
	for _, r := range c.readings {
		for _, o := range r.objects {
			if c.taken.IsZero() {
				latest = snapshot.Latest(latest, o.newest)
			}
		}
	}
	return latest
}

// overlaps reports whether two captures both have some kind in some namespace.
func (c *capture) overlaps(other *capture) bool {
	type part struct {
		kind      *snapshot.Input
		namespace string
	}
	parts := map[part]bool{}
	for _, r := range c.readings {
		parts[part{r.kind, r.namespace}] = r.kind != nil
	}
	return slices.ContainsFunc(other.readings, func(r *reading) bool { return parts[part{r.kind, r.namespace}] })
}

func (c *capture) String() string {
	if c.taken.IsZero() {
		return c.name
	}
	return c.name + " (" + c.taken.Format(time.RFC3339) + ")"
}
