package update

import (
	"fmt"

	"github.com/blang/semver/v4"
)

// ParseTarget reads the version of a preflight. An empty one is nil.
func ParseTarget(version string) (*semver.Version, error) {
	if version == "" {
		return nil, nil
	}
	v, err := semver.Parse(version)
	if err != nil {
		return nil, fmt.Errorf("%q is not a full version such as 4.21.3: %w", version, err)
	}
	return &v, nil
}

// Minor is a minor release, such as 4.21.
type Minor struct{ major, minor uint64 }

// MinorOf returns the minor release that a version belongs to.
func MinorOf(v semver.Version) Minor { return Minor{v.Major, v.Minor} }

func (m Minor) String() string { return fmt.Sprintf("%d.%d", m.major, m.minor) }

// normal knows that 4.23 and 5.0 are the same release.
func (m Minor) normal() Minor {
	if m == (Minor{4, 23}) {
		return Minor{5, 0}
	}
	return m
}

// Next returns the minor release after this one.
func (m Minor) Next() Minor {
	m = m.normal()
	return Minor{m.major, m.minor + 1}
}

// Before reports whether this minor release is older than another.
func (m Minor) Before(other Minor) bool {
	a, b := m.normal(), other.normal()
	return a.major < b.major || a.major == b.major && a.minor < b.minor
}

// Skips reports whether an update from this minor release would skip one to reach another. 4.23 is 5.0 under another
// number, but the cluster-version operator lets no 4.x go further than 5.0.
func (m Minor) Skips(to Minor) bool {
	return m.Next().Before(to) || m.major < to.major && to.minor > 0
}

// Step returns the minor release that an update from this one has to go to next.
func (m Minor) Step() Minor {
	if m != m.normal() {
		return m.normal()
	}
	return m.Next()
}
