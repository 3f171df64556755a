package files

import (
	"bytes"
	"path"
	"strings"
	"time"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// folder is a folder within a path that the user gave.
type folder struct{ origin, dir string }

// capture works out what sort of collection the files are, and when it was made.
type capture struct {
	// roots hold cluster-scoped-resources or namespaces.
	roots map[folder]bool
	// namespaces is set if any of them holds a namespace.
	namespaces bool
	// stamps has the last time in each timestamp file, and products the first line of each version file.
	stamps   map[folder]time.Time
	products map[folder]string
	// insights is the newest time on a file of an Insights archive, which has no timestamp file.
	insights time.Time
}

func newCapture() *capture {
	return &capture{roots: map[folder]bool{}, stamps: map[folder]time.Time{}, products: map[folder]string{}}
}

func (c *capture) notePath(f file) {
	if f.gathered {
		c.roots[folder{f.origin, f.root}] = true
		c.namespaces = c.namespaces || strings.Contains(f.rel, "namespaces/")
	}
	if f.insights {
		c.insights = snapshot.Latest(c.insights, f.modified.UTC())
	}
}

func (c *capture) noteMarker(f file, data []byte) {
	at := folder{f.origin, path.Dir(f.rel)}
	data = toUTF8(data)
	if f.role == versionFile {
		c.products[at] = string(bytes.TrimSpace(firstLine(data)))
		return
	}
	for line := range strings.Lines(string(data)) {
		// 2021-09-13 17:34:43.222134208 +0200 CEST m=+214.3
		if fields := strings.Fields(line); len(fields) >= 3 {
			if t, err := time.Parse("2006-01-02 15:04:05 -0700", strings.Join(fields[:3], " ")); err == nil {
				c.stamps[at] = snapshot.Latest(c.stamps[at], t.UTC())
			}
		}
	}
}

// recognized reports whether the files have the layout of a must-gather, an inspect folder or an Insights archive.
func (c *capture) recognized() bool {
	return len(c.roots) > 0 || !c.insights.IsZero()
}

// takenAt returns the time of capture, or zero.
func (c *capture) takenAt() time.Time {
	var latest time.Time
	for _, t := range c.stamps {
		latest = snapshot.Latest(latest, t)
	}
	if latest.IsZero() {
		return c.insights
	}
	return latest
}

// mustGather reports whether the files hold a must-gather of the whole cluster. An inspect folder has no version file
// and no level above it, and a product's own must-gather image collects only that product.
func (c *capture) mustGather(hasClusterVersion bool) bool {
	for root := range c.roots {
		product, versioned := c.products[root]
		_, nested := c.stamps[folder{root.origin, path.Dir(root.dir)}]
		if product == "openshift/must-gather" || hasClusterVersion && (versioned || nested && root.dir != ".") {
			return true
		}
	}
	return false
}

// covers reports whether a must-gather that has no object of a kind shows that there is none. One from a sick cluster
// is often partial, and no cluster lacks a ClusterVersion, operators, nodes or namespaces.
func (c *capture) covers(kind *snapshot.Input) bool {
	if kind.Namespaced {
		return c.namespaces
	}
	return kind != snapshot.ClusterVersions.Input && kind != snapshot.ClusterOperators.Input && kind != snapshot.Nodes.Input
}
