"""Small things. Each stands on its origin, unless it says otherwise."""

from ..inks import (
    APRICOT, BRASS, BRICK, CORAL, CREAM, DUSK, LAMP, LEAF, LIME, NAVY, PINE, SAND, SLATE, TEAL, WHITE, WOOD,
    Color, mix, rgb, thin,
)
from ..motifs import flame, small_lantern
from ..pen import Pen, circle, ellipse, polygon, rectangle, rounded, star
from ..winter.inks import BERRY, FROST, ICE, SNOW
from .brush import Point, along, around, body, cluster, hairline, prop, shade, solid, spokes, string
from .scenery import FESTIVE, GOLD, PLANK

CRUST, ORANGE = rgb(0xDB9448), rgb(0xF8962E)


@prop
def coin(pen: Pen) -> None:
    """About its middle."""
    solid(pen, circle(0, 0, 5), LAMP, 0.5)
    pen.fill(star(0, 0.2, 3), BRASS)


@prop
def coins(pen: Pen, count: int) -> None:
    for level in range(count):
        with pen.at(level * 7 % 3 * 0.6, -3 * level), pen.panel(rounded(-6, -3, 12, 3, 1), LAMP):
            pen.fill(rectangle(2, -3, 4, 3), BRASS)


@prop
def banknote(pen: Pen) -> None:
    """About its middle."""
    pen.shape(rectangle(-12, -6, 24, 12), LIME)
    hairline(pen, rounded(-9.6, -3.8, 19.2, 7.6, 2), PINE)
    pen.fill(ellipse(0, 0, 3, 3.2), PINE)


@prop
def sack(pen: Pen, color: Color = SAND) -> None:
    solid(pen, "M-4 -21 L-8 -28 Q-3 -26 0 -28 Q3 -26 8 -28 L4 -21 C18 -12 16 0 8 0 H-8"
               " C-16 0 -18 -12 -4 -21 Z",
          color)
    pen.rod("M-4.6 -21 H4.6", BRICK, 1)


@prop
def barrel(pen: Pen) -> None:
    with body(pen, "M-11 0 Q-16 -14 -11 -28 H11 Q16 -14 11 0 Z", PLANK, 3):
        hairline(pen, "M-5 0 Q-8 -14 -5 -28 M0 0 V-28 M5 0 Q8 -14 5 -28", WOOD)
        pen.rod("M-16 -6 H16 M-16 -22 H16", SLATE, 1.6)


@prop
def crate(pen: Pen) -> None:
    with body(pen, rectangle(-16, -20, 32, 20), mix(PLANK, SAND, 0.5)):
        hairline(pen, "M-16 -13.3 H16 M-16 -6.6 H16", WOOD)
    for x in (-16, 12):
        pen.shape(rectangle(x, -20, 4, 20), PLANK)
        pen.fill(f"{circle(x + 2, -17, 0.5)} {circle(x + 2, -3, 0.5)}", NAVY)


@prop
def orange(pen: Pen) -> None:
    """About its middle."""
    pen.shape(circle(0, 0, 5), ORANGE)
    pen.line("M-3 -0.6 Q-2.8 -2.4 -1.2 -3", LAMP, 0.9)
    with pen.keyed(0.6 * pen.keyline):
        pen.shape("M1 -4 Q2 -8.5 7 -7.5 Q6 -3.4 1 -4 Z", LEAF)


@prop
def loaf(pen: Pen, length: float = 11) -> None:
    with body(pen, f"M{-length} -2 C{-length} -14 {length} -14 {length} -2 Q{length} 0 {length - 3} 0"
                   f" H{3 - length} Q{-length} 0 {-length} -2 Z", CRUST, 1.5):
        pen.line(" ".join(f"M{x - 1.5} -5.5 L{x + 1.5} -9" for x in (-5, 0, 5)), CREAM, 1.3)


