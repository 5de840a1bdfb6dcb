"""Trees, lamps, people and the clutter of a quay."""

import numpy as np

from ..materials import Material
from ..part import Part
from ..shapes import box, lathe
from .forms import awning, moved, sized
from .paints import (BARK, BLOSSOM, FIR, GLOW, IRON, LEAF, OCHRE, OLD_PLANK, PLANK, RED, SKIN, SNOW,
                     YOUNG_LEAF)
from .plan import Season


def lump(radius: float, material: Material, seed: int) -> Part:
    """A rough ball, for a crown of leaves or a boulder."""
    ball = lathe([(0, -0.8), (0.8, -0.5), (1, 0.1), (0.68, 0.68), (0, 0.95)], material, 6)
    rough = ball.warped(lambda at: np.multiply(at, 1 + 0.12 * np.sin(at @ [[5.1], [3.7], [4.3]] + seed)))
    return rough.scaled(radius, radius, radius).turned("y", 37 * seed)


def fir(season: Season, tiers: int = 3) -> list[Part]:
    parts = [lathe([(0.025, 0), (0.02, 0.1)], BARK, 4)]
    for tier in range(tiers):
        radius, foot = 0.17 - 0.125 * tier / tiers, 0.06 + 0.39 * tier / tiers
        height = 0.1 + 0.33 / tiers
        layers = [lathe([(radius, foot), (0, foot + height)], FIR, 7)]
        if season is Season.WINTER:
            layers.append(lathe([(0.72 * radius, foot + 0.36 * height), (0, foot + 1.06 * height)], SNOW, 7))
        parts += [layer.turned("y", 25 * tier) for layer in layers]
    return parts


def tree(season: Season, seed: int = 0) -> list[Part]:
    if season is Season.WINTER:
        return fir(season)
    leaves = (LEAF, YOUNG_LEAF, LEAF, BLOSSOM, YOUNG_LEAF)[seed % 5]
    return [lathe([(0.028, 0), (0.018, 0.2)], BARK, 4), lump(0.15, leaves, seed).moved(y=0.29),
            lump(0.1, leaves, seed + 1).moved(0.09, 0.21, 0.06)]


def garden(season: Season) -> list[Part]:
    """A lot that has not been built on."""
    return [*moved(tree(season, 1), -0.08, 0, -0.06), *moved(sized(tree(season), 0.68), 0.13, 0, 0.13)]


def orchard(season: Season) -> list[Part]:
    return [*moved(sized(tree(season, 3), 0.95), 0.07, 0, 0.04),
            *moved(sized(fir(season), 0.8), -0.14, 0, -0.1)]


def lamp() -> list[Part]:
    return [lathe([(0.022, 0), (0.009, 0.05), (0.009, 0.27)], IRON, 4),
            lathe([(0.024, 0.27), (0.046, 0.32), (0.036, 0.37)], GLOW, 6),
            lathe([(0.028, 0.37), (0, 0.41)], IRON, 6)]


def person(coat: Material, hat: Material) -> list[Part]:
    return [lathe([(0.022, 0), (0.022, 0.04)], IRON, 5), lathe([(0.04, 0.04), (0.024, 0.125)], coat, 6),
            lathe([(0.014, 0.125), (0.026, 0.145), (0.022, 0.165)], SKIN, 5),
            lathe([(0.028, 0.163), (0, 0.195)], hat, 5)]


def cargo() -> list[Part]:
    barrel = lathe([(0.034, 0), (0.044, 0.045), (0.034, 0.09)], BARK, 6)
    return [box(0.1, 0.09, 0.1, PLANK), box(0.08, 0.07, 0.08, OLD_PLANK).turned("y", 25).moved(0.01, 0.09),
            barrel.moved(0.02, 0, 0.12), barrel.moved(-0.03, 0, -0.11)]


def stall(stripe: Material) -> list[Part]:
    return [box(0.24, 0.08, 0.14, OLD_PLANK), box(0.08, 0.02, 0.06, OCHRE).moved(-0.06, 0.08, 0.04),
            box(0.08, 0.02, 0.06, RED).moved(0.06, 0.08, 0.04),
            *(box(0.012, 0.25, 0.012, BARK).moved(x, 0, -0.07) for x in (-0.12, 0.12)),
            *moved(awning(0.28, 5, stripe, 0.15), 0, 0.26, -0.09)]


def snowman() -> list[Part]:
    return [lump(0.085, SNOW, 1).moved(y=0.06), lump(0.058, SNOW, 2).moved(y=0.17),
            lathe([(0.06, 0.125), (0.05, 0.145)], RED, 6),
            lathe([(0.055, 0.215), (0.032, 0.222), (0.032, 0.28)], IRON, 6)]
