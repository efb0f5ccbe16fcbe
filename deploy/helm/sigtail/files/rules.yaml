# Alerts about sigtail itself. They assume that it is scraped as the job `sigtail`.
groups:
  - name: sigtail
    rules:
      - alert: SigtailDown
        expr: up{job="sigtail"} == 0 or absent(up{job="sigtail"})
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: 'sigtail {{ or $labels.instance "on every node" }} cannot be scraped'

      - alert: SigtailBlind
        expr: sigtail_source_up == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: 'sigtail {{ $labels.instance }} cannot read {{ $labels.source }}'

      - alert: SigtailBehind
        expr: sigtail_source_lag_bytes > 64 * 1024 * 1024
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: 'sigtail {{ $labels.instance }} is {{ $value | humanize1024 }}B behind in {{ $labels.source }}'

      - alert: SigtailLosingLogs
        expr: increase(sigtail_source_lost_total[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: 'Logs of {{ $labels.source }} were gone before sigtail {{ $labels.instance }} read them'

      - alert: SigtailSinkDown
        expr: sigtail_sink_up == 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: 'sigtail {{ $labels.instance }} cannot deliver to {{ $labels.sink }}'

      - alert: SigtailSinkBacklogged
        expr: sigtail_sink_backlog > 1000
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: 'sigtail {{ $labels.instance }} has {{ $value }} alerts waiting for {{ $labels.sink }}'

      - alert: SigtailLosingAlerts
        expr: increase(sigtail_sink_dropped_total[15m]) + increase(sigtail_sink_refused_total[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: 'Alerts of sigtail {{ $labels.instance }} never reached {{ $labels.sink }}'

      - alert: SigtailStateUnwritable
        expr: sigtail_state_writable == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: 'sigtail {{ $labels.instance }} cannot save its state'

      - alert: SigtailReloadFailed
        expr: sigtail_reload_ok == 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: 'sigtail {{ $labels.instance }} rejected its new config or signatures and runs on the old ones'
