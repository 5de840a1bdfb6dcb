"""What moves on the water or the ice. Each heads along +x."""

from ..materials import Material
from ..part import Part, Point
from ..shapes import box, lathe, loft, prism, rod
from .forms import cloth, facet, flag, moved, panel, sized, turned
from .paints import BARK, GILT, GLOW, IRON, NAVY, OCHRE, OLD_PLANK, PLANK, RED, VERDIGRIS, WHITEWASH
from .props import person


def hull(length: float, beam: float, height: float, colour: Material) -> list[Part]:
    def plan(size: float, level: float) -> list[Point]:
        side = [(-0.5, 0.3), (-0.25, 0.48), (0.08, 0.5), (0.32, 0.33)]
        return [(x * length * size, level + 0.12 * level * (2 * x) ** 2, z * beam * size)
                for x, z in [*side, (0.5, 0), *((x, -z) for x, z in reversed(side))]]

    return [loft([plan(0.78, -0.03), plan(0.97, 0.72 * height)], colour),
            loft([plan(0.98, 0.72 * height), plan(1, height)], WHITEWASH),
            facet([(x, 1.13 * height, z) for x, _, z in plan(0.84, height)], PLANK)]


def sail(tack: Point, clew: Point, head: Point, material: Material) -> list[Part]:
    """Between three (x, y) corners, with a belly toward the viewer."""
    corners: list[Point] = [(*corner, 0) for corner in (tack, clew, head)]
    belly = ((tack[0] + 2 * clew[0] + head[0]) / 4, (tack[1] + 2 * clew[1] + head[1]) / 4 + 0.03, 0.06)
    return [part for at in range(3) for part in cloth([corners[at - 1], corners[at], belly], material)]


def heeled(parts: list[Part]) -> list[Part]:
    """Leaning away shows the sails to a camera that looks down."""
    return [part.turned("x", -14) for part in parts]


def mast(x: float, height: float) -> Part:
    return rod((x, 0.05, 0), (x, height, 0), 0.012, BARK, 4)


def schooner() -> list[Part]:
    rig = [mast(-0.14, 1.08), mast(0.24, 0.92), *moved(flag(0.1, RED), -0.14, 1.06),
           *sail((-0.16, 0.24), (-0.6, 0.27), (-0.16, 1.04), WHITEWASH),
           *sail((0.22, 0.24), (-0.12, 0.27), (0.22, 0.9), WHITEWASH),
           *sail((0.74, 0.22), (0.29, 0.24), (0.26, 0.88), WHITEWASH)]
    return [*hull(1.15, 0.36, 0.14, NAVY), rod((0.45, 0.15, 0), (0.76, 0.2, 0), 0.012, BARK, 4), *heeled(rig),
            box(0.2, 0.07, 0.17, OLD_PLANK).moved(-0.33, 0.15),
            box(0.04, 0.06, 0.04, GLOW).moved(-0.54, 0.17)]


def sloop() -> list[Part]:
    return [*hull(0.58, 0.23, 0.09, VERDIGRIS),
            *heeled([mast(0.06, 0.7), *sail((0.04, 0.16), (-0.29, 0.18), (0.04, 0.68), RED),
                     *sail((0.31, 0.13), (0.08, 0.15), (0.07, 0.6), WHITEWASH)])]


def steamer() -> list[Part]:
    ports = [panel(0.05, 0.055, GLOW).moved(x, 0.16, 0.086) for x in (-0.1, 0, 0.1)]
    return [*hull(0.74, 0.3, 0.11, RED), box(0.32, 0.13, 0.16, WHITEWASH).moved(y=0.11), *ports,
            *turned(ports, 180), box(0.37, 0.02, 0.2, NAVY).moved(y=0.24),
            lathe([(0.045, 0.26), (0.04, 0.38)], OCHRE, 8).moved(-0.05),
            lathe([(0.043, 0.38), (0.043, 0.42)], IRON, 8).moved(-0.05), mast(0.24, 0.42)]


def skater(coat: Material, hat: Material) -> list[Part]:
    figure = [*person(coat, hat), rod((0, 0.105, -0.075), (0, 0.115, 0.075), 0.011, coat, 4),
              rod((0, 0.05, 0.01), (-0.075, 0.03, 0.015), 0.01, IRON, 4)]
    return [part.turned("z", -14) for part in sized(figure, 1.7)]


def skaters() -> list[Part]:
    return [*moved(skater(NAVY, OCHRE), z=-0.12), *moved(skater(OCHRE, RED), z=0.12)]


def sleigh() -> list[Part]:
    body = [(-0.36, 0.05), (-0.02, 0.05), (0.04, 0.19), (-0.04, 0.13), (-0.24, 0.13), (-0.32, 0.25),
            (-0.4, 0.25)]
    pony = [(0.16, 0.12), (0.4, 0.12), (0.45, 0.26), (0.53, 0.23), (0.54, 0.28), (0.43, 0.36), (0.35, 0.23),
            (0.16, 0.23)]
    return [prism(body, 0.2, RED), prism(pony, 0.08, OLD_PLANK),
            *(rod((0, 0.12, z), (0.34, 0.19, z), 0.008, BARK, 4) for z in (-0.05, 0.05)),
            *(box(0.03, 0.12, 0.07, BARK).moved(x) for x in (0.19, 0.37)),
            *(rod((-0.42, 0.02, z), (0.1, 0.02, z), 0.012, GILT, 4) for z in (-0.11, 0.11)),
            *moved(sized(person(NAVY, RED), 1.3), -0.2, 0.08),
            box(0.04, 0.06, 0.04, GLOW).moved(0.02, 0.19, 0.08)]
