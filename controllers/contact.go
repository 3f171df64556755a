package controllers

import (
	"cmp"
	"sync"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/source/live"
)

const (
	// tolerance is how long a kind can be out of contact before the status says so. A restarting API server refuses,
	// forbids and denies knowing kinds for some seconds, and none of that should show.
	tolerance = 30 * time.Second
	// probation is how long a new watch has to last to count: the server accepts a watch first and rejects it after.
	probation = time.Second
)

// contact decides how well a kind is read. A stale cache gives no sign of itself, so this goes by the one sure sign
// of a fresh one: a watch that is open.
type contact struct {
	store *store
	log   logr.Logger

	mu sync.Mutex
	// deadline runs while no watch is open.
	deadline *time.Timer
	// trial runs while a watch is on probation.
	trial *time.Timer
	err   error
	// served is set while the kind is believed to exist.
	served bool
}

// lost notes that no watch is open, because of err if there is one.
func (c *contact) lost(err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	stop(&c.trial)
	if err != nil {
		c.err = err
	}
	state := c.store.state()
	switch {
	case apierrors.IsNotFound(err) && !c.served:
		c.settle(err)
	case apierrors.IsForbidden(err) && (state == "" || state == v1alpha1.InputUnreadable):
		c.settle(err)
	case c.deadline == nil && (state != v1alpha1.InputUnreadable || apierrors.IsNotFound(err)):
		c.after(&c.deadline, tolerance, func() { c.settle(cmp.Or(c.err, live.ErrNoAnswer)) })
	}
}

// regained notes that the store is complete and a watch is open, or about to be.
func (c *contact) regained() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.served = true; c.store.state() == "" {
		c.store.setInput(live.InputFor(nil))
	}
	c.after(&c.trial, probation, func() { c.settle(nil) })
}

func (c *contact) settle(err error) {
	stop(&c.deadline)
	c.err, c.served = nil, c.served && !apierrors.IsNotFound(err)
	input := live.InputFor(err)
	if input.State != c.store.state() {
		c.log.Info("Input changed", "state", input.State, "message", input.Message)
	}
	c.store.setInput(input)
}

// after runs then under the lock, unless the timer has been stopped or replaced by that time.
func (c *contact) after(timer **time.Timer, wait time.Duration, then func()) {
	stop(timer)
	var started *time.Timer
	started = time.AfterFunc(wait, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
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
