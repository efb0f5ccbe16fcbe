{{- if include "sigtail.openshift" . }}
# Host paths, the host's network and added capabilities together fit no narrower built-in constraint.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: sigtail-scc, namespace: {{ .Release.Namespace | quote }}}
rules:
  - apiGroups: [security.openshift.io]
    resources: [securitycontextconstraints]
    resourceNames: [privileged]
    verbs: [use]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: sigtail-scc, namespace: {{ .Release.Namespace | quote }}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: sigtail-scc}
{{ include "sigtail.subjects" . }}
{{- end }}
