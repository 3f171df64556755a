package files

import (
	"bytes"
	"io"
	"regexp"
	"strings"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// tailSize is how much of a log's end is kept. A crash is explained by its last lines, but the one log that says why
// drains fail has every node's attempts, five seconds apart.
func tailSize(container string) int64 {
	if container == "machine-config-controller" {
		return 1 << 20
	}
	return 16 << 10
}

// readTail returns the whole lines among the last bytes of r, whose size is -1 if it is not known.
func readTail(r io.Reader, size, limit int64) ([]byte, error) {
	var skipped int64
	var err error
	if size < 0 {
		data, err := readAll(r, size)
		if err != nil {
			return nil, err
		}
		r, size = bytes.NewReader(data), int64(len(data))
	}
	if seeker, ok := r.(io.Seeker); ok {
		skipped, err = seeker.Seek(max(size-limit, 0), io.SeekStart)
	} else {
		skipped, err = io.CopyN(io.Discard, r, max(size-limit, 0))
	}
	if err != nil {
		return nil, err
	}
	tail, err := readAll(io.LimitReader(r, limit), size-skipped)
	if _, whole, found := bytes.Cut(tail, []byte("\n")); skipped > 0 && found && len(whole) > 0 {
		tail = whole
	}
	return tail, err
}

// kubeletTime is what oc logs --timestamps puts before each line.
var kubeletTime = regexp.MustCompile(`(?m)^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d) `)

func containerLog(f file, tail []byte) object {
	log := &snapshot.ContainerLog{
		Meta:      snapshot.Meta{Input: f.kind, Namespace: f.namespace, Name: f.object},
		Container: f.container,
		Previous:  f.previous,
		Path:      strings.TrimPrefix(f.path, f.root+"/"),
		Tail:      strings.ToValidUTF8(string(kubeletTime.ReplaceAll(tail, nil)), "\uFFFD"),
	}
	return object{kind: f.kind, Record: snapshot.Record{Object: log, Key: log.Path, Namespace: f.namespace}}
}
