package files

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// headSize is how much of a file is looked at to tell what it is.
const headSize = 16 << 10

// A file is one file on disk or in an archive.
type file struct {
	// name is what messages call it.
	name string
	// path is absolute, and leads through archives as if they were folders. So does the root of its place.
	path string
	// rel is its path in the folder or archive that was given.
	rel string
	place
	// given is true for a file that the user named.
	given bool
	// onDisk is true for a file that can be opened again later.
	onDisk bool
	// size is -1 when it is not known.
	size     int64
	modified time.Time
}

// A walker visits the files in folders and archives without unpacking them to disk.
type walker struct {
	// see is told every file, opened or not.
	see func(file)
	// visit gets the bytes of a file that may hold objects, and keep a way to get those of an evidenceFile.
	visit func(file, []byte)
	keep  func(file, opener)
	// miss is told why a file in a folder or archive was not read.
	miss func(file, error)

	unpacked int64
}

type opener func() (io.ReadCloser, error)

var (
	errPassedOver = errors.New("it holds no objects that can be read")
)

func absolute(name string) string {
	if full, err := filepath.Abs(name); err == nil {
		name = full
	}
	return filepath.ToSlash(name)
}

func (w *walker) walkPath(ctx context.Context, name string) error {
	info, err := os.Stat(name)
	if err != nil {
		return err
	}
	origin, below := gatherAbove(absolute(name))
	for _, stamp := range stampsAbove(origin, below) {
		if err := w.walkFile(ctx, stamp); err != nil {
			return err
		}
	}
	if !info.IsDir() {
		return w.walkFile(ctx, name)
	}
	folder := os.DirFS(name)
	return fs.WalkDir(folder, ".", func(rel string, d fs.DirEntry, err error) error {
		switch {
		case err != nil && rel == ".":
			return fmt.Errorf("%s: %w", name, err)
		case err == nil && d.IsDir() && rel != "." && skippedFolder(d.Name()):
			return fs.SkipDir
		case err == nil && d.IsDir():
			return nil
		}
		f := inside(file{path: origin}, path.Join(below, rel))
		f.name, f.onDisk = filepath.Join(name, rel), true
		if p := locateInsights(f.path); f.role == unknownFile && p.insights {
			f.place = p // The folder that was given may be the archive's config folder.
		}
		info, statErr := fs.Stat(folder, rel) // That follows a link.
		switch {
		case err != nil:
			w.missFolder(f, err)
		case statErr == nil && info.Mode().IsRegular():
			f.size, f.modified = info.Size(), info.ModTime()
			return w.open(ctx, f, func() (io.ReadCloser, error) { return folder.Open(rel) }, 0)
		case d.Type()&fs.ModeSymlink != 0:
			w.missLink(f)
		}
		return nil
	})
}

// gatherAbove recognizes a part of a must-gather. origin is then the must-gather's folder, and otherwise name itself.
func gatherAbove(name string) (origin, below string) {
	for dir := name; dir != path.Dir(dir); dir = path.Dir(dir) {
		below = path.Join(path.Base(dir), below)
		if base := path.Base(dir); (base == "namespaces" || base == "cluster-scoped-resources" || base == "etcd_info") && exists(path.Dir(dir), "timestamp") {
			return path.Dir(dir), below
		}
	}
	return name, ""
}

// stampsAbove returns the timestamp files that date a part of a must-gather, or its image folder, from outside it.
func stampsAbove(origin, below string) (stamps []string) {
	if below != "" {
		stamps = append(stamps, path.Join(origin, "timestamp"))
	}
	if exists(origin, "version") && exists(path.Dir(origin), "timestamp") {
		stamps = append(stamps, path.Join(path.Dir(origin), "timestamp"))
	}
	return stamps
}

func exists(dir, name string) bool {
	info, err := os.Stat(path.Join(dir, name))
	return err == nil && info.Mode().IsRegular()
}

// walkFile reads a file that the user named, whatever its name.
func (w *walker) walkFile(ctx context.Context, name string) error {
	info, err := os.Stat(name)
	if err != nil {
		return err
	}
	f := file{name: name, path: absolute(name), given: true, size: -1, modified: info.ModTime()}
	f.place = locateInsights(f.path)
	if marker := locate(info.Name()); marker.role == timestampFile || marker.role == versionFile {
		f.place = marker
	}
	if info.Mode().IsRegular() {
		f.size, f.onDisk = info.Size(), true
	}
	return w.open(ctx, f, func() (io.ReadCloser, error) { return os.Open(name) }, 0)
}

