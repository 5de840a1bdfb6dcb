"""Writes signals as Ogg Vorbis."""

import subprocess
from pathlib import Path

import numpy as np

from .dsp import RATE, Signal, peak


def write_vorbis(path: Path, signal: Signal, quality: int) -> None:
    if peak(signal) >= 1:
        raise ValueError(f"{path} would clip")
    channels = 1 if signal.ndim == 1 else signal.shape[1]
    path.parent.mkdir(parents=True, exist_ok=True)
    # The serial number is random by default, which would change every file on every run.
    command = ["oggenc", "--quiet", "--raw", f"--raw-chan={channels}", f"--raw-rate={RATE}", "--serial=1",
               f"--quality={quality}", f"--output={path}", "-"]
    subprocess.run(command, input=np.rint(signal * 32767).astype("<i2").tobytes(), check=True)
