"""The tuned voices of the musical cues."""

from collections.abc import Callable

import numpy as np

from .dsp import Random, Signal, faded, layer, timeline, unit
from .materials import Mode, ring, wood
from .pitch import frequency

Instrument = Callable[[Random, float], Signal]


def marimba(random: Random, pitch: float) -> Signal:
    modes = (Mode(1, 1, 1), Mode(3.99, random.uniform(0.2, 0.32), 0.25), Mode(9.9, 0.05, 0.08))
    bar = faded(ring(modes, pitch, 0.13 * (440 / pitch) ** 0.5), 0.002, 0.02)
    return unit(layer([(0, bar), (0, 0.12 * wood(random, 520, 0.006, 0.001))]))


def chime(random: Random, pitch: float) -> Signal:
    modes = (Mode(1, 1, 1), Mode(1.003, 0.25, 0.9), Mode(2, 0.12, 0.5),
             Mode(4, random.uniform(0.08, 0.16), 0.2))
    return unit(faded(ring(modes, pitch, 0.2), 0.002, 0.02))


def harp(random: Random, pitch: float) -> Signal:
    plucked_at = random.uniform(0.24, 0.36)
    modes = [Mode(n * (1 + 4e-5 * n * n), np.sin(n * np.pi * plucked_at) / n**1.6, n**-0.8)
             for n in range(1, 13)]
    return unit(faded(ring(modes, pitch, 0.26 * (330 / pitch) ** 0.4), 0.003, 0.02))


def ship_bell(random: Random, pitch: float) -> Signal:
    modes = (Mode(0.5, 0.2, 1), Mode(1, 1, 0.9), Mode(1.004, 0.4, 0.8), Mode(1.2, 0.35, 0.6),
             Mode(1.5, 0.2, 0.5), Mode(2, 0.6, 0.5), Mode(2.67, 0.2, 0.3), Mode(3.01, 0.2, 0.25),
             Mode(4.2, 0.1, 0.12))
    struck = [mode._replace(gain=mode.gain * random.uniform(0.75, 1.25)) for mode in modes]
    return unit(faded(ring(struck, pitch, 0.24), 0.001, 0.02))


def hand_bell(random: Random, pitch: float) -> Signal:
    """Thin brass with a hard clapper: a strong twelfth, and none of a big bell's hum."""
    modes = (Mode(1, 1, 1), Mode(1.006, 0.5, 0.9), Mode(2.42, 0.3, 0.5),
             Mode(3, random.uniform(0.45, 0.7), 0.55), Mode(4.55, 0.2, 0.3), Mode(5.8, 0.12, 0.2))
    return unit(layer([(0, unit(faded(ring(modes, pitch, 0.17), 0.0005, 0.02))),
                       (0, 0.2 * wood(random, 2600, 0.003, 0.0001))]))


def horn(random: Random, pitch: float, seconds: float = 0.12) -> Signal:
    """Brass scoops up to its note, and is brighter the harder it is blown."""
    time = timeline(seconds)
    breath = faded(0.7 + 0.3 * np.exp(-time / 0.08), 0.022, 0.45 * seconds)
    scoop = 0.03 * 0.02 * np.exp(-time / 0.02)  # three per cent flat, for about 20 ms
    waver = 0.0001 * np.sin(2 * np.pi * random.uniform(5, 6) * time)
    phase = 2 * np.pi * pitch * random.uniform(0.998, 1.002) * (time + scoop + waver)
    partials = [breath ** (0.6 + 0.4 * n) * np.sin(n * phase) / (1 + (n / 3) ** 2) for n in range(1, 11)]
    return unit(np.sum(partials, axis=0))


def phrase(random: Random, instrument: Instrument, notes: str, gap: float) -> Signal:
    """Plays the named notes `gap` seconds apart, a little unevenly."""
    parts = []
    start = 0.0
    for note in notes.split():
        parts.append((start, random.uniform(0.8, 1) * instrument(random, frequency(note))))
        start += gap * random.uniform(0.9, 1.1)
    return unit(layer(parts))
