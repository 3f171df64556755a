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

var _ = register(&check.Check{
	Reason: v1alpha1.ReasonUpgradeHeld,
	List:   check.OLMOperatorsFailing,
	Noun:   text.Noun{One: "operator holding its own upgrade", Many: "operators holding their own upgrade"},
	Doc: check.Doc{
		On:       "OperatorCondition",
		Severity: "Error after 10 minutes (`gracePeriods.install`)",
		Means: "The running operator, or an override, says Upgradeable=False, so its successor stays Pending. With two " +
			"versions present, the rest of the namespace cannot resolve either.",
		Fix: "The operator's message and log say what it waits for. An override forces the upgrade against the operator's advice.",
	},
	Needs: snapshot.SetOf(snapshot.CSVs, snapshot.OperatorConditions),
	Uses:  snapshot.SetOf(snapshot.Subscriptions),
	Run: inEachNamespace(func(pass *check.Pass, ns *olm.Namespace) []finding {
		return check.Each(snapshot.OperatorConditions.In(pass, ns.Name), func(c *snapshot.OperatorCondition) *finding { return judgeHold(ns, c) })
	}),
})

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
	release := remedy.Change("and only if the operator's vendor agrees, override it", "the upgrade starts although the operator says that it is not safe",
		remedy.Patch(c.Ref(), `{"spec":{"overrides":[{"type":"Upgradeable","status":"True","reason":"Overridden","message":"set by an administrator"}]}}`)).AsFallback()
	if c.Overridden {
		who = "An entry in spec.overrides"
		release = remedy.Change("If whoever set the override agrees, remove it", "the upgrade starts", remedy.Patch(c.Ref(), `{"spec":{"overrides":null}}`))
	}
	f := &finding{
		Object:  c.Ref(),
		Message: text.Because(fmt.Sprintf("%s says Upgradeable=False, which holds %s back", who, next.Name), c.Upgradeable.Message),
		Blocks:  goals{check.Starts(next.Ref())},
		Timing:  timing{Grace: check.GraceInstall, Since: snapshot.Latest(c.Upgradeable.Since, next.Created)},
	}
	if old := ns.CSV(c.Name); !c.Overridden && len(old.Deployments) > 0 {
		f.Remedy = steps{remedy.Inspect("The upgrade resumes once the operator is satisfied. What it still waits for is in its log",
			remedy.On("logs", snapshot.Deployments.Ref(ns.Name, old.Deployments[0]), "--all-containers", "--tail=100"))}
	}
	f.Remedy = append(f.Remedy, release)
	blocksNamespace(f, ns)
	f.LastStep = resyncAfter(next.Ref())
	return f
}
