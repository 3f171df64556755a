// Package files reads a snapshot from saved objects: files as people really save and paste them, folders, must-gathers,
// inspect folders and Insights archives, packed or not.
package files

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// Options says how to read.
type Options struct {
	// Complete vouches that a watched kind with no object in the files has none in the cluster.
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
	// Newest is the latest time within the objects. They were saved no earlier.
	Newest time.Time
	// Warnings say what could not be used.
	Warnings []string
}

// Read reads files, folders and archives that are all of one cluster.
func Read(ctx context.Context, paths []string, options Options) (*Result, error) {
	r := &reader{options: options, inventory: newInventory()}
	if err := r.walk(ctx, paths); err != nil {
		return nil, err
	}
	slices.SortStableFunc(r.readings, func(a, b *reading) int { return cmp.Compare(a.path, b.path) })
	captures, loose := r.inventory.sort(r.readings)
	if err := oneCluster(captures, loose); err != nil {
		return nil, err
	}
	judged, warnings := newest(captures)

	c := newCollection(judged, loose)
	if len(c.refusals) > 0 {
		return nil, errors.New(strings.Join(text.Set(c.refusals), "\n"))
	}
	scope := scopeOf(judged, c, options.Complete)
	s, judgeable := c.snapshot(scope)
	warnings = slices.Concat(warnings, scope.warnings, c.warnings(), r.stash.warnings())
	if !judgeable {
		return nil, nothingToJudge(warnings, len(r.inventory.stamps) > 0)
	}
	s.SavedFile = savedFiles(judged)
	return &Result{Snapshot: s, TakenAt: r.inventory.takenAt(judged), Newest: c.newest, Warnings: warnings}, nil
}

func nothingToJudge(warnings []string, gathered bool) error {
	switch {
	case len(warnings) > 0:
		return errors.New("nothing to judge: " + strings.Join(warnings[:min(len(warnings), 10)], "\n"))
	case gathered:
		return errors.New("nothing to judge: this must-gather or inspect folder holds no ClusterVersion, ClusterOperator, node or OLM object. " +
			"If it failed, must-gather.logs says why; " + saveCommands)
	}
	return errors.New("nothing to judge: the input holds no ClusterVersion, ClusterOperator, node or OLM object; " + saveCommands)
}

type reader struct {
	options   Options
	inventory *inventory
	stash     stash

	mu       sync.Mutex
	readings []*reading
}

func (r *reader) add(more *reading) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.readings = append(r.readings, more)
}

// walk reads on one goroutine, since an archive is a stream, and decodes on all cores.
func (r *reader) walk(parent context.Context, paths []string) error {
	decoders, ctx := errgroup.WithContext(parent)
	decoders.SetLimit(runtime.GOMAXPROCS(0))
	w := &walker{see: r.see, keep: r.keep, miss: r.miss, visit: func(f file, data []byte) {
		if f.role == timestampFile || f.role == versionFile {
			r.inventory.noteMarker(f, data)
			if !looksLikeObjects(data) {
				return
			}
		}
		decoders.Go(func() error {
			decoded, err := readFile(f, data)
			if err == nil {
				r.add(decoded)
			}
			return err
		})
	}}
	var err error
	for _, name := range paths {
		if name == "-" {
			err = w.read(ctx, file{name: "standard input", path: "/-", given: true, size: -1}, r.options.Stdin, 0)
		} else {
			err = w.walkPath(ctx, name)
		}
		if err != nil {
			break
		}
	}
	return cmp.Or(decoders.Wait(), err)
}

func (r *reader) see(f file) {
	if r.options.Progress != nil && !f.given {
		r.options.Progress(f.size)
	}
	r.inventory.notePath(f)
}

func (r *reader) keep(f file, open opener) {
	if load := r.stash.keep(f, open); load != nil {
		r.add(&reading{file: f, load: load})
	}
}

func (r *reader) miss(f file, err error) {
	if f.role != skippedFile {
		r.add(missedFile(f, err))
	}
}
