package text

import "regexp"

// secrets match a credential in their second group.
var secrets = []*regexp.Regexp{
	regexp.MustCompile(`(://)([^/\s:@]*:[^/\s]+|[^/\s:@]{20,})(@[^\s@/]*(?:[/\s"]|$))`),
	regexp.MustCompile(`(?i)(\b(?:bearer|basic) )([\w.~+/=-]{16,})()`),
	regexp.MustCompile(`(?i)((?:password|passwd|token|secret|api_?key|access_?key|signature|credential|\bsig)=["']?)([^\s"'&,]{4,})()`),
	regexp.MustCompile(`(?i)("(?:\w*password|\w*token|client_?secret|auth)": ?")([^"]+)()`),
	regexp.MustCompile(`(compact pullsecret )(.+)()`),
	regexp.MustCompile(`(?i)(\bpassword: +)([^\s,]+)()`),
	regexp.MustCompile(`()(\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|\bsha256~[\w-]{20,})()`),
}

// Mask hides the tokens, passwords and URL credentials in text from the cluster.
func Mask(s string) string {
	for _, secret := range secrets {
		s = secret.ReplaceAllString(s, "${1}***${3}")
	}
	return s
}
