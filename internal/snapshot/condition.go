package snapshot

import (
	"cmp"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"upgradehealth.io/upgradehealth/internal/text"
)

// Condition is a status condition of any kind. The zero value is an absent one.
type Condition struct {
	Status          metav1.ConditionStatus
	Reason, Message string
	Since           time.Time
}

// True reports whether the condition is present and True.
func (c Condition) True() bool { return c.Status == metav1.ConditionTrue }

// False reports whether the condition is present and False.
func (c Condition) False() bool { return c.Status == metav1.ConditionFalse }

// Absent reports whether the object lacks the condition.
func (c Condition) Absent() bool { return c.Status == "" }

// quietIf drops the words of a condition that has its healthy status, so that their changes cause no work.
func (c Condition) quietIf(healthy metav1.ConditionStatus) Condition {
	if c.Status == healthy {
		c.Reason, c.Message = "", ""
	}
	return c
}

// conditions decodes the conditions of every input kind, which all share metav1.Condition's field names.
type conditions []metav1.Condition

func find[T ~string](list conditions, conditionType T) Condition {
	for i := range list {
		if c := &list[i]; c.Type == string(conditionType) {
			return Condition{Status: c.Status, Reason: clean(c.Reason), Message: text.Clip(c.Message, maxMessage), Since: c.LastTransitionTime.UTC()}
		}
	}
	return Condition{}
}

// findTrue returns a condition only if it is True. Most OLM conditions mean nothing otherwise.
func findTrue[T ~string](list conditions, conditionType T) *Condition {
	if c := find(list, conditionType); c.True() {
		return &c
	}
	return nil
}

// whileTrue returns a condition as absent unless it is True.
func whileTrue[T ~string](list conditions, conditionType T) Condition {
	return *cmp.Or(findTrue(list, conditionType), &Condition{})
}

// conditionsStatus is a status of which only the conditions are read.
type conditionsStatus struct {
	Conditions conditions `json:"conditions"`
}

// Latest returns the latest of some times.
func Latest(times ...time.Time) time.Time {
	var latest time.Time
	for _, t := range times {
		if t.After(latest) {
			latest = t
		}
	}
	return latest
}

// Earliest returns the earliest of the times that are known.
func Earliest(times ...time.Time) time.Time {
	var earliest time.Time
	for _, t := range times {
		if !t.IsZero() && (earliest.IsZero() || t.Before(earliest)) {
			earliest = t
		}
	}
	return earliest
}
