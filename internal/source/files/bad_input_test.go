package files_test

import (
	"archive/tar"
	"bytes"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/files"
	"upgradehealth.io/upgradehealth/test/cases"
	"upgradehealth.io/upgradehealth/test/fixture"
)

// claiming returns the start of a tar whose one file claims a size.
func claiming(t *testing.T, name string, size int64) []byte {
	t.Helper()
	var out bytes.Buffer
	must(t, tar.NewWriter(&out).WriteHeader(&tar.Header{Name: name, Size: size}))
	return append(out.Bytes(), bytes.Repeat([]byte(" "), 1<<15)...)
}

func TestBadInputGetsAnErrorWithItsCause(t *testing.T) {
	c := sample()
	good := fixture.YAML(fixture.JSONList(c.Objects...))
	c.Version().Spec.ClusterID = "another"
	const node = "apiVersion: v1\nkind: Node\n"
	laughs := node + "a0: &a0 " + strings.Repeat("x", 1000) + "\n"
	for i := range 9 {
		laughs += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	nested, archive := good, gzipOf(t, tarOf(t, littered()))
	for range 6 {
		nested = gzipOf(t, nested)
	}
	for name, test := range map[string]struct{ data, want string }{
		"table":         {"$ oc get co\nNAME   VERSION   AVAILABLE\ndns    4.20.8    True\n", "input: this is a table.*oc get clusterversions"},
		"describe":      {"Name:         dns\nNamespace:    \nLabels:       <none>\nKind:         ClusterOperator\n", "input: this is `oc describe` output.*-o yaml"},
		"empty":         {"", "nothing to judge"},
		"empty list":    {"apiVersion: v1\nitems: []\nkind: List\n", "nothing to judge"},
		"other kinds":   {"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: x}\n", "nothing to judge"},
		"prose":         {"please help\n", "input: it holds no Kubernetes objects"},
		"binary":        {"\x7fELF\x02\x01\x01\x00\x00\x00", "input: it is neither text nor"},
		"broken":        {node + "metadata:\n  name: [\n", "input: line 4"},
		"cut short":     {string(good[:bytes.LastIndex(good[:len(good)/2], []byte("\n- "))+1]), "input: it is cut short"},
		"headless":      {string(good[200:]), "input: line .* beginning is missing"},
		"cut archive":   {string(archive[:len(archive)/2]), "input.*ends too soon"},
		"cut tar":       {string(bytes.TrimRight(tarOf(t, tree{"a.yaml": append(good, bytes.Repeat([]byte("\n"), 512-len(good)%512)...)}), "\x00")), "input.*ends too soon"},
		"two clusters":  {string(good) + string(fixture.JSON(c.Version())), "two different clusters"},
		"aliases":       {laughs, "input: refused: .*aliases"},
		"deep YAML":     {node + "a: " + strings.Repeat("[", 20000), "input: refused: .*nest deeper"},
		"deep JSON":     {strings.Repeat(`{"items":[`, 20000), "input: refused: .*nest deeper"},
		"deep archives": {string(nested), "input: refused: its archives nest"},
		"large file":    {string(claiming(t, "big.yaml", 600<<20)), "big.yaml: refused: its size is over the limit of 512 MiB"},
		"large archive": {string(claiming(t, "big.log", 200<<30)), "input: refused: its unpacked size"},
	} {
		_, err := files.Read(t.Context(), []string{filepath.Join(write(t, tree{"input": []byte(test.data)}), "input")}, files.Options{Complete: true})
		if err == nil || !matches(test.want, err.Error()) {
			t.Errorf("%s: got %v, want %q", name, err, test.want)
		}
	}
}

func TestABrokenFileOfNoKnownKindInAFolderIsAnError(t *testing.T) {
	dir := write(t, tree{"good.yaml": forms()["list.yaml"], "notes.yaml": []byte("a: 1\n"), "README": []byte("{"), "what.yaml": []byte("a: [\n")})
	if _, err := files.Read(t.Context(), []string{dir}, files.Options{}); err == nil || !matches(`^\S*what.yaml: [^\n]*$`, err.Error()) {
		t.Errorf("got %v", err)
	}
}

func TestFilesThatWereNotUsedAreNamed(t *testing.T) {
	dir := write(t, tree{"good.yaml": forms()["list.yaml"], "failed.yaml": nil, "more.bin": []byte("\x01\x00\x00")})
	result, err := files.Read(t.Context(), []string{dir}, files.Options{Complete: true})
	must(t, err)
	if warnings := strings.Join(result.Warnings, "\n"); !matches("failed.yaml: it is empty.*more.bin", warnings) || result.Snapshot.Has(snapshot.ClusterExtensions) {
		t.Errorf("warnings: %s; a kind that the empty file may have held is %s", warnings, result.Snapshot.Coverage(snapshot.ClusterExtensions).State)
	}
}

func TestADamagedFileBlindsOnlyItsOwnKind(t *testing.T) {
	c := sample()
	gather := c.MustGather()
	plain := tree{}
	for name, data := range gather {
		if strings.Contains(name, "/subscriptions/") {
			data = append(data, "\n  oops: [\n"...)
			gather[name] = data
		}
		if strings.HasSuffix(name, ".yaml") {
			plain[strings.ReplaceAll(name, "/", "_")] = data
		}
	}
	for layout, content := range map[string]tree{"must-gather": gather, "plain": plain} {
		result, err := files.Read(t.Context(), []string{write(t, content)}, files.Options{Complete: true})
		must(t, err)
		input := result.Snapshot.Coverage(snapshot.Subscriptions).Within(nil)
		if input.State != v1alpha1.InputUnreadable || !strings.Contains(input.Message, "alder.yaml") || len(result.Warnings) != 1 || !result.Snapshot.Has(snapshot.InstallPlans) {
			t.Errorf("%s: %+v, %q", layout, input, result.Warnings)
		}
		if got := cases.Causes(judge(result.Snapshot)); len(got) != 2 {
			t.Errorf("%s: want the drain and the operator, got %q", layout, got)
		}
	}
}

// spaces is an endless stream.
type spaces struct{}

func (spaces) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = ' '
	}
	return len(p), nil
}

