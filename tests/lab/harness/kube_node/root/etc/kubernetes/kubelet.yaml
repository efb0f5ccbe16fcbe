apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
authentication:
  x509: {clientCAFile: /etc/kubernetes/pki/ca.crt}
cgroupDriver: systemd
clusterDNS: [10.96.0.10]
clusterDomain: cluster.local
staticPodPath: /etc/kubernetes/manifests
failSwapOn: false
# The node may raise no limits above those that it was given.
maxOpenFiles: 4096
oomScoreAdj: 0
# No registry could give an image back.
imageMinimumGCAge: 24h
# The default of five minutes would keep a drill waiting.
evictionPressureTransitionPeriod: 10s
