package olm

import (
	"cmp"
	"slices"
	"strconv"

	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/model/olm"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var orphanedCSV = &check.Check{
	Reason:    v1alpha1.ReasonOrphanedCSV,
	Condition: v1alpha1.ConditionOrphanedCSVs,
	Noun:      text.Regular("orphaned CSV"),
	Doc: check.Doc{
		On:       "ClusterServiceVersion",
		Severity: "Warning after settle; Error if it blocks resolution",
		Means: "No Subscription has this CSV as its installedCSV or currentCSV, so it never upgrades. If a Subscription wants " +
			"the same package, or a finalizer holds the CSV after its successor took over, the namespace stops resolving. " +
			"Copies, packageserver and a CSV that is being replaced are never orphans.",
		Mend: "Delete the CSV, or release its finalizer, then annotate a Subscription. Do not only recreate the " +
			"Subscription: OLM does not adopt a CSV. If the operator is pinned on purpose, add an ignore rule.",
	},
	Needs: kinds{snapshot.KindSubscription, snapshot.KindCSV},
	Run:   onEachCSV(judgeOrphan),
}

func judgeOrphan(pass *check.Pass, ns *olm.Namespace, csv *snapshot.CSV) *finding {
	if ns.Subscriber(csv) != nil || csv.Name == olm.PackageServer || ns.Successor(csv) != nil || ns.Predecessor(csv) != nil {
		return nil
	}
	f := &finding{Object: csv.Ref(), Severity: v1alpha1.SeverityWarning, Timing: timing{Grace: check.GraceSettle, NotBefore: csv.Created}}
	rival := rivalOf(ns, csv)
	blocks := slices.Contains(ns.Unreferenced(), csv.Name) || rival != nil && (ns.Failure != nil || rival.InstalledCSV == "")
	switch {
	case !csv.Deleted.IsZero():
		f.Since, f.Message = csv.Deleted, heldInDeletion(csv)
		f.Remedy = steps{remedy.Look("Find out what the finalizer waits for", remedy.On("describe", csv.Ref())), releaseFinalizers(csv)}
	case csv.Retiring():
		f.Message, f.Remedy = "It was being replaced, but its successor is gone, and OLM does not roll back.", steps{reinstallLast(csv)}
	case rival != nil && rival.InstalledCSV == "":
		f.Since = snapshot.Latest(csv.Created, rival.Created)
		f.Message = "No Subscription references it. Subscription " + rival.Name + " asks for the same package, but OLM does not adopt an existing CSV."
		f.Remedy = steps{deleteCSV(csv, "Check that "+rival.Name+" would not install an older version, then delete the CSV, so that OLM installs the operator afresh")}
	case blocks:
		f.Message = "No Subscription references it, and it conflicts with an operator that is subscribed to."
		f.Remedy = steps{readResolver(ns), deleteCSV(csv, "Delete the CSV")}
	default:
		f.Message = "No Subscription references it, so it will never be upgraded. OLM still resolves the namespace."
		f.Remedy = steps{
			remedy.Advice("If that is meant, add a rule for it to spec.ignore. Do not only create a Subscription: " +
				"OLM does not adopt the CSV, and the namespace stops resolving"),
			deleteCSV(csv, "To uninstall the operator, or before you subscribe to it again, delete the CSV"),
		}
	}
	if blocks {
		f.Severity, f.Affects, f.Finally = v1alpha1.SeverityError, ns.Victims(), wake
		f.Message += " While it exists, OLM resolves nothing in the namespace."
	}
	if rival != nil && csv.Deleted.IsZero() {
		f.Remedy = append(mendFirst(pass, rival), f.Remedy...)
	}
	if rival != nil && strayCSV(ns, rival) == csv {
		f.Causes = append(f.Causes, v1alpha1.ReasonInstallPlanMismatch.On(rival.Ref()))
	}
	if rival != nil && csv.Retiring() && csv.Deleted.IsZero() {
		f.Causes = append(f.Causes, v1alpha1.ReasonCSVMissing.On(rival.Ref()))
	}
	return f
}

// rivalOf returns the Subscription that wants an orphan's package, or nil.
func rivalOf(ns *olm.Namespace, csv *snapshot.CSV) *snapshot.Subscription {
	for _, sub := range ns.Subscriptions {
		if csv.Package != "" && sub.Package == csv.Package ||
			ns.Failure != nil && slices.Contains(ns.Failure.Unreferenced, csv.Name) && sub.Package == stemOf(csv) {
			return sub
		}
	}
	return nil
}

func stemOf(csv *snapshot.CSV) string {
	stem, _ := olm.SplitName(csv.Name)
	return stem
}

func heldInDeletion(csv *snapshot.CSV) string {
	return "It was deleted, but is held by " + cmp.Or(text.ListUpTo(prefixed("finalizer ", csv.Finalizers), 10), "a finalizer") + "."
}

func prefixed(prefix string, names []string) []string {
	out := make([]string, len(names))
	for i, name := range names {
		out[i] = prefix + name
	}
	return out
}

// releaseFinalizers removes only the finalizers that the finding names: each removal is guarded by a test.
func releaseFinalizers(csv *snapshot.CSV) remedy.Step {
	patch := ""
	for i, name := range slices.Backward(csv.Finalizers) {
		path := `"path":"/metadata/finalizers/` + strconv.Itoa(i) + `"`
		patch += `,{"op":"test",` + path + `,"value":` + jsonString(name) + `},{"op":"remove",` + path + `}`
	}
	if patch == "" {
		return remedy.Advice("Wait for the deletion to finish")
	}
	return remedy.Change("If the controller behind it is gone or will not finish, release the finalizer", "the clean-up that it stands for is skipped",
		remedy.On("patch", csv.Ref(), "--type=json", "-p", "["+patch[1:]+"]"))
}
