"""Each stands on its origin."""

from ..inks import BRICK, CORAL, CREAM, DUSK, LAMP, NAVY, SAND, STONE, TEAL, WHITE, WOOD, Color, mix
from ..pen import Pen, arch, circle, rectangle, rounded
from ..winter.inks import BERRY, FIR, FROST, ICE, SNOW
from .brush import body, hairline, prop, shade, solid
from .props import bell
from .scenery import GOLD, PLANK


@prop
def window(pen: Pen, shutters: Color | None = None) -> None:
    """About its middle."""
    if shutters:
        pen.shape(rectangle(-8.5, -5, 17, 10), shutters)
    pen.shape(rectangle(-4.5, -5, 9, 10), LAMP)
    hairline(pen, "M0 -5 V5 M-4.5 0 H4.5")


@prop
def door(pen: Pen, color: Color = TEAL) -> None:
    with body(pen, arch(0, -20, 12, 0), color, 1):
        hairline(pen, "M-2 -20 V0 M2 -20 V0", shade(color, 0.5))
    pen.fill(circle(3.6, -8.5, 0.8), LAMP)


@prop
def cottage(pen: Pen, wall: Color = CREAM, roof: Color = BRICK) -> None:
    solid(pen, rectangle(11, -60, 8, 16), STONE, 1)
    solid(pen, rectangle(-26, -30, 52, 30), wall)
    with pen.panel("M-31 -28 L-22 -51 H22 L31 -28 Z", roof):
        for row, y in enumerate(range(-51, -28, 6)):
            hairline(pen, " ".join(f"M{x} {y} V{y + 3} Q{x + 3.5} {y + 8} {x + 7} {y + 3}"
                                   for x in range(-35 + row % 2 * 3, 32, 7)), shade(roof, 0.7))
    door(pen, (0, 0))
    window(pen, (-16, -15))
    window(pen, (16, -15))


@prop
def icicles(pen: Pen, count: int) -> None:
    """They hang in a row to the right of the origin."""
    with pen.keyed(0.7 * pen.keyline):
        for step in range(count):
            pen.shape(f"M{4 * step} 0 L{4 * step + 1.6} {5 + step * 5 % 7} L{4 * step + 3.2} 0 Z", FROST)


@prop
def chalet(pen: Pen, wall: Color = PLANK, snow: float = 6) -> None:
    solid(pen, rectangle(10, -54, 7, 18), STONE, 1)
    with body(pen, "M-22 0 V-28 L0 -47 L22 -28 V0 Z", wall):
        hairline(pen, " ".join(f"M-22 {y} H22" for y in range(-40, 0, 5)), shade(wall, 0.4))
    door(pen, (-10, 0, 0.9), FIR)
    window(pen, (9, -12), BERRY if wall != BERRY else FIR)
    window(pen, (0, -31, 0.75))
    pen.rod("M-27 -24 L0 -47 L27 -24", WOOD, 2)
    if snow:
        top = -48 - snow
        solid(pen, f"M-28 -24.5 Q-20 -27 -15 -35 Q-7 -39 0 -46.5 Q7 -39 15 -35 Q20 -27 28 -24.5"
                   f" C{31 + snow / 2} {-27 - snow} 14 {top + 1} 0 {top}"
                   f" C-14 {top + 1} {-31 - snow / 2} {-27 - snow} -28 -24.5 Z", SNOW, 1 + snow / 12)


@prop
def lighthouse(pen: Pen) -> None:
    with body(pen, "M-14 0 L-9 -56 H9 L14 0 Z", WHITE, 4):
        pen.fill("M-16 -12 L16 -18 V-29 L-16 -23 Z M-16 -35 L16 -41 V-52 L-16 -46 Z", CORAL)
    door(pen, (0, 0, 0.6))
    pen.glow(0, -66, 24, LAMP, 0.22)
    with pen.panel(rectangle(-7, -73, 14, 15), LAMP):
        pen.fill(circle(0, -66, 4), WHITE)
    hairline(pen, "M-13 -63 H13 " + " ".join(f"M{x} -63 V-58" for x in (-13, -8, -3, 3, 8, 13)))
    pen.shape(rounded(-14, -58, 28, 3.4, 1), DUSK)
    pen.shape(circle(0, -83, 1.6), GOLD)
    solid(pen, "M-10 -73 Q-7 -81 0 -82 Q7 -81 10 -73 Z", CORAL, 1)


@prop
def belfry(pen: Pen) -> None:
    with body(pen, rectangle(-17, -72, 34, 72), SAND, 4):
        hairline(pen, "M-17 -8 H-9 M8 -14 H17 M-17 -30 H-12 M11 -34 H17", WOOD)
    with pen.panel(arch(0, -68, 24, -42), mix(NAVY, LAMP, 0.15)):
        pen.glow(0, -52, 18, LAMP, 0.2)
    bell(pen, (0, -65, 0.72, -24))
    pen.shape(rounded(-20, -42, 40, 3.6, 1.6), SNOW)
    pen.shape(circle(0, -25, 9.5), WHITE)
    pen.line("M0 -25 V-32 M0 -25 L-1.2 -30", NAVY, 1.1)
    hairline(pen, "M7 -25 H8 M-7 -25 H-8 M0 -18 V-17")
    with body(pen, "M-22 -71 Q-7 -78 0 -95 Q7 -78 22 -71 Z", BERRY):
        pen.fill("M-20 -79 Q-8 -75 -4 -80 Q2 -75 20 -82 V-99 H-20 Z", SNOW)


@prop
def cell_door(pen: Pen) -> None:
    pen.shape(arch(0, -76, 56, 0), STONE)
    with pen.panel(arch(0, -70, 44, 0), LAMP):
        pen.glow(0, -34, 26, WHITE, 0.3)
        pen.rod(" ".join(f"M{x} -72 V2" for x in range(-16, 17, 8)) + " M-24 -48 H24 M-24 -12 H24", DUSK, 1)
    pen.shape(rounded(-22, -36, 12, 13, 2), GOLD)
    pen.fill(f"{circle(-16, -31, 1.7)} {rectangle(-16.7, -31, 1.4, 5)}", NAVY)


@prop
def awning(pen: Pen, stripes: int, color: Color = CORAL) -> None:
    """It hangs from the origin, half to either side."""
    for stripe in range(stripes):
        x = 12 * stripe - 6 * stripes
        pen.shape(f"M{0.9 * x} 0 H{0.9 * (x + 12)} L{x + 12} 13 C{x + 12} 21 {x} 21 {x} 13 Z",
                  WHITE if stripe % 2 else color)


@prop
def ice_block(pen: Pen) -> None:
    with body(pen, rounded(-10, -15, 20, 15, 2), mix(ICE, WHITE, 0.4), 3):
        pen.line("M-7 -6 L-2 -12 M-3 -5 L3 -12", WHITE, 1.2)
