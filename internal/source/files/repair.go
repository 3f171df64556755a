package files

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	dateValue     = regexp.MustCompile(`": ?"(\d{4}[-/]\d\d[-/]\d\d[^"]{0,40}|\w{3},? [^"]{15,35}|\\?/Date\(\d+\)\\?/)"`)
	booleanStatus = regexp.MustCompile(`"status": ?(true|false)`)
	numericRV     = regexp.MustCompile(`"resourceVersion": ?(\d+)`)
	epochMillis   = regexp.MustCompile(`Date\((\d+)\)`)

	// dateLayouts are those of Python, Ruby, Go, PowerShell and date. One without a zone is in UTC, as the original was.
	dateLayouts = []string{
		"2006-01-02 15:04:05Z07:00", "2006-01-02 15:04:05 Z07:00", "2006-01-02 15:04:05Z0700", "2006-01-02 15:04:05 Z0700", "2006-01-02 15:04:05Z07",
		"2006-01-02 15:04:05 -0700 MST", "2006-01-02 15:04:05 UTC", "2006-01-02 15:04:05", "2006-01-02 15:04Z07:00", "2006-01-02 15:04", time.DateOnly,
		time.RFC1123Z, "Mon, 02 Jan 2006 15:04:05 GMT", "Mon, 02 Jan 2006 15:04:05 UTC", "Mon Jan _2 15:04:05 UTC 2006",
	}
)

// respell puts back, in an object that did not decode, the spellings that a round trip through another tool changes.
func respell(data []byte) []byte {
	data = dateValue.ReplaceAllFunc(data, func(match []byte) []byte {
		if t, ok := parseDate(string(dateValue.FindSubmatch(match)[1])); ok {
			return []byte(`":"` + t.UTC().Format(time.RFC3339) + `"`)
		}
		return match
	})
	data = booleanStatus.ReplaceAllFunc(data, func(match []byte) []byte {
		if bytes.HasSuffix(match, []byte("true")) {
			return []byte(`"status":"True"`)
		}
		return []byte(`"status":"False"`)
	})
	return numericRV.ReplaceAll(data, []byte(`"resourceVersion":"$1"`))
}

func parseDate(s string) (time.Time, bool) {
	if m := epochMillis.FindStringSubmatch(s); m != nil {
		millis, err := strconv.ParseInt(m[1], 10, 64)
		return time.UnixMilli(millis), err == nil
	}
	if s[0] <= '9' {
		s = strings.ToUpper(strings.ReplaceAll(s, "/", "-"))
		if len(s) > 10 && s[10] == 'T' {
			s = s[:10] + " " + s[11:]
		}
	}
	for _, layout := range dateLayouts {
		if t, err := time.Parse(layout, s); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}

// newestTime returns the latest time that an object's JSON records of its past. Expiry dates have other keys.
func newestTime(data []byte) (newest time.Time) {
	for _, key := range []string{`Time":`, `creationTimestamp":`, `lastUpdated":`} {
		_, rest, found := bytes.Cut(data, []byte(key))
		for ; found; _, rest, found = bytes.Cut(rest, []byte(key)) {
			value, _, _ := bytes.Cut(bytes.TrimLeft(rest[:min(len(rest), 40)], ` "`), []byte(`"`))
			if t, err := time.Parse(time.RFC3339, string(value)); err == nil && t.After(newest) {
				newest = t.UTC()
			}
		}
	}
	return newest
}
