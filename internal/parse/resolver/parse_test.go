package resolver_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"upgradehealth.io/upgradehealth/internal/parse/resolver"
)

const unsatisfiable = "constraints not satisfiable: "

type failure = resolver.Failure

var dead = []resolver.Catalog{{Namespace: "market", Name: "dead"}}

var messages = map[string]failure{
	unsatisfiable + "no operators found from catalog c in namespace n referenced by subscription s": {
		Subscriptions: []string{"s"}, Lacks: []resolver.Lack{{Subscription: "s", Catalog: resolver.Catalog{Namespace: "n", Name: "c"}}}},
	unsatisfiable + "no operators found in package p in the catalog referenced by subscription s": {
		Subscriptions: []string{"s"}, Lacks: []resolver.Lack{{Subscription: "s", Package: "p"}}},
	unsatisfiable + "no operators found with name p.v1 in channel 4.x of package p in the catalog referenced by subscription s": {
		Subscriptions: []string{"s"}, Lacks: []resolver.Lack{{Subscription: "s", Package: "p", Channel: "4.x", StartingCSV: "p.v1"}}},
	unsatisfiable + "no operators found matching the criteria of subscription s": {Subscriptions: []string{"s"}, Lacks: []resolver.Lack{{Subscription: "s"}}},
	unsatisfiable + "bundle p.v1 requires an operator providing an API with group: g.io, version: v1, kind: K, bundle c/n/stable/q.v1 is deprecated": {
		Dependencies: []resolver.Dependency{{Bundle: "p.v1", Requirement: "API K (g.io/v1)"}}, Deprecated: []string{"q.v1"}},
	unsatisfiable + "something new, subscription s exists": {Subscriptions: []string{"s"}, Unknown: []string{"something new"}},

	"error using catalogsource market/dead: rpc error: code = Unavailable":                          {Catalogs: dead},
	"failed to populate resolver cache from source dead/market: rpc error: code = Unavailable":      {Catalogs: dead},
	"error using catalog dead (in namespace market): rpc error: code = DeadlineExceeded":            {Catalogs: dead},
	"[error using catalogsource market/dead: connection refused, error using catalogsource a/b: x]": {Catalogs: append([]resolver.Catalog{{Namespace: "a", Name: "b"}}, dead...), CatalogFaults: []string{"catalog a/b fails with x"}},
	"error using catalogsource team-a/@existing: lister caches incoherent":                          {Unknown: []string{"error using catalogsource team-a/@existing: lister caches incoherent"}},
	"expected 1 OperatorGroup in the namespace, found 2":                                            {OperatorGroups: true},
	"a cycle exists, in channel x": {Unknown: []string{"a cycle exists, in channel x"}},
}

func TestEachWordingGivesItsFacts(t *testing.T) {
	for message, want := range messages {
		if diff := cmp.Diff(&want, resolver.Parse("team-a", message)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", message, diff)
		}
	}
}

func TestOrderWordingAndLostSlashesChangeNothing(t *testing.T) {
	want := &failure{
		Subscriptions: []string{"a", "b"},
		Candidates:    []resolver.Candidate{{"a", "a.v2"}, {"a", "a.v3"}, {"a", "a.v4"}, {"b", "b.v1"}},
		Unreferenced:  []string{"a.v1"},
		Conflict:      true,
		Dependencies:  []resolver.Dependency{{Bundle: "b.v1", Requirement: "package a in version range >=2.0.0 <5.0.0"}},
		Unknown:       []string{"a new wording"},
	}
	r := rand.New(rand.NewPCG(3, 4))
	pick := func(options ...string) string { return options[r.IntN(len(options))] }
	listOf := func(last string, ids ...string) string {
		r.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
		return strings.Join(ids[:len(ids)-1], ", ") + last + ids[len(ids)-1]
	}
	for range 1000 {
		existing := func(csv string) string { return "@existing/team-a" + pick("//", "") + csv }
		message := unsatisfiable + listOf(", ",
			"subscription a exists", "subscription b exists", "a new wording",
			"subscription a requires at least one of "+listOf(" or ", existing("a.v2"), "c/n/stable/a.v3", "c/n/stable/a.v4"),
			"subscription b requires "+existing("b.v1"),
			"bundle b.v1 requires an operator with package: a and with version in range: >=2.0.0 <5.0.0",
			"clusterserviceversion a.v1 exists and is not referenced by a subscription",
			pick("there can be only one provider of A (g.io/v1)", "there can be only one operator from package a", existing("a.v1")+" conflicts with c/n/stable/a.v3",
				listOf(" and ", existing("a.v1"), existing("a.v2"), "c/n/stable/a.v3")+pick(" provide A (g.io/v1)", " originate from package a")))
		if diff := cmp.Diff(want, resolver.Parse("team-a", message)); diff != "" {
			t.Fatalf("%s (-want +got):\n%s", message, diff)
		}
	}
}

func FuzzParse(f *testing.F) {
	for message := range messages {
		f.Add(message)
	}
	f.Fuzz(func(t *testing.T, message string) {
		facts := resolver.Parse("team-a", message)
		if diff := cmp.Diff(facts, resolver.Merge(facts, facts)); diff != "" {
			t.Errorf("the facts are not a sorted set:\n%s", diff)
		}
		if slices.Contains(facts.Unknown, "") || slices.Contains(facts.Unreferenced, "") {
			t.Errorf("an empty fact: %+v", facts)
		}
		if !strings.Contains(message, "constraints") && strings.ContainsAny(message, "abc") && cmp.Equal(facts, &failure{}) {
			t.Error("text was dropped without a word")
		}
	})
}
