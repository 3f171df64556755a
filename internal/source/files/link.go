package files

import (
	"errors"
	"path"
	"regexp"
	"strings"
)

var (
	errLink = errors.New("it is a link that was not followed; name what it points to, or pack the folder with tar -h --hard-dereference")

	// upperFolder matches the folders of a must-gather that hold several watched kinds.
	upperFolder = regexp.MustCompile(`^(.*)/(?:namespaces|(?:cluster-scoped-resources|namespaces/[^/]+)` +
		`(?:/(?:core|policy|(?:config|machineconfiguration)\.openshift\.io|operators\.coreos\.com|olm\.operatorframework\.io))?)$`)
)

// missLink reports a link, which may stand for a file or a folder.
func (w *walker) missLink(f file) {
	if hasObjectExtension(f.rel) || path.Ext(f.rel) == ".log" {
		w.miss(f, errLink)
	} else {
		w.missFolder(f, errLink)
	}
}

// missFolder reports a folder that was not read, by what its files would have been.
func (w *walker) missFolder(f file, err error) {
	within, upper := locate(f.rel+"/any.yaml"), upperFolder.FindStringSubmatch(f.path)
	switch {
	case upper != nil:
		f.place = place{root: upper[1]}
	case strings.Contains(path.Base(f.rel), "-sha256-"):
		f.place = place{}
	default:
		f.role, f.kind, f.namespace, f.object = within.role, within.kind, within.namespace, ""
	}
	w.miss(f, err)
}
