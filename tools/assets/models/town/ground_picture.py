"""The picture of the town's ground from above: water or ice, paving, grass or snow, and the lamps' light."""

import numpy as np

from ..part import Array
from ..png import Bytes
from . import plan
from .plan import Season, Spot

PIXELS = 1024
X, Z = np.meshgrid(*[((np.arange(PIXELS) + 0.5) / PIXELS * 2 - 1) * plan.FIELD_HALF] * 2)
PIXEL = 2 * plan.FIELD_HALF / PIXELS
LAMPLIGHT = 0xFFC468
# The town is at dusk, so that its lamps and windows show and the squares stand out round it.
DUSK = {Season.HARBOR: (0.8, 0.82, 0.9), Season.WINTER: (0.7, 0.76, 0.94)}
MARGIN = 0.09


def rgb(colour: int) -> Array:
    return np.array(list(colour.to_bytes(3, "big")), dtype=float)


def over(picture: Array, colour: int | Array, share: Array) -> Array:
    paint = rgb(colour) if isinstance(colour, int) else colour
    mixed: Array = picture + (paint - picture) * np.clip(share, 0, 1)[..., None]
    return mixed


def inside(distance: Array, softness: float = PIXEL) -> Array:
    share: Array = np.clip(0.5 - distance / softness, 0, 1)
    return share


def noise(across: float, down: float, seed: int) -> Array:
    """Smooth, from 0 to 1, with so many bumps to a square's width."""
    values = np.random.default_rng(seed).random((256, 256))
    u, v = (X + plan.FIELD_HALF) * across, (Z + plan.FIELD_HALF) * down
    column, row = u.astype(int), v.astype(int)
    s, t = (part * part * (3 - 2 * part) for part in (u - column, v - row))
    top, bottom = (values[at, column] * (1 - s) + values[at, column + 1] * s for at in (row, row + 1))
    field: Array = top * (1 - t) + bottom * t
    return field


def from_point(spot: Spot) -> Array:
    distance: Array = np.hypot(X - spot[0], Z - spot[1])
    return distance


def from_box(centre: Spot, half: Spot, radius: float) -> Array:
    x, z = np.abs(X - centre[0]) - half[0] + radius, np.abs(Z - centre[1]) - half[1] + radius
    distance: Array = np.hypot(np.maximum(x, 0), np.maximum(z, 0)) + np.minimum(np.maximum(x, z), 0) - radius
    return distance


def from_land() -> Array:
    """Negative on the land."""
    nearest = np.full(X.shape, np.inf)
    within = np.zeros(X.shape, dtype=bool)
    for (x0, z0), (x1, z1) in zip(plan.OUTLINE, [*plan.OUTLINE[1:], plan.OUTLINE[0]]):
        dx, dz = x1 - x0, z1 - z0
        along = np.clip(((X - x0) * dx + (Z - z0) * dz) / (dx * dx + dz * dz), 0, 1)
        nearest = np.minimum(nearest, np.hypot(X - x0 - along * dx, Z - z0 - along * dz))
        if dz:
            within ^= ((z0 > Z) != (z1 > Z)) & (X < x0 + (Z - z0) * dx / dz)
    return np.where(within, -nearest, nearest)


def courses(length: float, width: float, colour: int, joint: int) -> Array:
    """Stones or planks in staggered rows, each of its own shade."""
    v = (Z + plan.FIELD_HALF) / width
    u = (X + plan.FIELD_HALF) / length + 0.41 * v.astype(int)
    shades = np.random.default_rng(3).uniform(0.9, 1.08, (256, 256))[v.astype(int), u.astype(int)]
    gap = np.minimum(np.minimum(u % 1, 1 - u % 1) * length, np.minimum(v % 1, 1 - v % 1) * width)
    return over(shades[..., None] * rgb(colour), joint, inside(gap - 0.005))


def reflections(picture: Array, ripple: Array) -> Array:
    """Each lamp by the water throws a broken streak toward the viewer."""
    for x, z in [*(lamp for lamp in plan.LAMPS if abs(lamp[0]) < plan.BAY_HALF), (0, plan.BAY_HEAD)]:
        streak = np.exp(-((X - x) / 0.1) ** 2 - ((Z - z - 0.35) / 0.42) ** 2)
        picture = over(picture, LAMPLIGHT, streak * ripple)
    return picture


