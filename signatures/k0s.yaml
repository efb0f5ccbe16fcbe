# A line that only quotes a message: a command that someone ran, or node-problem-detector's list of rules.
x-quoted: &quoted
  any:
    - regex: ' ; COMMAND=|type=(?:EXECVE|USER_CMD|PROCTITLE) |HISTORY: PID=|\) CMD \(| Reason:\w+ Pattern:|"pattern": ?"'
    - any:
        - regex: '\b(?:e?grep|rg|echo|printf|logger) '
          from: {component: [bash, sh, zsh]}
        - regex: .
          from: {component: [sudo, su, ssh, sshd*, -bash, -sh, -zsh, audit, auditd, audisp*]}
      # A line of unknown origin passes every `from`, and is no quotation for that.
      unless: {regex: ., from: {namespace: '*'}}

signatures:
  - id: k0s-preflight-failed
    title: k0s refuses to start on this host
    severity: critical
    tags: [k0s, install]
    match:
      contains: pre-flight checks failed, check out `k0s sysinfo`
      unless: *quoted
    resolve: {after: 1h}
    cause: The host lacks something that k0s requires, most often a cgroup controller or a kernel option.
    remedy: Run `k0s sysinfo` and fix the entries that it rejects.
    references:
      - https://github.com/k0sproject/k0s/blob/dff90cee9a6e/internal/pkg/sysinfo/sysinfo.go
    examples:
      fires:
        - 'Error: pre-flight checks failed, check out `k0s sysinfo`: cgroup controller "memory": unavailable'
      quiet:
        - level=info msg="starting component" component=kubelet

  - id: k0s-component-exiting
    title: A process that k0s supervises keeps exiting
    severity: critical
    tags: [k0s, install, symptom]
    match:
      any:
        - contains: [Failed to wait for process, exit status]
        - 'Process terminated unexpectedly: exit status'
      capture: 'component=(?<process>[\w-]+)'
      from: {component: 'k0s*'}
    count: 3
    within: 10m
    key: [process]
    cause: >-
      {process} ends with an error each time, and k0s starts it again. Its own last lines, logged just before, give the
      reason.
    remedy: Run `journalctl -u k0scontroller -u k0sworker | grep -F {process} | tail -30`.
    references:
      - https://github.com/k0sproject/k0s/blob/dff90cee9a6e/pkg/supervisor/supervisor.go
      - https://github.com/k0sproject/k0s/issues/8246
    examples:
      fires:
        - log: 'level=error msg="Failed to wait for process: exit status 1" component=kubelet'
          repeat: 3
          every: 30s
      quiet:
        - log: 'level=info msg="Started successfully, go nuts pid 812" component=kubelet'
          repeat: 3
          every: 30s
