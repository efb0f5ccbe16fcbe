x-writers:
  networkd: &networkd
    - component: [systemd-networkd]
  networkmanager: &networkmanager
    - component: [NetworkManager, kernel]

signatures:
  - id: networkmanager-activation-failed
    title: NetworkManager cannot bring a connection up
    severity: warning
    tags: [networkmanager, network]
    match:
      any:
        - 'Activation: failed for connection'
        - 'Error: Connection activation failed'
        - could not be attached as port
        - No suitable device found for this connection
      capture: failed for connection '(?<connection>[^']+)'
    count: 3
    within: 15m
    key: [connection]
    resolve:
      after: 15m
    explains: [ovs-configuration-failed]
    cause: >-
      The profile could not be applied: DHCP gave no lease, a bond or bridge member failed, or no device matches it.
    remedy: >-
      Run `nmcli device status` and `journalctl -u NetworkManager` for the reason. Turn off autoconnect on interfaces
      that are unused.
    references:
      - https://github.com/openshift/machine-config-operator/pull/2789
      - https://github.com/NetworkManager/NetworkManager/blob/355bc902994f8f616bc80dcb451455f7aeb6b809/src/core/devices/nm-device.c
    examples:
      fires:
        - log: '<warn>  [1772445601.1201] device (ens4): Activation: failed for connection ''storage'''
          repeat: 3
          every: 30s
      quiet:
        - log: '<info>  [1772445601.1201] device (ens4): Activation: successful, device activated.'
          repeat: 3
          every: 30s

  - id: networkmanager-dhcp-failed
    title: An interface gets no DHCP lease
    severity: warning
    tags: [networkmanager, network]
    match:
      any:
        - reason 'ip-config-unavailable'
        - reason 'ip-config-expired'
        - contains: ['): request timed out', dhcp4]
        - contains: [state changed bound -> expire, dhcp4]
      capture: '(?:device|dhcp4) \((?<interface>[\w.-]+)\)'
    for: 3m
    within: 10m
    key: [interface]
    explains: [networkmanager-activation-failed]
    cause: >-
      No DHCP server answered, or the lease ran out. If this is the node's main interface, the node loses its address.
    remedy: >-
      Run `nmcli device show` and `tcpdump -ni any port 67` to see whether offers arrive.
    references:
      - https://github.com/NetworkManager/NetworkManager/blob/355bc902994f8f616bc80dcb451455f7aeb6b809/src/core/devices/nm-device-utils.c
    examples:
      fires:
        - log: '<info>  [1772445601.1201] device (ens3): state change: ip-config -> failed (reason ''ip-config-unavailable'', sys-iface-state: ''managed'')'
          repeat: 7
          every: 30s
      quiet:
        - log: '<info>  [1772445601.1201] dhcp4 (ens3): state changed new lease, address=192.0.2.11'
          repeat: 7
          every: 30s

  - id: networkmanager-duplicate-address
    title: Another machine has this node's address
    severity: error
    tags: [networkmanager, network]
    match:
      any:
        - Conflict detected for IPv6 address
        - contains: [cannot be configured because it is already in use, in the network]
        - contains: conflict detected for IP address
          from: *networkmanager
        - contains: [IPv6 duplicate address, detected!]
          from: *networkmanager
      unless:
        - 'address fe80:'
    resolve:
      after: 1h
    cause: >-
      Duplicate address detection got an answer from another machine, so the address is not configured or traffic
      alternates between the two.
    remedy: >-
      Run `arping -D -I INTERFACE ADDRESS` to get the other machine's MAC address, and renumber one of them.
    references:
      - https://github.com/NetworkManager/NetworkManager/blob/355bc902994f8f616bc80dcb451455f7aeb6b809/src/core/devices/nm-device.c
    examples:
      fires:
        - log: '<warn>  [1772445601.1201] device (ens3): IP address 192.0.2.11 cannot be configured because it is already in use in the network by host 52:54:00:aa:bb:cc'
      quiet:
        - log: '<info>  [1772445601.1201] device (ens3): state change: ip-check -> secondaries'

  - id: nmstate-policy-failed
    title: A node network policy could not be applied
    severity: error
    tags: [nmstate, network]
    match:
      any:
        - error reconciling NodeNetworkConfigurationPolicy
        - rolling back desired state configuration
        - Rolling back network configuration
        - NmstateVerificationError
        - failed to execute nmstatectl
        - 'NmstateError: VerificationError'
        - failed runnig probes after network changes
        - contains: [failed runnig probe ', after network reconfiguration]
      unless:
        - not selecting
    resolve:
      after: 1h
    cause: >-
      The requested state could not be applied to this node, did not verify, or cut it off from its gateway, DNS or API.
      nmstate rolls it back; if the line asks for manual intervention, check that this worked.
    remedy: >-
      Run `kubectl get nnce` and read the failing enactment's message.
    references:
      - https://github.com/nmstate/kubernetes-nmstate/blob/c97527555ffa917ddd89a89d35f4e4b8e33e048e/controllers/handler/nodenetworkconfigurationpolicy_controller.go
      - https://github.com/nmstate/kubernetes-nmstate/issues/1196
    examples:
      fires:
        - log: 'error reconciling NodeNetworkConfigurationPolicy on node n1 at desired state apply: "", failed to execute nmstatectl set'
      quiet:
        - log: 'NodeNetworkConfigurationPolicy bond0 successfully configured'

  - id: nodeip-not-found
    title: No node address could be chosen
    severity: error
    tags: [networkmanager, network]
    match:
      - Failed to find a suitable node IP
      - Failed to find node IP
      - No interface nor address found
    for: 2m
    within: 6m
    cause: >-
      nodeip-configuration looks for an interface in the network of the API VIP, or with a default route, and found
      none. The kubelet waits for it.
    remedy: >-
      Run `ip -br addr` and `ip route`, and compare with the cluster's machine network and VIPs.
    references:
      - https://github.com/openshift/baremetal-runtimecfg/blob/660073616802e3d1258a036f2e57ca18a7baafa0/cmd/runtimecfg/node-ip.go
    examples:
      fires:
        - log: 'level=error msg="Failed to find a suitable node IP"'
          repeat: 5
          every: 30s
      quiet:
        - log: 'level=info msg="Chosen Node IPs: [192.0.2.11]"'
          repeat: 5
          every: 30s

  - id: networkd-link-failed
    title: systemd-networkd has given up on an interface
    severity: error
    tags: [host, network]
    match:
      any:
        - Could not set NDisc route
        - Could not set route
        - Could not bring up interface
      unless:
        - No such device
        - ignoring
        - Ignoring
      from: *networkd
      capture: '^(?<interface>[\w.-]+): Could not'
    key: [interface]
    resolve:
      after: 1d
      match:
        - regex: '^(?<interface>[\w.-]+): DHCPv4 address'
    cause: >-
      The kernel refused or did not answer a request, and networkd marks such a link failed. It then stops renewing
      its lease, so the node can lose its address hours later.
    remedy: >-
      Run `networkctl list` and look for `failed`. With the node's console at hand, run `networkctl reconfigure
      {interface}`, which drops its addresses for a moment. Mark container interfaces `Unmanaged=yes`.
    references:
      - https://github.com/coreos/bugs/issues/1450
    examples:
      fires:
        - log: 'eth0: Could not set NDisc route or address: Invalid argument'
        - log: 'eth0: Could not set route: Network is unreachable'
      quiet:
        - log: 'eth0: Gained IPv6LL'
        - log: 'systemd-networkd[610]: cali0a1b2c3d4e5: Could not bring up interface: No such device'
        - log: 'eth0: Could not bring up interface, ignoring: Cannot assign requested address'
      resolves:
        - log: |
            eth0: Could not set NDisc route or address: Invalid argument
            eth0: DHCPv4 address 192.0.2.11/24, gateway 192.0.2.1 acquired from 192.0.2.1

  - id: networkmanager-profile-ignored
    title: NetworkManager ignores a connection profile
    severity: warning
    tags: [networkmanager, network]
    match:
      - contains: ['failed to load connection: ', keyfile]
    resolve:
      after: 1d
    cause: >-
      The keyfile is readable by others than root, or has an invalid setting. Its interface comes up with DHCP or not
      at all.
    remedy: >-
      Run `ls -l /etc/NetworkManager/system-connections`. Give the file to root with mode 600 or correct the setting,
      then run `nmcli connection reload`.
    references:
      - https://github.com/NetworkManager/NetworkManager/blob/355bc902994f8f616bc80dcb451455f7aeb6b809/src/core/settings/plugins/keyfile/nms-keyfile-plugin.c
    examples:
      fires:
        - log: '<warn>  [1772445601.0001] keyfile: load: "/etc/NetworkManager/system-connections/bond0.nmconnection": failed to load connection: File permissions (100644) are insecure'
      quiet:
        - log: '<info>  [1772445601.0001] settings: Loaded settings plugin: keyfile (internal)'

  - id: networkmanager-dns-not-written
    title: NetworkManager cannot update the resolver configuration
    severity: warning
    tags: [networkmanager, network]
    match:
      - could not commit DNS changes
    resolve: {after: 30m}
    cause: >-
      /etc/resolv.conf is immutable, mislabelled or a dangling link, or the helper that writes it failed. The node and
      its pods keep the old name servers.
    remedy: >-
      Run `ls -lZ /etc/resolv.conf` and `lsattr /etc/resolv.conf`. If you manage the file yourself, set `dns=none`.
    references:
      - https://github.com/NetworkManager/NetworkManager/blob/355bc902994f8f616bc80dcb451455f7aeb6b809/src/core/dns/nm-dns-manager.c
    examples:
      fires:
        - log: '<warn>  [1772445601.0001] dns-mgr: could not commit DNS changes: Could not replace /etc/resolv.conf: Operation not permitted'
      quiet:
        - log: '<info>  [1772445601.0001] dns-mgr: init: dns=default rc-manager=symlink'
          repeat: 3
