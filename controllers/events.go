package controllers

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/events"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/report"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

const (
	// maxEvents bounds the Events of each sort for one write.
	maxEvents = 25
	// maxNote is the most that the API server accepts.
	maxNote = 1024
)

// announce records one Event for each cause that a write added, and one for each that it cleared. It compares with
// the status that the write replaced, so no Event repeats after a restart.
func announce(recorder events.EventRecorder, object *v1alpha1.UpgradeHealth, before *v1alpha1.UpgradeHealthStatus, after *report.Report) {
	record := func(findings []*v1alpha1.Finding, eventType, action string, word func(*v1alpha1.Finding) (reason, note string)) {
		for _, f := range findings[:min(len(findings), maxEvents)] {
			reason, note := word(f)
			// Events that differ only in their text are merged, so the finding is also in action and related.
			recorder.Eventf(object, reference(f.Object), eventType, reason, action+string(f.Reason), "%s", text.Clip(note, maxNote))
		}
		if more := len(findings) - maxEvents; more > 0 {
			recorder.Eventf(object, nil, eventType, "ManyFindings", action, "%d more causes; see the status.", more)
		}
	}
	record(appeared(before, &after.Status), corev1.EventTypeWarning, "Report", func(f *v1alpha1.Finding) (string, string) {
		return string(f.Reason), f.Object.Kind + " " + f.Object.Path() + ": " + f.Message
	})
	// A finding that leaves with a change of scope has not cleared.
	if before.ObservedGeneration == object.Generation {
		record(cleared(before, after.Findings), corev1.EventTypeNormal, "Clear", func(f *v1alpha1.Finding) (string, string) {
			return "Cleared", string(f.Reason) + " on " + f.Object.Kind + " " + f.Object.Path() + " has cleared."
		})
	}
}

// serious goes by the last known severity, so that losing and regaining an input announces nothing.
func serious(f *v1alpha1.Finding) bool {
	return cmp.Or(f.LastSeverity, f.Severity) != v1alpha1.SeverityInfo && !f.Ignored
}

func appeared(before, after *v1alpha1.UpgradeHealthStatus) (findings []*v1alpha1.Finding) {
	earlier := index(before.Findings)
	blind := slices.ContainsFunc(after.Findings, func(f v1alpha1.Finding) bool { return f.LastSeverity != "" })
	for i := range after.Findings {
		f := &after.Findings[i]
		switch old := earlier[f.Key()]; {
		case !serious(f) || f.CausedBy != nil || f.LastSeverity != "":
		case old != nil && serious(old) && (old.CausedBy == nil || blind):
		case old == nil && before.OmittedFindings > 0 && f.Since.Before(before.LastCheckTime):
			// It may only have moved up from the part that was cut.
		default:
			findings = append(findings, f)
		}
	}
	return findings
}

func cleared(before *v1alpha1.UpgradeHealthStatus, all []v1alpha1.Finding) (findings []*v1alpha1.Finding) {
	remaining := index(all)
	for i := range before.Findings {
		if f := &before.Findings[i]; serious(f) && f.CausedBy == nil && remaining[f.Key()] == nil {
			findings = append(findings, f)
		}
	}
	return findings
}

func index(findings []v1alpha1.Finding) map[v1alpha1.FindingReference]*v1alpha1.Finding {
	byKey := make(map[v1alpha1.FindingReference]*v1alpha1.Finding, len(findings))
	for i := range findings {
		byKey[findings[i].Key()] = &findings[i]
	}
	return byKey
}

func reference(o v1alpha1.ObjectReference) *corev1.ObjectReference {
	version := "v1"
	if kind := snapshot.InputOf(o); kind != nil {
		version = kind.Version
	}
	return &corev1.ObjectReference{APIVersion: schema.GroupVersion{Group: o.Group, Version: version}.String(), Kind: o.Kind, Namespace: o.Namespace, Name: o.Name}
}
