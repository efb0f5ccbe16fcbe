{{/* A node has one state folder and one port, so a cluster has one release, and its objects have fixed names. */}}

{{- define "sigtail.labels" -}}
app.kubernetes.io/name: sigtail
{{- end }}

{{- define "sigtail.subjects" -}}
subjects:
  - {kind: ServiceAccount, name: sigtail, namespace: {{ .Release.Namespace | quote }}}
{{- end }}

{{/* Not empty on OpenShift. */}}
{{- define "sigtail.openshift" -}}
{{- if kindIs "bool" .Values.openshift | ternary .Values.openshift (.Capabilities.APIVersions.Has "security.openshift.io/v1") }}true{{ end }}
{{- end }}

{{/* files/sigtail.yaml, with the values worked in. */}}
{{- define "sigtail.config" -}}
{{- $config := .Files.Get "files/sigtail.yaml" | fromYaml }}
{{- $sinks := list }}
{{- range $config.sinks }}
  {{- if ne .type "kubernetes" }}
    {{- $sinks = append $sinks . }}
  {{- else if or $.Values.kubernetes.events $.Values.kubernetes.conditions }}
    {{- $sinks = append $sinks (mergeOverwrite . $.Values.kubernetes) }}
  {{- end }}
{{- end }}
{{- $_ := set $config "sinks" (concat $sinks .Values.sinks) }}
{{- $_ := set $config "labels" (mergeOverwrite $config.labels .Values.labels) }}
{{- $_ := set $config.http "listen" (regexReplaceAll "[0-9]+$" $config.http.listen (toString .Values.port)) }}
{{- with .Values.overrides }}
  {{- $_ := set $config.signatures "overrides" . }}
{{- end }}
{{- with .Values.extraPaths }}
  {{- $_ := set $config "sources" (append $config.sources (dict "type" "file" "name" "extra" "paths" .)) }}
{{- end }}
{{- mergeOverwrite $config .Values.config | toYaml }}
{{- end }}
