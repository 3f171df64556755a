package controllers

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/apimachinery/pkg/util/wait"
	coordinationv1 "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
)

// OpenShift's leader election times, which outlast a single API server's restart.
const (
	leaseDuration = 137 * time.Second
	renewDeadline = 107 * time.Second
	retryPeriod   = 26 * time.Second
	// serverPoll is how often a server that is down is tried.
	serverPoll = 2 * time.Second
)

// An election says whether this replica may write. controller-runtime's own exits after a long outage, and the new
// process then waits out its predecessor's lease. This one stays, and takes its own lease up again at once.
type election struct {
	// lock is nil when there is no election.
	lock    resourcelock.Interface
	log     logr.Logger
	leading atomic.Bool
	// elected is closed when it first leads.
	elected chan struct{}
}

func newElection(config *rest.Config, options Options, log logr.Logger) (*election, error) {
	e := &election{log: log, elected: make(chan struct{})}
	if !options.LeaderElect {
		e.leading.Store(true)
		close(e.elected)
		return e, nil
	}
	own, _ := os.ReadFile("/var/run/secrets/kubernetes.io/serviceaccount/namespace") // Outside a pod there is none.
	namespace := cmp.Or(options.LeaseNamespace, strings.TrimSpace(string(own)))
	if namespace == "" {
		return nil, errors.New("outside a pod, --leader-elect needs --leader-election-namespace")
	}
	config = rest.CopyConfig(config)
	config.Timeout = 10 * time.Second
	leases, err := coordinationv1.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	// Under its pod's name, a container that restarts need not wait for its own lease to run out.
	identity := cmp.Or(os.Getenv("POD_NAME"), "upgradehealth_"+string(uuid.NewUUID()))
	e.lock = &resourcelock.LeaseLock{LeaseMeta: metav1.ObjectMeta{Namespace: namespace, Name: "upgradehealth"}, Client: leases, LockConfig: resourcelock.ResourceLockConfig{Identity: identity}}
	return e, nil
}

// Start runs until the context ends, or another replica has taken over.
func (e *election) Start(ctx context.Context) error {
	if e.lock == nil {
		return nil
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	lost, first := errors.New("another replica has taken the lease over"), sync.OnceFunc(func() { close(e.elected) })
	for e.awaitServer(ctx) {
		elector, err := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
			Lock: e.lock, LeaseDuration: leaseDuration, RenewDeadline: renewDeadline, RetryPeriod: retryPeriod, ReleaseOnCancel: true,
			Callbacks: leaderelection.LeaderCallbacks{
				OnStartedLeading: func(term context.Context) {
					e.leading.Store(true)
					first()
					<-term.Done()
					e.leading.Store(false)
				},
				OnStoppedLeading: func() { e.log.Info("Not leading") },
				OnNewLeader: func(identity string) {
					if e.hasLed() && identity != "" && identity != e.lock.Identity() {
						cancel(lost)
					}
				},
			},
		})
		if err != nil {
			return err
		}
		elector.Run(ctx)
	}
	if errors.Is(context.Cause(ctx), lost) {
		return lost
	}
	return nil
}

func (e *election) hasLed() bool {
	select {
	case <-e.elected:
		return true
	default:
		return false
	}
}

// awaitServer lets the first try for the lease be one that can succeed, since the second comes up to a minute later.
func (e *election) awaitServer(ctx context.Context) bool {
	return wait.PollUntilContextCancel(ctx, serverPoll, true, func(ctx context.Context) (bool, error) {
		_, _, err := e.lock.Get(ctx)
		return err == nil || apierrors.IsNotFound(err), nil
	}) == nil && ctx.Err() == nil
}
