// Package e2e has kube-apiserver, kube-controller-manager and kube-scheduler make real faults, and checks the causes that
// the controller gives under the shipped role. Only the operators' own statuses and the nodes are imitated. The tests
// need the build tag e2e.
package e2e
