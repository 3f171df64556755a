package files_test

import (
	"fmt"
	"strings"
	"testing"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/files"
)

// aNode leaves something to judge when all else is unreadable.
const aNode = "apiVersion: v1\nkind: Node\nmetadata:\n  name: a\nstatus:\n  phase: Running\n---\n"

const dnsManifest = "apiVersion: config.openshift.io/v1\nkind: ClusterOperator\nmetadata:\n  name: dns\nspec: {}\n"

func operator(name string) string {
	return fmt.Sprintf(`apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: %s
spec: {}
status:
  conditions:
  - lastTransitionTime: "2026-02-01T08:00:00Z"
    status: "True"
    type: Available
`, name)
}

func subscription(namespace, channel string) string {
	return fmt.Sprintf(`apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: elm
  namespace: %s
spec:
  channel: %s
status:
  state: AtLatestKnown
`, namespace, channel)
}

func listOf(objects ...string) string {
	list := "apiVersion: v1\nitems:\n"
	for _, o := range objects {
		list += "- " + strings.ReplaceAll(strings.TrimSpace(o), "\n", "\n  ") + "\n"
	}
	return list + "kind: List\n"
}

func page(next string) string {
	return `{"kind":"ClusterOperatorList","apiVersion":"config.openshift.io/v1","metadata":{"resourceVersion":"7","continue":"` + next +
		`"},"items":[{"metadata":{"name":"op-` + next + `"},"status":{"conditions":[]}}]}` + "\n"
}

func readText(t *testing.T, text string) *files.Result {
	t.Helper()
	result, err := files.Read(t.Context(), []string{"-"}, files.Options{Complete: true, Stdin: strings.NewReader(text)})
	must(t, err)
	return result
}

func TestTextThatWasNotReadMakesItsKindUnreadable(t *testing.T) {
	dns := operator("dns")
	with := func(from, to string) string { return strings.Replace(dns, from, to, 1) }
	const denial = `clusteroperators.config.openshift.io is forbidden: User "ann" cannot list resource "clusteroperators" in API group "config.openshift.io" at the cluster scope`
	for name, test := range map[string]struct{ text, warning string }{
		"dots for the spec":        {with("spec: {}", "..."), "left out"},
		"dots for the rest":        {dns + "[...]\n", "left out"},
		"dots for a condition":     {dns + "  ...\n", "left out"},
		"dots for a value":         {with("spec: {}", "spec: {...}"), "left out"},
		"an ellipsis":              {with("  conditions:", "  …\n  conditions:"), "left out"},
		"a snip":                   {with("spec: {}", "<snip>"), "left out"},
		"a comment":                {dns + "  # output omitted\n", "left out"},
		"dots between items":       {strings.Replace(listOf(dns, operator("etcd")), "Available\n", "Available\n...\n", 1), "left out"},
		"dots in JSON":             {"{\n \"kind\": \"ClusterOperator\",\n \"metadata\": {\"name\": \"dns\"},\n ...\n}\n", "left out"},
		"a wrapped line":           {with("    status:", "    message: all is\nwell today\n    status:"), "beginning is missing"},
		"prose within":             {with("spec: {}", "And further down:"), "beginning is missing"},
		"numbered lines":           {"1 " + strings.ReplaceAll(dns, "\n", "\n2 "), "other text before it"},
		"a cut condition":          {with("    type: Available\n", ""), "without a type"},
		"foreign quotes":           {with(`"True"`, "«True»"), "check its quotes"},
		"a date that is no date":   {with("2026-02-01T08:00:00Z", "yesterday"), "parsing time"},
		"a manifest":               {dnsManifest, "without a status"},
		"one page":                 {page("more"), "one page"},
		"a saved error":            {"Error from server (Forbidden): " + denial + "\n", "forbidden"},
		"a saved Status":           {fmt.Sprintf(`{"kind":"Status","apiVersion":"v1","code":403,"message":%q}`, denial), "forbidden"},
		"a request that timed out": {"Error from server (Timeout): no response in the time allotted (get clusteroperators.config.openshift.io)\n", "Timeout"},
	} {
		t.Run(name, func(t *testing.T) {
			result := readText(t, aNode+test.text)
			if state := result.Snapshot.Coverage(snapshot.ClusterOperators).State; state != v1alpha1.InputUnreadable {
				t.Errorf("ClusterOperators are %s", state)
			}
			if warnings := strings.Join(result.Warnings, "\n"); !matches(test.warning, warnings) {
				t.Errorf("warnings: %q, want %q", warnings, test.warning)
			}
		})
	}
}

