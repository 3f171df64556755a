package snapshot

import "upgradehealth.io/upgradehealth/internal/text"

// +kubebuilder:rbac:groups="",resources=configmaps,resourceNames=admin-gates;admin-acks,verbs=list

// AdminGates are the only two ConfigMaps that are read: the acknowledgements that are due, and those that were given.
var AdminGates = declare[*AdminGateList](Input{
	Kind: "ConfigMap", Version: "v1", Resource: "configmaps", ShortName: "configmap", Namespaced: true, Refresh: evidenceRefresh,
}, topLevel(newAdminGateList))

// AdminGateList is ConfigMap admin-gates or admin-acks.
type AdminGateList struct {
	Meta
	// Keys are sorted. Those of admin-acks are the ones that are set to "true".
	Keys []string
}

type configMapFields struct {
	Data map[string]string `json:"data"`
}

func newAdminGateList(m *metadata, fields *configMapFields) Object {
	if m.Name != "admin-gates" && m.Name != "admin-acks" {
		return nil
	}
	list := &AdminGateList{Meta: m.meta()}
	for key, value := range fields.Data {
		if m.Name == "admin-gates" || value == "true" {
			list.Keys = append(list.Keys, clean(key))
		}
	}
	list.Keys = text.Set(list.Keys)
	return list
}