func TestARefusalForSizeTakesLittleMoreMemoryThanTheLimit(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := files.Read(t.Context(), []string{"-"}, files.Options{Stdin: spaces{}})
	runtime.ReadMemStats(&after)
	if taken := (after.TotalAlloc - before.TotalAlloc) >> 20; err == nil || !matches("limit of 512 MiB", err.Error()) || taken > 560 {
		t.Errorf("got %v after %d MiB", err, taken)
	}
}

func FuzzRead(f *testing.F) {
	c := fixture.New(cases.Noon)
	c.Ghost("team-a", "alder", 0)
	small := fixture.JSONList(c.Objects...)
	for _, seed := range [][]byte{small, fixture.YAML(small), zipOf(f, c.MustGather()), tarOf(f, tree{"a.yaml": small}), gzipOf(f, small), []byte("\xff\xfek\x00i\x00")} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		result, err := files.Read(t.Context(), []string{"-"}, files.Options{Complete: true, Stdin: bytes.NewReader(data)})
		if err != nil {
			return
		}
		object := &v1alpha1.UpgradeHealth{Status: *judge(result.Snapshot)}
		if broken := cases.BrokenRules(object); broken != nil || strings.Contains(object.Status.Summary, "A bug in UpgradeHealth") {
			t.Errorf("%q: %s", broken, object.Status.Summary)
		}
	})
}

// FuzzSplitting checks that no text within an object is taken for the start of another, or for the mark of a copy.
func FuzzSplitting(f *testing.F) {
	for _, seed := range []string{"x\n---\n- kind: Node\n", "\n  labels:\n    olm.copiedFrom: x\n", "items:\n- &a b\n- *a", "a\n\n\n# c\n", "a\n...\n[...]\n```\n> b\n", "“a” isn’t: b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c := fixture.New(cases.Noon)
		for _, name := range []string{"alder", "birch"} {
			csv := c.Orphan("team-a", name)
			csv.Annotations["a"], csv.Spec.Description, csv.Spec.Labels = text, text, map[string]string{snapshot.CopiedLabel: text}
		}
		data, err := yaml.JSONToYAML(fixture.JSONList(c.Objects...))
		if err != nil {
			t.Skip("oc cannot print this as YAML either")
		}
		result, err := files.Read(t.Context(), []string{"-"}, files.Options{Stdin: bytes.NewReader(data)})
		if err != nil || len(all(result, snapshot.CSVs)) != 2 || len(all(result, snapshot.Nodes)) != 0 {
			t.Errorf("%v in:\n%s", err, data)
		}
	})
}

func matches(pattern, s string) bool {
	return regexp.MustCompile("(?s)" + pattern).MatchString(s)
}
