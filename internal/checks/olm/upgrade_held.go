package olm

import (
	"fmt"

	olmv1alpha1 "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var upgradeHeld = &check.Check{
	Reason:    v1alpha1.ReasonUpgradeHeld,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Noun{One: "operator holding its own upgrade", Many: "operators holding their own upgrade"},
	Doc: check.Doc{
		On:       "OperatorCondition",
		Severity: "Error after install",
		Means: "The running operator, or an override, says Upgradeable=False, so its successor stays Pending. With two " +
			"versions present, the rest of the namespace cannot resolve either.",
		Mend: "Do what the operator asks, or wait for it. An override forces the upgrade against the operator's advice.",
	},
	Needs: kinds{snapshot.KindCSV, snapshot.KindOperatorCondition},
	Run: inEachNamespace(func(_ *check.Pass, ns *olm.Namespace) []finding {
		return check.Each(ns.Conditions, func(c *snapshot.OperatorCondition) *finding { return judgeHold(ns, c) })
	}),
}

func judgeHold(ns *olm.Namespace, c *snapshot.OperatorCondition) *finding {
	// OLM lets an override through only if it is True.
	if !c.Upgradeable.False() && (!c.Overridden || c.Upgradeable.True()) {
		return nil
	}
	next := ns.Successor(ns.CSV(c.Name))
	if next == nil || next.Phase != olmv1alpha1.CSVPhasePending {
		return nil
	}
	who := "The running operator"
	release := remedy.Change("Only if the operator's vendor agrees, override it", "the upgrade starts although the operator says that it is not safe",
		remedy.Patch(c.Ref(), `{"spec":{"overrides":[{"type":"Upgradeable","status":"True","reason":"Overridden","message":"set by an administrator"}]}}`))
	if c.Overridden {
		who = "An entry in spec.overrides"
		release = remedy.Change("If whoever set the override agrees, remove it", "the upgrade starts", remedy.Patch(c.Ref(), `{"spec":{"overrides":null}}`))
	}
	return &finding{
		Object:  c.Ref(),
		Message: text.Because(fmt.Sprintf("%s says Upgradeable=False, which holds %s back", who, next.Name), c.Upgradeable.Message),
		Remedy:  steps{remedy.Look("Read what it waits for; the upgrade resumes when that is done", remedy.On("get", c.Ref(), "-o", "yaml")), release},
		Finally: wake,
		Affects: ns.Victims(),
		Timing:  timing{Grace: check.GraceInstall, Since: snapshot.Latest(c.Upgradeable.Since, next.Created)},
	}
}
