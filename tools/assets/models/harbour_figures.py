"""The figures that belong to the sea: lighthouse, sailboat, anchor and whale."""

import math

import numpy as np

from .materials import BRASS, LAMPLIGHT, PATINA, PEWTER, TINT, Material
from .part import Array, Part, Point, around, mirrored
from .shapes import (arc, archway, ball, blade, box, circle, ellipsoid, hoop, lathe, loft, prism, rod,
                     spline, tube)


def tower_radius(height: float) -> float:
    return 0.3 - 0.17 * height + 0.04 * height ** 2


def lighthouse() -> list[Part]:
    def stripe(bottom: float, top: float) -> Part:
        return lathe([(tower_radius(y) + 0.008, y) for y in (bottom, top)], TINT)

    def window(height: float) -> Part:
        return archway(0.075, 0.12, 0.06, PATINA).moved(y=height, z=tower_radius(height) - 0.022)

    plinth = [(0.37, 0), (0.37, 0.04), (0.35, 0.06), (0.32, 0.06), (0.32, 0.09), (0.29, 0.11)]
    shaft = [(tower_radius(y), y) for y in (0.1, 0.45, 0.8)]
    gallery = [(0.21, 0.86), (0.265, 0.9), (0.275, 0.92), (0.26, 0.94)]
    roof = [(0.18, 1.17), (0.19, 1.19), (0.155, 1.21), (0.13, 1.27), (0.07, 1.32), (0.015, 1.35)]
    rock = ellipsoid(1, 0.8, 0.75, PEWTER, 6).creased(20)
    rocks = [rock.scaled(size, size, size).moved(0, 0.04, 0.35).turned("y", turn)
             for size, turn in ((0.11, 52), (0.08, 78), (0.1, -62), (0.075, -38), (0.11, 170))]
    return [
        lathe(plinth, PEWTER), lathe([*shaft, *gallery], PEWTER), *rocks,
        stripe(0.33, 0.48), stripe(0.64, 0.78), *around(3, window(0.5)),
        archway(0.17, 0.25, 0.1, BRASS).bevelled(0.012).moved(y=0.06, z=0.265),
        archway(0.11, 0.21, 0.1, PATINA).moved(y=0.06, z=0.27),
        hoop(0.25, 0.016, BRASS).moved(y=1.02),
        *around(12, rod((0.25, 0.93, 0), (0.25, 1.02, 0), 0.011, BRASS, 5)),
        lathe([(0.13, 0.94), (0.145, 1.06), (0.14, 1.18)], LAMPLIGHT, 12),
        *around(6, rod((0.145, 0.94, 0), (0.15, 1.18, 0), 0.014, PATINA, 5)),
        lathe(roof, BRASS), ball(0.04, BRASS).moved(y=1.375),
    ]


def swell() -> Part:
    """A patch of rippled sea, painted like the base so that the metal above it stands out."""
    def ripple(vertices: Array) -> Array:
        x, y, z = vertices.T
        return np.column_stack([x, y * (1 + 0.45 * np.sin(26 * x + 7 * z)), z])

    profile = [(0.41, 0), (0.39, 0.04), (0.33, 0.07), (0.2, 0.08)]
    return lathe(profile, TINT, 36).scaled(z=0.72).warped(ripple)


def sail(tack: Point, clew: Point, head: Point, belly: float, material: Material) -> Part:
    """A wind-filled triangle of cloth between three (x, y) corners."""
    rings = []
    for rise in np.linspace(0, 0.985, 9):
        luff, leech = (np.array(corner) * (1 - rise) + np.array(head) * rise for corner in (tack, clew))
        leech += (np.array(clew) - np.array(tack)) * 0.2 * math.sin(math.pi * rise)
        fullness = belly * (0.55 * (1 - rise) + 0.6 * math.sin(math.pi * rise))
        rings.append([(*(luff + (leech - luff) * (u + 1) / 2), fullness * (1 - u * u) + 0.022 * v)
                      for u, v in circle(1.0, 14)])
    return loft(rings, material).creased(75)


def sailboat() -> list[Part]:
    # (x, half beam, height of the gunwale, height of the keel), from stern to bow.
    stations = spline([(-0.46, 0.12, 0.33, 0.17), (-0.3, 0.2, 0.29, 0.04), (0, 0.235, 0.275, 0.0),
                       (0.3, 0.16, 0.31, 0.04), (0.49, 0.012, 0.38, 0.3)], 3)
    hull = loft([[(x, top + (top - keel) * v, beam * u) for u, v in arc(1.0, 180, 360, 10)]
                 for x, beam, top, keel in stations], PEWTER).creased(50)
    gunwale = tube([(x, top, beam, 0.022) for x, beam, top, _ in stations], BRASS, 6, 1)
    pennant = blade([(0, 0, 0.06), (0.015, 0.09, 0.05), (-0.01, 0.18, 0.03), (0.01, 0.28, 0.004)],
                    0.035, BRASS)
    boat = [
        hull, *mirrored("z", gunwale), rod((-0.46, 0.33, -0.13), (-0.46, 0.33, 0.13), 0.022, BRASS, 6),
        rod((0.06, 0.26, 0), (0.06, 1.36, 0), 0.024, BRASS), ball(0.038, BRASS).moved(0.06, 1.37),
        rod((0.06, 0.43, 0), (-0.47, 0.47, 0), 0.02, BRASS),
        rod((0.4, 0.35, 0), (0.535, 0.41, 0), 0.018, BRASS),
        sail((0.04, 0.45), (-0.45, 0.49), (0.04, 1.22), 0.13, TINT),
        sail((0.51, 0.42), (0.13, 0.41), (0.08, 1.14), 0.11, PEWTER),
        pennant.turned("z", 90).moved(0.05, 1.28),
        box(0.24, 0.1, 0.2, BRASS).bevelled(0.03, 2).moved(-0.14, 0.25),
    ]
    # Heeling away shows the sails to a camera that looks down.
    return [swell(), *(part.turned("x", -13).moved(y=0.02, z=0.04) for part in boat)]


