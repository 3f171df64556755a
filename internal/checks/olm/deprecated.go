package olm

import (
	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonDeprecated,
	List:   check.OLMOperatorsFailing,
	Noun:   text.Regular("deprecated operator"),
	Doc: check.Doc{
		On:       "Subscription, ClusterExtension",
		Severity: "Info",
		Means:    "The catalog marks the package, the channel or the installed version as deprecated. Nothing is blocked.",
		Fix:      "Plan the move that the publisher's note suggests.",
	},
	Uses: snapshot.SetOf(snapshot.Subscriptions, snapshot.ClusterExtensions),
	Run: func(pass *check.Pass) []finding {
		return append(
			check.Each(snapshot.Subscriptions.All(pass), func(sub *snapshot.Subscription) *finding { return deprecation(sub.Ref(), sub.Deprecated, nil) }),
			check.Each(snapshot.ClusterExtensions.All(pass), func(e *snapshot.ClusterExtension) *finding {
				return deprecation(e.Ref(), e.Deprecated, installNamespaceOf(e))
			})...)
	},
})

func deprecation(object v1alpha1.ObjectReference, c *snapshot.Condition, affects []v1alpha1.ObjectReference) *finding {
	if c == nil {
		return nil
	}
	return &finding{
		Object:   object,
		Severity: v1alpha1.SeverityInfo,
		Message:  text.Because("Its publisher has deprecated it", c.Message),
		Affects:  affects,
		Timing:   timing{Since: c.Since},
	}
}
