package controller_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
)

func TestAnUnknownIgnoreReasonIsAcceptedAndShown(t *testing.T) {
	w := newWorld(t)
	w.twoFaults()
	w.setSpec("cluster", `{"ignore":[{"reason":"FromALaterRelease"},{"reason":"GhostCSV"}]}`)
	w.start()
	s := w.await(degraded)
	if diff := cmp.Diff([]v1alpha1.Reason{"FromALaterRelease"}, s.UnknownIgnoreReasons); diff != "" {
		t.Errorf("unknownIgnoreReasons (-want +got):\n%s", diff)
	}
	for _, f := range s.Findings {
		if f.Object.Name == "dns" && f.Ignored || f.Reason == v1alpha1.ReasonGhostCSV && !f.Ignored {
			t.Errorf("ignored is %t for %s", f.Ignored, f.Reason)
		}
	}

	w.setSpec("cluster", `{"ignore":[{"reason":"GhostCSV"}]}`)
	if left := w.await(degraded).UnknownIgnoreReasons; len(left) > 0 {
		t.Errorf("still shown after the rule has gone: %v", left)
	}
}
