# Written by deploy/render from helm/sigtail/templates/rbac.yaml.
apiVersion: v1
kind: ServiceAccount
metadata: {name: sigtail, namespace: "sigtail"}
---
# Events about a Node live in `default`.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: sigtail-events, namespace: default}
rules:
  - {apiGroups: [""], resources: [events], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: sigtail-events, namespace: default}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: sigtail-events}
subjects:
  - {kind: ServiceAccount, name: sigtail, namespace: "sigtail"}
