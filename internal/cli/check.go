package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/yaml"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/checks"
	"upgradehealth.io/upgradehealth/internal/model/update"
	"upgradehealth.io/upgradehealth/internal/render"
	"upgradehealth.io/upgradehealth/internal/report"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/source/files"
	"upgradehealth.io/upgradehealth/internal/source/live"
)

var formats = []string{"text", "markdown", "json", "yaml"}

type checkOptions struct {
	output, now, targetVersion string
	complete, allNamespaces    bool

	kubeconfig string
	overrides  clientcmd.ConfigOverrides
}

func newCheckCommand() *cobra.Command {
	o := &checkOptions{}
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Diagnose the current cluster, or saved objects, once",
		Long: `Diagnose a cluster once, with nothing installed and nothing changed.

A PATH is a YAML or JSON file, a folder, a must-gather, an inspect folder or an Insights archive (unpacked, zip,
tar, tar.gz, tar.xz, tar.bz2 or tar.zst), or - for standard input. With no PATH, the current cluster is read.

The exit status is 0 for Healthy or Progressing, 1 for Degraded, and 2 for Unknown or bad input.`,
		Example: `  upgradehealth check
  upgradehealth check -n team-a
  upgradehealth check --target-version 4.21.3
  upgradehealth check must-gather.tar.gz -o markdown`,
		RunE: o.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&o.output, "output", "o", "text", "text, markdown, json or yaml; the last two print an UpgradeHealth")
	flags.StringVar(&o.targetVersion, "target-version", "", "say whether the update to this version can start")
	flags.StringVar(&o.now, "now", "", "judge at this time, such as 2026-03-01T12:00:00Z, or at the end of a day such as 2026-03-01 (default: the time of capture, else the clock)")
	flags.BoolVar(&o.complete, "complete", false, "a kind with no object in the files has none in the cluster; this does not extend to pods and other evidence")
	flags.BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "report on every namespace, which is the default; it overrides -n")

	connection := clientcmd.RecommendedConfigOverrideFlags("")
	connection.ContextOverrideFlags.Namespace.Description = "report on the operators of this namespace only"
	connection.ClusterOverrideFlags.APIServer.ShortName = "s"
	flags.StringVar(&o.kubeconfig, clientcmd.RecommendedConfigPathFlag, "", "Path to the kubeconfig file")
	clientcmd.BindOverrideFlags(&o.overrides, flags, connection)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}

func (o *checkOptions) run(cmd *cobra.Command, paths []string) error {
	o.respell()
	object, now, err := o.question()
	if err != nil {
		return err
	}
	if _, err := update.ParseTarget(object.Spec.TargetVersion); err != nil {
		return fmt.Errorf("--target-version: %w", err)
	}
	var answer *report.Report
	if len(paths) == 0 {
		answer, err = o.judgeCluster(cmd, object, now)
	} else {
		answer, err = o.judgeFiles(cmd, paths, object, now)
	}
	if err != nil {
		return err
	}
	object.Status = answer.Status
	if err := o.print(cmd.OutOrStdout(), object, answer); err != nil {
		return err
	}
	switch answer.Status.State {
	case v1alpha1.StateDegraded:
		return exitCode(exitDegraded)
	case v1alpha1.StateUnknown:
		return exitCode(exitUnknown)
	default:
		return nil
	}
}

// question turns the flags into the object that the controller would be asked.
func (o *checkOptions) question() (object *v1alpha1.UpgradeHealth, now time.Time, err error) {
	if !slices.Contains(formats, o.output) {
		return nil, now, fmt.Errorf("--output: %q is not text, markdown, json or yaml", o.output)
	}
	if o.now != "" {
		if now, err = parseNow(o.now); err != nil {
			return nil, now, fmt.Errorf("--now: %q is not a time such as 2026-03-01T12:00:00Z, or a date", o.now)
		}
	}
	object = &v1alpha1.UpgradeHealth{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.Kind},
		ObjectMeta: metav1.ObjectMeta{Name: v1alpha1.DefaultName, Generation: 1},
		Spec:       v1alpha1.UpgradeHealthSpec{TargetVersion: o.targetVersion},
	}
	if namespace := o.overrides.Context.Namespace; namespace != "" {
		if len(validation.IsDNS1123Label(namespace)) > 0 {
			return nil, now, fmt.Errorf("--namespace: %q cannot be the name of a namespace", namespace)
		}
		object.Spec.Scope.Namespaces = []string{namespace}
	}
	return object, now, nil
}

