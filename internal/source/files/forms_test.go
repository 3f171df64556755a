package files_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/files"
	"upgradehealth.io/upgradehealth/test/cases"
	"upgradehealth.io/upgradehealth/test/fixture"
)

// sample has faults in both halves, and a copied CSV.
func sample() *fixture.Cluster {
	c := cases.Named("blocked-drain").Cluster()
	c.OperatorSays("dns", "Degraded", "True", "", time.Hour, "première ligne\n---\nkind: Node")
	copied := c.Ghost("team-a", "alder", time.Hour).CSV.DeepCopy()
	copied.Namespace, copied.Labels = "team-b", map[string]string{snapshot.CopiedLabel: "team-a"}
	c.Objects = append(c.Objects, copied)
	return c
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type tree = map[string][]byte

func write(t testing.TB, content tree) string {
	t.Helper()
	dir := t.TempDir()
	for name, data := range content {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	return dir
}

func all[T snapshot.Object](result *files.Result, kind snapshot.Of[T]) []T {
	return kind.All(result.Snapshot.View(cases.Noon))
}

func judge(s *snapshot.Snapshot) *v1alpha1.UpgradeHealthStatus {
	return &cases.Judge(s, &v1alpha1.UpgradeHealth{}, cases.Noon).Status
}

func wantSampleFindings(t *testing.T, result *files.Result, err error) {
	t.Helper()
	must(t, err)
	result.Snapshot.SavedFile = nil // Only a must-gather's remedies name files.
	if diff := cmp.Diff(judge(sample().Snapshot()).Findings, judge(result.Snapshot).Findings); diff != "" || len(result.Warnings) > 0 {
		t.Errorf("warnings %q; findings (-want +got):\n%s", result.Warnings, diff)
	}
}

func each(objects []client.Object, separator string, form func([]byte) []byte) []byte {
	var parts [][]byte
	for _, o := range objects {
		parts = append(parts, form(fixture.JSON(o)))
	}
	return bytes.Join(parts, []byte(separator))
}

func indented(data []byte) []byte {
	var out bytes.Buffer
	_ = json.Indent(&out, data, "", "    ")
	return append(out.Bytes(), '\n')
}

func forms() tree {
	objects := sample().Objects
	asJSON := fixture.JSONList(objects...)
	asYAML := fixture.YAML(asJSON)
	first, second := fixture.JSONList(objects[:20]...), fixture.JSONList(objects[20:]...)
	replace := func(data []byte, from, to string) []byte { return bytes.ReplaceAll(data, []byte(from), []byte(to)) }
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy, data []byte) []byte {
		out, _ := unicode.UTF16(order, mark).NewEncoder().Bytes(replace(data, "\n", "\r\n"))
		return out
	}
	join := func(parts ...string) []byte { return []byte(strings.Join(parts, "")) }
	const prompt = "\x1b[01;32m[admin@bastion ~]$\x1b[00m oc get -o yaml\nWarning: policy/v1beta1 is deprecated: use policy/v1\nW0301 12:00:00.1 loader.go:221] Config not found\n"
	items := asYAML[bytes.Index(asYAML, []byte("\n- "))+1 : bytes.LastIndex(asYAML, []byte("kind: List"))]
	return tree{
		"list.yaml":              asYAML,
		"list.json":              indented(asJSON),
		"LIST.YML":               asYAML,
		"list.txt":               asYAML,
		"no-extension":           indented(asJSON),
		"json-named.yaml":        asJSON,
		"documents.yaml":         each(objects, "--- # next\n", fixture.YAML),
		"appended-objects.yaml":  each(objects, "", fixture.YAML),
		"appended-lists.yaml":    slices.Concat(fixture.YAML(first), fixture.YAML(second)),
		"appended-lists.json":    slices.Concat(indented(first), indented(second)),
		"json-then-yaml.txt":     slices.Concat(indented(first), fixture.YAML(second)),
		"lines.jsonl":            each(objects, "\n", slices.Clone),
		"array.json":             join("[", string(each(objects, ",\n", slices.Clone)), "]"),
		"bare-items.yaml":        items,
		"indented-items.yaml":    join("apiVersion: v1\nkind: List\nitems:\n  ", string(replace(items, "\n", "\n  "))),
		"indented-paste.yaml":    join("    ", string(replace(asYAML, "\n", "\n    "))),
		"crlf.yaml":              replace(asYAML, "\n", "\r\n"),
		"bom.yaml":               join("\uFEFF", string(fixture.YAML(first)), "\uFEFF", string(fixture.YAML(second))),
		"bom.json":               join("\uFEFF", string(asJSON)),
		"powershell.yaml":        utf16(unicode.LittleEndian, unicode.UseBOM, asYAML),
		"utf-16-be.json":         utf16(unicode.BigEndian, unicode.IgnoreBOM, indented(asJSON)),
		"session.txt":            join(prompt, string(fixture.YAML(first)), prompt, "No resources found\n", prompt, string(indented(second)), prompt),
		"fenced.md":              join("Here it is:\n\n```yaml\n", string(asYAML), "```\n"),
		"jira.txt":               join("See below.\n{code:yaml}\n", string(fixture.YAML(first)), "{code}\nAnd:\n{noformat}", string(indented(second)), "{noformat}\n"),
		"chat.txt":               join("look: ```", strings.TrimSpace(string(each(objects, "", fixture.YAML))), "```"),
		"mail.eml":               join(string(fixture.YAML(first)), "\nAnn wrote:\n> Bob wrote:\n> > ", string(replace(fixture.YAML(second), "\n", "\n> > "))),
		"tight-mail.eml":         join(">", string(replace(asYAML, "\n", "\n>"))),
		"indented-block.md":      join("The objects:\n\n    ", string(replace(asYAML, "\n", "\n    ")), "\nThanks\n"),
		"web-page.yaml":          replace(asYAML, "  ", "\u00a0 "),
		"curled.yaml":            regexp.MustCompile(`(?m): "(\S*)"$`).ReplaceAll(asYAML, []byte(": “$1”")),
		"curled.json":            regexp.MustCompile(`"(\w+)":`).ReplaceAll(indented(asJSON), []byte("“$1”:")),
		"python-dates.yaml":      regexp.MustCompile(`"(\d{4}-\d\d-\d\d)T([\d:]+)Z"`).ReplaceAll(asYAML, []byte("$1 $2+00:00")),
		"go-dates.json":          regexp.MustCompile(`"(\d{4}-\d\d-\d\d)T([\d:]+)Z"`).ReplaceAll(asJSON, []byte(`"$1 $2 +0000 UTC"`)),
		"unquoted-status.yaml":   regexp.MustCompile(`(?m)status: "(True|False)"$`).ReplaceAll(asYAML, []byte("status: $1")),
		"document-ends.yaml":     join("---\n", string(each(objects, "...\n---\n", fixture.YAML)), "...\n"),
		"invalid-utf-8.yaml":     replace(asYAML, "displayName: alder", "displayName: \xe9lder"),
		"aliases.yaml":           bytes.Replace(replace(asYAML, "- apiVersion: v1\n", "- apiVersion: *core\n"), []byte("apiVersion: v1"), []byte("apiVersion: &core v1"), 1),
		"other-api-versions.yml": replace(replace(replace(asYAML, "policy/v1", "policy/v1beta1"), "installPlanRef:", "installplan:"), "\n  status:\n", "\n  status:\n    fromTheFuture: {a: [1]}\n"),
		"foreign-kinds.yaml":     join(string(asYAML), "---\napiVersion: apps.open-cluster-management.io/v1\nkind: Subscription\nmetadata: {name: x, namespace: y}\n"),
	}
}

func TestEveryFormGivesTheSameFindings(t *testing.T) {
	for name, data := range forms() {
		t.Run(name, func(t *testing.T) {
			dir := write(t, tree{name: data})
			for _, path := range []string{filepath.Join(dir, name), dir, "-"} {
				result, err := files.Read(t.Context(), []string{path}, files.Options{Complete: true, Stdin: bytes.NewReader(data)})
				wantSampleFindings(t, result, err)
			}
		})
	}
}

func TestCapturedFilesReadAsTheirObjectsDo(t *testing.T) {
	for _, c := range cases.All() {
		if c.File == "" {
			continue
		}
		result, err := files.Read(t.Context(), []string{"../../../test/cases/captured/" + c.File}, files.Options{Complete: true})
		must(t, err)
		if diff := cmp.Diff(c.Object(c.Cluster()).Status.Findings, cases.Judge(result.Snapshot, &v1alpha1.UpgradeHealth{}, c.Now).Status.Findings); diff != "" {
			t.Errorf("%s:\n%s", c.Name, diff)
		}
	}
}

func TestTheNewerOfTwoCopiesWins(t *testing.T) {
	c := fixture.New(cases.Noon)
	co := c.AddOperator("dns", "old")
	co.ResourceVersion = "99"
	old := fixture.JSON(co)
	co.ResourceVersion, co.Status.Versions[1].Version = "100", "new"
	result, err := files.Read(t.Context(), []string{write(t, tree{"a.json": old, "b.json": fixture.JSON(co), "c.json": old})}, files.Options{})
	must(t, err)
	if got := all(result, snapshot.ClusterOperators); len(got) != 1 || got[0].Version != "new" || result.Snapshot.Has(snapshot.Nodes) {
		t.Errorf("got %+v", got)
	}
}
