"""Water at a quay and gulls far off. Whatever runs past the end comes round to the start, so it loops."""

import numpy as np

from . import dsp
from .dsp import RATE, Random, Signal, faded, frames, layer, noise, timeline, unit

SECONDS = 60
LOUDNESS = -36  # LUFS, which is 14 below the music
LAPS = 17
BUBBLES_IN_A_LAP = 46
# For each gull: when it calls, its place from left to right, how near it is, and its long and short notes.
GULLS = ((4.5, -0.6, 0.8, 2, 0), (13, 0.7, 0.5, 1, 5), (15.2, 0.2, 0.3, 1, 0), (27.5, -0.2, 1, 1, 0),
         (36, -0.8, 0.45, 2, 6), (47, 0.5, 0.7, 3, 0), (49.4, -0.4, 0.3, 1, 3))


def render_shore() -> Signal:
    random = np.random.default_rng(1)
    water, gulls = _water(random), _gulls(random)
    shore = water + gulls * dsp.from_decibels(dsp.loudness(water) - dsp.loudness(gulls) - 3)
    return shore * dsp.from_decibels(LOUDNESS - dsp.loudness(shore))


def _add(loop: Signal, start: float, sound: Signal, pan: float) -> None:
    angle = np.pi / 4 * (1 + pan)
    at = (frames(start) + np.arange(len(sound))) % len(loop)
    loop[at] += np.outer(sound, (np.cos(angle), np.sin(angle)))


def _water(random: Random) -> Signal:
    # Noise that is filtered by one Fourier transform of its whole length already joins its own start.
    loop = 0.2 * np.stack([noise(random, SECONDS, 110, 520) for _ in range(2)], axis=1)
    for lap in range(LAPS):
        start = SECONDS * (lap + random.uniform(-0.25, 0.25)) / LAPS
        size, pan = random.uniform(0.5, 1), random.uniform(-0.5, 0.5)
        for side in (-0.5, 0.5):
            _add(loop, start, size * _lap(random), pan + side)
        for delay in 0.8 + random.gamma(2, 0.5, BUBBLES_IN_A_LAP):
            _add(loop, start + delay, 0.2 * size * random.random() ** 2 * _bubble(random),
                 pan + random.uniform(-0.5, 0.5))
    return loop


def _lap(random: Random) -> Signal:
    """A low swell that slops against the stones, and then drains with a hiss."""
    swell = faded(noise(random, 3, 160, 800), 1.1, 1.9) * (1 + 0.9 * noise(random, 3, 3, 9))
    drain = faded(noise(random, 3.2, 900, 3400), 0.5, 2.7) * (1 + 0.9 * noise(random, 3.2, 8, 40))
    return layer([(0, 0.55 * swell), (0.8, 0.2 * drain)])


def _bubble(random: Random) -> Signal:
    """It rings higher as it nears the surface, and the smaller it is, the sooner it dies."""
    pitch = 380 * 5 ** random.random()
    decay = 11 / pitch
    time = timeline(6 * decay)
    phase = 2 * np.pi * pitch * time * (1 + 0.05 * time / decay)
    return faded(np.sin(phase) * np.exp(-time / decay), 0.002, decay)


def _gulls(random: Random) -> Signal:
    loop = np.zeros((frames(SECONDS), 2))
    for start, pan, nearness, long_notes, short_notes in GULLS:
        call = nearness * _call(random, long_notes, short_notes)
        _add(loop, start, call, pan)
        for side in (-1, 1):
            echo = noise(random, 1.6, 500, 2600) * np.exp(-timeline(1.6) / 0.26)
            _add(loop, start + 0.05, dsp.convolve(call, 0.2 * echo / np.sqrt(np.sum(echo**2))), side)
    return loop


def _call(random: Random, long_notes: int, short_notes: int) -> Signal:
    """Drawn-out mews, and then a laugh that sinks and fades."""
    pitch = random.uniform(880, 1080)
    notes = []
    start = 0.0
    for note in range(long_notes + short_notes):
        seconds = (0.44 if note < long_notes else 0.16) * random.uniform(0.85, 1.15)
        notes.append((start, 0.88**note * _mew(random, pitch * (1 - 0.017 * note), seconds)))
        start += seconds * random.uniform(1.4, 1.6)
    return layer(notes)


def _mew(random: Random, pitch: float, seconds: float) -> Signal:
    """The "kee-ow" of a herring gull: a leap up, a long fall, and a second harmonic above the rest."""
    progress = timeline(seconds) / seconds
    contour = (1 - 0.35 * np.exp(-progress / 0.05)) * (1.08 - 0.1 * progress - 0.26 * progress**3)
    glide = pitch * contour * (1 + 0.03 * noise(random, seconds, 40, 220))
    phase = 2 * np.pi * np.cumsum(glide) / RATE
    voice = np.zeros(len(progress))
    for harmonic in range(1, 7):
        voice += np.sin(harmonic * phase) / (1 + ((harmonic * glide - 2200) / 850) ** 2)
    rasp = 1 + 0.25 * np.sin(phase / 2) + 0.3 * noise(random, seconds, 60, 160)
    return unit(faded(voice * rasp, 0.08 * seconds, 0.55 * seconds))
