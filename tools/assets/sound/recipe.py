"""What a cue's recipe holds, and how it becomes a finished sound."""

import zlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from . import dsp
from .dsp import Random, Signal

VARIANTS = 3
CEILING_DB = -3  # room for Vorbis to overshoot and for cues to overlap


class Cue(NamedTuple):
    loudness: float  # of its loudest 100 ms, in LUFS: the more often it plays, the quieter
    layers: Callable[[Random], list[tuple[float, Signal]]]


def render_cue(name: str, cue: Cue, variant: int) -> Signal:
    random = np.random.default_rng([zlib.crc32(name.encode()), variant])
    sound = dsp.in_room(random, dsp.without_rumble(dsp.layer(cue.layers(random))), wet=0.16)
    sound = dsp.trimmed(sound, head_db=-50, tail_db=-56)
    sound = dsp.faded(sound, 0.0001, 0.15 * len(sound) / dsp.RATE)
    gain = dsp.from_decibels(cue.loudness - dsp.burst_loudness(sound))
    return sound * min(gain, dsp.from_decibels(CEILING_DB) / dsp.peak(sound))
