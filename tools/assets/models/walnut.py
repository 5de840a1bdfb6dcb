"""A seamless walnut grain that runs along u, as shades of one palette so that the file stays small."""

import numpy as np

from .part import Array
from .png import Bytes

SIZE = 1024
SHADE_COUNT = 96
GROWTH_RINGS = 58  # Whole, so that the rings meet across the seam.
DARK, MIDDLE, LIGHT = (44, 28, 20), (92, 62, 42), (134, 98, 68)


def noise(seed: int, length: float, width: float) -> Array:
    """Noise of unit variance, blurred by so many pixels along and across the grain. The FFT makes it tile."""
    white = np.random.default_rng(seed).standard_normal((SIZE, SIZE))
    along, across = np.meshgrid(np.fft.rfftfreq(SIZE, 1) * length, np.fft.fftfreq(SIZE, 1) * width)
    blur = np.exp(-2 * np.pi ** 2 * (along ** 2 + across ** 2))
    blur[0, 0] = 0
    field: Array = np.fft.irfft2(np.fft.rfft2(white) * blur)
    return field / float(field.std())


def bent(field: Array, shift: Array) -> Array:
    """Slides every pixel across the grain by its own distance."""
    rows, columns = np.indices(field.shape)
    whole = np.floor(shift).astype(int)
    below, above = field[(rows + whole) % SIZE, columns], field[(rows + whole + 1) % SIZE, columns]
    blended: Array = below + (above - below) * (shift - whole)
    return blended


def shades() -> Bytes:
    drift = 9 * noise(1, 130, 70) + 1.2 * noise(2, 35, 22)
    rows = np.indices((SIZE, SIZE))[0]
    # Where the broad term cancels the slope, the rings close into the arches of a flat-sawn board.
    age = GROWTH_RINGS * (rows + drift) / SIZE + 2.6 * noise(3, 210, 42) + 0.09 * noise(4, 14, 1.6)
    season = age % 1
    latewood = season ** 2.5 * np.clip((1 - season) / 0.16, 0, 1)
    ring_strength = np.clip(0.8 + 0.3 * noise(5, 120, 14), 0.15, 1.4)
    pores = np.clip(noise(6, 4.5, 0.5) - 1.1, 0, None)
    fibres = 0.04 * noise(7, 200, 34) + 0.03 * noise(8, 130, 6) + 0.035 * noise(9, 40, 0.9) - 0.075 * pores
    shade = 0.55 + bent(fibres, drift) - 0.25 * latewood * ring_strength
    indices: Bytes = np.rint(np.clip(shade, 0, 1) * (SHADE_COUNT - 1)).astype(np.uint8)
    return indices


def palette() -> Bytes:
    positions = np.linspace(0, 1, SHADE_COUNT)
    channels = [np.interp(positions, (0, 0.5, 1), stops) for stops in zip(DARK, MIDDLE, LIGHT)]
    colours: Bytes = np.rint(np.column_stack(channels)).astype(np.uint8)
    return colours
