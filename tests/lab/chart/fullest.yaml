# Every value of the chart, each unlike its default.
image: {repository: registry.example.com/tools/sigtail, tag: '1.0', pullPolicy: Always, pullSecrets: [registry]}
labels: {cluster: prod-1}
sinks:
  - {type: alertmanager, urls: ['http://am-0:9093', 'http://am-1:9093'], hold: 30s, skip_explained: true, max_backlog: 2000000}
  - {type: webhook, format: slack, url: {file: /etc/sigtail/secrets/slack/url}}
kubernetes: {events: true, conditions: true}
overrides:
  no-route-to-host: {severity: info}
signatures:
  - id: shop-queue-full
    title: The queue {queue} is full
    severity: warning
    match: {regex: 'order queue (?<queue>\S+) is full'}
    key: [queue]
    cause: |
      Orders come faster than they are taken.
      {queue} has no room.
signatureFiles:
  storage.yaml: |
    signatures:
      - {id: shop-array-degraded, severity: warning, match: the storage array is degraded}
extraPaths: ['/var/log/pods/shop_*/*/*.log']
config:
  mask: ['ACME-\d{6}']
  unreadable_after: 1m
secrets: [slack]
env: [{name: HTTPS_PROXY, value: 'http://proxy.example.com:3128'}]
port: 19877
openshift: true
seLinuxType: super_t
privileged: true
priorityClassName: system-cluster-critical
resources: {limits: {memory: 512Mi}}
tolerations: [{key: dedicated, operator: Exists}]
nodeSelector: {pool: general}
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
        - matchExpressions: [{key: eks.amazonaws.com/compute-type, operator: NotIn, values: [fargate]}]
podLabels: {team: platform}
podAnnotations: {prometheus.io/scrape: 'true'}
extraVolumes: [{name: docker, hostPath: {path: /var/lib/docker/containers}}]
extraVolumeMounts: [{name: docker, mountPath: /var/lib/docker/containers, readOnly: true}]
podMonitor: {enabled: true, labels: {release: prometheus}, interval: 1m}
prometheusRule: {enabled: true, labels: {release: prometheus}}
dashboard: {enabled: true, namespace: default, labels: {folder: nodes}}
