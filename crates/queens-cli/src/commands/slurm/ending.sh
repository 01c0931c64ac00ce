counter=$!
# A signal ends the wait, but the counter still has its work to save.
while wait "$counter"; status=$?; kill -0 "$counter" 2>/dev/null; do :; done
case $status in 0 | 129 | 130 | 143) exit "$status" ;; esac
trap - HUP INT TERM

# A broken node would fail one job after another, so the array's other jobs must avoid it.
node=${SLURMD_NODENAME:-$(uname -n)} array=${SLURM_ARRAY_JOB_ID-}
echo "queens: node $node failed with exit code $status" >&2
[ -n "$array" ] || exit "$status"
hold_node() {
  echo "queens: cannot exclude node $node, so this job keeps it from others for 10 minutes" >&2
  sleep 600
  exit "$status"
}
excluded() {
  squeue --noheader --jobs="$array" --format=%x "$@" | sort -u |
    while read -r list; do [ -z "$list" ] || scontrol show hostnames "$list"; done
}
exclude() {
  avoid=$({ excluded; echo "$node"; } | sort -u)
  if ! echo "$nodes" | grep -qvxF "$avoid"; then
    echo "queens: no other node is left, so the fault may lie in the program or the ledger" >&2
    exit "$status"
  fi
  # It complains of the jobs that are running, and changes those that wait.
  scontrol update JobId="$array" ExcNodeList="$(echo "$avoid" | paste -sd , -)" 2>/dev/null
  ! squeue --noheader --jobs="$array" --states=pending | grep -q . ||
    excluded --states=pending | grep -qxF "$node"
}
nodes=$(sinfo --noheader --Node --partition="$SLURM_JOB_PARTITION" --format=%N) || hold_node
# Nodes that fail at the same moment overwrite each other's lists.
exclude || exclude || exclude || exclude || hold_node
echo "queens: node $node is excluded from job array $array" >&2
if [ "${SLURM_RESTART_COUNT:-0}" -lt 5 ]; then
  # This job waits too once it is requeued, which also sends it SIGTERM.
  trap '' TERM
  scontrol requeue "${array}_$SLURM_ARRAY_TASK_ID" && exclude
fi
exit "$status"
