package snapshot

import (
	olmv2 "github.com/operator-framework/api/pkg/operators/v2"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
)

// +kubebuilder:rbac:groups=operators.coreos.com,resources=operatorconditions,verbs=list;watch

// OperatorConditions are watched.
var OperatorConditions = declare[*OperatorCondition](Input{
	Kind: "OperatorCondition", Group: olmGroup, Version: "v2", Resource: "operatorconditions", ShortName: "operatorcondition", Namespaced: true,
	Area: v1alpha1.AreaOLM, order: 13,
}, specAndStatus(newOperatorCondition))

// OperatorCondition is what a running operator tells OLM. It has its CSV's name.
type OperatorCondition struct {
	Meta
	// Upgradeable is the condition that counts: the admin's override if there is one, else the operator's.
	Upgradeable Condition
	Overridden  bool
}

type operatorConditionSpec struct {
	Overrides  conditions `json:"overrides"`
	Conditions conditions `json:"conditions"`
}

func newOperatorCondition(m *metadata, spec *operatorConditionSpec, status *conditionsStatus) Object {
	c := &OperatorCondition{Meta: m.meta(), Upgradeable: find(spec.Overrides, olmv2.Upgradeable)}
	c.Overridden = !c.Upgradeable.Absent()
	for _, list := range []conditions{status.Conditions, spec.Conditions} {
		if c.Upgradeable.Absent() {
			c.Upgradeable = find(list, olmv2.Upgradeable)
		}
	}
	return c
}
