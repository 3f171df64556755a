package snapshot

import "strings"

// manager names whatever keeps the object as it is, going by the marks that each tool leaves.
func (m *metadata) manager() string {
	application, _, _ := strings.Cut(m.Annotations["argocd.argoproj.io/tracking-id"], ":")
	switch {
	case application != "":
		return "Argo CD Application " + application
	case m.Labels["argocd.argoproj.io/instance"] != "":
		return "Argo CD Application " + m.Labels["argocd.argoproj.io/instance"]
	case m.Annotations["argocd.argoproj.io/sync-wave"] != "" || m.Annotations["argocd.argoproj.io/sync-options"] != "":
		return "Argo CD"
	case m.Labels["kustomize.toolkit.fluxcd.io/name"] != "":
		return "Flux Kustomization " + m.Labels["kustomize.toolkit.fluxcd.io/name"]
	case m.Labels["helm.toolkit.fluxcd.io/name"] != "":
		return "Flux HelmRelease " + m.Labels["helm.toolkit.fluxcd.io/name"]
	case m.Annotations["operatorpolicy.policy.open-cluster-management.io/managed"] != "":
		return "ACM OperatorPolicy " + m.Annotations["operatorpolicy.policy.open-cluster-management.io/managed"]
	case m.Annotations["apps.open-cluster-management.io/hosting-subscription"] != "":
		return "ACM application " + m.Annotations["apps.open-cluster-management.io/hosting-subscription"]
	case m.Labels["installer.name"] != "" && m.Labels["installer.namespace"] != "":
		// ACM's hub operator marks what it installs this way.
		return "the installer " + m.Labels["installer.namespace"] + "/" + m.Labels["installer.name"]
	case m.Annotations["operatorframework.io/managed-by"] != "":
		return m.Annotations["operatorframework.io/managed-by"]
	}
	for _, owner := range m.OwnerReferences {
		return owner.Kind + " " + owner.Name
	}
	if release := m.Annotations["meta.helm.sh/release-name"]; release != "" {
		return "Helm release " + release
	}
	return ""
}
