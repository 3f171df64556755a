package olm

import (
	"upgradehealth.io/upgradehealth/api/v1alpha1"
	"upgradehealth.io/upgradehealth/internal/check"
	"upgradehealth.io/upgradehealth/internal/remedy"
	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

var extensionFailing = &check.Check{
	Reason:    v1alpha1.ReasonExtensionFailing,
	Condition: v1alpha1.ConditionOLMOperatorsFailing,
	Noun:      text.Regular("failing OLM v1 object"),
	Doc: check.Doc{
		On:       "ClusterExtension, ClusterCatalog",
		Severity: "Error after install while OLM retries; at once when it is blocked",
		Means: "OLM v1 keeps failing to install or upgrade an extension, or to unpack a catalog, or has stopped trying. " +
			"Installed stays True while an upgrade fails, and Progressing=True with reason Succeeded is the healthy state. " +
			"A catalog that was turned off on purpose is left alone.",
		Mend: "Mend what the Progressing condition names. Do not delete a ClusterExtension to retry: that deletes its CRDs " +
			"and all their objects.",
	},
	Needs: kinds{snapshot.KindExtension},
	Uses:  kinds{snapshot.KindClusterCatalog},
	Run: func(pass *check.Pass) []finding {
		return append(check.Each(pass.ClusterCatalogs, judgeClusterCatalog),
			check.Each(pass.Extensions, func(e *snapshot.Extension) *finding { return judgeExtension(pass, e) })...)
	},
}

func judgeClusterCatalog(c *snapshot.ClusterCatalog) *finding {
	if c.Serving.Reason == "UserSpecifiedUnavailable" {
		return nil
	}
	return judgeProgress(&c.Meta, c.Progressing, c.Serving.True(), "unpack", "update")
}

func judgeExtension(pass *check.Pass, e *snapshot.Extension) *finding {
	f := judgeProgress(&e.Meta, e.Progressing, e.Installed.True(), "install", "upgrade")
	if f == nil {
		return nil
	}
	f.Affects = homeOf(e)
	f.Remedy = append(f.Remedy, remedy.Advice("Do not remove the ClusterExtension to retry: that removes its CRDs and all their objects"))
	for _, catalog := range pass.ClusterCatalogs {
		if text.Mentions(e.Progressing.Message, `"`+catalog.Name+`"`) {
			f.Causes = append(f.Causes, v1alpha1.ReasonExtensionFailing.On(catalog.Ref()))
		}
	}
	return f
}

func judgeProgress(object *snapshot.Meta, progressing snapshot.Condition, working bool, first, later string) *finding {
	f := &finding{
		Object: object.Ref(),
		Remedy: steps{remedy.Look("Read the Progressing condition in full, and mend what it names", remedy.On("describe", object.Ref()))},
		Timing: timing{Since: progressing.Since},
	}
	verb, meanwhile := first, ""
	if working {
		verb, meanwhile = later, " The version before is still in place."
	}
	switch {
	case progressing.True() && progressing.Reason == "Retrying":
		f.Message, f.Grace = text.Because("OLM keeps failing to "+verb+" it", progressing.Message)+meanwhile, check.GraceInstall
		if working {
			// Going from Succeeded to Retrying does not move the condition's time.
			f.Timing = timing{Grace: check.GraceInstall, NotBefore: progressing.Since}
		}
	case progressing.False() && progressing.Reason != "Succeeded":
		f.Message = text.Because("OLM has stopped trying to "+verb+" it ("+progressing.Reason+")", progressing.Message) + meanwhile
	default:
		return nil
	}
	return f
}

// homeOf lets a report that is scoped to a namespace show the extensions installed in it.
func homeOf(e *snapshot.Extension) []v1alpha1.ObjectReference {
	if e.InstallNamespace == "" {
		return nil
	}
	return []v1alpha1.ObjectReference{snapshot.NamespaceRef(e.InstallNamespace)}
}