@prop
def bell(pen: Pen) -> None:
    """It hangs from the origin."""
    pen.line(circle(0, 1.5, 2))
    pen.shape(circle(2, 26, 3), WOOD)
    with body(pen, "M0 3 C11 3 7 17 13 23 H-13 C-7 17 -11 3 0 3 Z", GOLD, 3):
        pen.line("M-3.6 7.5 Q-5.4 11 -5.8 17", WHITE, 1.3)
    pen.shape(rounded(-14, 22, 28, 3.4, 1.7), LAMP)


@prop
def ringing(pen: Pen, color: Color = WHITE) -> None:
    """Sound on both sides of the origin."""
    for side in (-1, 1):
        with pen.stretched(side, 1):
            pen.line("M17 -6 Q20 0 17 6 M21.5 -9 Q26 0 21.5 9", color, 1.1)


@prop
def note(pen: Pen, color: Color = WHITE) -> None:
    pen.fill(f"{ellipse(-2, 0, 2.3, 1.8)} {ellipse(5, -1.6, 2.3, 1.8)} M-0.6 0 V-10 L7.3 -12 V-1.6 H6.4 V-9.2"
             " L0.3 -7.6 V0 Z", color)


@prop
def key(pen: Pen) -> None:
    """It points right from its bow."""
    pen.rod(f"{circle(0, 0, 5)} M5 0 H26 M25 0 V6 M20 0 V5 M9 -2 V2", LAMP, 2.2)


@prop
def lantern(pen: Pen) -> None:
    """It hangs from the origin."""
    with pen.keyed(1.1 * pen.keyline):
        small_lantern(pen, 0, 14)


@prop
def candle(pen: Pen) -> None:
    pen.glow(0, -27, 20, LAMP, 0.16)
    pen.rod(circle(9, -4, 2.6), GOLD, 0.8)
    solid(pen, rounded(-3, -21, 6, 20, 1), WHITE, 0.8)
    pen.shape("M-9 -3 H9 Q7 0 4 0 H-4 Q-7 0 -9 -3 Z", GOLD)
    flame(pen, 0, -26, 0.55)


@prop
def bottle(pen: Pen) -> None:
    pen.shape(rectangle(-1.5, -25, 3, 4), SAND)
    with body(pen, "M-2 -22 H2 V-16 Q6 -15 6 -11 V-1 Q6 0 5 0 H-5 Q-6 0 -6 -1 V-11 Q-6 -15 -2 -16 Z", LEAF,
              1.5):
        pen.shape(rectangle(-7, -10, 14, 7), CREAM)
        pen.fill(" ".join(star(x, -6.4, 1.7) for x in (-3.3, 0, 3.3)), BRICK)


@prop
def tankard(pen: Pen) -> None:
    pen.rod("M-6 -13 C-14 -14 -14 -3 -6 -4", PLANK, 1.6)
    with body(pen, "M-6 -17 H6 L7 0 H-7 Z", GOLD):
        pen.line("M-2.4 -12 L-2.8 -3 M2 -12 L2.4 -3", thin(WHITE, 0.5), 1.2)
    cluster(pen, [circle(-4.4, -17, 3), circle(0, -19, 3.6), circle(4.6, -17, 3), ellipse(5, -13.5, 1.6, 3)],
            WHITE)


@prop
def bowl(pen: Pen, color: Color = TEAL) -> None:
    pen.shape(ellipse(0, -9, 11, 2.6), APRICOT)
    with body(pen, "M-11 -9 Q0 -5 11 -9 Q10 -2 5 0 H-5 Q-10 -2 -11 -9 Z", color, 1.5):
        pen.fill(" ".join(circle(x, -3.8, 0.8) for x in (-5, 0, 5)), WHITE)


@prop
def steam(pen: Pen, color: Color = WHITE) -> None:
    for x, y in ((-6, 0), (0, -3), (6, 0)):
        pen.line(f"M{x} {y} C{x - 4} {y - 5} {x + 4} {y - 8} {x} {y - 14}", thin(color, 0.8), 1.4)


