package remedy_test

import (
	"os/exec"
	"strings"
	"testing"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

func TestNamesReachOCAsSingleArguments(t *testing.T) {
	for _, name := range []string{"plain", "--all", "a b", "it's", "$(echo x)", "`echo x`; echo y", "*"} {
		command := remedy.On("delete", snapshot.CSVs.Ref(name, name))
		out, err := exec.Command("sh", "-c", `oc() { printf '%s|' "$@"; }; `+command.String()).Output()
		if want := "delete|csv/" + name + "|-n|" + name + "|"; err != nil || string(out) != want {
			t.Errorf("%s gave %q, %v", command, out, err)
		}
	}
}

func TestFormatNeverCutsACommandOrLetsProseBecomeOne(t *testing.T) {
	got := remedy.Format([]remedy.Step{
		remedy.Inspect("Fix\n" + remedy.Indent + "oc delete it"),
		remedy.Inspect("Look", remedy.OC("get", strings.Repeat("x", v1alpha1.MaxRemedyLength))),
	})
	if want := "1. Fix oc delete it."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
