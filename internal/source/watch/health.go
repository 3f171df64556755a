package watch

import (
	"cmp"
	"sync"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/source/live"
)

// watchHealth decides how well an input is read. A stale cache gives no sign of itself, so this goes by the one sure
// sign of a fresh one: a watch that is open and not silent.
type watchHealth struct {
	store   *store
	options Options
	log     logr.Logger

	mu sync.Mutex
	// deadline runs while no watch is open, and trial until a new one is MinWatchAge old.
	deadline, trial *time.Timer
	err             error
	// served is set while the kind is believed to exist.
	served bool
}

// lost notes that no watch is open, because of err if there is one.
func (h *watchHealth) lost(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	stop(&h.trial)
	if err != nil {
		h.err = err
	}
	state := h.store.state()
	switch {
	case apierrors.IsNotFound(err) && !h.served:
		h.settle(err)
	case apierrors.IsForbidden(err) && (state == "" || state == v1alpha1.InputUnreadable):
		h.settle(err)
	case h.deadline == nil && (state != v1alpha1.InputUnreadable || apierrors.IsNotFound(err)):
		h.after(&h.deadline, h.options.Tolerance, func() { h.settle(cmp.Or(h.err, live.ErrNoAnswer)) })
	}
}

// regained notes that the store is complete and a watch is open, or about to be.
func (h *watchHealth) regained() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.served = true
	if h.store.state() == "" {
		h.store.setCoverage(live.CoverageFor(nil))
	}
	h.after(&h.trial, h.options.MinWatchAge, func() { h.settle(nil) })
}

// proven notes that a watch has run to its end in good order.
func (h *watchHealth) proven() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.settle(nil)
}

func (h *watchHealth) settle(err error) {
	stop(&h.deadline)
	h.err, h.served = nil, h.served && !apierrors.IsNotFound(err)
	coverage := live.CoverageFor(err)
	if coverage.State != h.store.state() {
		h.log.Info("Input changed", "state", coverage.State, "message", coverage.Message)
	}
	h.store.setCoverage(coverage)
}

// after runs then under the lock, unless the timer has been stopped or replaced by that time.
func (h *watchHealth) after(timer **time.Timer, wait time.Duration, then func()) {
	stop(timer)
	var started *time.Timer
	started = time.AfterFunc(wait, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if *timer == started {
			*timer = nil
			then()
		}
	})
	*timer = started
}

func stop(timer **time.Timer) {
	if *timer != nil {
		(*timer).Stop()
		*timer = nil
	}
}
