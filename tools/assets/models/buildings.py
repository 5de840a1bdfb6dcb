"""The cottage and the inn that players build on their streets, and the cage of the jail."""

from .materials import BRASS, COPPER, CREAM, LAMPLIGHT, TIMBER, Material
from .part import Part, mirrored
from .shapes import archway, box, hoop, lathe, loft, prism, rounded_rectangle, tube

BEVEL = 0.004
VERDIGRIS = Material("verdigris", (0.03, 0.46, 0.2), 0.0, 0.5)
IRON = Material("iron", (0.035, 0.038, 0.045), 0.0, 0.4)


def gabled_walls(width: float, depth: float, eaves: float, ridge: float) -> Part:
    half = width / 2
    outline = [(-half, 0), (half, 0), (half, eaves), (0, ridge), (-half, eaves)]
    return prism(outline, depth, CREAM).bevelled(BEVEL)


def pitched_roof(width: float, depth: float, eaves: float, ridge: float, material: Material) -> Part:
    """Three lapped courses of tiles a side, with the ridge along z."""
    half, rise = width / 2, ridge - eaves
    slope = [(half, eaves - 0.008), (half, eaves + 0.008)]
    for course in (1 / 3, 2 / 3):
        x, y = half * (1 - course), eaves + rise * course
        slope += [(x, y + 0.003), (x + 0.002, y + 0.011)]
    outline = [*slope, (0, ridge + 0.008), *((-x, y) for x, y in reversed(slope)), (0, ridge - 0.014)]
    return prism(outline, depth, material).bevelled(0.002)


def window(width: float, height: float) -> list[Part]:
    frame = box(width + 0.01, height + 0.01, 0.006, TIMBER).moved(y=-0.005)
    return [frame, box(width, height, 0.01, LAMPLIGHT)]


def house() -> list[Part]:
    side_windows = [part.turned("y", 90).moved(0.09, 0.05, z)
                    for part in window(0.032, 0.04) for z in (-0.042, 0.042)]
    gable_windows = [part.moved(x, 0.048, z)
                     for part in window(0.036, 0.04) for x, z in ((0.04, 0.1), (0, -0.1))]
    porthole = lathe([(0.02, -0.104), (0.02, 0.104)], LAMPLIGHT, 10).turned("x", 90).moved(y=0.148)
    return [
        gabled_walls(0.18, 0.2, 0.125, 0.215), pitched_roof(0.22, 0.22, 0.115, 0.225, VERDIGRIS),
        box(0.038, 0.11, 0.042, CREAM).bevelled(BEVEL).moved(0.052, 0.135, -0.04),
        box(0.048, 0.014, 0.052, COPPER).bevelled(BEVEL).moved(0.052, 0.244, -0.04),
        box(0.022, 0.004, 0.026, TIMBER).moved(0.052, 0.256, -0.04),
        archway(0.05, 0.095, 0.014, COPPER).bevelled(0.002).moved(-0.036, 0, 0.1),
        porthole, *gable_windows, *mirrored("x", *side_windows),
    ]


def cupola() -> list[Part]:
    dome = [(0.062, 0.075), (0.062, 0.083), (0.048, 0.092), (0.038, 0.115), (0.012, 0.133)]
    return [
        box(0.08, 0.078, 0.08, CREAM).bevelled(BEVEL),
        box(0.04, 0.036, 0.086, LAMPLIGHT).moved(y=0.032).turned("y", 90),
        box(0.04, 0.036, 0.086, LAMPLIGHT).moved(y=0.032),
        lathe(dome, COPPER, 10), lathe([(0.006, 0.13), (0.013, 0.146), (0, 0.17)], BRASS, 6),
    ]


def hotel() -> list[Part]:
    courses = [(0.56, 0.24, 0.195), (0.56, 0.24, 0.208), (0.5, 0.17, 0.275), (0.4, 0.03, 0.315)]
    roof = loft([rounded_rectangle(x, z, 0.008, y, 1) for x, z, y in courses], COPPER).creased(25)
    pane = box(0.04, 0.052, 0.216, LAMPLIGHT)  # Runs right through, to light the front and the back.
    frame = box(0.052, 0.064, 0.213, TIMBER).moved(y=-0.006)
    wing = [part.moved(x, y) for part in (frame, pane) for x in (0.125, 0.205) for y in (0.024, 0.122)]
    dormer = [box(0.052, 0.05, 0.21, CREAM).moved(0.165, 0.212),
              box(0.03, 0.028, 0.216, LAMPLIGHT).moved(0.165, 0.228),
              prism([(-0.038, 0), (0.038, 0), (0, 0.028)], 0.218, COPPER).moved(0.165, 0.26)]
    end_panes = [box(0.526, 0.052, 0.04, LAMPLIGHT).moved(0, y, z)
                 for y in (0.024, 0.122) for z in (-0.045, 0.045)]
    main_block = [
        box(0.52, 0.2, 0.21, CREAM).bevelled(BEVEL), box(0.53, 0.012, 0.22, TIMBER).moved(y=0.095),
        roof, *end_panes, *mirrored("x", *wing, *dormer), *(part.moved(y=0.28) for part in cupola()),
    ]
    porch = [
        gabled_walls(0.15, 0.1, 0.215, 0.275), pitched_roof(0.18, 0.116, 0.21, 0.282, COPPER),
        archway(0.066, 0.1, 0.108, TIMBER), archway(0.055, 0.085, 0.106, LAMPLIGHT).moved(y=0.13),
    ]
    return [*(part.moved(z=-0.01) for part in main_block), *(part.moved(z=0.072) for part in porch)]


def cage() -> list[Part]:
    """Stands over a token, whose base is 1 across."""
    bar = tube([(0.58, 0, 0, 0.026), (0.58, 0.6, 0, 0.026), (0.56, 1.15, 0, 0.026), (0.36, 1.52, 0, 0.026),
                (0, 1.66, 0, 0.026)], IRON, 5)
    return [
        *(bar.turned("y", degrees) for degrees in range(0, 360, 60)),
        hoop(0.58, 0.04, IRON).moved(y=0.04), hoop(0.565, 0.03, IRON).moved(y=1.15),
        hoop(0.12, 0.035, BRASS, 12).turned("x", 90).moved(y=1.78),
    ]
