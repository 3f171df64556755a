package files

import (
	"cmp"
	"path"
	"strings"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// A savedKey names a gathered file by what it holds. The object is empty for the List of a resource.
type savedKey struct{ resource, namespace, object string }

// notePath records where a resource's objects, or a pod's logs, are. below is the file's path in the capture.
func (c *capture) notePath(f file, below string) {
	switch {
	case f.insights:
	case f.kind == snapshot.ContainerLogs.Input:
		c.paths[savedKey{snapshot.SavedLogs, f.namespace, f.object}] = path.Join("namespaces", f.namespace, "pods", f.object) + "/"
		c.paths[savedKey{snapshot.SavedLogs, f.namespace, ""}] = path.Join("namespaces", f.namespace, "pods") + "/"
	case f.resource != "":
		c.paths[savedKey{f.resource, f.namespace, f.object}] = below
		// Each pod and each Namespace has a folder of its own.
		list, folder := savedKey{f.resource, f.namespace, ""}, strings.TrimSuffix(path.Dir(below), "/"+f.object)
		c.paths[list] = cmp.Or(c.paths[list], folder+"/")
	}
}

// savedFiles returns the snapshot's SavedFile, or nil if nothing was gathered.
func savedFiles(judged []*capture) func(resource, namespace, name string) string {
	paths := map[savedKey]string{}
	for _, c := range judged {
		for key, below := range c.paths {
			paths[key] = cmp.Or(paths[key], below)
		}
	}
	if len(paths) == 0 {
		return nil
	}
	return func(resource, namespace, name string) string {
		list := paths[savedKey{resource, namespace, ""}]
		if name != "" && strings.HasSuffix(list, "/") {
			list = "" // The folder has a file for each object, and none for this one.
		}
		return cmp.Or(paths[savedKey{resource, namespace, name}], list)
	}
}
