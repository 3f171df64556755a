package live

import (
	"context"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"

	"upgradehealth.io/upgradehealth/internal/parse/resolver"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// A PackageQuery asks one catalog about one package.
type PackageQuery struct {
	Catalog resolver.Catalog
	Package string
}

// SubscribedPackages returns each package that a Subscription asks for, with a namespace that it can be looked up in.
func SubscribedPackages(s *snapshot.Snapshot) map[PackageQuery]string {
	queries := map[PackageQuery]string{}
	for _, sub := range s.Subscriptions {
		query := PackageQuery{Catalog: sub.Catalog, Package: sub.Package}
		if _, err := query.selector(); err == nil && sub.Package != "" && queries[query] == "" {
			queries[query] = sub.Namespace
		}
	}
	return queries
}

func (q PackageQuery) selector() (labels.Selector, error) {
	return labels.ValidatedSelectorFromSet(labels.Set{"catalog": q.Catalog.Name, "catalog-namespace": q.Catalog.Namespace})
}

// Package looks a package up. Several catalogs can have one name, so this is a list and not a get.
func (c *Client) Package(ctx context.Context, q PackageQuery, namespace string) ([]snapshot.Object, error) {
	selector, err := q.selector()
	if err != nil {
		return nil, err
	}
	return c.ListAll(ctx, snapshot.KindPackage, namespace, metav1.ListOptions{
		FieldSelector: fields.OneTermEqualSelector("metadata.name", q.Package).String(),
		LabelSelector: selector.String(),
	})
}

// StuckAfter is how long a node drains before its pods are worth listing.
const StuckAfter = time.Minute

// Draining returns the nodes whose drain a budget could be holding.
func Draining(s *snapshot.Snapshot) []*snapshot.Node {
	if len(s.Budgets) == 0 || s.SingleNode() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.Nodes), func(n *snapshot.Node) bool { return !n.Draining })
}

// PodsOn lists the pods of one node. Resource version 0 has the API server answer from its index by node, and not by
// reading every pod from etcd.
func (c *Client) PodsOn(ctx context.Context, node string) ([]snapshot.Object, error) {
	return c.ListAll(ctx, snapshot.KindPod, "", metav1.ListOptions{
		FieldSelector:   fields.OneTermEqualSelector("spec.nodeName", node).String(),
		ResourceVersion: "0",
	})
}
