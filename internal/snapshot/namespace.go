package snapshot

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +kubebuilder:rbac:groups="",resources=namespaces,verbs=list

// Namespaces are asked for by name.
var Namespaces = declare[*Namespace](Input{
	Kind: "Namespace", Version: "v1", Resource: "namespaces", ShortName: "namespace", Refresh: evidenceRefresh,
}, specAndStatus(newNamespace))

// Namespace has the labels that webhooks select, and what holds its deletion.
type Namespace struct {
	Meta
	// HeldBy are the messages of the conditions that say why a deletion does not finish.
	HeldBy []string
}

func newNamespace(m *metadata, _ *unread, status *conditionsStatus) Object {
	ns := &Namespace{Meta: m.labelledMeta()}
	for _, c := range status.Conditions {
		if c.Status == metav1.ConditionTrue {
			ns.HeldBy = append(ns.HeldBy, find(status.Conditions, c.Type).Message)
		}
	}
	return ns
}