func (o *checkOptions) judgeFiles(cmd *cobra.Command, paths []string, object *v1alpha1.UpgradeHealth, now time.Time) (*report.Report, error) {
	saved, err := files.Read(cmd.Context(), paths, files.Options{Complete: o.complete, Stdin: cmd.InOrStdin(), Progress: newProgress(cmd.ErrOrStderr(), time.Now).add})
	if err != nil {
		return nil, err
	}
	for _, warning := range saved.Warnings {
		complain(cmd.ErrOrStderr(), "warning: "+warning)
	}
	if warning := undated(saved, time.Now()); warning != "" && now.IsZero() {
		complain(cmd.ErrOrStderr(), "warning: "+warning)
	}
	o.checkNamespace(cmd, saved.Snapshot)
	return report.Once(checks.All, saved.Snapshot, object, cmp.Or(now, saved.TakenAt, time.Now()))
}

// undated warns of files that may be old. By today's clock, whatever was under way in them looks stuck.
func undated(saved *files.Result, clock time.Time) string {
	if !saved.TakenAt.IsZero() || saved.Newest.IsZero() || clock.Sub(saved.Newest) < 24*time.Hour {
		return ""
	}
	newest := saved.Newest.Format(time.RFC3339)
	return "the input does not say when it was saved, and its newest timestamp is " + newest + ". It is judged by today's clock, so anything " +
		"that was under way looks stuck; if it is old, add --now with the time of saving, such as --now " + newest
}

func (o *checkOptions) checkNamespace(cmd *cobra.Command, s *snapshot.Snapshot) {
	namespace, v := o.overrides.Context.Namespace, s.View(time.Time{})
	extensions := slices.ContainsFunc(snapshot.ClusterExtensions.All(v), func(e *snapshot.ClusterExtension) bool { return e.InstallNamespace == namespace })
	switch {
	case namespace == "" && live.Forbidden(s.Coverage(snapshot.Subscriptions)):
		complain(cmd.ErrOrStderr(), "warning: you may not list Subscriptions in all namespaces; to check your own, add -n NAMESPACE")
	case namespace != "" && s.Has(snapshot.Subscriptions) && len(snapshot.Subscriptions.In(v, namespace))+len(snapshot.CSVs.In(v, namespace)) == 0 && !extensions:
		complain(cmd.ErrOrStderr(), "warning: namespace "+namespace+" has no operator; is its name right?")
	}
}

func (o *checkOptions) judgeCluster(cmd *cobra.Command, object *v1alpha1.UpgradeHealth, now time.Time) (*report.Report, error) {
	if o.complete {
		return nil, errors.New("--complete is about files, but no PATH was given")
	}
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = o.kubeconfig
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &o.overrides).ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errors.New("there is no current cluster: log in, give --kubeconfig, or give the PATH of saved objects")
	} else if err != nil {
		return nil, err
	}
	client, err := live.NewClient(config)
	if err != nil {
		return nil, err
	}
	s, err := client.Read(cmd.Context(), o.overrides.Context.Namespace)
	if err != nil {
		return nil, err
	}
	o.checkNamespace(cmd, s)
	now = cmp.Or(now, time.Now())
	client.Follow(cmd.Context(), s, func() []snapshot.Query {
		answer, _ := report.Once(checks.All, s, object, now) // The target has been parsed.
		return answer.Wanted
	})
	return report.Once(checks.All, s, object, now)
}

func (o *checkOptions) print(out io.Writer, object *v1alpha1.UpgradeHealth, answer *report.Report) (err error) {
	var page []byte
	switch o.output {
	case "json":
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(object)
	case "yaml":
		page, err = yaml.Marshal(object)
	case "markdown":
		page = []byte(render.Markdown(&answer.Status, answer.Findings))
	default:
		page = []byte(terminalOf(out).Report(&answer.Status, answer.Findings))
	}
	if err == nil {
		_, err = out.Write(page)
	}
	return err
}
