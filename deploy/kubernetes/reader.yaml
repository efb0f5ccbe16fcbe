# The least that `sigtail replay --cluster` needs. Bind it to whoever runs that:
#   kubectl create clusterrolebinding sigtail-reader --clusterrole sigtail-reader --user NAME
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: sigtail-reader
rules:
  - apiGroups: [""]
    resources: [events, namespaces, nodes, persistentvolumeclaims, pods]
    verbs: [list]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  - apiGroups: [apps]
    resources: [daemonsets, deployments, replicasets, statefulsets]
    verbs: [list]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list]
  - apiGroups: [apiregistration.k8s.io]
    resources: [apiservices]
    verbs: [list]
  - apiGroups: [config.openshift.io]
    resources: [clusteroperators, clusterversions]
    verbs: [list]
  - apiGroups: [machineconfiguration.openshift.io]
    resources: [machineconfigpools]
    verbs: [list]
  # --node-logs also needs this. It is not read-only: sent straight to a kubelet, it lets its holder run commands in
  # any container. So give it only to someone who administers the cluster anyway.
  # - apiGroups: [""]
  #   resources: [nodes/proxy]
  #   verbs: [get]
