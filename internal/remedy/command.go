package remedy

import (
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// Command is one line for a POSIX shell.
type Command struct {
	line string
	// targets are the objects that it edits or deletes.
	targets []v1alpha1.ObjectReference
}

func (c Command) String() string { return c.line }

// Literal returns a line that is already safe for a shell.
func Literal(line string) Command { return Command{line: text.Line(line)} }

// OC returns an oc command with each argument quoted.
func OC(args ...string) Command { return Literal("oc").With(args...) }

// Name returns "resource/name" for an object. The name follows a slash, so that it can never be taken for a flag.
func Name(object v1alpha1.ObjectReference) string {
	if in := snapshot.InputOf(object); in != nil {
		return in.CommandName() + "/" + object.Name
	}
	return strings.TrimSuffix(strings.ToLower(object.Kind)+"."+object.Group, ".") + "/" + object.Name
}

// On returns an oc command on one object.
func On(verb string, object v1alpha1.ObjectReference, args ...string) Command {
	command := OC(verb, Name(object))
	if object.Namespace != "" {
		command = command.With("-n", object.Namespace)
	}
	if slices.Contains([]string{"patch", "delete", "edit", "scale"}, verb) {
		command.targets = []v1alpha1.ObjectReference{object}
	}
	return command.With(args...)
}

// Patch returns the command that merges JSON into an object.
func Patch(object v1alpha1.ObjectReference, json string) Command {
	return On("patch", object, "--type=merge", "-p", json)
}

// With appends quoted arguments.
func (c Command) With(args ...string) Command {
	for _, arg := range args {
		c.line += " " + shellescape.Quote(text.Line(arg))
	}
	return c
}

// Shell appends text that is meant for the shell.
func (c Command) Shell(s string) Command {
	c.line += " " + s
	return c
}

// SaveTo sends the output to a file.
func (c Command) SaveTo(file string) Command { return c.Shell(">").With(file) }

// And runs another command if this one succeeds.
func (c Command) And(next Command) Command { return c.join(" && ", next, "") }

// Else runs another command, or several joined by And, only if this one fails.
func (c Command) Else(next Command) Command { return c.join(" || { ", next, "; }") }

// Pipe feeds the output to another command.
func (c Command) Pipe(next Command) Command { return c.join(" | ", next, "") }

// WithOutputOf appends another command's output as one argument.
func (c Command) WithOutputOf(inner Command) Command { return c.join(` "$(`, inner, `)"`) }

func (c Command) join(open string, next Command, closing string) Command {
	return Command{line: c.line + open + next.line + closing, targets: slices.Concat(c.targets, next.targets)}
}

// Resync ends an "oc annotate" with an annotation that is new each time, which makes the object's controller look again.
func (c Command) Resync() Command {
	return c.With("--overwrite").Shell(`upgradehealth.io/resync="$(date +%s)"`)
}
