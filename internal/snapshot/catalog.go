package snapshot

import (
	"cmp"
	"slices"
	"time"

	olmv1alpha1 "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"upgradehealth.io/upgradehealth/internal/parse/resolver"
	"upgradehealth.io/upgradehealth/internal/text"
)

// Catalog is a CatalogSource.
type Catalog struct {
	Meta
	// Source is its image, or else its address.
	Source string
	// External is true when it is reached by address and has no pod of its own.
	External bool
	// Ready is the connection state. The other states alternate during one outage, so they are not told apart.
	Ready bool
	// DownSince is lastConnect, which can move forward during one outage; zero if OLM never tried.
	DownSince time.Time
	Message   string
}

type catalogSpec struct {
	Image   string `json:"image"`
	Address string `json:"address"`
}

type catalogStatus struct {
	Message         string                          `json:"message"`
	ConnectionState olmv1alpha1.GRPCConnectionState `json:"connectionState"`
}

func newCatalog(m *metadata, spec *catalogSpec, status *catalogStatus) Object {
	c := &Catalog{
		Meta:     m.meta(),
		Source:   cmp.Or(spec.Image, spec.Address),
		External: spec.Image == "" && spec.Address != "",
		Ready:    status.ConnectionState.LastObservedState == "READY",
	}
	if !c.Ready {
		c.DownSince, c.Message = status.ConnectionState.LastConnectTime.UTC(), text.Clip(status.Message, maxMessage)
	}
	return c
}

// ID names the catalog as Subscriptions and the resolver do.
func (c *Catalog) ID() resolver.Catalog {
	return resolver.Catalog{Namespace: c.Namespace, Name: c.Name}
}

func (c *Catalog) addTo(s *Snapshot) { s.Catalogs = append(s.Catalogs, c) }

// Package is a PackageManifest: what one catalog offers of one package.
type Package struct {
	Meta
	Catalog        resolver.Catalog
	DefaultChannel string
	Channels       []Channel
}

// Channel is a channel and its newest bundle.
type Channel struct{ Name, Head, HeadVersion string }

type packageStatus struct {
	CatalogSource          string `json:"catalogSource"`
	CatalogSourceNamespace string `json:"catalogSourceNamespace"`
	DefaultChannel         string `json:"defaultChannel"`
	Channels               []struct {
		Name           string `json:"name"`
		CurrentCSV     string `json:"currentCSV"`
		CurrentCSVDesc struct {
			Version string `json:"version"`
		} `json:"currentCSVDesc"`
	} `json:"channels"`
}

func newPackage(m *metadata, _ *unread, status *packageStatus) Object {
	p := &Package{
		Meta: m.meta(),
		Catalog: resolver.Catalog{
			Namespace: cmp.Or(status.CatalogSourceNamespace, m.Labels["catalog-namespace"]),
			Name:      cmp.Or(status.CatalogSource, m.Labels["catalog"]),
		},
		DefaultChannel: status.DefaultChannel,
	}
	for _, c := range status.Channels {
		p.Channels = append(p.Channels, Channel{Name: c.Name, Head: c.CurrentCSV, HeadVersion: c.CurrentCSVDesc.Version})
	}
	slices.SortFunc(p.Channels, func(a, b Channel) int { return cmp.Compare(a.Name, b.Name) })
	return p
}

// Channel returns the named channel, or the default one for "".
func (p *Package) Channel(name string) (Channel, bool) {
	i := slices.IndexFunc(p.Channels, func(c Channel) bool { return c.Name == cmp.Or(name, p.DefaultChannel) })
	if i < 0 {
		return Channel{}, false
	}
	return p.Channels[i], true
}

func (p *Package) addTo(s *Snapshot) { s.Packages = append(s.Packages, p) }
