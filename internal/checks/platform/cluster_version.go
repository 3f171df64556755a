package platform

import (
	"cmp"
	"strings"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var releaseNotAccepted = &check.Check{
	Reason:    v1alpha1.ReasonReleaseNotAccepted,
	Condition: v1alpha1.ConditionPlatformFailing,
	Noun:      text.Regular("rejected update"),
	Doc: check.Doc{
		On:       "ClusterVersion",
		Severity: "Error",
		Means: "An update was requested but has not started: the release's signature could not be verified, its image could " +
			"not be pulled, a precondition failed, or the request is invalid. The old release runs on, and looks healthy.",
		Mend: "Mend what the message names and the update starts by itself, or withdraw the request. Forcing it skips " +
			"the signature check and every precondition.",
	},
	Needs: kinds{snapshot.KindClusterVersion},
	Run:   onClusterVersion(judgeRelease),
}

func judgeRelease(pass *check.Pass, cv *snapshot.ClusterVersion) *finding {
	c := cv.ReleaseAccepted
	if cv.Invalid.True() {
		c = cv.Invalid
	} else if !c.False() {
		return nil
	}
	requested := pass.Update().Requested
	f := &finding{
		Message: text.Because("The cluster has not accepted "+cmp.Or(requested, "the requested release")+" and stays at "+cv.Desired.Version, c.Message),
		Timing:  timing{Since: c.Since},
	}
	switch message := strings.ToLower(c.Message); {
	case strings.Contains(message, "overrides"):
		f.Remedy = steps{removeOverrides(cv)}
	case c.Reason == "PreconditionChecks":
		f.Remedy = steps{remedy.Look("Read which precondition fails, and mend that; NextUpdateBlocked lists the known ones", remedy.OC("adm", "upgrade"))}
	case strings.Contains(message, "verif") || strings.Contains(message, "signature"):
		f.Remedy = steps{remedy.Look("See whether the cluster has the release's signature. Request a release by digest; "+
			"if the cluster is disconnected, apply the signature ConfigMap that was mirrored with it",
			remedy.OC("get", "configmaps", "-n", "openshift-config-managed", "-l", "release.openshift.io/verification-signatures"))}
	case c.Reason == "RetrievePayload":
		f.Remedy = steps{remedy.Look("See why the release image cannot be pulled; check the mirror, the proxy and the pull secret",
			remedy.OC("get", "events", "-n", "openshift-cluster-version", "--field-selector=type=Warning"))}
	default:
		f.Remedy = steps{remedy.Look("Read the whole message, and the updates on offer", remedy.OC("adm", "upgrade"))}
	}
	if requested != "" {
		f.Remedy = append(f.Remedy, remedy.Change("Or withdraw the request", "the cluster keeps the release that it has accepted", remedy.OC("adm", "upgrade", "--clear")))
	}
	return f
}

var clusterVersionFailing = &check.Check{
	Reason:    v1alpha1.ReasonClusterVersionFailing,
	Condition: v1alpha1.ConditionPlatformFailing,
	Noun:      text.Regular("failing ClusterVersion"),
	Doc: check.Doc{
		On:       "ClusterVersion",
		Severity: "Error after unavailable; Warning for Failing=Unknown",
		Means: "The cluster-version operator cannot apply the release (Failing=True) or finds an operator slow (Unknown). Where " +
			"it names a failing operator, this is that operator's symptom. Any other manifest can block too, such as one " +
			"that a webhook rejects.",
		Mend: "Mend the operator or the object that it names.",
	},
	Needs: kinds{snapshot.KindClusterVersion},
	Run:   onClusterVersion(judgeFailing),
}

func judgeFailing(pass *check.Pass, cv *snapshot.ClusterVersion) *finding {
	c := cv.Failing
	if c.Absent() || c.False() {
		return nil
	}
	f := &finding{
		Message: text.Because("The cluster cannot apply its release", c.Message),
		Remedy: steps{remedy.Look("Read the whole message, and the log of the cluster-version operator", remedy.OC("adm", "upgrade"),
			remedy.OC("logs", "deployment/cluster-version-operator", "-n", "openshift-cluster-version", "--tail=200"))},
		Timing: timing{Grace: check.GraceUnavailable, Since: c.Since},
	}
	if !c.True() {
		f.Severity, f.Message = v1alpha1.SeverityWarning, text.Because("The update is slower than expected", c.Message)
	}
	if strings.Contains(c.Message, "Could not update") {
		return f // A manifest that cannot be applied is a fault of its own, whichever operator's name is in its path.
	}
	for _, co := range pass.ClusterOperators {
		if text.Mentions(c.Message, co.Name) {
			f.Causes = append(f.Causes, v1alpha1.ReasonClusterOperatorUnavailable.On(co.Ref()),
				v1alpha1.ReasonClusterOperatorDegraded.On(co.Ref()), v1alpha1.ReasonClusterOperatorStuck.On(co.Ref()))
		}
	}
	return f
}

var updatesNotRetrieved = &check.Check{
	Reason:    v1alpha1.ReasonUpdatesNotRetrieved,
	Condition: v1alpha1.ConditionPlatformFailing,
	Noun:      text.Regular("missing update graph"),
	Doc: check.Doc{
		On:       "ClusterVersion",
		Severity: "Info",
		Means:    "The cluster cannot look for updates, so an empty list of them does not mean that it is up to date. That is normal when it is disconnected.",
		Mend:     "Set a channel, or give the cluster an update service that it can reach.",
	},
	Needs: kinds{snapshot.KindClusterVersion},
	Run: onClusterVersion(func(_ *check.Pass, cv *snapshot.ClusterVersion) *finding {
		c := cv.RetrievedUpdates
		if !c.False() {
			return nil
		}
		if c.Reason == "RemoteFailed" {
			c.Message = "its update service does not answer" // The network error differs from one try to the next.
		}
		return &finding{
			Severity: v1alpha1.SeverityInfo,
			Message:  text.Because("The cluster cannot check for updates, which is not the same as being up to date", c.Message),
			Timing:   timing{Since: c.Since},
		}
	}),
}

func removeOverrides(cv *snapshot.ClusterVersion) remedy.Step {
	return remedy.Change("Once you know why they were set, remove the overrides", "the cluster takes those components back and undoes changes made to them by hand",
		remedy.Patch(cv.Ref(), `{"spec":{"overrides":null}}`))
}
