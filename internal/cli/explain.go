package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"upgradehealth.io/upgradehealth/internal/checks"
	"upgradehealth.io/upgradehealth/internal/render"
	"upgradehealth.io/upgradehealth/internal/text"
)

func newExplainCommand() *cobra.Command {
	var markdown bool
	cmd := &cobra.Command{
		Use:   "explain [REASON]",
		Short: "Say what a reason means and how to fix it",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			out := cmd.OutOrStdout()
			page := terminalOf(out).Reasons(checks.All)
			if markdown {
				page = render.ReasonsPage(checks.All)
			} else if len(args) == 1 {
				c := checks.Lookup(args[0])
				if c == nil {
					return unknownReason(args[0])
				}
				page = terminalOf(out).Reason(c)
			}
			_, err := io.WriteString(out, page)
			return err
		},
	}
	for _, c := range checks.All {
		cmd.ValidArgs = append(cmd.ValidArgs, string(c.Reason))
	}
	cmd.Flags().BoolVar(&markdown, "markdown", false, "print every reason, as a Markdown page")
	return cmd
}

func unknownReason(asked string) error {
	var near []string
	for _, c := range checks.All {
		if strings.Contains(strings.ToLower(string(c.Reason)), strings.ToLower(asked)) || strings.EqualFold(c.List.Condition, asked) {
			near = append(near, string(c.Reason))
		}
	}
	if len(near) > 0 {
		return fmt.Errorf("there is no reason %q, but there is %s", asked, text.List(near))
	}
	return fmt.Errorf("there is no reason %q; run explain without one for the list", asked)
}
