story: 5.0 cannot go back to 4.23.
now: "2026-03-02T12:00:00Z"
target: 4.23.5
state: Degraded
causes:
- Error TargetNotAllowed ClusterVersion/version
says:
- cannot go back
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
status:
  desired: {version: 5.0.3, image: 'registry.example.com/release:5.0.3'}
  history:
  - state: Completed
    version: 5.0.3
    image: registry.example.com/release:5.0.3
    startedTime: "2026-01-01T12:00:00Z"
    completionTime: "2026-01-01T13:00:00Z"
  conditions:
  - type: Failing
    status: 'False'
    lastTransitionTime: "2026-01-01T12:00:00Z"
