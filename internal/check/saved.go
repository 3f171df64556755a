package check

import (
	"regexp"
	"slices"
	"strings"

	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var (
	readCommand   = regexp.MustCompile(`^oc (get|describe|logs) (?:([a-z][\w.]*)(?:[/ ]([a-z0-9][\w.:-]*))?(?: |$))?`)
	namespaceFlag = regexp.MustCompile(` -n ([a-z0-9-]+)`)
)

// pointToFiles tells the reader of a must-gather, who may have no access to the cluster, where it has what a step reads.
func (a adapter) pointToFiles(step *remedy.Step) {
	if a.snapshot.SavedFile == nil || step.Kind != remedy.KindInspect {
		return
	}
	var paths []string
	for _, command := range step.Commands {
		if path := a.savedFile(command.String()); path != "" && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	if len(paths) > 0 {
		step.Text += " (saved in " + text.ListUpTo(paths, 3) + ")"
	}
}

// savedFile returns the path of what a command reads, or "".
func (a adapter) savedFile(command string) string {
	m := readCommand.FindStringSubmatch(command)
	if m == nil {
		return ""
	}
	verb, resource, name, namespace := m[1], fullResource(m[2]), m[3], ""
	if flag := namespaceFlag.FindStringSubmatch(command); flag != nil {
		namespace = flag[1]
	}
	switch {
	case verb != "logs":
		return a.snapshot.SavedFile(resource, namespace, name)
	case resource == snapshot.Pods.Resource:
		return a.snapshot.SavedFile(snapshot.SavedLogs, namespace, name)
	}
	// A workload's pods are named after it.
	folder := a.snapshot.SavedFile(snapshot.SavedLogs, namespace, "")
	if folder != "" && name != "" {
		return folder + name + "-*/"
	}
	return folder
}

// fullResource turns any name that oc takes for an input into its plural and group.
func fullResource(name string) string {
	for _, in := range snapshot.Inputs() {
		if name != "" && slices.Contains([]string{in.ShortName, in.Resource, strings.ToLower(in.Kind)}, name) {
			return in.FullResource()
		}
	}
	return name
}
