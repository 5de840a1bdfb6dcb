"""Signals, filters and meters. Time is in seconds and frequency in hertz."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Signal = NDArray[np.float64]
Random = np.random.Generator


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def from_decibels(level: float) -> float:
    return float(10 ** (level / 20))


def peak(signal: Signal) -> float:
    return float(np.max(np.abs(signal)))


def unit(signal: Signal) -> Signal:
    return signal / peak(signal)


def ramp(count: int) -> Signal:
    """A smooth rise from 0 to 1 over `count` frames."""
    return np.asarray(np.sin(np.linspace(0, np.pi / 2, count)) ** 2)


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    gain = np.ones(len(signal))
    gain[: frames(rise)] *= ramp(frames(rise))
    gain[len(signal) - frames(fall):] *= ramp(frames(fall))[::-1]
    return np.asarray((signal.T * gain).T)


def layer(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Sums mono signals, each from its own start time."""
    placed = [(frames(start), part) for start, part in parts]
    total = np.zeros(max(start + len(part) for start, part in placed))
    for start, part in placed:
        total[start: start + len(part)] += part
    return total


def convolve(first: Signal, second: Signal) -> Signal:
    count = len(first) + len(second) - 1
    size = 1 << count.bit_length()
    return np.fft.irfft(np.fft.rfft(first, size) * np.fft.rfft(second, size), size)[:count]


def noise(random: Random, seconds: float, low: float, high: float) -> Signal:
    """Noise that falls by 12 dB an octave outside the band."""
    count = frames(seconds)
    pitch = np.fft.rfftfreq(count, 1 / RATE) + 1e-6
    band = 1 / np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 4))
    return unit(np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * band, count))


def without_rumble(signal: Signal) -> Signal:
    """Removes DC with a causal 35 Hz high-pass, so that nothing leaks ahead of the attack."""
    leak = np.exp(-2 * np.pi * 35 * timeline(0.05))
    kernel = -leak / leak.sum()
    kernel[0] += 1
    return convolve(signal, kernel)


def in_room(random: Random, signal: Signal, wet: float) -> Signal:
    """Adds the short, dull reverberation of a furnished room."""
    tail = noise(random, 0.4, 200, 3500) * np.exp(-timeline(0.4) / 0.06)
    tail *= wet / np.sqrt(np.sum(tail**2))
    return layer([(0, signal), (0.009, convolve(signal, tail))])


def trimmed(signal: Signal, head_db: float, tail_db: float) -> Signal:
    """Cuts each end where it falls this far below the peak."""
    level = np.abs(unit(signal)).reshape(len(signal), -1).max(axis=1)
    first = np.flatnonzero(level > from_decibels(head_db))[0]
    last = np.flatnonzero(level > from_decibels(tail_db))[-1]
    return signal[first: last + 1]


def k_weighted_power(channel: Signal) -> Signal:
    """Power frame by frame, through an analogue fit to the K filter of ITU-R BS.1770."""
    size = 1 << len(channel).bit_length()
    pitch = np.fft.rfftfreq(size, 1 / RATE)
    shelf = np.sqrt((1 + 2.51 * (pitch / 1682) ** 4) / (1 + (pitch / 1682) ** 4))
    high_pass = pitch**2 / (pitch**2 + 38**2)
    return np.fft.irfft(np.fft.rfft(channel, size) * shelf * high_pass, size)[: len(channel)] ** 2


def loudness(signal: Signal) -> float:
    """The loudness of a stereo signal in LUFS, gated so that rests do not count."""
    power = k_weighted_power(signal[:, 0]) + k_weighted_power(signal[:, 1])
    block = frames(0.4)
    blocks = power[: len(power) // block * block].reshape(-1, block).mean(axis=1)
    blocks = blocks[blocks > 1e-7]
    return float(10 * np.log10(np.mean(blocks[blocks > 0.1 * np.mean(blocks)])) - 0.691)


def burst_loudness(signal: Signal) -> float:
    """The loudest 100 ms of a mono signal, in LUFS: about as long as the ear integrates."""
    window = np.full(frames(0.1), 1 / frames(0.1))
    return float(10 * np.log10(peak(convolve(k_weighted_power(signal), window))) - 0.691)
