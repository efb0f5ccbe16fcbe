apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
# No `namespace:` here: it would move the Role for Events out of `default`.
resources:
  - namespace.yaml
  - quota.yaml
  - rbac.yaml
  - daemonset.yaml
images:
  - name: sigtail
    newName: sigtail   # where you pushed the image
    newTag: 0.1.0
configMapGenerator:
  # The name ends in a hash, so a change restarts the pods.
  - name: sigtail-config
    namespace: sigtail
    files: [sigtail.yaml]
  # The name is fixed, so running pods load a change by themselves.
  - name: sigtail-signatures
    namespace: sigtail
    files: [signatures.yaml]
    options: {disableNameSuffixHash: true}
