"""Things on a table, by modal synthesis. Each sound peaks at 1, so recipes set the balance."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .dsp import RATE, Random, Signal, convolve, faded, frames, layer, noise, timeline, unit


class Mode(NamedTuple):
    ratio: float  # to the lowest mode
    gain: float
    life: float  # its decay time, as a share of the lowest mode's


WOOD_BLOCK = (Mode(1, 1, 1), Mode(1.58, 0.6, 0.7), Mode(2.31, 0.55, 0.55), Mode(3.17, 0.4, 0.4),
              Mode(4.4, 0.3, 0.3), Mode(5.9, 0.2, 0.22), Mode(7.7, 0.12, 0.16))
TABLE_TOP = (Mode(1, 1, 1), Mode(1.47, 0.8, 0.8), Mode(2.09, 0.7, 0.65), Mode(2.74, 0.6, 0.5),
             Mode(3.6, 0.45, 0.4), Mode(4.9, 0.35, 0.3), Mode(6.5, 0.2, 0.22))
# A free disc. The close pairs beat, which is what makes a coin shimmer.
COIN = (Mode(1, 1, 1), Mode(1.007, 0.6, 0.9), Mode(1.73, 0.45, 0.7), Mode(2.33, 0.5, 0.6),
        Mode(2.345, 0.3, 0.55), Mode(3.91, 0.15, 0.35))
IRON_BAR = (Mode(1, 0.8, 1), Mode(1.021, 0.5, 0.9), Mode(1.52, 0.5, 0.6), Mode(2.76, 1, 0.7),
            Mode(2.81, 0.5, 0.6), Mode(4.13, 0.45, 0.4), Mode(5.4, 0.6, 0.4), Mode(7.1, 0.3, 0.25),
            Mode(8.93, 0.3, 0.2), Mode(13.3, 0.12, 0.12))


def ring(modes: Sequence[Mode], pitch: float, decay: float) -> Signal:
    """A body's impulse response; `decay` is the time its lowest mode takes to fall to 1/e."""
    time = timeline(decay * 8)
    total = np.zeros(len(time))
    for mode in modes:
        if pitch * mode.ratio < 0.4 * RATE:
            envelope = mode.gain * np.exp(-time / (decay * mode.life))
            total += envelope * np.sin(2 * np.pi * pitch * mode.ratio * time)
    return total


def strike(random: Random, modes: Sequence[Mode], pitch: float, decay: float, contact: float) -> Signal:
    """One blow, never twice on the same spot. A longer `contact` is a softer, duller blow."""
    struck = [Mode(mode.ratio * random.uniform(0.99, 1.01), mode.gain * random.uniform(0.6, 1.3), mode.life)
              for mode in modes]
    body = unit(ring(struck, pitch * random.uniform(0.96, 1.04), decay))
    # Noise stands for the modes that are too many and too brief to list.
    grain = noise(random, 0.03, pitch, 9000) * np.exp(-timeline(0.03) / 0.004)
    force = np.sin(np.linspace(0, np.pi, frames(contact) + 2))
    return unit(convolve(layer([(0, body), (0, 0.7 * grain)]), force))


def wood(random: Random, pitch: float, decay: float = 0.012, contact: float = 0.0003) -> Signal:
    return strike(random, WOOD_BLOCK, pitch, decay, contact)


def table(random: Random, pitch: float = 170, decay: float = 0.03) -> Signal:
    return strike(random, TABLE_TOP, pitch, decay, 0.001)


def felt(random: Random, pitch: float = 210) -> Signal:
    nap = faded(noise(random, 0.05, 400, 1600) * np.exp(-timeline(0.05) / 0.009), 0.001, 0.01)
    return unit(layer([(0, strike(random, TABLE_TOP, pitch, 0.016, 0.0018)), (0, 0.4 * nap)]))


def iron(random: Random, pitch: float, decay: float) -> Signal:
    return strike(random, IRON_BAR, pitch, decay, 0.0002)


def coin(random: Random, pitch: float) -> Signal:
    return strike(random, COIN, pitch, random.uniform(0.04, 0.07), 0.0001)


