# Any program of the host, and so no pod.
x-host-programs: &host-programs
  component: ['*']

signatures:
  - id: ignition-config-unreachable
    title: Ignition cannot reach the server that holds its configuration
    severity: error
    tags: [ignition, install]
    match:
      any:
        - regex: 'GET error: Get "?https?://'
        - contains: [A start job is running for Ignition, min]
        - regex: '/config/(?:master: attempt #|worker: attempt #)\d\d'
        - unable to fetch resource in time
      unless:
        - regex: 'x509|tls: '
    for: 2m
    within: 6m
    explains: [installer-bootstrap-timed-out, systemd-emergency-mode]
    cause: >-
      The new node retries for ever and does not boot. It has no address or DNS, or the server does not answer; on
      OpenShift that is port 22623 behind `api-int`.
    remedy: >-
      Run `curl -kI URL` from the node's network, with the address in the message. Then check DHCP, DNS, the load
      balancer and the bootstrap node.
    references:
      - https://github.com/redhat-cop/ocp4-helpernode/issues/228
    examples:
      fires:
        - log: 'GET error: Get "https://api-int.lab.example.com:22623/config/master": dial tcp 10.0.0.5:22623: connect: connection refused'
          repeat: 6
          every: 30s
        - log: 'GET https://api-int.lab.example.com:22623/config/worker: attempt #47'
          repeat: 6
          every: 30s
      quiet:
        - log: 'GET https://api-int.lab.example.com:22623/config/master: attempt #1'
          repeat: 6
          every: 30s

  - id: ignition-certificate-rejected
    title: Ignition does not trust the configuration server's certificate
    severity: error
    tags: [ignition, install]
    match:
      - regex: 'GET error: Get "?https://.*x509:'
    for: 1m
    explains: [ignition-config-unreachable, installer-bootstrap-timed-out]
    cause: >-
      The node's Ignition file comes from another run of the installer, its certificates have expired, or the node's
      clock is wrong.
    remedy: >-
      Run `openssl s_client -connect api-int.CLUSTER:22623` and compare with the authority in the Ignition file. Then
      make the files afresh in an empty directory.
    references:
      - https://github.com/openshift/installer/issues/8475
    examples:
      fires:
        - log: 'GET error: Get "https://api-int.lab.example.com:22623/config/master": x509: certificate signed by unknown authority'
          repeat: 4
          every: 30s
      quiet:
        - log: 'GET error: Get "https://api-int.lab.example.com:22623/config/master": EOF'
          repeat: 4
          every: 30s

  - id: ignition-config-refused
    title: The configuration server answers Ignition with an error
    severity: error
    tags: [ignition, install]
    match:
      - 'GET result: Internal Server Error'
      - 'GET result: Service Unavailable'
      - 'GET result: Bad Gateway'
      - 'GET result: Forbidden'
      - 'GET result: Bad Request'
      - 'GET result: Unauthorized'
    for: 5m
    explains: [installer-bootstrap-timed-out]
    cause: >-
      The server, or a proxy before it, is up and will not serve this node. On OpenShift, workers get a server error
      until the control plane has taken over from the bootstrap node. Unauthorized or Forbidden means that the URL's
      credentials or signature are wrong or have expired.
    remedy: Run `openshift-install wait-for bootstrap-complete`, and read the `machine-config-server` container's log.
    references:
      - https://github.com/okd-project/okd/issues/174
    examples:
      fires:
        - log: 'GET result: Internal Server Error'
          repeat: 12
          every: 30s
      quiet:
        - log: 'GET result: OK'
          repeat: 12
          every: 30s

  - id: ignition-config-invalid
    title: Ignition cannot parse its configuration
    severity: error
    tags: [ignition, install]
    match:
      any:
        - invalid config version (couldn't parse)
        - not a config (found coreos-cloudconfig)
        - contains: ['failed to fetch config:', hash verification failed]
        - 'config: config is not valid'
        - 'Ignition failed: config is not valid'
        - 'failed to fetch config: resource not found'
        - regex: '(?:failed to fetch config|Ignition failed|failed to acquire config|[Pp]arsing Ignition config[^:]*|failed to parse[^:]* config): unsupported config version'
        - regex: 'error at \$\.\S+.*: duplicate entry defined'
      from: *host-programs
    resolve: {after: reboot}
    explains: [ignition-failed]
    cause: >-
      The file is not valid Ignition JSON, or its spec version does not suit this boot image. Spec 2 and spec 3 are not
      interchangeable. If the line says "resource not found" or "hash verification failed", the URL is wrong or the file
      behind it has changed.
    remedy: Run `ignition-validate FILE`. Then use the boot image that belongs to the release, or translate the file.
    references:
      - https://github.com/coreos/ignition/blob/a5d574a8d2ad/config/shared/errors/errors.go
      - https://github.com/coreos/ignition/blob/a5d574a8d2ad/internal/util/verification.go
      - https://github.com/coreos/fedora-coreos-tracker/issues/516
    examples:
      fires:
        - log: 'failed to fetch config: unsupported config version'
        - log: 'error at $.storage.files.4, line 1 col 1100: duplicate entry defined'
      quiet:
        - log: 'fetched referenced config with SHA512: 1f0c2a3b'

  - id: ignition-failed
    title: Ignition failed and the node cannot boot
    severity: error
    tags: [ignition, install, symptom]
    match:
      - 'Ignition failed:'
      - Failed to start Ignition
      - regex: 'ignition-(?:fetch|fetch-offline|disks|files|mount|kargs)\.service: (?:Failed with result|Main process exited)'
      - Failed to start ignition-
      - regex: 'ignition-ostree-[a-z-]+\.service: Failed with result'
      - Ignition has failed
      - contains: failed to acquire config
        from: {component: [ignition*]}
      - any:
          - regex: 'failed to wait on (?:disks devs|raids devs|filesystems devs|luks devs)'
          - regex: '(?:disks|files): (?:failed to create (?:users/groups|files|filesystems|raids|luks|units)|create partitions failed): '
        from: *host-programs
    resolve: {after: reboot}
    explains: [systemd-emergency-mode]
    cause: >-
      Ignition could not fetch its configuration or make a disk, file or user in it. It stops the first boot rather than
      leave the node half set up.
    remedy: >-
      Run `journalctl -t ignition` in the emergency shell. Then correct the configuration and provision the node again,
      which erases its disk.
    references:
      - https://github.com/coreos/ignition/blob/a5d574a8d2ad/internal/main.go
      - https://github.com/coreos/ignition/blob/a5d574a8d2ad/internal/exec/engine.go
      - https://github.com/coreos/fedora-coreos-config/pull/2697
      - https://github.com/coreos/ignition/blob/a5d574a8d2ad/internal/exec/stages/disks/disks.go
    examples:
      fires:
        - log: 'ignition-files.service: Failed with result ''exit-code''.'
        - log: 'ignition-ostree-growfs.service: Failed with result ''exit-code''.'
        - log: 'ignition[512]: disks: failed to create filesystems: mkfs failed: exit status 1'
        - log: 'ignition[512]: disks: failed to wait on disks devs: device unit dev-sdb.device timeout'
      quiet:
        - log: Ignition finished successfully

  - id: ignition-no-config
    title: A machine booted without an Ignition configuration
    severity: warning
    tags: [ignition, openshift]
    match: 'Ignition: no config provided by user'
    cause: >-
      Ignition found nothing in the platform's user data or on the kernel command line. The machine has no SSH key and
      will not join, and Ignition does not run again.
    remedy: >-
      Run `journalctl -t ignition` to see where it looked. Supply the configuration and provision the machine again,
      which erases its disk.
    references:
      - https://github.com/coreos/fedora-coreos-config/blob/2d0fce6d5cfd/overlay.d/05core/usr/libexec/coreos-ignition-write-issues
    examples:
      fires:
        - log: 'Ignition: no config provided by user'
      quiet:
        - log: 'Ignition: user-provided config was applied'
