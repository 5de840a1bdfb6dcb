"""Plain PBR factors. The game finds `tint`, `wood`, `felt` and `pip` by name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Material:
    name: str
    linear_colour: tuple[float, float, float]
    metallic: float
    roughness: float


# Both are white because the game multiplies them by a seat's colour or by the walnut texture.
TINT = Material("tint", (1.0, 1.0, 1.0), 0.0, 0.45)
WOOD = Material("wood", (1.0, 1.0, 1.0), 0.0, 0.45)

PEWTER = Material("pewter", (0.66, 0.67, 0.69), 1.0, 0.3)
BRASS = Material("brass", (0.88, 0.6, 0.2), 1.0, 0.3)
PATINA = Material("patina", (0.02, 0.022, 0.026), 0.0, 0.4)
LAMPLIGHT = Material("lamplight", (1.0, 0.6, 0.05), 0.0, 0.3)

CREAM = Material("cream", (0.87, 0.78, 0.6), 0.0, 0.5)
TEAL = Material("teal", (0.008, 0.15, 0.16), 0.0, 0.5)
# Bright, so that houses can be counted against the board's dark water.
COPPER = Material("copper", (0.58, 0.14, 0.025), 0.0, 0.5)
TIMBER = Material("timber", (0.11, 0.045, 0.02), 0.0, 0.5)

IVORY = Material("ivory", (0.9, 0.85, 0.73), 0.0, 0.2)
PIP = Material("pip", (0.008, 0.008, 0.01), 0.0, 0.5)
LACQUER = Material("lacquer", (0.42, 0.014, 0.016), 0.0, 0.2)
# It is paint and not metal, which would mirror the dim room and vanish.
GILT = Material("gilt", (1.0, 0.72, 0.2), 0.0, 0.3)
FELT = Material("felt", (0.006, 0.085, 0.09), 0.0, 0.95)
