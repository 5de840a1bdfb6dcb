"""The island's outline, and lines that follow it, in hundredths of a table unit from its centre."""

import math

import numpy as np

from ..pen import polygon

HEX_RADIUS = 100
CENTRES = [(math.sqrt(3) * (q + r / 2) * HEX_RADIUS, 1.5 * r * HEX_RADIUS)
           for q in range(-2, 3) for r in range(-2, 3) if abs(q + r) <= 2]
CORNERS = [(HEX_RADIUS * math.sin(math.tau * step / 6), HEX_RADIUS * math.cos(math.tau * step / 6))
           for step in range(6)]
TILES = " ".join(polygon((x + across, y + down) for across, down in CORNERS) for x, y in CENTRES)


def offshore(x: float, y: float) -> float:
    """The distance from the tiles, taking each for a disc halfway between its edges and its corners."""
    return min(math.dist((x, y), centre) for centre in CENTRES) - 0.94 * HEX_RADIUS


def contour(distance: float) -> str:
    """A line this far offshore, which grows smoother and wanders more the farther out it is."""
    angles = np.linspace(0, math.tau, 720, endpoint=False)
    reach = np.full(len(angles), 9.0 * HEX_RADIUS)
    for _ in range(12):  # each ray closes in on the line from the open sea
        reach -= [offshore(r * math.cos(a), r * math.sin(a)) - distance for r, a in zip(reach, angles)]
    harmonics = np.arange(len(angles) // 2 + 1)
    reach = np.fft.irfft(np.fft.rfft(reach) * np.exp(-(harmonics / (48 - distance / 7)) ** 2))
    reach += distance * (0.05 * np.sin(7 * angles + distance / 50) + 0.025 * np.sin(17 * angles + 1))
    return polygon(zip(reach * np.cos(angles), reach * np.sin(angles)))
