package controllers

import (
	"context"
	"sync"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/checks"
	"upgradehealth.io/upgradehealth/internal/report"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/watch"
)

const (
	// debounce lets the changes that OLM makes together arrive together.
	debounce = 50 * time.Millisecond
	// minInterval and maxInterval bound the time between two evaluations.
	minInterval, maxInterval = 100 * time.Millisecond, 30 * time.Second
	// evidenceWait is how long an answer is held back for evidence that has been asked for. Without it each symptom would
	// first be announced as a cause.
	evidenceWait = 3 * time.Second
)

// An evaluator answers every UpgradeHealth whenever anything changes. It never waits for a write, so the metrics
// follow the cluster even while the API server hangs.
type evaluator struct {
	reader  client.Reader
	source  *watch.Source
	metrics *metrics
	log     logr.Logger
	// requested has a value when an object has no answer to its present spec.
	requested chan struct{}

	judge        report.Judge
	pendingSince time.Time

	mu      sync.Mutex
	answers map[string]answer
}

type answer struct {
	uid types.UID
	*report.Report
}

// answerTo returns nil, and has one made, if there is no answer to the object's present spec.
func (e *evaluator) answerTo(object *v1alpha1.UpgradeHealth) *report.Report {
	e.mu.Lock()
	defer e.mu.Unlock()
	if a, ok := e.answers[object.Name]; ok && a.uid == object.UID && a.Status.ObservedGeneration == object.Generation {
		return a.Report
	}
	e.request()
	return nil
}

func (e *evaluator) request() {
	select {
	case e.requested <- struct{}{}:
	default:
	}
}

// run evaluates until the context ends, and calls answered with the name of each object that has a new answer.
func (e *evaluator) run(ctx context.Context, answered func(name string)) {
	select {
	case <-ctx.Done():
		return
	case <-e.source.Filled():
	}
	for {
		next := e.evaluate(ctx, answered)
		time.Sleep(minInterval)
		select {
		case <-ctx.Done():
			return
		case <-e.source.Changes():
			time.Sleep(debounce)
		case <-e.requested:
		case <-time.After(time.Until(next)):
		}
	}
}

// evaluate returns when to do so again if nothing changes.
func (e *evaluator) evaluate(ctx context.Context, answered func(name string)) time.Time {
	var list v1alpha1.UpgradeHealthList
	if err := e.reader.List(ctx, &list, client.UnsafeDisableDeepCopy); err != nil {
		if ctx.Err() == nil {
			e.log.Error(err, "Cannot list the cached UpgradeHealth objects")
		}
		return time.Now().Add(time.Second)
	}
	now := time.Now()
	reports := e.judge.Answer(checks.All, e.source.Snapshot(), list.Items, now)

	next, pending := now.Add(maxInterval), false
	var wanted []snapshot.Query
	answers := make(map[string]answer, len(reports))
	for i, r := range reports {
		answers[list.Items[i].Name] = answer{list.Items[i].UID, r}
		next, wanted, pending = snapshot.Earliest(next, r.NextChange), append(wanted, r.Wanted...), pending || r.Pending
	}
	e.source.Want(wanted)
	e.pendingSince = snapshot.Earliest(e.pendingSince, now)
	if !pending {
		e.pendingSince = time.Time{}
	} else if now.Sub(e.pendingSince) < evidenceWait {
		return snapshot.Earliest(next, e.pendingSince.Add(evidenceWait))
	}

	e.mu.Lock()
	e.answers = answers
	e.mu.Unlock()
	e.metrics.observe(list.Items, reports, now)
	answered(v1alpha1.DefaultName) // It is created if it is absent.
	for name := range answers {
		answered(name)
	}
	return next
}
