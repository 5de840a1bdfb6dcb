"""The house and the hotel that players build on their streets, and the jail."""

from .part import Part, mirrored
from .shapes import box, prism
from .town.forms import PROUD, moved, on_four_sides, panel, tapered, turned
from .town.paints import GILT, GLOW, IRON, OLD_STONE, SLATE, STONE, WET_STONE, WHITEWASH, paint

# Each building stands on a dark plinth and has white eaves, so one or the other shows on any band.
GREEN = paint("green", 0x20A84A)
STRAW = paint("straw", 0xC9B27C)
SCARLET = paint("scarlet", 0xC81C2C)

JAIL_WIDTH, JAIL_DEPTH, JAIL_HEIGHT, GATE_WIDTH = 1.16, 0.9, 0.56, 0.44


def house() -> list[Part]:
    width, depth, eaves, ridge = 0.2, 0.17, 0.15, 0.235
    half = width / 2

    def roof(lift: float, reach: float) -> list[tuple[float, float]]:
        foot = ridge - (ridge - eaves) * reach / half
        return [(-reach, foot), (0, ridge), (reach, foot), (reach, foot + lift), (0, ridge + lift),
                (-reach, foot + lift)]

    front = moved([panel(0.055, 0.1, IRON, arched=True).moved(-0.042, 0.02),
                   panel(0.05, 0.06, GLOW).moved(0.045, 0.06)], z=depth / 2 + PROUD)
    side = panel(0.07, 0.06, GLOW).moved(0, 0.07, half + PROUD)
    return [
        box(width + 0.04, 0.02, depth + 0.05, IRON),
        prism([(-half, 0), (half, 0), (half, eaves), (0, ridge), (-half, eaves)], depth, WHITEWASH),
        prism(roof(0.014, half + 0.022), depth + 0.026, WHITEWASH),
        prism(roof(0.014, half + 0.008), depth, GREEN).moved(y=0.012),
        *front, *turned(front, 180), side.turned("y", 90), side.turned("y", -90),
    ]


def hotel() -> list[Part]:
    width, depth, eaves = 0.42, 0.27, 0.27
    rows = (0.055, 0.17)
    front = [panel(0.058, 0.075, GLOW).moved(x, y, depth / 2 + PROUD) for x in (-0.155, -0.085, 0.085, 0.155)
             for y in rows]
    end = [panel(0.058, 0.075, GLOW).moved(x, y, width / 2 + PROUD) for x in (-0.06, 0.06) for y in rows]
    porch = [prism([(-0.05, 0), (0.05, 0), (0.05, 0.3), (0, 0.345), (-0.05, 0.3)], depth + 0.06, WHITEWASH),
             prism([(-0.062, 0.292), (0, 0.347), (0.062, 0.292), (0, 0.362)], depth + 0.03, SCARLET),
             box(width - 0.14, 0.02, 0.045, GILT).moved(y=eaves + 0.105)]
    front += moved([panel(0.06, 0.12, IRON, arched=True).moved(y=0.025),
                    panel(0.05, 0.1, GLOW, arched=True).moved(y=0.18)], z=depth / 2 + 0.03 + PROUD)
    return [
        box(width + 0.05, 0.025, depth + 0.08, IRON), box(width, eaves, depth, SCARLET),
        box(width + 0.055, 0.02, depth + 0.06, WHITEWASH).moved(y=eaves),
        tapered([(width + 0.01, depth + 0.01, eaves + 0.02), (width - 0.14, 0.04, eaves + 0.11)], SCARLET),
        *porch, *front, *turned(front, 180), *turned(end, 90), *turned(end, -90),
    ]


def bars(width: float, count: int) -> list[Part]:
    """A grille that runs along +x from the origin."""
    height = JAIL_HEIGHT - 0.06
    return [*(box(0.034, height, 0.02, IRON).moved(width * (at + 0.5) / count) for at in range(count)),
            *(box(width, 0.03, 0.02, IRON).moved(width / 2, y) for y in (0.03, height - 0.05))]


def battlement(length: float, height: float) -> list[Part]:
    """A wall along x."""
    merlons = round(length / 0.2)
    return [box(length, height, 0.09, OLD_STONE), box(length, 0.02, 0.11, STONE).moved(y=height),
            *(box(0.09, 0.055, 0.1, STONE).moved(length * ((at + 0.5) / merlons - 0.5), height + 0.02)
              for at in range(merlons))]


def turret(height: float) -> list[Part]:
    slit = panel(0.045, 0.1, GLOW, arched=True).moved(y=height - 0.15)
    return [box(0.19, 0.06, 0.19, WET_STONE), box(0.16, height, 0.16, STONE),
            *on_four_sides([slit], 0.08 + PROUD), box(0.2, 0.03, 0.2, OLD_STONE).moved(y=height),
            tapered([(0.21, 0.21, height + 0.03), (0.01, 0.01, height + 0.18)], SLATE)]


def jail() -> list[Part]:
    """A walled yard with bars in front, open above so that its prisoners show. It is low behind, where
    a street lies."""
    x, z = JAIL_WIDTH / 2 - 0.05, JAIL_DEPTH / 2 - 0.05
    side = [*moved(turned(battlement(2 * z, 0.24), 90), x), *moved(turret(JAIL_HEIGHT), x, 0, z),
            *moved(turret(0.22), x, 0, -z), *moved(bars(x - 0.08 - GATE_WIDTH / 2, 2), GATE_WIDTH / 2, 0, z)]
    return [box(2 * x, 0.012, 2 * z, STRAW), *moved(battlement(2 * x, 0.2), z=-z), *mirrored("x", *side),
            box(2 * x, 0.06, 0.07, STONE).moved(0, JAIL_HEIGHT - 0.07, z)]


def jail_gate() -> list[Part]:
    """Hinged at the origin."""
    return [*bars(GATE_WIDTH, 4), box(0.09, 0.1, 0.045, GILT).moved(GATE_WIDTH - 0.07, 0.17)]
