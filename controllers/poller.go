package controllers

import (
	"context"
	"maps"
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/live"
)

const (
	packagePeriod = 5 * time.Minute
	podPeriod     = 30 * time.Second
	// pollTick is how often a poller looks, in memory, for something to ask; pollRetry is its pause after an error.
	pollTick  = 2 * time.Second
	pollRetry = 30 * time.Second
	// pollTolerance is how long earlier answers stand in for a server that fails.
	pollTolerance = 2 * time.Minute
)

// A query fetches a few objects of an on-demand kind.
type query func(context.Context) ([]snapshot.Object, error)

// A poller fills the store of a kind that cannot be watched, or is too large to be.
type poller struct {
	store  *store
	period time.Duration
	// wanted returns the queries that a snapshot calls for, by name.
	wanted func(s *snapshot.Snapshot, now time.Time) map[string]query

	answers      map[string]answer
	failingSince time.Time
}

type answer struct {
	objects []snapshot.Object
	at      time.Time
}

func (p *poller) run(ctx context.Context, current func() *snapshot.Snapshot) {
	p.answers = map[string]answer{}
	for ctx.Err() == nil {
		pause := pollTick
		if err := p.poll(ctx, current()); err != nil {
			pause = pollRetry
		}
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
	}
}

func (p *poller) poll(ctx context.Context, s *snapshot.Snapshot) error {
	wanted := p.wanted(s, time.Now())
	before := len(p.answers)
	maps.DeleteFunc(p.answers, func(name string, _ answer) bool { return wanted[name] == nil })
	fresh := len(p.answers) != before
	for name, fetch := range wanted {
		if time.Since(p.answers[name].at) < p.period {
			continue
		}
		objects, err := fetch(ctx)
		if err != nil {
			p.publish()
			p.fail(err)
			return err
		}
		p.answers[name], fresh = answer{objects, time.Now()}, true
	}
	if fresh {
		p.publish()
	}
	p.failingSince = time.Time{}
	p.store.setInput(live.InputFor(nil))
	return nil
}

func (p *poller) fail(err error) {
	if p.failingSince.IsZero() {
		p.failingSince = time.Now()
	}
	input, state := live.InputFor(err), p.store.state()
	if state == "" || state != input.State && (len(p.answers) == 0 && input.State == v1alpha1.InputNotInstalled || time.Since(p.failingSince) > pollTolerance) {
		p.store.setInput(input)
	}
}

func (p *poller) publish() {
	var items []live.Item
	for name, a := range p.answers {
		for _, o := range a.objects {
			items = append(items, live.Item{Record: snapshot.Record{Key: name + "/" + o.Metadata().Ref().Path(), Object: o}})
		}
	}
	p.store.replace(items)
}

// subscribedPackages asks only about packages that have a Subscription.
func subscribedPackages(client *live.Client) func(*snapshot.Snapshot, time.Time) map[string]query {
	var last *snapshot.Snapshot
	var queries map[string]query
	return func(s *snapshot.Snapshot, _ time.Time) map[string]query {
		if s == last || queries != nil && s.Input(snapshot.KindSubscription).State == v1alpha1.InputUnreadable {
			return queries
		}
		last, queries = s, map[string]query{}
		for q, namespace := range live.SubscribedPackages(s) {
			queries[q.Catalog.Namespace+"/"+q.Catalog.Name+"/"+q.Package] = func(ctx context.Context) ([]snapshot.Object, error) {
				return client.Package(ctx, q, namespace)
			}
		}
		return queries
	}
}

// stuckNodes asks only about nodes that have been draining for a while.
func stuckNodes(client *live.Client) func(*snapshot.Snapshot, time.Time) map[string]query {
	// seen is nil at first: a drain that was under way before the controller started may be old.
	var seen map[string]time.Time
	var queries map[string]query
	return func(s *snapshot.Snapshot, now time.Time) map[string]query {
		if !s.Has(snapshot.KindNode) || !s.Has(snapshot.KindBudget) {
			return queries
		}
		draining := map[string]time.Time{}
		queries = map[string]query{}
		for _, node := range live.Draining(s) {
			since, known := seen[node.Name]
			if !known && seen != nil {
				since = now
			}
			draining[node.Name] = since
			if !node.CordonedAt.IsZero() && node.CordonedAt.Before(now) {
				since = node.CordonedAt
			}
			if now.Sub(since) >= live.StuckAfter || node.DrainFailed() {
				queries[node.Name] = func(ctx context.Context) ([]snapshot.Object, error) { return client.PodsOn(ctx, node.Name) }
			}
		}
		seen = draining
		return queries
	}
}
