package live

import (
	"context"
	"errors"
	"io"
	"time"

	"k8s.io/client-go/rest"
)

// ErrNoAnswer says that a request got neither an answer nor a refusal.
var ErrNoAnswer = errors.New("the API server does not answer")

// guarded is a response body that gives up when the server falls silent.
type guarded struct {
	io.ReadCloser
	timer   *time.Timer
	silence time.Duration
	cancel  context.CancelCauseFunc
	cause   func() error
}

// openGuarded allows idleTimeout for the response to begin, and silence between its bytes.
func openGuarded(parent context.Context, request *rest.Request, idleTimeout, silence time.Duration) (io.ReadCloser, error) {
	ctx, cancel := context.WithCancelCause(parent)
	g := &guarded{silence: silence, cancel: cancel, cause: func() error { return context.Cause(ctx) }}
	g.timer = time.AfterFunc(idleTimeout, func() { cancel(ErrNoAnswer) })
	body, err := request.Stream(ctx)
	if err != nil {
		err = g.explain(err)
		g.timer.Stop()
		cancel(nil)
		return nil, err
	}
	g.ReadCloser = body
	g.timer.Reset(silence)
	return g, nil
}

func (g *guarded) Read(p []byte) (int, error) {
	n, err := g.ReadCloser.Read(p)
	g.timer.Reset(g.silence)
	return n, g.explain(err)
}

func (g *guarded) explain(err error) error {
	if err != nil && errors.Is(g.cause(), ErrNoAnswer) {
		return ErrNoAnswer
	}
	return err
}

func (g *guarded) Close() error {
	g.cancel(nil)
	g.timer.Stop()
	return g.ReadCloser.Close()
}