func TestNearMissesOfAFlawAreRead(t *testing.T) {
	dns := operator("dns")
	for name, text := range map[string]string{
		"dots in a message":            dns + "    message: |-\n      goroutine 1\n      ...\n      [snip]\n",
		"dots that end a message":      dns + "    message: waiting...\n",
		"curled quotes in a message":   dns + "    message: 'it isn’t “ready”: yet'\n",
		"a lost first line":            strings.TrimPrefix(dns, "apiVersion: config.openshift.io/v1\n") + subscription("north", "stable"),
		"dots in prose":                dns + "\nThat is all I have\n...\n",
		"every page":                   page("more") + page(""),
		"a manifest beside its object": dnsManifest + "---\n" + dns,
		"a missing object":             dns + "Error from server (NotFound): pods \"a\" not found\n",
		"another kind's denial":        dns + `Error from server (Forbidden): User "ann" cannot list resource "secrets" in API group "" at the cluster scope`,
	} {
		result := readText(t, aNode+text)
		if len(all(result, snapshot.ClusterOperators)) == 0 || len(result.Warnings) > 0 {
			t.Errorf("%s: %+v, %q", name, result.Snapshot.Coverage(snapshot.ClusterOperators), result.Warnings)
		}
	}
}

func TestOneBadObjectBlindsOnlyItsNamespace(t *testing.T) {
	good := subscription("north", "stable")
	for name, text := range map[string]string{
		"mistyped":      listOf(good, subscription("south", "[1]")),
		"a broken item": listOf(good, subscription("south", "[")),
		"broken":        good + subscription("south", "["),
		"elided":        good + subscription("south", "stable\n  ..."),
		"forbidden":     good + `Error from server (Forbidden): User "ann" cannot list resource "subscriptions" in API group "operators.coreos.com" in the namespace "south"`,
	} {
		result := readText(t, text)
		coverage := result.Snapshot.Coverage(snapshot.Subscriptions)
		if coverage.In("north") != v1alpha1.InputRead || coverage.In("south") != v1alpha1.InputUnreadable || len(result.Warnings) != 1 {
			t.Errorf("%s: %+v, %q", name, coverage, result.Warnings)
		}
	}
}

func TestAKindThatWasForbiddenAndThenSavedInOneNamespaceIsReadOnlyThere(t *testing.T) {
	result := readText(t, `Error from server (Forbidden): User "ann" cannot list resource "subscriptions" in API group "operators.coreos.com" at the cluster scope`+"\n"+subscription("north", "stable"))
	if coverage := result.Snapshot.Coverage(snapshot.Subscriptions); coverage.In("north") != v1alpha1.InputRead || coverage.In("south") != v1alpha1.InputNotCollected {
		t.Errorf("got %+v", coverage)
	}
}

func TestCompleteVouchesForNoEvidenceAndForNothingAfterAFailedCommand(t *testing.T) {
	s := readText(t, aNode).Snapshot
	if !s.Has(snapshot.Subscriptions) || s.Has(snapshot.Pods) || s.Has(snapshot.Services) {
		t.Errorf("Subscriptions: %t, Pods: %t, Services: %t", s.Has(snapshot.Subscriptions), s.Has(snapshot.Pods), s.Has(snapshot.Services))
	}
	if readText(t, aNode+"Unable to connect to the server: EOF\n").Snapshot.Has(snapshot.Subscriptions) {
		t.Error("a kind that the failed command may have asked for is taken for empty")
	}
}
