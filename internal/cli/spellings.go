package cli

import (
	"strings"
	"time"
)

// respell accepts what people type from habit with oc and other tools.
func (o *checkOptions) respell() {
	switch o.output = strings.ToLower(o.output); o.output {
	case "md":
		o.output = "markdown"
	case "yml":
		o.output = "yaml"
	}
	if len(o.targetVersion) > 1 && strings.EqualFold(o.targetVersion[:1], "v") {
		o.targetVersion = o.targetVersion[1:]
	}
	if o.allNamespaces {
		o.overrides.Context.Namespace = ""
	}
}

// parseNow takes a time without a zone to be in UTC. A date alone is the end of that day, so that nothing that was
// saved on it lies in the future.
func parseNow(s string) (t time.Time, err error) {
	if day, err := time.Parse(time.DateOnly, s); err == nil {
		return day.Add(24*time.Hour - time.Second), nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04Z07:00", "2006-01-02T15:04"} {
		if t, err = time.Parse(layout, strings.Replace(s, " ", "T", 1)); err == nil {
			break
		}
	}
	return t, err
}
