"""The figures from the town and its woods: teapot, owl, bell and acorn."""

import numpy as np

from .materials import BRASS, LAMPLIGHT, PATINA, PEWTER, TINT, Material
from .part import Array, Part, around, mirrored
from .shapes import arc, ball, blade, ellipsoid, hoop, lathe, rod, spline, tube


def teapot() -> list[Part]:
    def flute(vertices: Array) -> Array:
        x, y, z = vertices.T
        swelling = 1 + 0.035 * np.cos(12 * np.arctan2(z, x)) * np.clip((0.5 - y) * 9, 0, 1)
        return np.column_stack([x * swelling, y, z * swelling])

    foot = [(0.22, 0), (0.22, 0.03), (0.16, 0.06), (0.14, 0.12)]
    body = spline([(0.13, 0.1), (0.28, 0.21), (0.335, 0.41), (0.29, 0.61), (0.18, 0.73)], 2)
    lid = [(0.185, 0.74), (0.16, 0.8), (0.1, 0.85), (0.04, 0.875), (0.028, 0.92)]
    spout = [(0.25, 0.29, 0, 0.11), (0.38, 0.37, 0, 0.08), (0.425, 0.55, 0, 0.056), (0.46, 0.69, 0, 0.045),
             (0.515, 0.75, 0, 0.042)]
    handle = [(-0.23, 0.62, 0, 0.04), (-0.36, 0.73, 0, 0.04), (-0.48, 0.68, 0, 0.043), (-0.495, 0.5, 0, 0.04),
              (-0.41, 0.33, 0, 0.034), (-0.27, 0.24, 0, 0.034)]
    return [
        lathe(foot, BRASS), lathe(body, PEWTER, 48).warped(flute), lathe(lid, PEWTER),
        lathe([(0.335, 0.47), (0.339, 0.485), (0.326, 0.535), (0.304, 0.595), (0.293, 0.603)], TINT, 36),
        hoop(0.19, 0.024, BRASS).moved(y=0.735), ball(0.068, BRASS, 12).moved(y=0.965),
        tube(spout, PEWTER, 12), ball(0.033, PATINA).moved(0.505, 0.741), tube(handle, BRASS),
    ]


def owl_head() -> list[Part]:
    eye = [
        lathe([(0.14, -0.06), (0.155, 0.01), (0.14, 0.03), (0.095, 0.015)], PEWTER, 18),
        lathe([(0.105, 0.01), (0.095, 0.035), (0.05, 0.052)], LAMPLIGHT, 14),
        lathe([(0.058, 0.045), (0.04, 0.064), (0, 0.07)], PATINA, 12),
    ]
    brow = tube([(0, 0.05, 0.28, 0.018), (0.07, 0.15, 0.255, 0.028), (0.19, 0.175, 0.17, 0.055),
                 (0.27, 0.23, 0.1, 0.05), (0.31, 0.33, 0.07, 0.004)], PEWTER, 6, 2)
    beak = tube([(0, 0.02, 0.25, 0.045), (0, -0.04, 0.31, 0.042), (0, -0.14, 0.31, 0.003)], BRASS, 6, 2)
    placed_eye = [part.turned("x", 90).turned("y", 17).moved(0.135, 0.01, 0.225) for part in eye]
    return [ellipsoid(0.32, 0.25, 0.26, PEWTER, 16), beak, *mirrored("x", brow, *placed_eye)]


def owl() -> list[Part]:
    body = spline([(0.13, 0), (0.27, 0.2), (0.31, 0.43), (0.27, 0.65), (0.18, 0.8)], 2)
    wing = blade([(0, 0, 0.02), (0, 0.09, 0.14), (0, 0.27, 0.17), (0.04, 0.45, 0.1), (0.1, 0.6, 0.005)],
                 0.16, PEWTER)
    feather = ellipsoid(0.05, 0.075, 0.022, BRASS, 6)
    rows = ((0.54, 0.296, -18, (-22, 0, 22)), (0.42, 0.31, -8, (-33, -11, 11, 33)),
            (0.3, 0.296, 8, (-22, 0, 22)))
    breast = [feather.turned("x", tilt).moved(y=height, z=reach).turned("y", turn)
              for height, reach, tilt, turns in rows for turn in turns]
    toes = [ellipsoid(0.025, 0.045, 0.06, BRASS, 6).moved(x, 0.13, 0.2) for x in (0.06, 0.11, 0.16)]
    tail = blade([(0, 0, 0.08), (0, 0.2, 0.13), (0, 0.3, 0.03)], 0.08, PEWTER)
    perch = tube([(-0.36, 0.067, 0.12, 0.066), (0, 0.075, 0.14, 0.074), (0.36, 0.062, 0.1, 0.06)], PEWTER)
    folded_wing = wing.turned("x", 169).turned("y", -90).scaled(x=-1).moved(0.25, 0.72, -0.01)
    return [
        lathe(body, PEWTER, 18), perch, *breast, tail.turned("x", -140).moved(0, 0.27, -0.17),
        *mirrored("x", folded_wing, *toes),
        # It looks up, to meet the eye of a player above the table.
        *(part.turned("x", -27).moved(y=0.87) for part in owl_head()),
    ]


