# A Slurm cluster. If yours has no defaults, add on the command line:
#   --default-resources slurm_account=ACCOUNT slurm_partition=PARTITION
executor: slurm
jobs: 100
retries: 5 # A training job that reaches its time limit goes on from its checkpoint.
latency-wait: 60
rerun-incomplete: true
show-failed-logs: true
