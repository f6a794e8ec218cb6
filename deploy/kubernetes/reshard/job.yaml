# From two pods to three, with six shards. docs/hosts/kubernetes.md has the steps.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-innkeep-2 # The name that the StatefulSet will look for. One for each new pod.
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 20Gi
---
apiVersion: batch/v1
kind: Job
metadata:
  name: innkeep-reshard
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: reshard
          image: registry.example/innkeep:0.1.0
          command: [innkeep, db, reshard, --shards, "6", /volumes/0, /volumes/1, /volumes/2]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - { name: data-0, mountPath: /volumes/0 }
            - { name: data-1, mountPath: /volumes/1 }
            - { name: data-2, mountPath: /volumes/2 }
      volumes:
        - { name: data-0, persistentVolumeClaim: { claimName: data-innkeep-0 } }
        - { name: data-1, persistentVolumeClaim: { claimName: data-innkeep-1 } }
        - { name: data-2, persistentVolumeClaim: { claimName: data-innkeep-2 } }
