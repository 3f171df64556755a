package live

import (
	"context"
	"encoding/json"
	"io"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"upgradehealth.io/upgradehealth/internal/snapshot"
)

// Events is an open watch of one kind.
type Events struct {
	kind    *snapshot.Input
	body    io.ReadCloser
	decoder *json.Decoder
}

// An Event is a change to an object, or a bookmark.
type Event struct {
	Type watch.EventType
	Item
	// Annotations are set on a bookmark; one of them ends a streamed list.
	Annotations map[string]string
}

// Watch opens a watch of a kind in all namespaces. It ends with ErrNoAnswer after a silence of that length.
func (c *Client) Watch(ctx context.Context, kind *snapshot.Input, options metav1.ListOptions, silence time.Duration) (*Events, error) {
	options.Watch = true
	body, err := c.open(ctx, kind, "", options, silence)
	if err != nil {
		return nil, err
	}
	return &Events{kind: kind, body: body, decoder: json.NewDecoder(body)}, nil
}

// Next waits for the next event. It returns io.EOF when the server ends the watch in good order, and the server's
// own error when it sends one.
func (e *Events) Next() (Event, error) {
	var wire struct {
		Type   watch.EventType `json:"type"`
		Object json.RawMessage `json:"object"`
	}
	if err := e.decoder.Decode(&wire); err != nil {
		return Event{}, err
	}
	event := Event{Type: wire.Type}
	switch wire.Type {
	case watch.Error:
		failure := &apierrors.StatusError{}
		if err := json.Unmarshal(wire.Object, &failure.ErrStatus); err != nil {
			return event, err
		}
		return event, failure
	case watch.Bookmark:
		var bookmark metav1.PartialObjectMetadata
		err := json.Unmarshal(wire.Object, &bookmark)
		event.ResourceVersion, event.Annotations = bookmark.ResourceVersion, bookmark.Annotations
		return event, err
	default:
		event.Record, event.Err = e.kind.Decode(wire.Object)
		return event, nil
	}
}

// Close ends the watch.
func (e *Events) Close() {
	_ = e.body.Close() // It was only read.
}