def bell() -> list[Part]:
    waist = spline([(0.335, -0.6), (0.26, -0.5), (0.205, -0.35), (0.18, -0.19), (0.13, -0.1),
                    (0.03, -0.07)], 2)
    swinging = [
        lathe([(0.1, -0.35), (0.3, -0.62), *waist], PEWTER, 28),
        hoop(0.325, 0.032, BRASS, 28).moved(y=-0.61),
        lathe([(0.262, -0.5), (0.268, -0.49), (0.234, -0.425), (0.216, -0.365), (0.205, -0.355)], TINT, 28),
        hoop(0.182, 0.015, BRASS, 20, 5).moved(y=-0.21),
        hoop(0.06, 0.025, BRASS, 12).turned("z", 90).moved(y=-0.03),
        rod((0, -0.4, 0), (0, -0.68, 0.03), 0.022, BRASS, 6), ball(0.07, BRASS, 10).moved(0, -0.7, 0.03),
    ]
    arch = [(0.4, 0.05, 0, 0.042), (0.41, 0.4, 0, 0.038),
            *((x, 0.68 + y, 0, 0.038) for x, y in arc(0.41, 0, 90, 6))]
    foot = lathe([(0.075, 0), (0.075, 0.04), (0.05, 0.08), (0.06, 0.12), (0.04, 0.15)], BRASS, 10)
    return [
        *mirrored("x", tube(arch, PEWTER, 8, 1), foot.moved(x=0.4), ball(0.058, BRASS).moved(0.41, 0.68)),
        lathe([(0.025, 0.94), (0.04, 1.03), (0.065, 1.09), (0.03, 1.15), (0.055, 1.2), (0, 1.29)], BRASS, 10),
        *(part.turned("x", -14).moved(y=0.97) for part in swinging),
    ]


def oak_leaf(material: Material) -> list[Part]:
    # Overlapping ovals give the round lobes that tell oak from holly.
    lobes = [ellipsoid(0.045, length, 0.022, material, 8).moved(y=length * 0.7).turned("z", -48).moved(y=y)
             for y, length in ((0.04, 0.07), (0.13, 0.105), (0.24, 0.085))]
    vein = tube([(0, -0.06, 0, 0.018), (0, 0.15, 0.022, 0.014), (0, 0.38, 0.018, 0.007)], BRASS, 5, 2)
    return [ellipsoid(0.07, 0.225, 0.028, material, 10).moved(y=0.235), *mirrored("x", *lobes), vein]


def acorn_cap() -> list[Part]:
    dome = [(0.32, 0.6), (0.325, 0.68), (0.285, 0.76), (0.215, 0.825), (0.125, 0.865), (0.04, 0.88)]
    stud = lathe([(0.072, -0.012), (0.05, 0.022), (0, 0.036)], BRASS, 6).scaled(z=0.9)
    # (scales in the row, their tilt from upright), from the rim inwards.
    rows = ((16, 98), (16, 76), (14, 52), (11, 33), (7, 16))
    scales = [scale.turned("y", 180 / count * row)
              for row, ((count, tilt), (radius, height)) in enumerate(zip(rows, dome))
              for scale in around(count, stud.turned("x", tilt).moved(y=height, z=radius))]
    return [lathe([(0.27, 0.54), (0.305, 0.55), *dome], BRASS, 20), *scales]


def acorn() -> list[Part]:
    nut = spline([(0.02, -0.02), (0.05, 0.03), (0.14, 0.09), (0.245, 0.21), (0.295, 0.39), (0.28, 0.6)], 3)
    stem = tube([(0, 0.86, 0, 0.065), (0.005, 0.96, 0, 0.042), (-0.04, 1.07, 0, 0.038),
                 (-0.1, 1.12, 0, 0.046)], PEWTER)
    sprig = [part.turned("z", -62).turned("x", -15).moved(0.05, 0.99) for part in oak_leaf(TINT)]
    # Tipped back, or from above the cap would hide the nut.
    return [part.turned("x", -25).turned("z", 5).moved(y=-0.02, z=0.23)
            for part in (lathe(nut, PEWTER, 22), *acorn_cap(), stem, *sprig)]
