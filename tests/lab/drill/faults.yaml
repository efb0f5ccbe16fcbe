# What .ci/drill does to the node. The scripts run on it, in bash. Delays count from the start of `provoke` and the
# end of `mend`.

functions: |
  until_true() {
    for _ in $(seq 300); do "$@" >/dev/null 2>&1 && return; sleep 0.5; done
    "$@"
  }
  # pod NAME SCRIPT [MORE OF THE CONTAINER [MORE OF THE SPEC]], in the namespace $NAMESPACE
  pod() {
    kubectl create --namespace "${NAMESPACE:-default}" --filename - <<END
  metadata: {name: $1, labels: {drill: 'yes'}}
  apiVersion: v1
  kind: Pod
  spec: {terminationGracePeriodSeconds: 0, ${4:+$4,} containers: [
    {name: app, image: '${IMAGE:-localhost/base:lab}', command: ['${PROGRAM:-sh}', -c, '$2'], $3}]}
  END
  }
  await_pod() { kubectl wait --for=jsonpath='{.status.phase}'="$2" "pod/$1" --timeout=3m; }
  api_is_ready() { kubectl get --raw /readyz --request-timeout 2s; }
  listens() { (: <>"/dev/tcp/127.0.0.1/$1"); }
  # add_flag UNIT FLAG and drop_flag UNIT restart the unit. Its ExecStart is the last thing in its file.
  add_flag() {
    cp "/etc/systemd/system/$1.service" /tmp
    sed -i "\$s|\$| $2|" "/etc/systemd/system/$1.service"
    systemctl daemon-reload; systemctl restart "$1"
  }
  drop_flag() { mv "/tmp/$1.service" /etc/systemd/system; systemctl daemon-reload; systemctl restart "$1"; }
  # The node is well when it has run a pod to its end, and has removed those of the drill.
  settle() {
    until_true api_is_ready
    until_true kubectl delete pods --all-namespaces --selector drill
    until_true pod settle true '' 'restartPolicy: Never'
    await_pod settle Succeeded
    kubectl delete pod settle
    until_true sh -c '[ "$(pgrep --count containerd-shim)" = 1 ]'
    rm -rf /var/log/pods/{default,kube-system}_*
  }

healthy: |
  pod server 'sleep infinity' 'readinessProbe: {exec: {command: [cat, /etc/hosts]}, periodSeconds: 2}'
  pod job 'echo done' '' 'restartPolicy: Never'
  NAMESPACE=kube-system pod agent 'sleep 20'
  kubectl create deployment web --image localhost/base:lab --replicas 2
  kubectl rollout status deployment/web
  kubectl rollout restart deployment/web
  kubectl rollout status deployment/web
  kubectl exec server -- true
  kubectl delete pods job server
  kubectl --namespace kube-system wait pod/agent --for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 --timeout=2m
  kubectl --namespace kube-system delete pod agent
  systemctl restart kubelet; sleep 15
  systemctl restart containerd; sleep 15
  kubectl delete deployment web --cascade=foreground
  sleep 30

