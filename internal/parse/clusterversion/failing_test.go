package clusterversion

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestFailingNamesWhatEachMessageIsAbout(t *testing.T) {
	for message, want := range map[string]Item{
		"Cluster operator etcd is degraded":                                 {Operators: []string{"etcd"}},
		"Cluster operators authentication, console are not available":       {Operators: []string{"authentication", "console"}},
		"Cluster operator dns has not yet reported success":                 {Operators: []string{"dns"}},
		"Some cluster operators are still updating: dns, network":           {Operators: []string{"dns", "network"}},
		"waiting on dns over 30 minutes which is longer than expected":      {Operators: []string{"dns"}},
		"deployment openshift-dns-operator/dns-operator is not available":   {Workload: &Object{Kind: "deployment", Namespace: "openshift-dns-operator", Name: "dns-operator"}},
		"the workload openshift-dns-operator/dns-operator cannot roll out":  {Workload: &Object{Kind: "deployment", Namespace: "openshift-dns-operator", Name: "dns-operator"}},
		`Could not update clusterrole "reader" (12 of 900)`:                 {Manifest: &Object{Kind: "clusterrole", Name: "reader"}},
		`Could not update service "a/b" (12 of 900): the object is invalid`: {Manifest: &Object{Kind: "service", Namespace: "a", Name: "b", Refusal: Invalid}},
		"The update cannot be verified":                                     {},
		"a webhook says that Cluster operator etcd is degraded":             {},
	} {
		want.Text = message
		if diff := cmp.Diff([]Item{want}, Failing(message)); diff != "" {
			t.Errorf("%q, -want +got:\n%s", message, diff)
		}
	}
}

func TestFailingClassifiesARefusedManifest(t *testing.T) {
	for phrase, want := range map[string]Refusal{
		"resource may have been deleted":                                       NotFound,
		"someone else is updating this resource":                               Conflict,
		"the server is down or not responding":                                 ServerDown,
		"the server is reporting an internal error":                            InternalError,
		"could not authenticate to the server":                                 Unauthorized,
		"the server has forbidden updates to this resource":                    Forbidden,
		"the server does not recognize this resource, check extension servers": KindMissing,
	} {
		got := Failing(`Could not update service "a/b" (12 of 900): ` + phrase)[0].Manifest
		if got == nil || got.Refusal != want {
			t.Errorf("%q gave %+v, want refusal %d", phrase, got, want)
		}
	}
}

func TestFailingSplitsAListAndDropsItsHeading(t *testing.T) {
	want := []Item{{Text: "Cluster operator etcd is degraded", Operators: []string{"etcd"}}, {Text: "something new"}}
	got := Failing("Multiple errors are preventing progress:\n* Cluster operator etcd is degraded\n* something new\n")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestWaitingOnListsTheAwaitedOperators(t *testing.T) {
	for message, want := range map[string][]string{
		"Working towards 4.21.3: 700 of 900 done (77% complete), waiting on dns, network": {"dns", "network"},
		"Working towards 4.21.3: waiting up to 40 minutes on etcd":                        {"etcd"},
		"waiting on dns over 30 minutes and machine-config over 90 minutes":               {"dns", "machine-config"},
		"Working towards 4.21.3: 700 of 900 done (77% complete)":                          nil,
	} {
		if got := WaitingOn(message); !slices.Equal(got, want) {
			t.Errorf("%q gave %q, want %q", message, got, want)
		}
	}
}
