apiVersion: v1
kind: ConfigMap
metadata:
  name: sigtail-config
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "sigtail.labels" . | nindent 4 }}
data:
  sigtail.yaml: |
    {{- include "sigtail.config" . | nindent 4 }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: sigtail-signatures
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "sigtail.labels" . | nindent 4 }}
data:
  signatures.yaml: |
    {{- dict "signatures" .Values.signatures | toYaml | nindent 4 }}
  {{- with .Values.signatureFiles }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