@prop
def puff(pen: Pen, color: Color = SNOW) -> None:
    """A lump of snow, foam or soot, about its middle."""
    cluster(pen, [circle(-7, 1.5, 4), circle(-2, -2.5, 5), circle(5, -1, 4.4), circle(8.6, 2.4, 3),
                  ellipse(0, 2.6, 7, 3.4)], color)
    hairline(pen, "M-3 3 Q0 5 3 3", shade(color, 0.3))


@prop
def splash(pen: Pen, color: Color = ICE) -> None:
    """Drops that fly up and out from the origin."""
    with pen.keyed(0.7 * pen.keyline):
        for degrees, reach in ((-62, 11), (-25, 15), (14, 13), (52, 15)):
            with pen.at(0, 0, 1, degrees), pen.at(0, -reach):
                pen.shape("M0 4.5 C-4.4 -3 4.4 -3 0 4.5 Z", color)


@prop
def alarm(pen: Pen, color: Color = WHITE) -> None:
    """Strokes above the origin, for a start or a temper."""
    pen.line(spokes(0, 0, 7, 12, range(-40, 41, 40)), color, 1.4)


@prop
def shovel(pen: Pen) -> None:
    """Upright, about its middle."""
    pen.rod("M0 14 V-20 M-3.5 -21 H3.5", PLANK, 1.6)
    solid(pen, "M-7 12 H7 L8 27 Q0 30 -8 27 Z", CORAL, 1.2)


@prop
def signboard(pen: Pen) -> None:
    """Its face is centred 36 units up."""
    pen.shape(rectangle(-2, -30, 4, 30), WOOD)
    solid(pen, rounded(-15, -48, 30, 24, 3), WHITE, 1)


@prop
def rosette(pen: Pen, color: Color = BERRY) -> None:
    """About its middle."""
    pen.shape("M-5 3 L-9 19 L-4.5 16.5 L-1.5 20 L1 4 Z", shade(color))
    pen.shape("M5 3 L9 19 L4.5 16.5 L1.5 20 L-1 4 Z", color)
    pen.shape(polygon(around(0, 0, 9 - step % 2 * 1.4, 15 * step) for step in range(24)), color)
    coin(pen, (0, 0))


@prop
def rock(pen: Pen, color: Color = SLATE) -> None:
    with body(pen, "M-18 4 L-13 -10 L-6 -13 L-1 -22 L8 -18 L12 -8 L19 4 Z", color, 4):
        hairline(pen, "M-6 -13 L-4 -5 M8 -18 L5 -10", DUSK)


@prop
def skate(pen: Pen, color: Color) -> None:
    pen.rod("M-8 0 H9 Q12.5 0 12 -3 M-4 0 V-3 M6 0 V-3", FROST, 0.7)
    with body(pen, "M-7 -17 H1 Q1 -10 7 -9 Q11 -8 10 -3.5 H-7 Z", color, 1.2):
        hairline(pen, "M-2 -14 H1 M-1 -11 L2 -12 M1.6 -8.4 L4 -10.4")


def bunting(pen: Pen, start: Point, end: Point, sag: float, count: int) -> None:
    hairline(pen, string(start, end, sag))
    corners = along(start, end, sag, 3 * count)
    with pen.keyed(0.65 * pen.keyline):
        for flag in range(count):
            left, middle, right = corners[3 * flag: 3 * flag + 3]
            pen.shape(polygon((left, right, (middle[0], middle[1] + 7.5))), FESTIVE[flag % len(FESTIVE)])


def feast_table(pen: Pen, level: float) -> None:
    """A checked cloth, from `level` to the foot of the picture."""
    with pen.panel(rectangle(-5, level, 170, 50), WHITE):
        pen.line(" ".join(f"M{x} {level} L{80 + (x - 80) * 1.25} 124" for x in range(-4, 170, 12)),
                 thin(CORAL, 0.45), 5.5)
        pen.line(" ".join(f"M0 {level + y} H160" for y in (5, 15, 26)), thin(CORAL, 0.45), 4.5)
