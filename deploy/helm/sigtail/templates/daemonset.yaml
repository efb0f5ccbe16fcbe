apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: sigtail
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "sigtail.labels" . | nindent 4 }}
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: sigtail
  updateStrategy:
    rollingUpdate: {maxUnavailable: 10%}
  template:
    metadata:
      labels:
        {{- merge (include "sigtail.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      annotations:
        checksum/config: {{ include "sigtail.config" . | sha256sum | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      serviceAccountName: sigtail
      # A sick node is where sigtail is needed, so it must start without a pod network and never be evicted first.
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
      {{- with .Values.priorityClassName }}
      priorityClassName: {{ . }}
      {{- end }}
      {{- range $key, $value := pick .Values "affinity" "nodeSelector" "tolerations" }}
      {{- with $value }}
      {{ $key }}:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      containers:
        - name: sigtail
          image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [run, --config, /etc/sigtail/config/sigtail.yaml]
          # If the config is refused, `kubectl describe pod` says why.
          terminationMessagePolicy: FallbackToLogsOnError
          env:
            - name: NODE_NAME
              valueFrom:
                fieldRef: {fieldPath: spec.nodeName}
            {{- with .Values.env }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - {name: metrics, containerPort: {{ .Values.port }}}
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
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            # Kubernetes gives added capabilities only to root.
            runAsUser: 0
            readOnlyRootFilesystem: true
            {{- if .Values.privileged }}
            privileged: true
            {{- else }}
            allowPrivilegeEscalation: false
            seccompProfile: {type: RuntimeDefault}
            capabilities:
              drop: [ALL]
              add: [DAC_READ_SEARCH, SYS_CHROOT]
            {{- end }}
            {{- with .Values.seLinuxType | default (include "sigtail.openshift" . | empty | ternary "" "spc_t") }}
            # SELinux keeps ordinary containers away from the node's logs.
            seLinuxOptions: {type: {{ . }}}
            {{- end }}
          volumeMounts:
            - {name: config, mountPath: /etc/sigtail/config, readOnly: true}
            - {name: signatures, mountPath: /etc/sigtail/signatures.d, readOnly: true}
            - {name: state, mountPath: /var/lib/sigtail}
            - {name: logs, mountPath: /var/log, readOnly: true}
            - {name: host, mountPath: /host, readOnly: true, mountPropagation: HostToContainer}
            {{- range $number, $name := .Values.secrets }}
            - {name: secret-{{ $number }}, mountPath: /etc/sigtail/secrets/{{ $name }}, readOnly: true}
            {{- end }}
            {{- with .Values.extraVolumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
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
        {{- range $number, $name := .Values.secrets }}
        - name: secret-{{ $number }}
          secret: {secretName: {{ quote $name }}}
        {{- end }}
        {{- with .Values.extraVolumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
