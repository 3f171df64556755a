package watch

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/live"
)

// A store holds the reduced objects of one kind, and how well it is read. It calls changed only for what a check
// could notice, so heartbeats and the like cause no work.
type store struct {
	changed func()

	mu sync.Mutex
	// coverage has no State until the first answer.
	coverage snapshot.Coverage
	objects  map[string]snapshot.Object
	// undecodable has the error of each object that made no sense.
	undecodable map[string]string
	// sorted is nil when it has to be made again.
	sorted []snapshot.Object
}

func newStore(changed func()) *store {
	return &store{changed: changed, objects: map[string]snapshot.Object{}, undecodable: map[string]string{}}
}

func (s *store) put(item live.Item) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.putLocked(item)
}

// putLocked takes an item with neither an object nor an error for a deletion.
func (s *store) putLocked(item live.Item) {
	problem := ""
	if item.Err != nil {
		problem = item.Err.Error()
	}
	if reflect.DeepEqual(s.objects[item.Key], item.Object) && s.undecodable[item.Key] == problem {
		return
	}
	delete(s.objects, item.Key)
	delete(s.undecodable, item.Key)
	if problem != "" {
		s.undecodable[item.Key] = problem
	} else if item.Object != nil {
		s.objects[item.Key] = item.Object
	}
	s.sorted = nil
	s.changed()
}

func (s *store) replace(items []live.Item) {
	s.mu.Lock()
	defer s.mu.Unlock()
	listed := make(map[string]bool, len(items))
	for _, item := range items {
		listed[item.Key] = true
		s.putLocked(item)
	}
	for _, key := range slices.Concat(slices.Collect(maps.Keys(s.objects)), slices.Collect(maps.Keys(s.undecodable))) {
		if !listed[key] {
			s.putLocked(deletion(key))
		}
	}
}

func deletion(key string) live.Item {
	return live.Item{Record: snapshot.Record{Key: key}}
}

func (s *store) setCoverage(coverage snapshot.Coverage) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.coverage.State != coverage.State || s.coverage.Message != coverage.Message {
		s.coverage = coverage
		s.changed()
	}
}

func (s *store) state() v1alpha1.InputState {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.coverage.State
}

func (s *store) contents() (snapshot.Coverage, []snapshot.Object) {
	s.mu.Lock()
	defer s.mu.Unlock()
	coverage := s.coverage
	for key, problem := range s.undecodable {
		namespace, _, namespaced := strings.Cut(key, "/")
		if !namespaced {
			namespace = ""
		}
		if s.coverage.State == v1alpha1.InputRead {
			coverage.Damage(namespace, problem)
		}
	}
	if s.sorted == nil {
		s.sorted = slices.SortedFunc(maps.Values(s.objects), snapshot.Compare)
	}
	return coverage, s.sorted
}
