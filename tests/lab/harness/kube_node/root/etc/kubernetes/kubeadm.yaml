# kubeadm only makes the certificates and kubeconfigs here.
apiVersion: kubeadm.k8s.io/v1beta4
kind: InitConfiguration
localAPIEndpoint: {advertiseAddress: 192.0.2.2}
nodeRegistration: {criSocket: 'unix:///run/containerd/containerd.sock'}
---
apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
# With no version, kubeadm would ask the internet for the latest.
kubernetesVersion: v1.34.0
encryptionAlgorithm: ECDSA-P256
