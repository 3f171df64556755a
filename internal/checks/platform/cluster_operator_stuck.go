package platform

import (
	"cmp"
	"fmt"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var operatorStuck = &check.Check{
	Reason:    v1alpha1.ReasonClusterOperatorStuck,
	Condition: v1alpha1.ConditionClusterOperatorsFailing,
	Noun:      text.Regular("stuck operator"),
	Doc: check.Doc{
		On:       "ClusterOperator",
		Severity: "Error after update (three times that for machine-config); not listed before",
		Means: "The operator's turn in the update came long ago, and it is still on the old version. Operators update level by " +
			"level, so one at a later level is only waiting and is never listed. A dead operator reports nothing, not " +
			"even Progressing; only its run level tells it from one that waits.",
		Mend: "See that the operator's own pod runs, and read its log. The update goes on by itself once it is mended; " +
			"forcing the update does not help.",
	},
	Needs: kinds{snapshot.KindClusterOperator, snapshot.KindClusterVersion},
	Run: func(pass *check.Pass) []finding {
		if pass.Update().Stage != update.Updating {
			return nil
		}
		return check.Each(pass.Update().Updating, func(co *snapshot.ClusterOperator) *finding { return stuckOperator(pass, co) })
	},
}

func stuckOperator(pass *check.Pass, co *snapshot.ClusterOperator) *finding {
	progress := pass.Update()
	claim := fmt.Sprintf("Its turn to update to %s has come, but it is still at %s", progress.To, cmp.Or(co.Version, "no version"))
	if co.Version == progress.To {
		claim = "Its turn to move to the new release image has come, but it has not finished"
	}
	f := &finding{
		Object:  co.Ref(),
		Message: claim + " and does not report working on it.",
		Remedy:  inspectOperator(co),
		Causes: append(operatorCauses(pass, co, co.Progressing.Message),
			v1alpha1.ReasonClusterOperatorUnavailable.On(co.Ref()), v1alpha1.ReasonClusterOperatorDegraded.On(co.Ref())),
		Timing: timing{Grace: check.GraceUpdate, Clock: check.TurnClock, Quiet: true},
	}
	if co.Progressing.True() {
		f.Message = text.Because(claim, co.Progressing.Message)
	}
	if co.Name == update.MachineConfig {
		f.Grace = check.GraceMachineConfig
		f.Causes = append(poolFaults(update.MasterPool), f.Causes...)
	}
	return f
}
