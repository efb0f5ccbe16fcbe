state_dir: /var/lib/sigtail
labels:
  source: sigtail   # the Alertmanager route matches on this
signatures:
  paths: [/etc/sigtail/signatures.d]
sources:
  - type: journal
    command: [chroot, /host, journalctl]
  - type: file
    paths:
      # The namespaces that the catalogue is about: each name alone, or with `-` and more after it.
      - /var/log/pods/{kube,openshift,cattle,gke,karpenter,cert-manager,gpu-operator,nvidia}[-_]*/*/*.log
      - /var/log/pods/{calico,tigera,cilium,ovn,kuryr,metallb,nmstate,external-dns}[-_]*/*/*.log
      - /var/log/pods/{ingress,nginx-ingress,traefik,haproxy,istio,linkerd}[-_]*/*/*.log
      - /var/log/pods/{longhorn,rook,ceph,glusterfs,linstor,piraeus,openebs,trident,vmware-system}[-_]*/*/*.log
      - /var/log/kube-apiserver/termination.log                  # OpenShift 4
      - /host/var/lib/rancher/{k3s,rke2}/agent/containerd/containerd.log
      - /host/var/lib/rancher/rke2/agent/logs/kubelet.log
      - /var/log/k3s.log                                         # k3s without systemd
      - /var/log/{kubelet,etcd,cri,containerd,machined,controller-runtime}.log   # Talos 1.12 and later
      # Network plugins that log to the node: the AWS VPC CNI, Azure CNI and Calico.
      - /var/log/aws-routed-eni/{ipamd,plugin,network-policy-agent}.log
      - /var/log/azure-vnet.log
      - /var/log/calico/cni/cni.log
sinks:
  - type: stdout
  - type: kubernetes
    conditions: false   # `true` needs the component in ../conditions
  # List every replica, not a load balancer.
  # - type: alertmanager
  #   urls:
  #     - http://alertmanager-main-0.alertmanager-operated.monitoring.svc:9093
  #     - http://alertmanager-main-1.alertmanager-operated.monitoring.svc:9093
  #   hold: 30s
  #   skip_explained: true
http:
  listen: '[::]:9877'   # IPv4 and IPv6, whichever the pod has
