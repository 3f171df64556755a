package text_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"upgradehealth.io/upgradehealth/internal/text"
)

func TestLineDisarmsTerminals(t *testing.T) {
	if got, want := text.Line(" a\x1b[2J\r\nb\u202e\u009bc\xff "), "a [2J b c\uFFFD"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestClipKeepsItsLimitAndWholeCharacters(t *testing.T) {
	for limit := 3; limit < 30; limit++ {
		if got := text.Clip(strings.Repeat("é€ ", 10), limit); len(got) > limit || !utf8.ValidString(got) || !strings.HasSuffix(got, "…") {
			t.Errorf("limit %d: %q", limit, got)
		}
	}
}

func TestMentionsFindsWholeNamesOnly(t *testing.T) {
	for s, want := range map[string]bool{
		`node \"worker-1\" is down`: true, "see worker-1.": true, "worker-10, worker-1": true,
		"worker-10": false, "my-worker-1": false, "worker-1.example.com": false, "a.worker-1": false,
	} {
		if text.Mentions(s, "worker-1") != want {
			t.Errorf("%q: want %t", s, want)
		}
	}
}

func TestExcerptIsSteadyAndKeepsItsOrder(t *testing.T) {
	const want = `waiting for … on …; node \"a\" not ready since … because read tcp 10.0.0.1->10.0.0.2:53 timed out`
	for _, message := range []string{
		`waiting for 5m3s on [{ID:1 Took:1.7ms}]\nnode \\\"a\\\" not ready since 2023-11-03 16:28:43 +0000 UTC because read tcp 10.0.0.1:40349->10.0.0.2:53 timed out`,
		"waiting for 1h2m3.5s on [{ID:1 Took:2ms}]\nnode \"a\" not ready since 2023-11-03T17:00:00Z because read tcp 10.0.0.1:51111->10.0.0.2:53 timed out",
	} {
		if got := text.Excerpt(message); got != strings.ReplaceAll(want, `\"`, `"`) {
			t.Errorf("got %q", got)
		}
	}
	if got := text.Excerpt(strings.Repeat("wrapped: ", 500) + "the root cause"); len(got) > 500 || !strings.HasSuffix(got, "the root cause") {
		t.Errorf("got %q", got)
	}
}
