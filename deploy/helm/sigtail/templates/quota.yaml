{{- if hasPrefix "system-" .Values.priorityClassName }}
# GKE refuses a pod of a critical class unless its namespace has a quota for that class. The number limits nothing.
apiVersion: v1
kind: ResourceQuota
metadata: {name: sigtail, namespace: {{ .Release.Namespace | quote }}}
spec:
  hard: {pods: 1G}
  scopeSelector:
    matchExpressions:
      - {scopeName: PriorityClass, operator: In, values: [{{ .Values.priorityClassName }}]}
{{- end }}
