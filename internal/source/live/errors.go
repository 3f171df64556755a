package live

import (
	"errors"
	"net"
	"net/url"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// InputFor says what an error in reading a kind means. Its message leaves out URLs and ports, which differ from one
// try to the next.
func InputFor(err error) snapshot.Input {
	switch {
	case err == nil:
		return snapshot.Input{State: v1alpha1.InputRead}
	case apierrors.IsNotFound(err):
		return snapshot.Input{State: v1alpha1.InputNotInstalled}
	}
	if inner, ok := errors.AsType[*url.Error](err); ok {
		err = inner.Err
	}
	if inner, ok := errors.AsType[*net.OpError](err); ok {
		err = inner.Err
	}
	return snapshot.Input{State: v1alpha1.InputUnreadable, Message: err.Error()}
}
