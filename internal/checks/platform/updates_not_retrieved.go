package platform

import (
	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/explain"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonUpdatesNotRetrieved,
	List:   check.PlatformFailing,
	Noun:   text.Regular("missing update graph"),
	Doc: check.Doc{
		On:       "ClusterVersion",
		Severity: "Info",
		Means:    "The cluster cannot look for updates, so an empty list of them does not mean that it is up to date. That is normal when it is disconnected.",
		Fix:      "Set a channel, or give the cluster an update service that it can reach.",
	},
	Needs: snapshot.SetOf(snapshot.ClusterVersions),
	Run: check.OnClusterVersion(func(_ *check.Pass, cv *snapshot.ClusterVersion) *finding {
		c := cv.RetrievedUpdates
		if !c.False() {
			return nil
		}
		e := explain.Of(explain.Subject{Object: cv.Ref()}, c.Reason, c.Message)
		if c.Reason == "RemoteFailed" && !e.Definite {
			// The network error differs from one try to the next.
			c.Message = "its update service does not answer"
			e = explain.Of(explain.Subject{Object: cv.Ref()}, c.Reason, c.Message)
		}
		return &finding{
			Severity: v1alpha1.SeverityInfo,
			Message:  e.Sentence("The cluster cannot check for updates, which is not the same as being up to date", c.Message),
			Remedy:   e.StepsOr(),
			Timing:   timing{Since: c.Since},
		}
	}),
})
