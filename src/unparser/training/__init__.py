"""What every model shares: the training loop, batching, devices and model folders."""
