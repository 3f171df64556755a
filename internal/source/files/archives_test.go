package files_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/files"
	"upgradehealth.io/upgradehealth/test/cases"
	"upgradehealth.io/upgradehealth/test/fixture"
)

func tarOf(t testing.TB, content tree) []byte {
	t.Helper()
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(content))) {
		must(t, w.WriteHeader(&tar.Header{Name: "./top/" + name, Size: int64(len(content[name])), Mode: 0o644, ModTime: cases.Noon}))
		_, err := w.Write(content[name])
		must(t, err)
	}
	must(t, w.Close())
	return out.Bytes()
}

func zipOf(t testing.TB, content tree) []byte {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, data := range content {
		entry, err := w.Create(name)
		must(t, err)
		_, err = entry.Write(data)
		must(t, err)
	}
	must(t, w.Close())
	return out.Bytes()
}

func gzipOf(t testing.TB, data []byte) []byte {
	t.Helper()
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, err := w.Write(data)
	must(t, err)
	must(t, w.Close())
	return out.Bytes()
}

func xzOf(t testing.TB, data []byte) []byte {
	t.Helper()
	var out bytes.Buffer
	w, err := xz.NewWriter(&out)
	must(t, err)
	_, err = w.Write(data)
	must(t, err)
	must(t, w.Close())
	return out.Bytes()
}

func zstdOf(t testing.TB, data []byte) []byte {
	t.Helper()
	w, err := zstd.NewWriter(nil)
	must(t, err)
	return w.EncodeAll(data, nil)
}

// littered is a must-gather with all that must be passed over. The decoy would be a finding if it were read.
func littered() tree {
	c := sample()
	content := c.MustGather()
	decoy := fixture.YAML(fixture.JSON(fixture.New(cases.Noon).Orphan("decoy", "decoy")))
	for _, name := range []string{
		"namespaces/x/pods/p/c/c/logs/current.log", "host_service_logs/masters/kubelet.yaml", "etcd_info/member_list.json",
		"cluster-scoped-resources/apiextensions.k8s.io/customresourcedefinitions/clusterserviceversions.operators.coreos.com.yaml",
		"namespaces/x/operators.coreos.com/clusterserviceversions/._decoy.yaml", "namespaces/x/core/configmaps.yaml", "insights-data/config/decoy.yaml",
	} {
		content[fixture.GatherImage+"/"+name] = decoy
	}
	content["__MACOSX/decoy.yaml"], content[".DS_Store"], content["event-filter.html"] = decoy, []byte{0, 0, 0, 1}, []byte("<html>")
	content[fixture.GatherImage+"/cluster-scoped-resources/config.openshift.io/clusteroperators.yaml"] = fixture.YAML(fixture.JSONList(c.Operator("dns")))
	return content
}

func TestAMustGatherReadsAlikeInEveryPackingAndIsJudgedAtItsOwnTime(t *testing.T) {
	content := littered()
	packed := tree{"tar": tarOf(t, content), "tar.gz": gzipOf(t, tarOf(t, content)), "zip": zipOf(t, content)}
	packed["tar.xz"], packed["tar.zst"] = xzOf(t, packed["tar"]), zstdOf(t, packed["tar"])
	packed["zipped-tar.gz"] = zipOf(t, tree{"upload.tgz": packed["tar.gz"]})
	check := func(t *testing.T, path string, stdin []byte) {
		result, err := files.Read(t.Context(), []string{path}, files.Options{Stdin: bytes.NewReader(stdin)})
		wantSampleFindings(t, result, err)
		if !result.TakenAt.Equal(cases.Noon) || !result.Snapshot.Has(snapshot.OperatorConditions) {
			t.Errorf("taken at %s; an absent kind is %s", result.TakenAt, result.Snapshot.Coverage(snapshot.OperatorConditions).State)
		}
	}
	t.Run("folder", func(t *testing.T) { check(t, write(t, content), nil) })
	for name, data := range packed {
		t.Run(name, func(t *testing.T) {
			check(t, filepath.Join(write(t, tree{"input": data}), "input"), nil)
			check(t, "-", data)
		})
	}
}

func TestAnInspectFolderHoldsOnlyWhatWasAskedFor(t *testing.T) {
	content := tree{}
	for name, data := range sample().MustGather() {
		if name, ok := strings.CutPrefix(name, fixture.GatherImage+"/"); ok && (name == "timestamp" || strings.HasPrefix(name, "namespaces/team-a/")) {
			content[name] = data
		}
	}
	result, err := files.Read(t.Context(), []string{write(t, content)}, files.Options{})
	must(t, err)
	status := judge(result.Snapshot)
	if len(status.Findings) != 1 || status.Findings[0].Reason != v1alpha1.ReasonGhostCSV || !strings.Contains(status.Summary, "Not collected") || result.TakenAt.IsZero() {
		t.Errorf("%s: %q at %s", status.Summary, cases.Labels(status), result.TakenAt)
	}
}

