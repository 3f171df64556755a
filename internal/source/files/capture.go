package files

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// A capture is one image folder of a must-gather, one inspect folder or one Insights archive.
type capture struct {
	root string
	// name is what messages call it.
	name     string
	insights bool
	// product and version are the two lines of an image folder's version file.
	product, version string
	// run is the folder that oc adm must-gather made around it, if that is there.
	run string
	// taken is zero if it records no time.
	taken    time.Time
	readings []*reading
	// paths has the path below root of each resource's files and each pod's folder.
	paths map[savedKey]string
}

// An inventory works out from paths and marker files which captures there are.
type inventory struct {
	captures map[string]*capture
	// stamps has the last time in each folder's timestamp file, and versions the words of its version file.
	stamps   map[string]time.Time
	versions map[string][]string
}

func newInventory() *inventory {
	return &inventory{captures: map[string]*capture{}, stamps: map[string]time.Time{}, versions: map[string][]string{}}
}

func (v *inventory) notePath(f file) {
	if f.root == "" {
		return
	}
	c, below := v.captures[f.root], strings.TrimPrefix(f.path, f.root+"/")
	if c == nil {
		name := strings.TrimRight(strings.TrimSuffix(f.name, below), "/: ")
		if !strings.HasSuffix(f.name, below) {
			name = f.root
		}
		c = &capture{root: f.root, name: cmp.Or(name, "."), insights: true, paths: map[savedKey]string{}}
		v.captures[f.root] = c
	}
	c.insights = c.insights && f.insights
	if f.insights {
		// An Insights archive has no timestamp file.
		c.taken = snapshot.Latest(c.taken, f.modified.UTC())
	}
	c.notePath(f, below)
}

func (v *inventory) noteMarker(f file, data []byte) {
	at := path.Dir(f.path)
	lines := strings.Split(string(toUTF8(data[:min(len(data), 1<<20)])), "\n")
	if f.role == versionFile {
		v.versions[at] = append(lines, "")[:2]
		return
	}
	for _, line := range lines {
		// 2021-09-13 17:34:43.222134208 +0200 CEST m=+214.3
		if fields := strings.Fields(line); len(fields) >= 3 {
			if t, err := time.Parse("2006-01-02 15:04:05 -0700", strings.Join(fields[:3], " ")); err == nil {
				v.stamps[at] = snapshot.Latest(v.stamps[at], t.UTC())
			}
		}
	}
}

// describe fills in what a capture's marker files say.
func (v *inventory) describe(c *capture) {
	if c.insights {
		return
	}
	if lines := v.versions[c.root]; lines != nil {
		c.product, c.version = strings.TrimSpace(lines[0]), strings.TrimSpace(lines[1])
	}
	// With a node selector, a folder for the node lies between the two.
	for _, dir := range []string{path.Dir(path.Dir(c.root)), path.Dir(c.root)} {
		if _, stamped := v.stamps[dir]; stamped && v.captures[dir] == nil {
			c.run = dir
		}
	}
	c.taken = snapshot.Latest(v.stamps[c.root], v.stamps[c.run])
}

// sort gives each reading to the capture that it lies in. The rest are loose.
func (v *inventory) sort(readings []*reading) (captures []*capture, loose []*reading) {
	for _, root := range slices.Sorted(maps.Keys(v.captures)) {
		v.describe(v.captures[root])
		captures = append(captures, v.captures[root])
	}
	for _, r := range readings {
		c := v.around(r.path)
		_, besideStamp := v.stamps[path.Dir(r.path)]
		switch {
		case r.passedOver && (besideStamp || c != nil && r.root == ""):
			// oc's own logs and pages, and the other files of an Insights archive.
		case c == nil || r.given && r.root == "":
			loose = append(loose, r)
		case r.root == "" && c.product != "" && path.Dir(r.path) != c.root:
			// What else an image collects may quote objects, of any age.
		case r.root == "" && c.insights:
			c.readings = append(c.readings, &reading{file: r.file, contents: contents{objects: r.objects}, refusal: r.refusal})
		default:
			c.readings = append(c.readings, r)
		}
	}
	return captures, loose
}

func (v *inventory) around(name string) *capture {
	for dir := path.Dir(name); dir != name; name, dir = dir, path.Dir(dir) {
		if c := v.captures[dir]; c != nil {
			return c
		}
	}
	return nil
}

// takenAt returns the time of capture, or zero. Files that were picked out of a capture still have its time.
func (v *inventory) takenAt(judged []*capture) (latest time.Time) {
	for _, c := range judged {
		latest = snapshot.Latest(latest, c.taken)
	}
	if len(judged) == len(v.captures) && latest.IsZero() {
		return snapshot.Latest(slices.Collect(maps.Values(v.stamps))...)
	}
	return latest
}

// has reports whether the capture holds an object of a kind.
func (c *capture) has(kind *snapshot.Input) bool {
	return slices.ContainsFunc(c.readings, func(r *reading) bool {
		return slices.ContainsFunc(r.objects, func(o object) bool { return o.kind == kind && o.Object != nil })
	})
}
