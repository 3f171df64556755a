story: 5.0 may go to 5.1.
now: "2026-03-02T12:00:00Z"
target: 5.1.0
state: Healthy
causes: []
nearMissOf:
- TargetNotAllowed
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
  availableUpdates:
  - {version: 5.1.0, image: 'registry.example.com/release:5.1.0'}