def anchor() -> list[Part]:
    arm = tube([(0, 0.13, 0, 0.085), (0.2, 0.17, 0, 0.075), (0.35, 0.3, 0, 0.062), (0.42, 0.47, 0, 0.045)],
               PEWTER, 10)
    fluke = prism([(0, 0.19), (-0.125, -0.07), (0, -0.03), (0.125, -0.07)], 0.11, PEWTER).bevelled(0.025, 2)
    rope = [(0.115 * math.sin(turn), 0.86 - 0.052 * turn, 0.115 * math.cos(turn), 0.034)
            for turn in np.linspace(0, 2 * math.tau, 13)]
    upright = [
        lathe([(0, -0.02), (0.1, 0.1), (0.1, 0.17), (0.078, 0.28), (0.06, 0.95), (0.075, 1.05), (0.05, 1.09)],
              PEWTER, 14),
        *mirrored("x", arm, fluke.turned("z", -16).moved(0.41, 0.46),
                  tube([(0, 0.93, 0, 0.062), (0.24, 0.93, 0, 0.045)], PEWTER, 10, 1),
                  ball(0.072, BRASS, 12).moved(0.26, 0.93)),
        ellipsoid(0.1, 0.09, 0.09, BRASS).moved(y=0.93),
        hoop(0.125, 0.042, BRASS, 20, 8).turned("x", 90).moved(y=1.2),
        tube([(0, 0.9, 0.03, 0.034), *rope[1:-1], (0, 0.22, 0.03, 0.034)], TINT, 6),
    ]
    mound = lathe([(0.25, 0), (0.24, 0.035), (0.17, 0.075), (0.07, 0.1)], PEWTER, 20)
    # Leaning back shows the whole outline to a camera that looks down.
    return [mound.moved(z=0.12),
            *(part.scaled(0.9, 0.95).turned("x", -14).moved(y=0.04, z=0.15) for part in upright)]


def whale_spout() -> list[Part]:
    jet = tube([(0, 0, 0, 0.025), (0.015, 0.16, 0, 0.03), (0.07, 0.26, 0, 0.04), (0.14, 0.26, 0, 0.048),
                (0.185, 0.2, 0, 0.04), (0.195, 0.165, 0, 0.005)], BRASS, 6, 2)
    plume = lathe([(0.02, 0), (0.03, 0.24), (0.052, 0.36), (0.04, 0.41), (0, 0.43)], BRASS, 8)
    return [plume, jet.turned("y", 15), jet.turned("y", 180), jet.turned("y", 95)]


def whale() -> list[Part]:
    snout = [(-0.2 + x, 0.35, 0, radius) for x, radius in arc(0.31, 178, 90, 5)]
    tail = spline([snout[-1], (-0.03, 0.31, 0, 0.27), (0.16, 0.27, 0, 0.185), (0.32, 0.35, 0, 0.125),
                   (0.375, 0.53, 0, 0.082), (0.33, 0.72, -0.02, 0.055), (0.29, 0.86, -0.06, 0.03)], 3)
    body = tube([*snout, *tail[1:]], PEWTER, 20, 1)

    def on_head(sweep_degrees: float, height: float, lift: float = 0.0) -> Point:
        reach = math.sqrt(0.31 ** 2 - height ** 2) + lift
        sweep = math.radians(sweep_degrees)
        return (-0.2 - reach * math.cos(sweep), 0.35 + height, reach * math.sin(sweep))

    smile = tube([(*on_head(sweep, height, -0.004), 0.013)
                  for sweep, height in ((0, 0), (30, -0.015), (60, -0.03), (85, -0.015), (102, 0.035))],
                 PATINA, 5, 2)
    fluke = blade([(0, 0, 0.03), (0, 0.06, 0.085), (0, 0.16, 0.075), (-0.07, 0.27, 0.004)], 0.08, PEWTER)
    flipper = blade([(0, 0, 0.05), (0, 0.09, 0.08), (0.02, 0.18, 0.055), (0.05, 0.24, 0.004)], 0.06, PEWTER)
    flukes = [part.turned("x", -25).moved(0.29, 0.83, -0.05)
              for part in mirrored("x", fluke.turned("z", -72))]
    return [
        swell(), body, *flukes,
        *mirrored("z", smile, ball(0.04, PATINA).moved(*on_head(78, 0.12, -0.018)),
                  flipper.turned("x", 115).turned("y", 35).moved(-0.06, 0.27, 0.23)),
        *(part.moved(-0.22, 0.63) for part in whale_spout()),
    ]
