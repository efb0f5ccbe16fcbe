# Written by deploy/render from helm/sigtail/templates/quota.yaml.
# GKE refuses a pod of a critical class unless its namespace has a quota for that class. The number limits nothing.
apiVersion: v1
kind: ResourceQuota
metadata: {name: sigtail, namespace: "sigtail"}
spec:
  hard: {pods: 1G}
  scopeSelector:
    matchExpressions:
      - {scopeName: PriorityClass, operator: In, values: [system-node-critical]}
