"""Painting with arrays: noise, blurs and soft edges, and the palette that keeps a picture's file small."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..png import Bytes

# One value a pixel, or one value alone.
Field = Any


def rgb(srgb: int) -> NDArray[np.float64]:
    return np.array(list(srgb.to_bytes(3, "big")), dtype=float) / 255


def step(value: Field, start: float, end: float) -> Field:
    """Eases from 0 at `start` to 1 at `end`, which may be the lower of the two."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


class Raster:
    """A picture of a level rectangle about the origin. Lengths are in table units."""

    def __init__(self, width: float, depth: float, pixels_a_unit: int, seed: int) -> None:
        self.width, self.depth, self.pitch = width, depth, 1 / pixels_a_unit
        across, down = ((np.arange(round(span * pixels_a_unit)) + 0.5) * self.pitch - span / 2
                        for span in (width, depth))
        self.x, self.z = np.meshgrid(across, down)
        self.colour: Field = np.zeros((*self.x.shape, 3))
        self._random = np.random.default_rng(seed)

    def blur(self, field: Field, size: float, stretch: float = 1, degrees: float = 0) -> Field:
        """`stretch` draws the blur out along a line, which lies `degrees` from the x axis."""
        rows, columns = field.shape
        u, v = np.meshgrid(np.fft.rfftfreq(columns, self.pitch), np.fft.fftfreq(rows, self.pitch))
        cosine, sine = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        spread = ((u * cosine + v * sine) * stretch) ** 2 + (v * cosine - u * sine) ** 2
        return np.fft.irfft2(np.fft.rfft2(field) * np.exp(-2 * (np.pi * size) ** 2 * spread), field.shape)

    def noise(self, size: float, stretch: float = 1, degrees: float = 0) -> Field:
        """Smooth noise with a mean of 0 and a standard deviation of 1."""
        field = self.blur(self._random.standard_normal(self.x.shape), size, stretch, degrees)
        return (field - field.mean()) / field.std()

    def distance(self, x: float, z: float) -> Field:
        return np.hypot(self.x - x, self.z - z)

    def sample(self, field: Field, x: float, z: float) -> float:
        row = int(np.clip((z + self.depth / 2) / self.pitch, 0, field.shape[0] - 1))
        column = int(np.clip((x + self.width / 2) / self.pitch, 0, field.shape[1] - 1))
        return float(field[row, column])

    def paint(self, srgb: int, cover: Field = 1.0) -> None:
        self.colour += (rgb(srgb) - self.colour) * np.clip(cover, 0, 1)[..., None]

    def lighten(self, share: Field) -> None:
        """A share below 0 darkens."""
        self.colour *= (1 + share)[..., None]

    def emboss(self, height: Field) -> None:
        """Shades bumps that are too fine for a mesh, as the lamp at the left would."""
        down, across = np.gradient(height, self.pitch)
        self.lighten(np.clip(0.5 * across - 0.25 * down, -0.45, 0.35))

    def indexed(self, count: int) -> tuple[Bytes, Bytes]:
        """The picture as indices and a palette, by splitting the group of colours that strays the most."""
        codes = np.rint(np.clip(self.colour, 0, 1) * 255).astype(np.int64) @ (1 << 16, 1 << 8, 1)
        distinct, places, uses = np.unique(codes, return_inverse=True, return_counts=True)
        colours = np.column_stack([distinct >> shift & 255 for shift in (16, 8, 0)])
        weights = np.sqrt(uses)

        def measured(members: Field) -> tuple[float, Field, Field, int]:
            mean = np.average(colours[members], axis=0, weights=weights[members])
            errors = weights[members] @ (colours[members] - mean) ** 2
            return float(errors.sum()), members, mean, int(errors.argmax())

        groups = [measured(np.arange(len(distinct)))]
        while len(groups) < count:
            groups.sort(key=lambda group: group[0])
            _, members, mean, channel = groups.pop()
            low = colours[members, channel] <= mean[channel]
            groups += [measured(members[low]), measured(members[~low])]
        groups.sort(key=lambda group: float(group[2].sum()))
        indices = np.zeros(len(distinct), np.uint8)
        for index, group in enumerate(groups):
            indices[group[1]] = index
        return indices[places].reshape(codes.shape), np.rint([group[2] for group in groups]).astype(np.uint8)
