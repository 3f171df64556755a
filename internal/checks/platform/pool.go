package platform

import (
	"fmt"
	"regexp"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var poolDegraded = &check.Check{
	Reason:    v1alpha1.ReasonPoolDegraded,
	Condition: v1alpha1.ConditionPlatformFailing,
	Noun:      text.Regular("degraded pool"),
	Doc: check.Doc{
		On:       "MachineConfigPool",
		Severity: "Error",
		Means:    "Nodes of the pool cannot take their configuration, in which case this is their symptom; or the configuration cannot be rendered.",
		Mend:     "Mend the nodes, or the MachineConfig that the message names.",
	},
	Needs: kinds{snapshot.KindPool},
	Run: func(pass *check.Pass) []finding {
		return check.Each(pass.Update().Pools, judgePoolHealth)
	},
}

var reportingNode = regexp.MustCompile(`Node (\S+) is reporting`)

func judgePoolHealth(pool *update.Pool) *finding {
	f := &finding{Object: pool.Ref(), Remedy: steps{remedy.Look("Read the pool's conditions, and the controller's log", remedy.On("describe", pool.Ref()), readControllerLog())}}
	switch {
	case pool.RenderDegraded.True():
		f.Message, f.Since = text.Because("Its configuration cannot be rendered", pool.RenderDegraded.Message), pool.RenderDegraded.Since
		return f
	case !pool.NodeDegraded.True() && !pool.Degraded.True():
		return nil
	}
	// The pool's own message repeats each node's, in an order that changes.
	var names []string
	for _, node := range pool.Nodes {
		if node.Fault != "" {
			names = append(names, node.Name)
		}
	}
	for _, m := range reportingNode.FindAllStringSubmatch(pool.NodeDegraded.Message, -1) {
		names = append(names, m[1])
	}
	names = text.Set(names)
	for _, name := range names {
		f.Causes = append(f.Causes, v1alpha1.ReasonNodeDegraded.On(snapshot.KindNode.Ref("", name)))
	}
	f.Message, f.Since = text.Because("It is degraded", pool.Degraded.Message), pool.Degraded.Since
	if len(names) > 0 {
		f.Message = "It cannot finish because of degraded " + nodeNoun.Named(names) + "."
	}
	return f
}

var poolPaused = &check.Check{
	Reason:    v1alpha1.ReasonPoolPaused,
	Condition: v1alpha1.ConditionPlatformFailing,
	Noun:      text.Regular("paused pool"),
	Doc: check.Doc{
		On:       "MachineConfigPool",
		Severity: "Warning",
		Means: "The pool is paused, and its nodes are behind or an update is about to leave them behind. That can be " +
			"deliberate, as in a canary or control-plane-only update.",
		Mend: "Unpause the pool when its nodes may reboot.",
	},
	Needs: kinds{snapshot.KindPool},
	Run: func(pass *check.Pass) []finding {
		coming := pass.Update().Stage == update.Updating || pass.Update().Requested != "" || nextUpdateOf(pass).target != nil
		return check.Each(pass.Update().Pools, func(pool *update.Pool) *finding {
			if !pool.Paused || pool.Machines == 0 || !pool.Behind && !coming {
				return nil
			}
			message := "It is paused, so the update will leave its nodes behind."
			if pool.Behind {
				message = "It is paused, and its nodes are left behind on an old configuration."
			}
			return &finding{
				Object:   pool.Ref(),
				Severity: v1alpha1.SeverityWarning,
				Message:  message,
				Remedy: steps{remedy.Change("Unless the pause is deliberate, unpause it", "its nodes drain and reboot in turn",
					remedy.Patch(pool.Ref(), `{"spec":{"paused":false}}`))},
			}
		})
	},
}

var poolStuck = &check.Check{
	Reason:    v1alpha1.ReasonPoolStuck,
	Condition: v1alpha1.ConditionPlatformFailing,
	Noun:      text.Regular("stuck pool"),
	Doc: check.Doc{
		On:       "MachineConfigPool",
		Severity: "Error after update; not listed before",
		Means: "The pool is rolling out, but no node has started or finished for a long time. Nodes that are cordoned or not " +
			"ready use up maxUnavailable, so one forgotten cordon can hold a whole pool while nothing reports an error.",
		Mend: "Uncordon or mend the nodes that it names. Never raise maxUnavailable on the master pool.",
	},
	Needs: kinds{snapshot.KindPool, snapshot.KindNode},
	Run: func(pass *check.Pass) []finding {
		return check.Each(pass.Update().Pools, func(pool *update.Pool) *finding { return judgeRollout(pass, pool) })
	},
}

func judgeRollout(pass *check.Pass, pool *update.Pool) *finding {
	if !pool.Rolling() {
		return nil
	}
	f := &finding{
		Object: pool.Ref(),
		Remedy: steps{remedy.Look("See what its nodes and the controller are doing",
			remedy.OC("get", "nodes", "-l", pool.Selector.String()), readControllerLog())},
		Timing: timing{Grace: check.GraceUpdate, Clock: check.PoolClock, Quiet: true},
	}
	var occupants []string
	var idle []*snapshot.Node
	for _, node := range pool.Nodes {
		doing := occupation(node)
		if doing == "" {
			continue
		}
		occupants = append(occupants, node.Name+" ("+doing+")")
		f.Causes = append(f.Causes, nodeFaults(node)...)
		if blocker, ok := pass.Blocker(node.Ref()); ok {
			f.Causes = append(f.Causes, blocker)
		}
		if doing == cordoned {
			idle = append(idle, node)
		}
	}
	f.Causes = append(f.Causes, v1alpha1.ReasonPoolDegraded.On(pool.Ref()))
	f.Message = "It is rolling out, but no node starts or finishes"
	switch {
	case len(occupants) == 0:
		f.Message += ", although none is unavailable."
	case len(occupants) >= pool.Slots():
		f.Message += fmt.Sprintf(". Its maxUnavailable of %d is used up by %s.", pool.Slots(), text.ListUpTo(occupants, 30))
	default:
		f.Message += ". It waits for " + text.ListUpTo(occupants, 30) + "."
	}
	if len(idle) > 0 {
		f.Remedy = append(f.Remedy, uncordon(idle))
	}
	if len(idle) >= pool.Slots() {
		f.Causes = nil // Mending the other nodes would not free the pool.
	}
	return f
}

func uncordon(nodes []*snapshot.Node) remedy.Step {
	var commands []remedy.Command
	for _, node := range nodes[:min(len(nodes), 10)] {
		commands = append(commands, remedy.OC("adm", "uncordon", "node/"+node.Name))
	}
	return remedy.Change("If the reason for the cordon is past, lift it", "pods are scheduled there again, and its pool goes on", commands...)
}

const cordoned = "cordoned"

// occupation says why a node counts against maxUnavailable, or "" if it does not.
func occupation(node *snapshot.Node) string {
	switch {
	case node.Fault != "":
		return "degraded"
	case !node.Ready.True():
		return "not ready"
	case node.Draining:
		return "draining"
	case node.Updating():
		return "updating"
	case node.Cordoned && node.Leaving:
		return "being removed"
	case node.Cordoned:
		return cordoned
	}
	return ""
}
