"""Where and at what precision networks run."""

import torch


def prepare_device() -> torch.device:
    """The GPU if there is one, else the CPU, set up for training."""
    # Weights that decay towards zero become denormal, which slows a CPU many times over.
    torch.set_flush_denormal(True)
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def has_bf16(device: torch.device) -> bool:
    """Whether the hardware multiplies bfloat16 natively; emulated, it is slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def mixed_precision(device: torch.device) -> torch.autocast:
    """A context in which matrix products use bfloat16, where the hardware has it."""
    return torch.autocast(device.type, torch.bfloat16, enabled=has_bf16(device))
