# Written by deploy/render from helm/sigtail/templates/scc.yaml.
# Host paths, the host's network and added capabilities together fit no narrower built-in constraint.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: sigtail-scc, namespace: "sigtail"}
rules:
  - apiGroups: [security.openshift.io]
    resources: [securitycontextconstraints]
    resourceNames: [privileged]
    verbs: [use]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: sigtail-scc, namespace: "sigtail"}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: sigtail-scc}
subjects:
  - {kind: ServiceAccount, name: sigtail, namespace: "sigtail"}
