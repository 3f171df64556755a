package cli

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"upgradehealth.io/upgradehealth/test/fixture"
)

// checkSaved runs check on a healthy cluster that was saved at some time.
func checkSaved(saved time.Time, args ...string) (stdout, stderr string) {
	c := fixture.New(saved)
	c.Platform()
	c.NodeReady("worker-0", "True", time.Minute)
	var out, errs bytes.Buffer
	Run(append([]string{"upgradehealth", "check", "-", "--complete"}, args...), bytes.NewReader(fixture.JSONList(c.Objects...)), &out, &errs)
	return out.String(), errs.String()
}

func TestOtherSpellingsOfAFlagMeanTheSame(t *testing.T) {
	saved := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	for typed, meant := range map[string]string{
		"-o md":                    "-o markdown",
		"--target-version v4.21.3": "--target-version 4.21.3",
		"--now 2026-03-01":         "--now 2026-03-01T23:59:59Z",
		"--now 2026-03-01T13:30":   "--now 2026-03-01T13:30:00Z",
		"-A":                       "",
		"-A -n team-a":             "",
	} {
		const now = "--now 2026-03-01T12:00:00Z "
		got, complaint := checkSaved(saved, strings.Fields(now+typed)...)
		if want, _ := checkSaved(saved, strings.Fields(now+meant)...); got != want || complaint != "" {
			t.Errorf("%s: got %q and %q, want %q", typed, got, complaint, want)
		}
	}
}

func TestOldUndatedFilesGetAWarningThatNamesNow(t *testing.T) {
	if _, warning := checkSaved(time.Now().Add(-30 * 24 * time.Hour)); !strings.Contains(warning, "--now") {
		t.Errorf("old files: %q", warning)
	}
	if _, warning := checkSaved(time.Now()); warning != "" {
		t.Errorf("fresh files: %q", warning)
	}
}
