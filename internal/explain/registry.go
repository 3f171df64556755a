package explain

import (
	"cmp"
	"strings"

	"upgradehealth.io/upgradehealth/internal/parse/grammar"
	"upgradehealth.io/upgradehealth/internal/remedy"
)

var showMirrors = remedy.OC("get", "imagedigestmirrorsets,imagetagmirrorsets,imagecontentsourcepolicies", "-o", "yaml")

func ofPull(subject Subject, f grammar.Fact) (string, steps) {
	registry, image := "Registry "+cmp.Or(f.HostPort(), "of the image"), cmp.Or(f.Image, "the image")
	switch f.Kind {
	case grammar.ImageMissing:
		return registry + " does not have the image: it was not mirrored, or its publisher has withdrawn it.", steps{
			remedy.Inspect("See whether a mirror rule covers it", showMirrors),
			remedy.Change("On a mirrored cluster, mirror "+image+" and apply the mirror rules that come with it", "after a change of the rules, "+rebootsNodes),
			remedy.Change("if its publisher has withdrawn it, move to a newer version that does not use it, or add a mirror rule that leads to a copy", "that component is upgraded").Instead(),
		}
	case grammar.RegistryLogin:
		return registry + " refuses the credentials, or has been given none. Some registries say the same of a repository that does not exist.", steps{
			remedy.Inspect("See which registries the cluster's pull secret has an entry for; this prints no credential",
				remedy.OC("get", "secret/pull-secret", "-n", "openshift-config", "-o", `go-template={{index .data ".dockerconfigjson" | base64decode}}`).Shell("| jq '.auths | keys'")),
			remedy.Change("Save the pull secret, add or renew its entry for "+cmp.Or(f.HostPort(), "that registry")+", keeping all the others, and upload it as PULL_SECRET_FILE",
				"every node gets the new secret; one that lacks an entry breaks other pulls",
				remedy.OC("set", "data", "secret/pull-secret", "-n", "openshift-config", "--from-file=.dockerconfigjson=PULL_SECRET_FILE")),
			remedy.Change("for a catalog or a bundle, put the credentials in a Secret in the CatalogSource's namespace, and name it in its spec.secrets",
				"the catalog pod restarts; the operators' own images still need the cluster's pull secret").Instead(),
		}
	case grammar.RegistryRateLimit:
		return registry + " limits how often the cluster may pull.", steps{
			remedy.Change("Wait for the limit to reset; or add an account for it to the cluster's pull secret, or mirror "+image, "every node gets the new secret or mirror rule"),
		}
	case grammar.ImageRejected:
		return "The cluster's own image policy refuses " + image + ": its registry is not allowed, or its signature is missing from the mirror.", steps{
			remedy.Inspect("See the policy", remedy.OC("get", "image.config.openshift.io/cluster", "-o", "jsonpath={.spec.registrySources}"), remedy.OC("get", "clusterimagepolicies")),
			remedy.Change("Add the registry to allowedRegistries, or mirror the image again with its signatures", rebootsNodes),
		}
	case grammar.NoSpace:
		return ofAPI(subject, f)
	case grammar.CertificateUntrusted:
		return "The nodes do not trust the CA that signed the certificate of " + strings.TrimPrefix(registry, "Registry ") + ".", steps{
			remedy.Inspect("See which ConfigMap holds the registries' CAs", remedy.OC("get", "image.config.openshift.io/cluster", "-o", "jsonpath={.spec.additionalTrustedCA}")),
			remedy.Change("Add the CA to the ConfigMap that spec.additionalTrustedCA names, in openshift-config, under the key "+strings.Replace(f.HostPort(), ":", "..", 1)+
				". If a proxy inspects TLS, add its CA to the trustedCA of proxy/cluster", "every node gets the CA"),
		}
	case grammar.NoRoute, grammar.ConnectionRefused, grammar.Timeout, grammar.DNS:
		return registry + " cannot be reached: it is down, DNS, a firewall or a proxy is in the way, or the cluster is disconnected and no mirror rule covers the image.", steps{
			remedy.Inspect("Try it from a node, and see the mirror rules", append(probe(subject, f, "/v2/"), showMirrors)...),
			remedy.Change("Restore the way to "+cmp.Or(f.HostPort(), "the registry")+": the registry itself, its DNS record, the firewall or the proxy", "none to the cluster"),
			remedy.Change("on a disconnected cluster, mirror "+image+" and add its mirror rule. An image that is named by tag needs an ImageTagMirrorSet", rebootsNodes).Instead(),
		}
	}
	return ofConnection(subject, f)
}
