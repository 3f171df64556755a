package snapshot

// +kubebuilder:rbac:groups=apiregistration.k8s.io,resources=apiservices,verbs=list

// APIServices are asked for by the group and version that an error names.
var APIServices = declare[*APIService](Input{
	Kind: "APIService", Group: "apiregistration.k8s.io", Version: "v1", Resource: "apiservices", ShortName: "apiservice", Refresh: evidenceRefresh,
}, specAndStatus(newAPIService))

// APIService is an API that a Service provides.
type APIService struct {
	Meta
	ServiceNamespace, ServiceName string
	Available                     Condition
}

type apiServiceSpec struct {
	Service struct {
		Namespace string `json:"namespace"`
		Name      string `json:"name"`
	} `json:"service"`
}

func newAPIService(m *metadata, spec *apiServiceSpec, status *conditionsStatus) Object {
	return &APIService{
		Meta: m.managedMeta(), ServiceNamespace: clean(spec.Service.Namespace), ServiceName: clean(spec.Service.Name),
		Available: find(status.Conditions, "Available"),
	}
}
