# This machine. A job that can use a GPU does so if there is one, and has it to itself.
cores: all
resources:
  gpu: 1
rerun-incomplete: true
show-failed-logs: true