faults:
  - name: containerd-stopped
    provoke: systemctl stop containerd
    mend: systemctl start containerd
    causes: [containerd-stopped]

  - name: containerd-bad-config
    provoke: |
      echo '[plugins' >>/etc/containerd/config.toml
      systemctl restart containerd || true
    mend: |
      sed -i '$d' /etc/containerd/config.toml
      systemctl restart containerd
    causes: [containerd-config-invalid]

  - name: runc-missing
    provoke: |
      mv /usr/sbin/runc /tmp
      pod no-runc 'sleep infinity'
    mend: |
      mv /tmp/runc /usr/sbin
      await_pod no-runc Running
    causes: [runtime-runc-missing]

  - name: kubelet-stopped
    provoke: systemctl stop kubelet
    mend: systemctl start kubelet; until_true listens 10248
    causes: [kubelet-stopped]

  - name: kubelet-bad-flag
    provoke: add_flag kubelet --network-plugin=cni
    mend: drop_flag kubelet; until_true listens 10248
    causes: [kubelet-unknown-flag]

  - name: kubelet-bad-config
    provoke: |
      echo 'maxPods: many' >>/etc/kubernetes/kubelet.yaml
      systemctl restart kubelet
    mend: |
      sed -i '$d' /etc/kubernetes/kubelet.yaml
      systemctl restart kubelet; until_true listens 10248
    causes: [kubelet-config-invalid]

  - name: static-pod-invalid
    provoke: "echo 'kind: [Pod' >/etc/kubernetes/manifests/agent.yaml"
    mend: rm /etc/kubernetes/manifests/agent.yaml
    causes: [kubelet-static-pod-invalid]

  - name: cni-config-missing
    provoke: mv /etc/cni/net.d/10-lab.conflist /tmp
    # containerd 1.6 notices a file that is written there, but not one that is moved there.
    mend: cp /tmp/10-lab.conflist /etc/cni/net.d
    causes: [cni-not-configured, cni-config-removed]

  - name: cni-plugin-missing
    provoke: |
      mv /usr/lib/cni/ptp /tmp
      pod no-plugin 'sleep infinity'
    mend: |
      mv /tmp/ptp /usr/lib/cni
      await_pod no-plugin Running
    causes: [cni-plugin-binary-missing]

  - name: pod-addresses-used-up
    provoke: |
      for number in $(seq 2 254); do echo drill >/var/lib/cni/networks/lab/10.244.0.$number; done
      pod no-address 'sleep infinity'
    mend: |
      grep -lx drill /var/lib/cni/networks/lab/* | xargs rm
      await_pod no-address Running
    causes: [cni-addresses-exhausted]

  - name: scheduler-stopped
    provoke: systemctl stop kube-scheduler
    mend: systemctl start kube-scheduler
    causes: [scheduler-stopped]

  - name: apiserver-stopped
    # It closes its port at once, and then takes a minute to exit.
    provoke: systemctl stop --no-block kube-apiserver
    mend: systemctl kill --signal=KILL kube-apiserver || true; systemctl start kube-apiserver; until_true api_is_ready
    causes: [apiserver-stopped]

  - name: etcd-stopped
    provoke: systemctl stop etcd
    mend: systemctl start etcd; until_true api_is_ready
    causes: [etcd-stopped]

  - name: etcd-full
    provoke: add_flag etcd --quota-backend-bytes=65536
    mend: drop_flag etcd; etcdctl alarm disarm; until_true api_is_ready
    causes: [etcd-database-full]

  - name: disk-nearly-full
    provoke: fallocate --length $(($(df --output=avail --block-size=1M /var | tail -n 1) - 80))M /var/tmp/filler
    mend: rm /var/tmp/filler
    causes: [kubelet-disk-pressure]

  - name: system-pod-panics
    # The image has no Go program, so the shell prints what one would.
    provoke: |
      NAMESPACE=kube-system pod panics \
        'printf "panic: assignment to entry in nil map\n\ngoroutine 1 [running]:\nmain.main()\n\t/src/main.go:9 +0x2c\n" >&2; exit 2'
    causes: [program-system-pod-panicked]

  - name: pod-crashes
    provoke: pod crashes 'exit 1'
    causes: [kubelet-crash-loop]
    patience: 240

  - name: pod-out-of-memory
    provoke: "pod greedy 'sleep 1; exec tail /dev/zero' 'resources: {limits: {memory: 32Mi}}'"
    causes: [kubelet-container-oom-killed]

  - name: pod-bad-command
    provoke: PROGRAM=/app/serve pod misspelt ''
    causes: [runtime-command-not-found]

  - name: secret-missing
    provoke: "pod no-secret 'sleep infinity' 'envFrom: [{secretRef: {name: database}}]'"
    causes: [kubelet-container-config-reference]
    patience: 120

  - name: registry-down
    provoke: IMAGE=localhost:5000/shop/cart:2 pod no-image 'sleep infinity'
    causes: [image-registry-unreachable]
    patience: 120

  # Last, because its errors go on for minutes.
  - name: containerd-frozen
    provoke: systemctl kill --kill-whom=main --signal=STOP containerd
    mend: systemctl kill --kill-whom=main --signal=CONT containerd
    causes: [runtime-request-timeout]
    patience: 150
