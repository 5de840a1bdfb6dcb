"""The magpie's voice and wings. Each sound peaks at 1."""

import numpy as np

from .dsp import RATE, Random, Signal, faded, layer, noise, timeline, unit

FORMANTS = ((1900, 500, 0.6), (3300, 800, 1), (5200, 900, 0.35))  # centre, width and gain


def chatter(random: Random, count: int) -> Signal:
    """The rattling "chak-chak-chak", about eleven notes a second and sagging towards its end."""
    pitch, gap = random.uniform(780, 900), random.uniform(0.084, 0.096)
    return unit(layer((gap * (note + random.uniform(0, 0.08)),
                       (1 - 0.4 * (note / count) ** 2) * random.uniform(0.8, 1)
                       * _chak(random, pitch * (1 - 0.012 * note))) for note in range(count)))


def _chak(random: Random, pitch: float) -> Signal:
    """A stack of harmonics that arches in pitch, made harsh by jitter and breath."""
    seconds = random.uniform(0.055, 0.065)
    time = timeline(seconds)
    glide = pitch * (0.85 + 0.25 * np.sin(np.pi * time / seconds) + 0.16 * noise(random, seconds, 150, 700))
    phase = 2 * np.pi * np.cumsum(glide) / RATE
    voice = np.zeros(len(time))
    for harmonic in range(1, 10):
        for centre, width, gain in FORMANTS:
            voice += gain * np.sin(harmonic * phase) / (1 + ((harmonic * glide - centre) / width) ** 2)
    rasp = 1 + 0.6 * np.sin(2 * np.pi * random.uniform(130, 160) * time)
    call = (unit(voice) + 0.6 * noise(random, seconds, 2000, 5000)) * rasp
    return unit(faded(call, 0.003, 0.6 * seconds))


def wingbeats(random: Random, count: int) -> Signal:
    """A bird taking off, fainter and duller with each beat."""
    gap = random.uniform(0.105, 0.125)
    return unit(layer((gap * (beat + random.uniform(0, 0.1)), 0.8**beat * _flap(random, 3800 * 0.9**beat))
                      for beat in range(count)))


def _flap(random: Random, brightness: float) -> Signal:
    """A thump of air on the downstroke, then the feathers' rustle."""
    air = faded(noise(random, 0.09, 160, 650) * np.exp(-timeline(0.09) / 0.022), 0.007, 0.03)
    feathers = noise(random, 0.08, 900, brightness) * (1 + 0.8 * noise(random, 0.08, 80, 260))
    return unit(layer([(0, unit(air)), (0.004, 0.4 * unit(faded(feathers, 0.012, 0.065)))]))
