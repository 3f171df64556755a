package controller_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
)

// The statuses in testdata/v1alpha1 were written by the first release of that version. Never regenerate them.
func TestReleasedObjectsOpenWholeAndAreJudgedAgain(t *testing.T) {
	w := newWorld(t)
	paths, err := filepath.Glob("testdata/v1alpha1/*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatal(paths, err)
	}
	var names []string
	for _, path := range paths {
		data, err := os.ReadFile(path)
		w.must(err)
		var released, stored v1alpha1.UpgradeHealth
		w.must(yaml.UnmarshalStrict(data, &released))
		object := released.DeepCopy()
		w.must(w.Client.Create(t.Context(), object))
		object.Status = *released.Status.DeepCopy()
		w.must(w.Client.Status().Update(t.Context(), object))
		w.must(w.Client.Get(t.Context(), client.ObjectKeyFromObject(object), &stored))
		if diff := cmp.Diff(released.Spec, stored.Spec) + cmp.Diff(released.Status, stored.Status); diff != "" {
			t.Errorf("%s (-released +stored):\n%s", path, diff)
		}
		names = append(names, released.Name)
	}
	w.start()
	for _, name := range names {
		w.awaitNamed(name, func(s *status) bool { return len(s.Findings) == 0 })
	}
}
