{{- if .Values.kubernetes.conditions }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: sigtail-conditions}
rules:
  - {apiGroups: [""], resources: [nodes/status], verbs: [patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: sigtail-conditions}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: sigtail-conditions}
{{ include "sigtail.subjects" . }}
{{- end }}
