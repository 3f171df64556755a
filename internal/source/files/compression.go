package files

import (
	"bytes"
	"compress/bzip2"
	"errors"
	"io"
	"path"
	"regexp"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

var bzip2Start = regexp.MustCompile(`^BZh[1-9]1AY&SY`)

// decompress returns what a compressed stream holds, or nil if head, its first bytes, is not the start of one.
func decompress(head []byte, r io.Reader) (io.ReadCloser, error) {
	switch {
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return gzip.NewReader(r)
	case bytes.HasPrefix(head, []byte("\xfd7zXZ\x00")):
		unpacked, err := xz.NewReader(r)
		return io.NopCloser(unpacked), err
	case bzip2Start.Match(head):
		return io.NopCloser(bzip2.NewReader(r)), nil
	case bytes.HasPrefix(head, []byte("\x28\xb5\x2f\xfd")), bytes.HasPrefix(head, []byte("\x50\x2a\x4d\x18")): // pzstd begins with a skippable frame.
		unpacked, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxFile))
		if err != nil {
			return nil, err
		}
		return unpacked.IOReadCloser(), nil
	}
	return nil, nil
}

// A packingError is a file that has to be unpacked with another tool first.
type packingError string

func (e packingError) Error() string { return string(e) }

const (
	errSplit        packingError = "this is one part of a split archive; join the parts first: cat PARTS... > whole, or for a zip: zip -s 0 NAME.zip --out whole.zip"
	errEncryptedZip packingError = "this zip is encrypted; unpack it with its password (unzip FILE, or 7z x FILE) and check the folder"
)

var splitName = regexp.MustCompile(`(?i)\.(tar|tgz|gz|xz|bz2|zst|zip|7z)[._-]?(a[a-z]{1,2}|\d{1,3}|(part|split)[._-]?\w+)$|\.z\d\d$|[._-]part[._-]?(a[a-z]|\d+)$|^xa[a-z]$`)

// foreignPacking names, by its first bytes or its name, a packing that is not read. It returns nil for any other file.
func foreignPacking(name string, head []byte) error {
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	switch extension := strings.ToLower(path.Ext(name)); {
	case starts("7z\xbc\xaf\x27\x1c"):
		return packingError("this is a 7z archive; unpack it (7z x FILE) and check the folder")
	case starts("Rar!\x1a\x07"):
		return packingError("this is a RAR archive; unpack it (unrar x FILE) and check the folder")
	case starts("\x04\x22\x4d\x18"):
		return packingError("this is compressed with lz4; unpack it: lz4 -dc FILE | upgradehealth check -")
	case starts("PK\x07\x08"):
		return errSplit
	case starts("Salted__"):
		return packingError("this is encrypted with openssl; decrypt it first (openssl enc -d)")
	case starts("age-encryption.org/"), starts("-----BEGIN AGE ENCRYPTED"):
		return packingError("this is encrypted with age; decrypt it: age -d FILE | upgradehealth check -")
	case starts("-----BEGIN PGP MESSAGE"), starts("\x8c\x0d\x04"), starts("\x85\x01\x0c\x03"), starts("\x85\x02\x0c\x03"), extension == ".gpg", extension == ".pgp":
		return packingError("this is encrypted with GPG; decrypt it: gpg -d FILE | upgradehealth check -")
	case !isText(head) && (splitName.MatchString(path.Base(name)) || extension == ".zip"):
		return errSplit
	}
	return nil
}

// asSplit explains why the first part of a split archive ends too soon. Like any archive that is cut off, and unlike
// a packingError, that is an error wherever it lies: some of its files have been read.
func asSplit(f file, err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) && splitName.MatchString(path.Base(f.path)) {
		return named(f, errors.New(string(errSplit)))
	}
	return err
}

func isText(head []byte) bool {
	return bytes.IndexByte(toUTF8(head), 0) < 0
}
