package olm

import (
	"cmp"
	"slices"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// claims says which Subscription holds each package of a namespace.
type claims struct {
	original map[string]*snapshot.Subscription
	manual   bool
	// contested is the number of orphans whose package a Subscription asks for, or -1 until they are counted.
	contested int
}

func (ns *Namespace) claimed() *claims {
	subs := ns.Subscriptions()
	if ns.claims == nil {
		ns.claims = &claims{original: map[string]*snapshot.Subscription{}, contested: -1}
		for _, sub := range subs {
			if first := ns.claims.original[sub.Package]; first == nil || betterClaim(sub, first) {
				ns.claims.original[sub.Package] = sub
			}
			ns.claims.manual = ns.claims.manual || sub.Manual
		}
	}
	return ns.claims
}

// Original returns, of the Subscriptions to a package, the one to keep; or nil.
func (ns *Namespace) Original(pkg string) *snapshot.Subscription { return ns.claimed().original[pkg] }

// Manual reports whether new plans here wait for approval, which one Manual Subscription is enough for.
func (ns *Namespace) Manual() bool { return ns.claimed().manual }

// OrphansThatBlock counts the orphans whose package a Subscription asks for.
func (ns *Namespace) OrphansThatBlock() int {
	all, c := ns.CSVs(), ns.claimed()
	if c.contested < 0 {
		c.contested = len(slices.DeleteFunc(slices.Clone(all), func(csv *snapshot.CSV) bool { return !ns.Orphaned(csv) || c.original[csv.Package] == nil }))
	}
	return c.contested
}

// betterClaim prefers the Subscription that has the operator installed, then one that would only be put back, and then the older.
func betterClaim(a, b *snapshot.Subscription) bool {
	if (a.InstalledCSV != "") != (b.InstalledCSV != "") {
		return a.InstalledCSV != ""
	}
	if (a.ManagedBy != "") != (b.ManagedBy != "") {
		return a.ManagedBy != ""
	}
	return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.Name, b.Name)) < 0
}
