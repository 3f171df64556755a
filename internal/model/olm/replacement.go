package olm

import (
	"regexp"
	"slices"

	"github.com/blang/semver/v4"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// replacements pairs the CSVs of a namespace that are handing over to each other.
type replacements struct {
	successors, predecessors map[*snapshot.CSV]*snapshot.CSV
}

// Successor returns the CSV that is replacing this one, or nil.
func (r *replacements) Successor(csv *snapshot.CSV) *snapshot.CSV { return r.successors[csv] }

// Predecessor returns the CSV that this one is replacing, or nil.
func (r *replacements) Predecessor(csv *snapshot.CSV) *snapshot.CSV { return r.predecessors[csv] }

// Replacing reports whether any replacement is under way.
func (r *replacements) Replacing() bool { return len(r.successors) > 0 }

func (ns *Namespace) findReplacements() {
	for _, next := range ns.CSVs {
		if old := ns.CSV(next.Replaces); old != nil {
			ns.pair(old, next)
		}
		if next.SkipRange == "" && len(next.Skips) == 0 {
			continue
		}
		for _, old := range ns.CSVs {
			// Two versions that both run happily are not replacing each other, whatever the newer one could skip.
			if (old.Retiring() || !next.Succeeded()) && samePackage(old, next) && skips(next, old.Name, old.Version) {
				ns.pair(old, next)
			}
		}
	}
}

// pair records a replacement. One ends when the old CSV gets its deletionTimestamp, and a cycle is none.
func (r *replacements) pair(old, next *snapshot.CSV) {
	if !old.Deleted.IsZero() || !next.Deleted.IsZero() || r.successors[old] != nil {
		return
	}
	for csv := next; csv != nil; csv = r.successors[csv] {
		if csv == old {
			return
		}
	}
	if r.successors == nil {
		r.successors, r.predecessors = map[*snapshot.CSV]*snapshot.CSV{}, map[*snapshot.CSV]*snapshot.CSV{}
	}
	r.successors[old] = next
	if r.predecessors[next] == nil {
		r.predecessors[next] = old
	}
}

// Heir returns the CSV that took over from one that is gone or going, of which only the name is sure; or nil.
func (ns *Namespace) Heir(name string) *snapshot.CSV {
	stem, version := SplitName(name)
	var later *snapshot.CSV
	for _, csv := range ns.CSVs {
		if csv.Name == name || !csv.Deleted.IsZero() {
			continue
		}
		if csv.Replaces == name || slices.Contains(csv.Skips, name) {
			return csv
		}
		if other, _ := SplitName(csv.Name); other == stem && (skips(csv, name, version) || Newer(csv.Version, version)) {
			later = csv
		}
	}
	return later
}

func skips(next *snapshot.CSV, name, version string) bool {
	if slices.Contains(next.Skips, name) {
		return true
	}
	if next.SkipRange == "" {
		return false
	}
	inRange, rangeErr := semver.ParseRange(next.SkipRange)
	v, err := semver.ParseTolerant(version)
	return rangeErr == nil && err == nil && inRange(v)
}

func samePackage(a, b *snapshot.CSV) bool {
	if a.Package != "" && b.Package != "" {
		return a.Package == b.Package
	}
	stemA, _ := SplitName(a.Name)
	stemB, _ := SplitName(b.Name)
	return stemA == stemB
}

var csvName = regexp.MustCompile(`^(.+?)[.-]v?(\d+\.\d+.*)$`)

// SplitName parts a CSV's name, which by convention reads NAME.vVERSION.
func SplitName(name string) (stem, version string) {
	if m := csvName.FindStringSubmatch(name); m != nil {
		return m[1], m[2]
	}
	return name, ""
}

// Newer reports whether version a is known to be later than b.
func Newer(a, b string) bool {
	x, errA := semver.ParseTolerant(a)
	y, errB := semver.ParseTolerant(b)
	return errA == nil && errB == nil && x.GT(y)
}
