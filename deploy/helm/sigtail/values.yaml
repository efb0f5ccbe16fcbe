# docs/kubernetes.md explains these. An unknown key is an error.

image:
  repository: sigtail   # where you pushed the image
  tag: ''               # default: the chart's appVersion
  pullPolicy: IfNotPresent
  pullSecrets: []       # names

# Added to every alert, beside `source: sigtail`. For example {cluster: prod-1}.
labels: {}

# Where alerts go, beside the pod's log and the API server. Each is a sink of docs/sinks.md.
sinks: []
#  - type: alertmanager   # list every replica, not a load balancer
#    urls:
#      - http://alertmanager-main-0.alertmanager-operated.monitoring.svc:9093
#      - http://alertmanager-main-1.alertmanager-operated.monitoring.svc:9093
#  - {type: webhook, format: slack, url: {file: /etc/sigtail/secrets/slack/url}, min_severity: error}

# What is written to the API server. The pod gets the rights for these and no others.
kubernetes:
  events: true
  conditions: false   # lets every pod patch the status of every Node

# Changes to built-in signatures, as in docs/signatures.md. For example {no-route-to-host: {severity: info}}.
overrides: {}

# Your own signatures. Running pods load a change by themselves.
signatures: []
# The same as whole files, by name: --set-file 'signatureFiles.storage\.yaml=storage.yaml'
signatureFiles: {}

# Further logs to follow, as globs. The node's /var/log is /var/log, and the rest of it is under /host.
extraPaths: []

# Any other key of docs/configuration.md, merged over all of the above. A list replaces the whole list.
config: {}

# Secrets of the release's namespace, by name. Each key is the file /etc/sigtail/secrets/NAME/KEY.
secrets: []
# Further variables of the container, such as HTTPS_PROXY.
env: []

# Of /metrics and the probes. It is opened on the node itself.
port: 9877

# Use the `privileged` SCC and the SELinux type `spc_t`. Default: true if the cluster has SCCs.
openshift: null
# Where the container runtime enforces SELinux, a type that may read the node's logs, such as `spc_t`.
seLinuxType: ''
# Needed only to read /dev/kmsg, on a node with neither a journal nor /var/log/kernel.log.
privileged: false

# A critical class comes with the ResourceQuota without which GKE refuses the pods.
priorityClassName: system-node-critical
resources:
  requests: {cpu: 10m, memory: 48Mi}
  limits: {cpu: 500m, memory: 256Mi}
tolerations:
  - operator: Exists
nodeSelector:
  kubernetes.io/os: linux
affinity: {}
podLabels: {}
podAnnotations: {}
extraVolumes: []
extraVolumeMounts: []

# For the Prometheus Operator. `labels` are those by which your Prometheus selects such objects.
podMonitor:
  enabled: false
  labels: {}
  interval: 30s
prometheusRule:
  enabled: false
  labels: {}

# A ConfigMap with the Grafana dashboard, labelled for Grafana's sidecar.
dashboard:
  enabled: false
  namespace: ''   # default: the release's
  labels:
    grafana_dashboard: '1'
