// Package stories holds saved clusters with known answers. Each file in testdata is a multi-document YAML whose first
// document is a Story and whose others are the cluster's objects.
package stories

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"sigs.k8s.io/yaml"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
)

// A Story says what happened in a cluster and what must be said about it.
type Story struct {
	Name    string `json:"-"`
	Objects string `json:"-"`

	Story  string         `json:"story"`
	Now    string         `json:"now"`
	Target string         `json:"target"`
	State  v1alpha1.State `json:"state"`
	// Causes are exactly the Warnings and Errors that are no symptoms, as "Severity Reason Kind/namespace/name".
	Causes []string `json:"causes"`
	// Symptoms are among the objects whose findings have a cause.
	Symptoms []string `json:"symptoms"`
	// Says, Advises and Never are patterns: for some message, for some cause's remedy, and for no text at all.
	Says    []string `json:"says"`
	Advises []string `json:"advises"`
	Never   []string `json:"never"`
	// NearMissOf are reasons that the story comes close to, and that are at most Info in it.
	NearMissOf []v1alpha1.Reason `json:"nearMissOf"`
}

// Reasons returns the reasons of the causes.
func (s Story) Reasons() (reasons []v1alpha1.Reason) {
	for _, cause := range s.Causes {
		reasons = append(reasons, v1alpha1.Reason(strings.Fields(cause)[1]))
	}
	return reasons
}

//go:embed testdata
var testdata embed.FS

// All returns every story.
func All() (all []Story) {
	names, _ := fs.Glob(testdata, "testdata/*/*.yaml") // The pattern is well formed.
	for _, name := range names {
		data, _ := testdata.ReadFile(name) // It is embedded.
		head, objects, _ := strings.Cut(strings.TrimPrefix(string(data), "---\n"), "\n---\n")
		story := Story{Name: strings.TrimSuffix(strings.TrimPrefix(name, "testdata/"), ".yaml"), Objects: objects}
		if err := yaml.UnmarshalStrict([]byte(head), &story); err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		all = append(all, story)
	}
	return all
}
