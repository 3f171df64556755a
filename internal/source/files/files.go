// Package files reads a snapshot from saved objects: files as people really save them, folders, must-gathers, inspect
// folders and Insights archives, packed or not.
package files

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// Options says how to read.
type Options struct {
	// Complete vouches that a kind with no object in the files has none in the cluster.
	Complete bool
	// Stdin is read for the path "-".
	Stdin io.Reader
	// Progress, if set, is told the size of each file that is passed.
	Progress func(size int64)
}

// Result is what the files hold.
type Result struct {
	Snapshot *snapshot.Snapshot
	// TakenAt is the time of capture, if the files record one.
	TakenAt time.Time
	// Warnings name the files that could not be used.
	Warnings []string
}

// Read reads files, folders and archives that are all of one cluster.
func Read(ctx context.Context, paths []string, options Options) (*Result, error) {
	r := &reader{options: options, collection: newCollection(), capture: newCapture()}
	if r.options.Progress == nil {
		r.options.Progress = func(int64) {}
	}
	// A must-gather's pods are many, and matter only on a draining node. They get a second pass if one turns up.
	rereadable, podsSkipped := !slices.ContainsFunc(paths, isStream), false
	err := r.walk(ctx, paths, func(f file) bool {
		r.capture.notePath(f)
		if f.kind == snapshot.Pods.Input && f.role == objectFile && rereadable {
			podsSkipped = true
			return false
		}
		return f.role != skippedFile
	})
	if err == nil && podsSkipped && r.collection.anyNodeDrains() {
		err = r.walk(ctx, paths, func(f file) bool {
			return f.role == unknownFile || f.role == objectFile && f.kind == snapshot.Pods.Input
		})
	}
	if err = cmp.Or(err, r.collection.oneCluster(), r.usable()); err != nil {
		return nil, err
	}
	mustGather := r.capture.mustGather(len(r.collection.objects[snapshot.ClusterVersions.Input]) > 0)
	vouched := func(kind *snapshot.Input) bool { return options.Complete || mustGather && r.capture.covers(kind) }
	if !r.capture.recognized() && len(r.passedOver) > 0 {
		r.collection.notes = append(r.collection.notes, "passed over, as holding no objects that can be read: "+text.ListUpTo(text.Set(r.passedOver), 5))
	}
	return &Result{
		Snapshot: r.collection.snapshot(vouched, mustGather && !options.Complete),
		TakenAt:  r.capture.takenAt(),
		Warnings: r.collection.warnings(),
	}, nil
}

func isStream(name string) bool {
	info, err := os.Stat(name)
	return name == "-" || err == nil && !info.IsDir() && !info.Mode().IsRegular()
}

type reader struct {
	options    Options
	collection *collection
	capture    *capture
	passedOver []string
}

// walk reads on one goroutine, since an archive is a stream, and decodes on all cores.
func (r *reader) walk(parent context.Context, paths []string, wants func(file) bool) error {
	decoders, ctx := errgroup.WithContext(parent)
	decoders.SetLimit(runtime.GOMAXPROCS(0))
	w := &walker{wants: wants, progress: r.options.Progress, visit: func(f file, data []byte) {
		if f.role == timestampFile || f.role == versionFile {
			r.capture.noteMarker(f, data)
			if !looksLikeObjects(data) {
				return
			}
		}
		decoders.Go(func() error { return r.collection.addFile(f, data) })
	}}
	defer func() { r.passedOver = w.passedOver }()
	var err error
	for _, name := range paths {
		if name == "-" {
			err = w.read(ctx, file{name: "standard input", given: true, size: -1}, r.options.Stdin, 0)
		} else {
			err = w.walkPath(ctx, name)
		}
		if err != nil {
			break
		}
	}
	return cmp.Or(decoders.Wait(), err)
}

// usable refuses input that must not be given a verdict.
func (r *reader) usable() error {
	c := r.collection
	if len(c.strays) > 0 && !r.capture.recognized() {
		return errors.New(strings.Join(text.Set(c.strays), "\n"))
	}
	if c.judgeable() {
		return nil
	}
	warnings := c.warnings()
	if len(warnings) == 0 {
		return errors.New("nothing to judge: the input holds no ClusterVersion, ClusterOperator, node or OLM object; " + saveCommands)
	}
	return errors.New("nothing to judge: " + strings.Join(warnings[:min(len(warnings), 10)], "\n"))
}