def coins(random: Random, pitches: Sequence[float], gap: float) -> Signal:
    """Coins dropped in turn onto wood, each with one small bounce."""
    parts = []
    start = 0.0
    for pitch in pitches:
        gain = random.uniform(0.65, 1)
        parts += [(start, gain * coin(random, pitch)), (start, 0.45 * gain * wood(random, 620, 0.008)),
                  (start + random.uniform(0.02, 0.035), 0.3 * gain * coin(random, pitch))]
        start += gap * random.uniform(0.75, 1.25)
    return unit(layer(parts))


def slide(random: Random, seconds: float, start_pitch: float, end_pitch: float) -> Signal:
    """Paper drawn across linen; its colour moves from one pitch to the other."""
    progress = np.linspace(0, 1, frames(seconds))
    hiss = ((1 - progress) * noise(random, seconds, start_pitch * 0.6, start_pitch * 1.4)
            + progress * noise(random, seconds, end_pitch * 0.6, end_pitch * 1.4))
    weave = 1 + 0.7 * noise(random, seconds, 30, 140)
    return unit(faded(hiss * weave, seconds * 0.12, seconds * 0.7))


def flick(random: Random, pitch: float = 2200) -> Signal:
    """The edge of a card springing free."""
    snap = noise(random, 0.04, pitch * 0.5, pitch * 2) * np.exp(-timeline(0.04) / 0.005)
    return unit(layer([(0, faded(snap, 0.0004, 0.01)), (0, 0.4 * wood(random, pitch / 5, 0.006, 0.0008))]))


def riffle(random: Random, count: int, first_gap: float, last_gap: float) -> Signal:
    gaps = np.linspace(first_gap, last_gap, count) * random.uniform(0.7, 1.3, count)
    gains = (0.5 + 0.5 * np.sin(np.linspace(0, np.pi, count))) * random.uniform(0.6, 1, count)
    return unit(layer((start, gain * flick(random, random.uniform(1700, 2800)))
                      for start, gain in zip(np.cumsum(gaps) - gaps[0], gains)))


def stamp(random: Random) -> Signal:
    """A rubber stamp brought down on paper."""
    return unit(layer([(0, felt(random, 150)), (0, 0.4 * flick(random, 1400)),
                       (0.012, 0.35 * wood(random, 480))]))


def tumble(random: Random, count: int, seconds: float, high: float, low: float) -> Signal:
    """Wooden pieces falling over, ever lower and softer."""
    parts = []
    for progress in np.linspace(0, 1, count):
        start = seconds * progress**0.85 * random.uniform(0.9, 1.1)
        pitch = (high + (low - high) * progress) * random.uniform(0.8, 1.25)
        parts.append((start, (1 - 0.7 * progress) * random.uniform(0.6, 1) * wood(random, pitch)))
    return unit(layer(parts))


def rattle(random: Random, count: int) -> Signal:
    """Two dice knocking together in a closed hand, which damps them and rings hollow."""
    gaps = random.uniform(0.012, 0.03, count)
    return unit(layer((start, 0.8**knock * random.uniform(0.7, 1) * gain * wood(random, pitch, decay, 0.0002))
                      for knock, start in enumerate(np.cumsum(gaps) - gaps[0])
                      for gain, pitch, decay in ((1, random.uniform(1900, 2900), 0.003), (0.45, 760, 0.006))))


def gravel(random: Random, seconds: float) -> Signal:
    """Small stones crunching under a weight, thickly at first."""
    shares = np.concatenate([[0], random.random(45) ** 1.8])
    return unit(layer((seconds * share, (1 - 0.85 * share) * random.uniform(0.2, 1)
                       * wood(random, random.uniform(1400, 4200), 0.0015, 0.0001)) for share in shares))


def hammer(random: Random, pitch: float) -> Signal:
    """A nail tapped into a plank."""
    return unit(layer([(0, wood(random, pitch, 0.01, 0.00015)),
                       (0, 0.45 * iron(random, 2.1 * pitch, 0.012))]))


def ratchet(random: Random, turns: int) -> Signal:
    """A bird-scarer's rattle, whose slat snaps over the cog fastest at the bottom of each swing."""
    swing = np.sin(np.linspace(0.3, np.pi * turns - 0.3, 7 * turns)) ** 2
    gaps = (0.05 - 0.025 * swing) * random.uniform(0.93, 1.07, len(swing))
    return unit(layer((start, (0.5 + 0.5 * speed) * wood(random, 820 + 160 * speed, 0.008, 0.00015))
                      for start, speed in zip(np.cumsum(gaps) - gaps[0], swing)))
