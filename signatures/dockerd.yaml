# node-problem-detector's rules, which hold the kernel's words, as it logs them at its start or in its config.
x-quoted-rules: &quoted-rules
  regex: ' Reason:\w+ Pattern:|"pattern": ?"'

# The pod that a line of the kubelet, new or old, is about.
x-pod-names: &pod-names
  - pod="(?<namespace>[a-z0-9-]+)/(?<pod>[a-z0-9.-]+)"
  - '[ "=(](?<pod>[a-z0-9.-]+)_(?<namespace>[a-z0-9-]+)\([0-9a-f-]+\)'

signatures:
  - id: dockerd-overlay2-corrupt
    title: Docker's overlay2 store has broken links
    severity: error
    tags: [dockerd, runtime]
    match:
      regex: 'readlink /var/lib/docker/overlay2.*: invalid argument'
      from: {component: [docker, dockerd, dockerd-current]}
      unless: *quoted-rules
      capture: *pod-names
    count: 10
    within: 5m
    key: [host]
    resolve: {after: 1h}
    condition: CorruptDockerOverlay2
    explains: [runtime-container-start-failed, image-pull-failed, node-problem-reported]
    cause: >-
      A layer's link file was left empty by a crash or a full disk, and every container that uses the layer now fails.
    remedy: >-
      Run `find /var/lib/docker/overlay2 -maxdepth 2 -name link -empty` to see how many layers are hit. Then drain the
      node, stop Docker and move /var/lib/docker aside. Do not delete it: it also holds named volumes and images that no
      registry has.
    references:
      - https://github.com/kubernetes/node-problem-detector/blob/6632ca67148f/config/docker-monitor-counter.json
    examples:
      fires:
        - log: 'Handler for POST /v1.40/containers/create returned error: readlink /var/lib/docker/overlay2/l: invalid argument'
          repeat: 10
      quiet:
        - log: 'Handler for GET /v1.40/containers/9ab3/json returned error: No such container: 9ab3'
          repeat: 10

  - id: dockerd-layer-left-behind
    title: A half-registered layer blocks an image pull
    severity: error
    tags: [dockerd, runtime]
    match:
      any:
        - contains: ['failed to register layer: rename /var/lib/docker/image/', directory not empty]
      unless: *quoted-rules
      capture: *pod-names
    key: [host]
    explains: [image-pull-failed, image-unpack-failed]
    cause: >-
      An interrupted pull left the layer's directory in Docker's database, and each new pull fails to move its own into
      place.
    remedy: >-
      Run `docker info | grep Live` first: without live restore, stopping Docker stops every container, so drain the
      node. Stop Docker, move the second directory that the message names aside, start Docker and pull again.
    references:
      - https://github.com/kubernetes/node-problem-detector/blob/6632ca67148f/config/docker-monitor-filelog.json
    examples:
      fires:
        - log: 'Error trying v2 registry: failed to register layer: rename /var/lib/docker/image/overlay2/layerdb/tmp/write-set-41 /var/lib/docker/image/overlay2/layerdb/sha256/9ab3: directory not empty'
      quiet:
        - log: Pull session cancelled

  - id: dockerd-container-dead-at-start
    title: Containers die between being created and being started
    severity: warning
    tags: [dockerd, runtime]
    match:
      - container process is already dead
    count: 3
    within: 16m
    resolve: {after: 16m}
    explains: [runtime-container-start-failed]
    cause: >-
      The container's first process was killed before it could run its command, usually by a memory limit too low for
      the runtime itself.
    remedy: Run `journalctl -k | grep -i oom`. Then raise the container's memory limit.
    references:
      - https://github.com/kubernetes/node-problem-detector/blob/6632ca67148f/config/docker-monitor.json
    examples:
      fires:
        - log: 'OCI runtime start failed: container process is already dead: unknown'
          repeat: 3
          every: 5m
      quiet:
        - log: container process exited with status 0
          repeat: 3