func TestAnInsightsArchiveNeedsNoKinds(t *testing.T) {
	c := cases.Named("control-plane-node-never-came-back").Cluster()
	folders := map[string]string{"ClusterOperator": "clusteroperator/", "Node": "node/", "MachineConfigPool": "machineconfigpools/", "PodDisruptionBudget": "pdbs/ns/"}
	content := tree{"config/installplans.json": []byte(`{"items":[{"ns":"a","name":"install-","count":1}]}`), "config/olm_operators.json": []byte(`[{"name":"a"}]`)}
	for _, o := range c.Objects {
		name := "config/" + folders[o.GetObjectKind().GroupVersionKind().Kind] + o.GetName() + ".json"
		content[name] = regexp.MustCompile(`^\{"kind":"\w+","apiVersion":"[^"]+",`).ReplaceAll(fixture.JSON(o), []byte("{"))
	}
	result, err := files.Read(t.Context(), []string{"-"}, files.Options{Stdin: bytes.NewReader(gzipOf(t, tarOf(t, content)))})
	must(t, err)
	if got, want := cases.Labels(judge(result.Snapshot)), cases.Labels(judge(c.Snapshot())); !slices.Equal(got, want) || bytes.Contains(content["config/version.json"], []byte(`"kind"`)) {
		t.Errorf("got %q, want %q", got, want)
	}
	if !result.TakenAt.Equal(cases.Noon) || result.Snapshot.Has(snapshot.CSVs) {
		t.Errorf("taken at %s; CSVs are %s", result.TakenAt, result.Snapshot.Coverage(snapshot.CSVs).State)
	}
}

func TestAPartOfAMustGatherKeepsItsTimeAndClaimsNoMore(t *testing.T) {
	content := tree{}
	for name, data := range sample().MustGather() {
		if !strings.Contains(name, "/clusteroperators/") {
			content["customer_logs/"+name] = data
		}
	}
	dir := write(t, content)
	for _, path := range []string{dir, filepath.Join(dir, "customer_logs", fixture.GatherImage, "namespaces", "team-a")} {
		result, err := files.Read(t.Context(), []string{path}, files.Options{})
		must(t, err)
		if result.TakenAt.IsZero() || len(all(result, snapshot.CSVs)) != 1 || result.Snapshot.Has(snapshot.ClusterOperators) {
			t.Errorf("%s: taken at %s; ClusterOperators are %s", path, result.TakenAt, result.Snapshot.Coverage(snapshot.ClusterOperators).State)
		}
	}
}

// Go has no bzip2 writer, so this archive of one Node is a file.
func TestABzip2ArchiveIsRead(t *testing.T) {
	result, err := files.Read(t.Context(), []string{"testdata/node.tar.bz2"}, files.Options{})
	must(t, err)
	if nodes := all(result, snapshot.Nodes); len(nodes) != 1 {
		t.Errorf("got %d nodes", len(nodes))
	}
}

func TestAPackingThatIsNotReadIsNamedWithWhatToDo(t *testing.T) {
	whole := gzipOf(t, tarOf(t, littered()))
	encrypted := zipOf(t, tree{"a.yaml": []byte(operator("dns"))})
	encrypted[bytes.Index(encrypted, []byte("PK\x01\x02"))+8] |= 1
	for name, test := range map[string]struct {
		data []byte
		want string
	}{
		"a.7z":             {[]byte("7z\xbc\xaf\x27\x1c\x00\x04"), "7z archive.*7z x"},
		"a.rar":            {[]byte("Rar!\x1a\x07\x01\x00"), "RAR archive.*unrar"},
		"a.zip":            {encrypted, "encrypted.*password"},
		"a.tgz.gpg":        {[]byte("\x8c\x0d\x04\x09\x00"), "encrypted.*gpg -d"},
		"a.tar.gz.aa":      {whole[:len(whole)/2], "split archive.*cat"},
		"a.tar.gz.part-02": {whole[len(whole)/2:], "split archive.*cat"},
		"a.z01":            {[]byte("PK\x07\x08PK\x03\x04"), "split archive.*zip -s"},
	} {
		dir := write(t, tree{name: test.data})
		for _, path := range []string{dir, filepath.Join(dir, name)} {
			if _, err := files.Read(t.Context(), []string{path}, files.Options{}); err == nil || !matches(name+": .*"+test.want, err.Error()) {
				t.Errorf("%s: got %v, want %q", path, err, test.want)
			}
		}
	}
}
