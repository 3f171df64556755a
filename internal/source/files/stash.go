package files

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"sync"

	"github.com/klauspost/compress/zstd"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// A stash keeps evidence files until a check asks for them. A file on disk is just opened again. One in an archive is
// kept compressed, and a log only by its end.
type stash struct {
	size    int
	dropped bool
}

var (
	// The options are constant, so there is no error.
	stashEncoder = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20))
		return encoder
	})
	stashDecoder = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil)
		return decoder
	})
)

// keep returns a way to get a file's bytes, or nil if there is nothing to get.
func (s *stash) keep(f file, open opener) func() ([]byte, error) {
	switch {
	case f.size == 0 && f.kind == snapshot.ContainerLogs.Input:
		return nil
	case f.onDisk:
		return func() ([]byte, error) { return readEvidence(f, open) }
	case s.size > maxStash:
		s.dropped = true
		return nil
	}
	data, readErr := readEvidence(f, open)
	packed := bytes.Clone(stashEncoder().EncodeAll(data, nil))
	s.size += len(packed)
	return func() ([]byte, error) {
		if readErr != nil {
			return nil, readErr
		}
		return stashDecoder().DecodeAll(packed, nil)
	}
}

func (s *stash) warnings() []string {
	if s.dropped {
		return []string{"the archive has more pods, events and logs than can be held in memory; to have all of them read, unpack it"}
	}
	return nil
}

func readEvidence(f file, open opener) ([]byte, error) {
	raw, err := open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = raw.Close() }() // It was only read.
	var r io.Reader = raw
	if f.kind != snapshot.ContainerLogs.Input || strings.HasSuffix(f.path, ".gz") {
		buffered := bufio.NewReader(raw)
		head, _ := buffered.Peek(16) // An error comes again on reading.
		unpacked, err := decompress(head, buffered)
		if err != nil {
			return nil, err
		}
		r = buffered
		if unpacked != nil {
			defer func() { _ = unpacked.Close() }() // It was only read.
			r, f.size = unpacked, -1
		}
	}
	if f.kind == snapshot.ContainerLogs.Input {
		return readTail(r, f.size, tailSize(f.container))
	}
	return readAll(r, f.size)
}
