package olm

import (
	"regexp"
	"slices"

	"github.com/blang/semver/v4"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// Successor returns the CSV that is replacing this one, or nil.
func (ns *Namespace) Successor(csv *snapshot.CSV) *snapshot.CSV {
	ns.view.Require(csvs)
	return ns.successors[csv]
}

// Predecessor returns the CSV that this one is replacing, or nil.
func (ns *Namespace) Predecessor(csv *snapshot.CSV) *snapshot.CSV {
	ns.view.Require(csvs)
	return ns.predecessors[csv]
}

// Replacing reports whether any replacement is under way.
func (ns *Namespace) Replacing() bool {
	ns.view.Require(csvs)
	return len(ns.successors) > 0
}

func (ns *Namespace) findReplacements() {
	for _, next := range ns.csvs {
		if old := ns.CSV(next.Replaces); old != nil {
			ns.pair(old, next)
		}
		if len(ns.csvs) == 1 || next.SkipRange == "" && len(next.Skips) == 0 {
			continue
		}
		relatives := ns.withStemOf(next.Name)
		if next.Package != "" {
			relatives = slices.Concat(relatives, ns.CSVsOf(next.Package))
		}
		for _, old := range relatives {
			// Two versions that both run happily are not replacing each other, whatever the newer one could skip.
			if (old.Retiring() || !next.Succeeded()) && samePackage(old, next) && skips(next, old.Name, old.Version) {
				ns.pair(old, next)
			}
		}
	}
}

func (ns *Namespace) withStemOf(name string) []*snapshot.CSV {
	return lookUp(&ns.csvsWithTheStem, ns.CSVs(), func(c *snapshot.CSV) []string { return []string{Stem(c.Name)} }, Stem(name))
}

// pair records a replacement. One ends when the old CSV gets its deletionTimestamp, and a cycle is none.
func (ns *Namespace) pair(old, next *snapshot.CSV) {
	if old.Deleting() || next.Deleting() || ns.successors[old] != nil {
		return
	}
	for csv := next; csv != nil; csv = ns.successors[csv] {
		if csv == old {
			return
		}
	}
	if ns.successors == nil {
		ns.successors, ns.predecessors = map[*snapshot.CSV]*snapshot.CSV{}, map[*snapshot.CSV]*snapshot.CSV{}
	}
	ns.successors[old] = next
	if ns.predecessors[next] == nil {
		ns.predecessors[next] = old
	}
}

// ReplacementOf returns the CSV that took over from one that is gone or going, of which only the name is sure; or nil.
func (ns *Namespace) ReplacementOf(name string) (later *snapshot.CSV) {
	for _, csv := range ns.CSVs() {
		if csv.Name != name && !csv.Deleting() && (csv.Replaces == name || slices.Contains(csv.Skips, name)) {
			return csv
		}
	}
	version := VersionIn(name)
	for _, csv := range ns.withStemOf(name) {
		if csv.Name != name && !csv.Deleting() && (skips(csv, name, version) || Newer(csv.Version, version)) {
			later = csv
		}
	}
	return later
}

func skips(next *snapshot.CSV, name, version string) bool {
	return slices.Contains(next.Skips, name) || InSkipRange(next.SkipRange, version)
}

func samePackage(a, b *snapshot.CSV) bool {
	if a.Package != "" && b.Package != "" {
		return a.Package == b.Package
	}
	return Stem(a.Name) == Stem(b.Name)
}

// csvName is the convention for a CSV's name: NAME.vVERSION.
var csvName = regexp.MustCompile(`^(.+?)[.-]v?(\d+\.\d+.*)$`)

// Stem returns a CSV's name without its version.
func Stem(name string) string {
	if m := csvName.FindStringSubmatch(name); m != nil {
		return m[1]
	}
	return name
}

// VersionIn returns the version in a CSV's name, or "".
func VersionIn(name string) string {
	if m := csvName.FindStringSubmatch(name); m != nil {
		return m[2]
	}
	return ""
}

// InSkipRange reports whether a version is known to be within an olm.skipRange.
func InSkipRange(skipRange, version string) bool {
	inRange, rangeErr := semver.ParseRange(skipRange)
	v, err := semver.ParseTolerant(version)
	return skipRange != "" && rangeErr == nil && err == nil && inRange(v)
}

// Newer reports whether version a is known to be later than b.
func Newer(a, b string) bool {
	x, errA := semver.ParseTolerant(a)
	y, errB := semver.ParseTolerant(b)
	return errA == nil && errB == nil && x.GT(y)
}
