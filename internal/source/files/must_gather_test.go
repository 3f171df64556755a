package files_test

import (
	"archive/tar"
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/files"
	"upgradehealth.io/upgradehealth/test/cases"
	"upgradehealth.io/upgradehealth/test/fixture"
)

const image = fixture.GatherImage + "/"

func healthy(now time.Time, operator string) *fixture.Cluster {
	c := fixture.New(now)
	c.Platform()
	c.Install("team-a", operator)
	return c
}

// moved returns the files with a part of their paths replaced.
func moved(content tree, from, to string) tree {
	out := tree{}
	for name, data := range content {
		out[strings.Replace(name, from, to, 1)] = data
	}
	return out
}

func without(content tree, part string) tree {
	maps.DeleteFunc(content, func(name string, _ []byte) bool { return strings.Contains(name, part) })
	return content
}

// eachPacking reads files as a folder and as a stream.
func eachPacking(t *testing.T, content tree, check func(*testing.T, *files.Result)) {
	t.Helper()
	for name, path := range map[string]string{"folder": write(t, content), "tar": "-"} {
		t.Run(name, func(t *testing.T) {
			result, err := files.Read(t.Context(), []string{path}, files.Options{Stdin: bytes.NewReader(tarOf(t, content))})
			must(t, err)
			check(t, result)
		})
	}
}

func TestAMustGatherVouchesOnlyForWhatItCollected(t *testing.T) {
	gather := func() tree { return healthy(cases.Noon, "elm").MustGather() }
	madeBy := func(content tree, version string) tree {
		content[image+"version"] = []byte(version)
		return content
	}
	for name, test := range map[string]struct {
		content tree
		kind    snapshot.Declared
		vouched bool
		warning string
	}{
		"whole":             {gather(), snapshot.Subscriptions, true, "^$"},
		"no CSV at all":     {without(gather(), "/clusterserviceversions/"), snapshot.CSVs, false, "incomplete.*ClusterServiceVersion"},
		"no pools":          {without(gather(), "/machineconfigpools/"), snapshot.MachineConfigPools, false, "incomplete.*MachineConfigPool"},
		"fell back":         {moved(without(gather(), image+"version"), image, "inspect.local.42/"), snapshot.Subscriptions, false, "fell back"},
		"a product's":       {madeBy(without(gather(), "/catalogsources/"), "acme/must-gather\n1.0\n"), snapshot.CatalogSources, false, "acme/must-gather"},
		"before extensions": {gather(), snapshot.ClusterExtensions, false, "^$"},
		"with extensions":   {madeBy(gather(), "openshift/must-gather\n4.21.0\n"), snapshot.ClusterExtensions, true, "^$"},
		"before budgets":    {madeBy(gather(), "openshift/must-gather\n4.7.0\n"), snapshot.PodDisruptionBudgets, false, "^$"},
	} {
		t.Run(name, func(t *testing.T) {
			eachPacking(t, test.content, func(t *testing.T, result *files.Result) {
				if coverage := result.Snapshot.Coverage(test.kind); (coverage.In("") == v1alpha1.InputRead) != test.vouched {
					t.Errorf("coverage: %+v", coverage)
				}
				if warnings := strings.Join(result.Warnings, "\n"); !matches(test.warning, warnings) {
					t.Errorf("warnings: %q", warnings)
				}
				if causes := cases.Causes(judge(result.Snapshot)); len(causes) > 0 {
					t.Errorf("invented %q", causes)
				}
			})
		})
	}
}

