# For Kubernetes 1.28 or later. docs/hosts/kubernetes.md has the steps, the Secret and how to scale.
apiVersion: v1
kind: Service
metadata:
  name: innkeep
  labels:
    app.kubernetes.io/name: innkeep
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: innkeep
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: innkeep
  labels:
    app.kubernetes.io/name: innkeep
spec:
  serviceName: innkeep
  replicas: 2 # The same as INNKEEP_PROCESS_COUNT. To change it, reshard.
  podManagementPolicy: Parallel # One pod that cannot start keeps no other down.
  selector:
    matchLabels:
      app.kubernetes.io/name: innkeep
  template:
    metadata:
      labels:
        app.kubernetes.io/name: innkeep
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # They would arrive as INNKEEP_* variables.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: innkeep
          image: registry.example/innkeep:0.1.0 # Build deploy/Dockerfile, push it and name it here.
          envFrom:
            - secretRef:
                name: innkeep
          env:
            - name: INNKEEP_SHARD_COUNT
              value: "4"
            - name: INNKEEP_PROCESS_COUNT
              value: "2"
            - name: INNKEEP_PROCESS_INDEX
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['apps.kubernetes.io/pod-index']
            - name: INNKEEP_LOG_FORMAT
              value: json
          # A restart cannot spend Discord's logins: the bot counts them on its volume, and waits.
          startupProbe:
            exec:
              command: [innkeep, health, --allow-waiting]
            periodSeconds: 5
            timeoutSeconds: 10
            failureThreshold: 60
          livenessProbe: # Five minutes, so that a shard has time to reconnect by itself.
            exec:
              command: [innkeep, health, --allow-waiting]
            periodSeconds: 30
            timeoutSeconds: 10
            failureThreshold: 10
          readinessProbe: # An update goes on to the next pod once this one's shards are connected.
            exec:
              command: [innkeep, health]
            periodSeconds: 15
            timeoutSeconds: 10
          resources:
            requests:
              cpu: 250m
              memory: 512Mi
            limits:
              memory: 1Gi # No limit on CPU, since a throttled process misses Discord's 3 s.
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: data
              mountPath: /data
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir:
            sizeLimit: 1Gi
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce] # A block device: SQLite's WAL does not work over NFS.
        resources:
          requests:
            storage: 20Gi