def water(shore: Array) -> Array:
    picture = over(np.zeros((*X.shape, 3)) + rgb(0x0D4874), 0x1F93A4, np.exp(-shore / 0.5))
    swell = 0.65 * noise(3, 13, 1) + 0.35 * noise(7, 24, 2)
    picture = over(picture, 0x0A3560, 0.3 * inside(swell - 0.36, 0.06))
    picture = over(picture, 0x86D2E2, 0.34 * inside(0.72 - swell, 0.04))
    picture = reflections(picture, 0.9 * inside(0.46 - swell, 0.1))
    for spot in plan.FLOATING_LANTERNS:
        glow = np.exp(-((X - spot[0]) / 0.12) ** 2 - ((Z - spot[1] - 0.06) / 0.18) ** 2)
        picture = over(picture, LAMPLIGHT, glow * (0.35 + 0.5 * inside(0.46 - swell, 0.1)))
    wash = shore + 0.07 * noise(7, 7, 4)
    return over(picture, 0xC8EEF0, 0.55 * inside(wash - 0.09, 0.02) + 0.2 * inside(np.abs(wash - 0.2) - 0.01))


def ice(shore: Array) -> Array:
    picture = over(np.zeros((*X.shape, 3)) + rgb(0x3A72B8), 0x86BCE8, np.exp(-shore / 0.5))
    picture = over(picture, 0xD5EEFC, 0.35 * noise(1.2, 2.5, 1) ** 2)
    for x, z, radius in np.random.default_rng(5).uniform((-1.4, -0.5, 0.3), (0.6, 0.9, 0.9), (9, 3)):
        trace = inside(np.abs(np.hypot((X - x) / 1.3, Z - z) - radius) - 0.003)
        picture = over(picture, 0xF4FBFF, 0.6 * trace * noise(1.5, 1.5, int(100 * radius)))
    picture = reflections(picture, np.full(X.shape, 0.55))
    return over(picture, 0xD2E0FA, inside(shore - 0.04 - 0.16 * noise(3, 3, 4), 0.04))


def land(season: Season, shore: Array) -> Array:
    winter = season is Season.WINTER
    paving = courses(0.12, 0.08, *((0xB4BCD6, 0xDDE5F5) if winter else (0xC2AE8E, 0x94826A)))
    square = from_point(plan.FOUNTAIN)
    paving = over(paving, 0xE4ECF8 if winter else 0xA8664A, 0.6 * inside(np.abs(square - 0.3) - 0.035))
    low, high = (0xC9D8F2, 0xF4F8FF) if winter else (0x4C8440, 0x86B050)
    cover = over(np.zeros((*X.shape, 3)) + rgb(low), high, 0.7 * noise(2.5, 2.5, 6) + 0.3 * noise(14, 14, 7))
    if not winter:
        cover = over(cover, 0xF8E9A8, 0.8 * inside(0.93 - noise(27, 27, 8), 0.03))
    lawn = np.minimum.reduce([*(from_box(centre, half, 0.2) for centre, half in plan.LAWNS), Z + 3.1,
                              4.05 - np.abs(X)])
    lawn += 0.08 * noise(6, 6, 9) - (0.16 if winter else 0.04)
    picture = over(paving, cover, inside(lawn, 0.05 if winter else 0.015) * inside(shore + 0.1))
    light = sum(np.exp(-(from_point(lamp) / 0.36) ** 2) for lamp in [*plan.LAMPS, plan.FOUNTAIN])
    return over(picture * DUSK[season], picture * rgb(LAMPLIGHT) / (235 if winter else 185),
                np.asarray(0.9 * light))


def paint(season: Season) -> Bytes:
    coast = from_land()
    boardwalk = np.minimum.reduce([from_box(centre, half, 0.04) for centre, half in plan.BOARDWALKS])
    shore = np.maximum(np.minimum.reduce([coast, boardwalk, from_point(plan.BEACON) - 0.5]), 0)
    picture = ice(shore) if season is Season.WINTER else water(shore)
    picture = over(picture, 0x2A2018, inside(boardwalk - 0.02))
    picture = over(picture, courses(0.9, 0.11, 0x8E6842, 0x46301B), inside(boardwalk))
    picture = over(picture, land(season, coast), inside(coast - 0.02))
    picture = over(picture, 0x142438, inside(plan.FIELD_HALF - MARGIN - np.maximum(np.abs(X), np.abs(Z))))
    # Even steps of colour halve the file, and cannot be seen.
    pixels: Bytes = (np.clip(picture, 0, 254) // 3 * 3).astype(np.uint8)
    return np.dstack([pixels, np.full(X.shape, 255, dtype=np.uint8)])
