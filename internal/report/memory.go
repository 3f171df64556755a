package report

import (
	"cmp"
	"time"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
)

const (
	// relapseWindow is how soon a fault has to return to be the same fault, with the same since.
	relapseWindow = time.Minute
	// flickerHold is how long an OLM finding that has already returned once stays listed after it goes. OLM can remove
	// and rewrite a condition several times a second.
	flickerHold = 15 * time.Second
)

// Memory holds one object's findings between reports, including those that did not fit in its status. It starts
// from that status, which is how clocks survive a restart. The zero value is ready to use.
type Memory struct {
	findings map[v1alpha1.FindingReference]*remembered
}

type remembered struct {
	finding v1alpha1.Finding
	source  *check.Finding
	// goneAt is when it was first missed, or zero.
	goneAt   time.Time
	returned bool
}

func (m *Memory) load(previous *v1alpha1.UpgradeHealthStatus) {
	if m == nil || m.findings != nil {
		return
	}
	m.findings = map[v1alpha1.FindingReference]*remembered{}
	for _, f := range previous.Findings {
		m.findings[f.Key()] = &remembered{finding: f}
	}
}

func (m *Memory) since(key v1alpha1.FindingReference, now time.Time) time.Time {
	if r := m.findings[key]; r != nil && !r.forgotten(now) {
		return timeOf(r.finding.Since)
	}
	return time.Time{}
}

func (r *remembered) forgotten(now time.Time) bool {
	return !r.goneAt.IsZero() && now.Sub(r.goneAt) > relapseWindow
}

// recall deals with the earlier findings that the checks did not make this time.
func (b *builder) recall() {
	if b.memory == nil {
		return
	}
	present := make(map[v1alpha1.FindingReference]bool, len(b.entries))
	for _, e := range b.entries {
		present[e.Key()] = true
	}
	for key, r := range b.memory.findings {
		i := b.position(key.Reason)
		switch {
		case i < 0, r.forgotten(b.now):
			delete(b.memory.findings, key)
		case present[key]:
			r.returned, r.goneAt = r.returned || !r.goneAt.IsZero(), time.Time{}
		case b.outcomes[i].Skipped() && r.goneAt.IsZero():
			b.carry(b.outcomes[i].Check, r.finding)
		default:
			r.goneAt = cmp.Or(r.goneAt, b.now)
			if end := r.goneAt.Add(flickerHold); r.returned && r.source != nil && r.source.Check.Area() == v1alpha1.AreaOLM && end.After(b.now) {
				b.add(r.source)
				b.wakeAt(end)
			}
		}
	}
}

// carry lists a finding whose check could not run. It keeps its clock and is not cleared, but it counts for nothing.
func (b *builder) carry(check *check.Check, f v1alpha1.Finding) {
	victims, shown := b.scope.narrow(check, f.Object, f.Affects)
	if !shown {
		return
	}
	f.Affects, f.Ignored = victims, b.ignores(f.Key())
	f.Severity, f.LastSeverity = v1alpha1.SeverityInfo, cmp.Or(f.LastSeverity, f.Severity)
	f.Remedy, f.EscalationTime = "", nil
	b.entries = append(b.entries, &entry{Finding: f, check: check, final: f.Severity})
}

func (b *builder) remember() {
	if b.memory == nil {
		return
	}
	for _, e := range b.entries {
		r := cmp.Or(b.memory.findings[e.Key()], &remembered{})
		r.finding, r.source = e.Finding, e.source
		b.memory.findings[e.Key()] = r
	}
}