// inside returns a file of a folder or an archive.
func inside(origin file, rel string) file {
	rel = path.Clean("/" + strings.ReplaceAll(rel, `\`, "/"))[1:] // PowerShell's zip files have backslashes.
	f := file{name: origin.name + ": " + rel, path: path.Join(origin.path, rel), rel: rel, place: locate(rel)}
	if f.root != "" {
		f.root = path.Join(origin.path, f.root)
	}
	return f
}

// open reads a file, or walks it if it turns out to be an archive. It returns the errors that refuse the whole input.
func (w *walker) open(ctx context.Context, f file, open opener, depth int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	w.see(f)
	switch f.role {
	case skippedFile:
		return nil
	case evidenceFile:
		w.keep(f, open)
		return nil
	}
	raw, err := open()
	if err == nil {
		err = asSplit(f, w.read(ctx, f, raw, depth))
		_ = raw.Close() // It was only read.
	}
	_, refused := errors.AsType[*limitError](err)
	if err == nil || refused || f.given || ctx.Err() != nil {
		return err
	}
	w.miss(f, err)
	return nil
}

func (w *walker) read(ctx context.Context, f file, raw io.Reader, depth int) error {
	if depth > maxNesting {
		return named(f, tooDeep("its archives", maxNesting))
	}
	r := bufio.NewReaderSize(raw, headSize)
	head, err := r.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return named(f, err)
	}
	unpacked, err := decompress(head, r)
	switch {
	case err != nil:
		return named(f, err)
	case unpacked != nil:
		defer func() { _ = unpacked.Close() }() // It was only read.
		f.size = -1
		return w.read(ctx, f, unpacked, depth+1)
	case len(head) > 262 && string(head[257:262]) == "ustar":
		return w.walkTar(ctx, f, r, depth)
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return w.walkZip(ctx, f, raw, r, depth)
	case f.role != unknownFile:
	case foreignPacking(f.path, head) != nil:
		return named(f, foreignPacking(f.path, head))
	case !f.given && !hasObjectExtension(f.rel) && !looksLikeObjects(head):
		return errPassedOver
	case f.given && !isText(head) && !objectStart.Match(head):
		return named(f, errors.New("it is neither text nor a tar or zip archive, plain or compressed with gzip, xz, bzip2 or zstd"))
	}
	data, err := readAll(r, f.size)
	if err != nil {
		return named(f, err)
	}
	w.visit(f, data)
	return nil
}

// readAll reads in pieces, because a buffer that doubles would take four times the limit before it reached it.
func readAll(r io.Reader, size int64) ([]byte, error) {
	if size > maxFile {
		return nil, tooLarge("its size", maxFile)
	}
	var pieces [][]byte
	next := max(size+1, bytes.MinRead)
	for total := int64(0); total <= maxFile; next = min(total, 4<<20) {
		piece := make([]byte, next)
		n, err := fill(r, piece)
		pieces, total = append(pieces, piece[:n]), total+int64(n)
		switch {
		case err == nil || total > maxFile:
		case !errors.Is(err, io.EOF):
			return nil, err
		case len(pieces) == 1:
			return pieces[0], nil
		default:
			return slices.Concat(pieces...), nil
		}
	}
	return nil, tooLarge("its size", maxFile)
}

// fill is io.ReadFull, except that it does not report the end of a stream as a stream that was cut off.
func fill(r io.Reader, buffer []byte) (n int, err error) {
	for n < len(buffer) && err == nil {
		var more int
		more, err = r.Read(buffer[n:])
		n += more
	}
	return n, err
}

// A fileError names the file that it is about.
type fileError struct {
	name string
	err  error
}

func (e *fileError) Unwrap() error { return e.err }

func (e *fileError) Error() string {
	if _, nested := errors.AsType[*fileError](e.err); nested {
		return e.err.Error()
	}
	if errors.Is(e.err, io.ErrUnexpectedEOF) {
		return e.name + ": it ends too soon; the download or upload may have been cut off, or it is the first part of a split archive"
	}
	return e.name + ": " + e.err.Error()
}

func named(f file, err error) error {
	if err == nil {
		return nil
	}
	return &fileError{f.name, err}
}
