package snapshot

// +kubebuilder:rbac:groups=apiextensions.k8s.io,resources=customresourcedefinitions,verbs=list

// CRDs are asked for by name.
var CRDs = declare[*CRD](Input{
	Kind: "CustomResourceDefinition", Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions", ShortName: "crd", Refresh: evidenceRefresh,
}, specAndStatus(newCRD))

// CRD is a CustomResourceDefinition without its schemas.
type CRD struct {
	Meta
	// StorageVersion is what objects are written in now; StoredVersions are all that some may still be in.
	StorageVersion string
	StoredVersions []string
}

type crdSpec struct {
	Versions []struct {
		Name    string `json:"name"`
		Storage bool   `json:"storage"`
	} `json:"versions"`
}

type crdStatus struct {
	StoredVersions []string `json:"storedVersions"`
}

func newCRD(m *metadata, spec *crdSpec, status *crdStatus) Object {
	crd := &CRD{Meta: m.meta(), StoredVersions: status.StoredVersions}
	for _, version := range spec.Versions {
		if version.Storage {
			crd.StorageVersion = clean(version.Name)
		}
	}
	return crd
}
