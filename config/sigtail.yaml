# sigtail's configuration. It works as it is on OpenShift 3.11 and 4, kubeadm, k3s and RKE2 nodes:
# a path that does not exist is picked up when it appears.
#
# Check a change with `sigtail check --config /etc/sigtail/sigtail.yaml`, and apply it with `systemctl reload sigtail`.

# host: n1                    # the node's name; default: $NODE_NAME, else the host name
# labels: {cluster: prod-1}   # added to every alert

signatures:
  paths: [/etc/sigtail/signatures.d]   # your own; changes here are picked up without a reload
  # overrides:
  #   no-route-to-host: {severity: info}
  #   etcd-slow-apply: {enabled: false}

sources:
  # The kernel, systemd, the kubelet, the runtime, and all of k3s. On a node with no journal, just the kernel.
  - type: journal

  - type: file
    name: system-pods
    paths:
      # The namespaces that the catalogue is about: each name alone, or with `-` and more after it.
      - /var/log/pods/{kube,openshift,cattle,gke,karpenter,cert-manager,gpu-operator,nvidia}[-_]*/*/*.log
      - /var/log/pods/{calico,tigera,cilium,ovn,kuryr,metallb,nmstate,external-dns}[-_]*/*/*.log
      - /var/log/pods/{ingress,nginx-ingress,traefik,haproxy,istio,linkerd}[-_]*/*/*.log
      - /var/log/pods/{longhorn,rook,ceph,glusterfs,linstor,piraeus,openebs,trident,vmware-system}[-_]*/*/*.log
      # OpenShift 3.11 names the folders above by uid alone, so there only these links tell the namespace.
      - /var/log/containers/*_{kube,openshift}-*_*.log

  - type: file
    name: node-files
    paths:
      - /var/log/kube-apiserver/termination.log                       # OpenShift 4
      - /var/log/k3s.log                                              # k3s without systemd
      - /var/lib/rancher/{k3s,rke2}/agent/containerd/containerd.log
      - /var/lib/rancher/rke2/agent/logs/kubelet.log
      - /var/log/{kubelet,etcd,cri,containerd,machined,controller-runtime}.log   # Talos 1.12 and later
      # Network plugins that log to the node: the AWS VPC CNI, Azure CNI and Calico.
      - /var/log/aws-routed-eni/{ipamd,plugin,network-policy-agent}.log
      - /var/log/azure-vnet.log
      - /var/log/calico/cni/cni.log

  # Audit logs are large and quote whatever users send, so they are followed only if you ask.
  # - type: file
  #   name: audit
  #   paths: ['/var/log/{kube,openshift}-apiserver/audit.log', /var/lib/rancher/k3s/server/logs/audit.log]

sinks:
  # Read these with `journalctl -t sigtail`.
  - type: journal
  # - {type: alertmanager, urls: ['http://am-0:9093', 'http://am-1:9093']}
  # - {type: webhook, format: slack, url: {file: /etc/sigtail/slack-url}, min_severity: error, skip_explained: true, hold: 1m}
  # - {type: kubernetes, kubeconfig: /etc/sigtail/kubeconfig, events: true, conditions: false}

# http: {listen: '127.0.0.1:9877'}   # /metrics, /healthz and /readyz
