package files

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// role is what a file's path says about it.
type role int

const (
	// unknownFile is judged by its content.
	unknownFile role = iota
	// skippedFile cannot matter, and is never opened.
	skippedFile
	objectFile
	timestampFile
	versionFile
)

// A place is where a file lies in a must-gather, an inspect folder or an Insights archive.
type place struct {
	role role
	// kind is set for an objectFile.
	kind *snapshot.Input
	// root is the folder that holds cluster-scoped-resources and namespaces, if the path has one.
	root     string
	gathered bool
	insights bool
}

var (
	gatheredPath = regexp.MustCompile(`^(.*?/)??(?:cluster-scoped-resources|namespaces/[^/]+)/(core|apps|batch|policy|autoscaling|pods|[^/]+\.[^/]+)/([^/]+)(/.+)?$`)
	namespaceOwn = regexp.MustCompile(`(^|/)namespaces/([^/]+)/([^/]+)\.yaml$`)
	insightsPath = regexp.MustCompile(`(?:^|/)config/(?:(version|infrastructure)|(clusteroperator|node|machineconfigpools)/[^/]+|(pdbs)/[^/]+/[^/]+)\.json$`)

	insightsKinds = map[string]*snapshot.Input{
		"version": snapshot.ClusterVersions.Input, "infrastructure": snapshot.Infrastructures.Input, "clusteroperator": snapshot.ClusterOperators.Input,
		"node": snapshot.Nodes.Input, "machineconfigpools": snapshot.MachineConfigPools.Input, "pdbs": snapshot.PodDisruptionBudgets.Input,
	}
)

// locate reads a slash-separated path within a folder or archive.
func locate(name string) place {
	name = strings.TrimSuffix(name, ".gz")
	parts := strings.Split(name, "/")
	base := parts[len(parts)-1]
	if strings.HasPrefix(base, "._") || base == ".DS_Store" || slices.ContainsFunc(parts[:len(parts)-1], skippedFolder) {
		return place{role: skippedFile}
	}
	if m := gatheredPath.FindStringSubmatch(name); m != nil {
		p := place{role: skippedFile, root: path.Clean(m[1]), gathered: true, kind: gatheredKind(m[2], m[3], m[4])}
		if p.kind != nil && hasObjectExtension(base) {
			p.role = objectFile
		}
		return p
	}
	if p := locateInsights(name); p.insights {
		return p
	}
	switch m := namespaceOwn.FindStringSubmatch(name); {
	case base == "timestamp":
		return place{role: timestampFile}
	case base == "version":
		return place{role: versionFile}
	case m != nil && m[2] == m[3], strings.Contains(path.Dir(name), "-sha256-"):
		// The Namespace itself, or something else that a must-gather image left: metrics, etcd dumps, node logs.
		return place{role: skippedFile}
	}
	return place{}
}

func skippedFolder(name string) bool {
	return slices.Contains([]string{"audit_logs", "host_service_logs", "network_logs", "__MACOSX", ".git"}, name)
}

// gatheredKind reads GROUP/PLURAL.yaml, GROUP/PLURAL/NAME.yaml and pods/NAME/NAME.yaml.
func gatheredKind(group, resource, rest string) *snapshot.Input {
	switch {
	case group == "pods" && rest == "/"+resource+".yaml":
		return snapshot.Pods.Input
	case group == "core":
		group = ""
	}
	if rest == "" {
		resource = strings.TrimSuffix(resource, path.Ext(resource))
	}
	for _, kind := range snapshot.Inputs() {
		if kind.Group == group && kind.Resource == resource {
			return kind
		}
	}
	return nil
}

// locateInsights knows the kinds of an Insights archive's objects, some of which do not state theirs.
func locateInsights(name string) place {
	if m := insightsPath.FindStringSubmatch(name); m != nil {
		return place{role: objectFile, kind: insightsKinds[m[1]+m[2]+m[3]], insights: true}
	}
	return place{}
}

func hasObjectExtension(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json", ".jsonl"}, strings.ToLower(path.Ext(name)))
}
