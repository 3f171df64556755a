package cases

import (
	configv1 "github.com/openshift/api/config/v1"

	"upgradehealth.io/upgradehealth/test/fixture"
)

// onPlatform builds a case on a healthy cluster.
func onPlatform(change func(*fixture.Cluster)) func(*fixture.Cluster) {
	return func(c *fixture.Cluster) {
		c.Platform()
		change(c)
	}
}

func rejected(reason, message string) func(*fixture.Cluster) {
	return onPlatform(func(c *fixture.Cluster) {
		c.Request(fixture.NewVersion)
		c.VersionSays("ReleaseAccepted", "False", reason, minute, message)
	})
}

var notAccepted = list{"Error ReleaseNotAccepted ClusterVersion/version"}

var updateCases = []Case{
	{Name: "at-rest", Build: (*fixture.Cluster).Platform, State: "Healthy",
		Silent: reasons{"UpdatesNotRetrieved", "ClusterVersionFailing", "ClusterOperatorDegraded", "NotUpgradeable"}},

	{Name: "release-unsigned", Build: rejected("RetrievePayload", "Retrieving payload failed: The update cannot be verified: unable to verify against keyrings"),
		State: "Degraded", Causes: notAccepted, Says: list{"signature ConfigMap"}, NeverAdvises: list{"--force"}},
	{Name: "release-not-pulled", Build: rejected("RetrievePayload", "Unable to download and prepare the update: deadline exceeded"),
		State: "Degraded", Causes: notAccepted, Says: list{"pull secret", "oc adm upgrade --clear"}},
	{Name: "release-held-by-overrides", Build: rejected("PreconditionChecks", "Disabling ownership via cluster version overrides prevents upgrades."),
		State: "Degraded", Causes: notAccepted, Says: list{`"overrides":null`}},
	{Name: "update-requested", Build: onPlatform(func(c *fixture.Cluster) { c.Request(fixture.NewVersion) }),
		State: "Progressing", Says: list{"requested and not yet accepted"}, Silent: reasons{"ReleaseNotAccepted"}},

	{Name: "slow-operator", Build: onPlatform(func(c *fixture.Cluster) {
		c.StartUpdate(fixture.NewVersion, 2*hour)
		c.Reach("baremetal", hour)
		c.VersionSays("Failing", "Unknown", "SlowClusterOperator", 30*minute, "waiting on baremetal over 30 minutes which is longer than expected")
	}), State: "Degraded", Causes: list{"Error ClusterOperatorStuck ClusterOperator/baremetal"}, Includes: list{"Warning ClusterVersionFailing ClusterVersion/version"}},

	{Name: "manifest-rejected", Build: onPlatform(func(c *fixture.Cluster) {
		c.OperatorSays("console", "Degraded", "True", "", minute, "brief")
		c.VersionSays("Failing", "True", "UpdatePayloadResourceForbidden", hour, `Could not update deployment "openshift-console/console": denied by a webhook`)
	}), State: "Degraded", Causes: list{"Error ManifestRefused Deployment/openshift-console/console", "Warning ClusterOperatorDegraded ClusterOperator/console"}},

	{Name: "old-failure-new-blip", Story: "What began a minute ago does not explain twelve hours.", Build: onPlatform(func(c *fixture.Cluster) {
		c.OperatorSays("insights", "Degraded", "True", "", minute, "brief")
		c.VersionSays("Failing", "True", "MultipleErrors", 12*hour, "Multiple errors:\n* Cluster operator insights is degraded\n* deployment x/y is not available")
	}), State: "Degraded", Causes: list{"Error ClusterVersionFailing ClusterVersion/version", "Warning ClusterOperatorDegraded ClusterOperator/insights"}},

	{Name: "turn-held-by-lower-operator", Build: onPlatform(func(c *fixture.Cluster) {
		c.StartUpdate(fixture.NewVersion, 2*hour)
		c.Reach("dns", hour)
		c.OperatorSays("ingress", "Available", "False", "", hour, "no router pod is ready")
	}), State: "Degraded", Causes: list{"Error ClusterOperatorUnavailable ClusterOperator/ingress"},
		Says: list{"3 waiting for ingress to recover"}, Silent: reasons{"ClusterOperatorStuck"}},

	{Name: "machine-config-takes-its-time", Build: onPlatform(func(c *fixture.Cluster) {
		c.StartUpdate(fixture.NewVersion, 3*hour)
		c.Reach("machine-config", 2*hour)
		c.OperatorSays("machine-config", "Progressing", "True", "", 80*minute, "Working towards "+fixture.NewVersion)
		c.OperatorSays("machine-config", "Upgradeable", "False", "PoolUpdating", hour, "One or more machine config pools are updating")
	}), State: "Progressing", Silent: reasons{"ClusterOperatorStuck"}, Never: reasons{"NotUpgradeable"}},

	{Name: "new-operator-before-its-turn", Build: onPlatform(func(c *fixture.Cluster) {
		c.StartUpdate(fixture.NewVersion, 25*minute)
		c.Reach("etcd", 25*minute)
		c.Operator("olm").Status = configv1.ClusterOperatorStatus{}
	}), State: "Progressing", Silent: reasons{"ClusterOperatorUnavailable", "ClusterOperatorDegraded"}},

	{Name: "new-operator-after-its-turn", Build: onPlatform(func(c *fixture.Cluster) {
		c.StartUpdate(fixture.NewVersion, hour)
		c.Reach("olm", 15*minute)
		c.Operator("olm").Status = configv1.ClusterOperatorStatus{}
	}), State: "Degraded", Causes: list{"Error ClusterOperatorUnavailable ClusterOperator/olm"}},

	{Name: "aro", Build: onPlatform(func(c *fixture.Cluster) {
		c.AddOperator("aro", "7a3f9c1")
		c.StartUpdate(fixture.NewVersion, 2*hour)
		c.Reach("machine-config", 50*minute)
	}), State: "Progressing", Says: list{"34 of 35 operators done"}, Silent: reasons{"ClusterOperatorStuck"}},

	{Name: "first-install", Build: onPlatform(func(c *fixture.Cluster) {
		c.Version().Status.History = nil
		c.StartUpdate(fixture.NewVersion, 35*minute)
		c.Bump("network")
	}), State: "Progressing", Says: list{"Installing 4.21.3: 1 of 35 operators done"}, Silent: reasons{"ClusterOperatorStuck"}},

	{Name: "retargeted", Build: onPlatform(func(c *fixture.Cluster) {
		c.StartUpdate("4.21.1", 5*hour)
		c.Reach("console", 4*hour)
		c.Version().Status.History[0].CompletionTime = new(c.Ago(minute))
		c.StartUpdate(fixture.NewVersion, minute)
	}), State: "Progressing", Says: list{"Updating from 4.20.8 to 4.21.3", "run level 10"}, Silent: reasons{"ClusterOperatorStuck"}},

	{Name: "to-multi-arch", Build: onPlatform(func(c *fixture.Cluster) {
		c.StartUpdate(fixture.OldVersion, 40*minute)
		c.OperatorSays("machine-config", "Progressing", "True", "", 35*minute, "")
	}), State: "Progressing", Says: list{"multi-arch"}, Silent: reasons{"ClusterOperatorStuck"}},

	{Name: "hosted", Build: func(c *fixture.Cluster) {
		c.ControlPlane()
		c.Topology(configv1.ExternalTopologyMode)
		c.Remove(c.Operator("machine-config"))
		c.Ghost("team-a", "alder", hour)
	}, State: "Degraded", Causes: list{"Error GhostCSV ClusterServiceVersion/team-a/alder.v1.0.0"},
		Says: list{"management cluster"}, NeverAdvises: list{"catalog-operator"}},

	{Name: "disconnected", Build: onPlatform(func(c *fixture.Cluster) {
		c.VersionSays("RetrievedUpdates", "False", "RemoteFailed", hour, "dial tcp: i/o timeout")
	}), State: "Healthy", Includes: list{"Info UpdatesNotRetrieved ClusterVersion/version"}},
}
