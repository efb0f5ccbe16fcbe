# Written by deploy/render from helm/sigtail/templates/daemonset.yaml.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: sigtail
  namespace: "sigtail"
  labels:
    app.kubernetes.io/name: sigtail
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: sigtail
  updateStrategy:
    rollingUpdate: {maxUnavailable: 10%}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: sigtail
    spec:
      serviceAccountName: sigtail
      # A sick node is where sigtail is needed, so it must start without a pod network and never be evicted first.
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
      priorityClassName: system-node-critical
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
        - operator: Exists
      containers:
        - name: sigtail
          image: "sigtail:0.1.0"
          imagePullPolicy: IfNotPresent
          args: [run, --config, /etc/sigtail/config/sigtail.yaml]
          # If the config is refused, `kubectl describe pod` says why.
          terminationMessagePolicy: FallbackToLogsOnError
          env:
            - name: NODE_NAME
              valueFrom:
                fieldRef: {fieldPath: spec.nodeName}
          ports:
            - {name: metrics, containerPort: 9877}
          # An overloaded node may take minutes to start it, and a restart would only begin that again.
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 5
            timeoutSeconds: 10
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 30
            timeoutSeconds: 10
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            timeoutSeconds: 10
          resources:
            limits:
              cpu: 500m
              memory: 256Mi
            requests:
              cpu: 10m
              memory: 48Mi
          securityContext:
            # Kubernetes gives added capabilities only to root.
            runAsUser: 0
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            seccompProfile: {type: RuntimeDefault}
            capabilities:
              drop: [ALL]
              add: [DAC_READ_SEARCH, SYS_CHROOT]
          volumeMounts:
            - {name: config, mountPath: /etc/sigtail/config, readOnly: true}
            - {name: signatures, mountPath: /etc/sigtail/signatures.d, readOnly: true}
            - {name: state, mountPath: /var/lib/sigtail}
            - {name: logs, mountPath: /var/log, readOnly: true}
            - {name: host, mountPath: /host, readOnly: true, mountPropagation: HostToContainer}
      volumes:
        - name: config
          configMap: {name: sigtail-config}
        - name: signatures
          configMap: {name: sigtail-signatures}
        - name: state
          hostPath: {path: /var/lib/sigtail, type: DirectoryOrCreate}
        - name: logs
          hostPath: {path: /var/log, type: Directory}
        - name: host
          hostPath: {path: /, type: Directory}
