# This machine, with two GPUs that divide each batch of ADAPT, as in the paper. With one, use `local`.
cores: all
resources:
  gpu: 1 # Jobs take turns, since each would choose the first GPU.
set-resources:
  train_adapt:
    processes: 2
rerun-incomplete: true
show-failed-logs: true
