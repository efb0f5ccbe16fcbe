apiVersion: v1
kind: ServiceAccount
metadata: {name: sigtail, namespace: {{ .Release.Namespace | quote }}}
{{- if .Values.kubernetes.events }}
---
# Events about a Node live in `default`.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: sigtail-events, namespace: default}
rules:
  - {apiGroups: [""], resources: [events], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: sigtail-events, namespace: default}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: sigtail-events}
{{ include "sigtail.subjects" . }}
{{- end }}
