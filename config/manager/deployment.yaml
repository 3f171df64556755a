# One replica and no PodDisruptionBudget, which would block the update that this reports on.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: upgradehealth
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: upgradehealth
  template:
    metadata:
      labels:
        app.kubernetes.io/name: upgradehealth
      annotations:
        openshift.io/required-scc: restricted-v2
    spec:
      serviceAccountName: upgradehealth
      # So that it finds room again when its node is drained on a full cluster.
      priorityClassName: system-cluster-critical
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
      - {key: node-role.kubernetes.io/master, operator: Exists, effect: NoSchedule}
      - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
      # Leave a dead node sooner than after the default five minutes.
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
      # No runAsUser: restricted-v2 assigns one.
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: controller
        image: upgradehealth:latest
        args:
        - controller
        - --leader-elect
        - --health-probe-bind-address=:8081
        env:
        # With these, client-go notices a dead connection within 25 seconds instead of 45.
        - {name: HTTP2_READ_IDLE_TIMEOUT_SECONDS, value: "15"}
        - {name: HTTP2_PING_TIMEOUT_SECONDS, value: "10"}
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        ports:
        - {name: probes, containerPort: 8081}
        livenessProbe:
          httpGet: {path: /healthz, port: probes}
          periodSeconds: 20
          timeoutSeconds: 5
        readinessProbe:
          httpGet: {path: /readyz, port: probes}
          timeoutSeconds: 5
        # From docs/performance.md. No limits: being killed or throttled in an incident is worse than being large.
        resources:
          requests:
            cpu: 10m
            memory: 120Mi
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        terminationMessagePolicy: FallbackToLogsOnError
