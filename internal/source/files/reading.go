package files

import (
	"errors"
	"io/fs"
	"strings"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// A reading is what became of one file. Whether it counts is decided when all are read, since an archive's files
// come in any order.
type reading struct {
	file
	contents
	// load returns the bytes of an evidenceFile, which has no contents until then.
	load func() ([]byte, error)
	// note says why a file that is no input was not used.
	note string
	// stray says that it is broken and of no known kind. Beside a capture that is a warning, and otherwise an error.
	stray string
	// refusal is always an error.
	refusal    string
	passedOver bool
}

// readFile decodes a file. It returns only the errors that refuse the whole input.
func readFile(f file, data []byte) (*reading, error) {
	data = toUTF8(data)
	if f.kind == nil {
		data = unpaste(data)
	}
	found, err := decodeFile(data, f.kind)
	if _, refused := errors.AsType[*limitError](err); refused {
		return nil, named(f, err)
	}
	r := &reading{file: f, contents: found}
	if err != nil {
		r.blame(data, err)
	}
	r.nameFlaws()
	return r, nil
}

// nameFlaws adds what the file's path says to its flaws.
func (r *reading) nameFlaws() {
	for i := range r.flaws {
		f := &r.flaws[i]
		f.message = r.name + ": " + f.message
		if r.kind != nil && f.kind == nil {
			f.kind = r.kind
		}
		if r.kind != nil && r.namespace != "" {
			f.namespace = r.namespace
		}
	}
}

// blame works out what a file that could not be decoded was meant to hold.
func (r *reading) blame(data []byte, err error) {
	message := named(r.file, err).Error()
	unusable := errors.Is(err, errTable) || errors.Is(err, errDescribe)
	kinds, others := kindsIn(data)
	if kind := kindNamed(r.name); kind != nil && len(kinds) == 0 && !others {
		kinds = []*snapshot.Input{kind}
	}
	switch {
	case r.kind != nil:
		r.flaws = append(r.flaws, flaw{kind: r.kind, message: err.Error()})
	case len(kinds) > 0 && !unusable:
		r.flaws = append(r.flaws, flaw{message: err.Error()})
		for _, kind := range kinds {
			r.flaws = append(r.flaws, flaw{kind: kind, message: err.Error()})
		}
	case errors.Is(err, errEmpty) && !strings.Contains(r.rel, "/"):
		// A file that was named, or lies at the top of a folder, was probably meant to hold objects.
		r.flaws = append(r.flaws, flaw{message: err.Error()})
	case r.given:
		// A shell's * also names oc's own pages and logs, which are dropped beside a capture.
		r.refusal, r.passedOver = message, errors.Is(err, errNoObjects)
	case unusable && len(kinds) > 0:
		r.flaws = append(r.flaws, flaw{effect: partial, kind: kinds[0], message: err.Error()})
	case unusable, others, errors.Is(err, errEmpty), !hasObjectExtension(r.rel):
		r.note = message
	case errors.Is(err, errNoObjects):
		if _, broken := toJSON(document{text: data}); broken != nil {
			r.stray = named(r.file, broken).Error()
		}
	default:
		r.stray = message
	}
}

// missedFile is the reading of a file in a folder or archive whose bytes could not be had.
func missedFile(f file, err error) *reading {
	r, message := &reading{file: f}, named(f, err).Error()
	_, packed := errors.AsType[packingError](err)
	switch {
	case errors.Is(err, errPassedOver):
		r.passedOver = true
	case f.role == evidenceFile:
		r.load = func() ([]byte, error) { return nil, err }
	case f.kind != nil:
		r.flaws = []flaw{{kind: f.kind, namespace: f.namespace, message: message}}
	case packed, errors.Is(err, errLink), errors.Is(err, fs.ErrPermission):
		r.flaws = []flaw{{message: message}}
		if kind := kindNamed(f.name); kind != nil && hasObjectExtension(f.rel) {
			r.flaws = append(r.flaws, flaw{effect: denied, kind: kind, message: message})
		}
	default:
		r.refusal = message
	}
	return r
}