func TestOfTwoCapturesOfOneClusterTheNewerIsJudged(t *testing.T) {
	earlier := healthy(cases.Noon.Add(-72*time.Hour), "oak")
	insights := tree{"config/node/gone.json": []byte(`{"metadata":{"name":"gone"},"status":{"phase":"Running"}}`)}
	for name, older := range map[string]tree{
		"must-gather": moved(earlier.MustGather(), "", "z/"),
		"inspect":     moved(without(earlier.MustGather(), image+"version"), image, "z/"),
		"Insights":    {"insights.tar": tarOf(t, insights)},
	} {
		content := moved(healthy(cases.Noon, "elm").MustGather(), "", "a/")
		maps.Copy(content, older)
		delete(content, "timestamp")
		t.Run(name, func(t *testing.T) {
			eachPacking(t, content, func(t *testing.T, result *files.Result) {
				if subs := snapshot.Names(all(result, snapshot.Subscriptions)); len(subs) != 1 || subs[0] != "elm" || !result.TakenAt.Equal(cases.Noon) {
					t.Errorf("got %q at %s", subs, result.TakenAt)
				}
				if len(result.Warnings) != 1 || !matches("a/"+fixture.GatherImage+".* is judged.* is left out", result.Warnings[0]) {
					t.Errorf("warnings: %q", result.Warnings)
				}
			})
		})
	}
}

func TestTheImagesOfOneMustGatherAreMerged(t *testing.T) {
	content := healthy(cases.Noon, "elm").MustGather()
	maps.Copy(content, moved(healthy(cases.Noon, "oak").MustGather(), image, "acme-sha256-1/"))
	content["acme-sha256-1/version"] = []byte("acme/must-gather\n1.0\n")
	eachPacking(t, content, func(t *testing.T, result *files.Result) {
		if subs := all(result, snapshot.Subscriptions); len(subs) != 2 || len(result.Warnings) > 0 {
			t.Errorf("got %q, warnings %q", snapshot.Names(subs), result.Warnings)
		}
	})
}

func TestARenamedImageFolderCanBeNamedDirectly(t *testing.T) {
	content := moved(littered(), image, "case-123/")
	result, err := files.Read(t.Context(), []string{filepath.Join(write(t, content), "case-123")}, files.Options{})
	wantSampleFindings(t, result, err)
	if !result.TakenAt.Equal(cases.Noon) || result.Snapshot.Coverage(snapshot.CSVs).Only != nil {
		t.Errorf("taken at %s; CSVs: %+v", result.TakenAt, result.Snapshot.Coverage(snapshot.CSVs))
	}
}

func TestAMustGatherCanBeNamedWithAStar(t *testing.T) {
	content := sample().MustGather()
	content["event-filter.html"] = []byte("<html>")
	paths, err := filepath.Glob(filepath.Join(write(t, content), "*"))
	must(t, err)
	result, err := files.Read(t.Context(), paths, files.Options{})
	wantSampleFindings(t, result, err)
}

func TestALinkThatIsNotFollowedIsNotTakenForNothing(t *testing.T) {
	for link, want := range map[string]v1alpha1.InputState{
		"namespaces/team-b":                                             v1alpha1.InputNotCollected,
		"namespaces/team-b/operators.coreos.com":                        v1alpha1.InputNotCollected,
		"namespaces/team-b/operators.coreos.com/subscriptions":          v1alpha1.InputUnreadable,
		"namespaces/team-b/operators.coreos.com/subscriptions/oak.yaml": v1alpha1.InputUnreadable,
		"namespaces/team-b/route.openshift.io/routes.yaml":              v1alpha1.InputRead,
		"nodes/latest": v1alpha1.InputRead,
	} {
		content := healthy(cases.Noon, "elm").MustGather()
		dir := write(t, content)
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, image, link)), 0o755))
		must(t, os.Symlink("nowhere", filepath.Join(dir, image, link)))
		var packed bytes.Buffer
		must(t, tar.NewWriter(&packed).WriteHeader(&tar.Header{Name: "top/" + image + link, Typeflag: tar.TypeSymlink, Linkname: "nowhere"}))
		packed.Write(tarOf(t, content))
		for _, path := range []string{dir, "-"} {
			result, err := files.Read(t.Context(), []string{path}, files.Options{Stdin: &packed})
			must(t, err)
			if got := result.Snapshot.Coverage(snapshot.Subscriptions).In("team-b"); got != want || (len(result.Warnings) == 0) != (want == v1alpha1.InputRead) {
				t.Errorf("%s in %s: got %s, want %s; warnings %q", link, path, got, want, result.Warnings)
			}
		}
	}
}
