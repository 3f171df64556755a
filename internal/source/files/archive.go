package files

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
)

const (
	tarBlock     = 512
	zipEncrypted = 0x1
)

// zeroCounter counts the zeros that end what has been read. A whole tar ends in blocks of them, but archive/tar also
// accepts one that was cut between two files.
type zeroCounter struct {
	io.Reader
	zeros int
}

func (z *zeroCounter) Read(p []byte) (int, error) {
	n, err := z.Reader.Read(p)
	if data := len(bytes.TrimRight(p[:n], "\x00")); data > 0 {
		z.zeros = n - data
	} else {
		z.zeros += n
	}
	return n, err
}

func (w *walker) walkTar(ctx context.Context, archive file, r io.Reader, depth int) error {
	tail := &zeroCounter{Reader: r}
	entries := tar.NewReader(tail)
	for {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) && tail.zeros < tarBlock {
			err = io.ErrUnexpectedEOF
		} else if errors.Is(err, io.EOF) {
			// A compressed stream's checksum comes after the end of the tar, and is verified only by reading it.
			if _, err = io.CopyN(io.Discard, r, 1<<20); errors.Is(err, io.EOF) {
				return nil
			}
			return named(archive, err)
		}
		if err == nil {
			err = w.count(header.Size)
		}
		if err != nil {
			return named(archive, err)
		}
		f := inside(archive, header.Name)
		f.size, f.modified = header.Size, header.ModTime
		switch header.Typeflag {
		case tar.TypeSymlink, tar.TypeLink:
			w.missLink(f)
		case tar.TypeReg, tar.TypeGNUSparse:
			if err := w.open(ctx, f, func() (io.ReadCloser, error) { return io.NopCloser(entries), nil }, depth+1); err != nil {
				return err
			}
		}
	}
}

// walkZip needs to seek, so a zip that is not a plain file is held in memory.
func (w *walker) walkZip(ctx context.Context, archive file, raw, buffered io.Reader, depth int) error {
	at, seekable := raw.(io.ReaderAt)
	if !seekable || archive.size < 0 {
		data, err := readAll(buffered, archive.size)
		if err != nil {
			return named(archive, err)
		}
		at, archive.size = bytes.NewReader(data), int64(len(data))
	}
	entries, err := zip.NewReader(at, archive.size)
	if errors.Is(err, zip.ErrFormat) {
		err = io.ErrUnexpectedEOF // A zip's index is at its end.
	}
	if err != nil {
		return named(archive, err)
	}
	for _, entry := range entries.File {
		if entry.Flags&zipEncrypted != 0 {
			return named(archive, errEncryptedZip)
		}
		if err := w.count(int64(min(entry.UncompressedSize64, maxUnpacked+1))); err != nil {
			return named(archive, err)
		}
	}
	for _, entry := range entries.File {
		f := inside(archive, entry.Name)
		f.size, f.modified = entry.FileInfo().Size(), entry.Modified
		if entry.Mode()&fs.ModeSymlink != 0 {
			w.missLink(f)
		}
		if !entry.Mode().IsRegular() {
			continue
		}
		open := func() (io.ReadCloser, error) {
			r, err := entry.Open()
			return r, named(f, err)
		}
		if err := w.open(ctx, f, open, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// count adds up what archives say that they hold, so that a bomb is refused before it is unpacked.
func (w *walker) count(size int64) error {
	if w.unpacked += min(size, maxUnpacked+1); w.unpacked > maxUnpacked {
		return tooLarge("its unpacked size", maxUnpacked)
	}
	return nil
}
