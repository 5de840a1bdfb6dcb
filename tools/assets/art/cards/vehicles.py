"""Boats and sleighs, heading right. A boat's origin is on its waterline."""

from ..inks import BRASS, BRICK, CORAL, CREAM, DUSK, LAMP, NAVY, TEAL, WHITE, WOOD, Color, mix
from ..pen import Pen, circle, rounded
from ..winter.inks import BERRY
from .brush import body, hairline, prop, shade, solid, spokes
from .scenery import GOLD, PLANK


@prop
def dinghy(pen: Pen, color: Color = CORAL) -> None:
    with body(pen, "M-27 -10 Q0 -6 31 -14 C28 -2 22 6 12 6 H-20 Q-26 2 -27 -10 Z", color):
        pen.line("M-29 -8.6 Q0 -4.6 32 -12.6", WHITE, 3.4)
        hairline(pen, "M-29 -6.6 Q0 -2.8 32 -10.4")
        hairline(pen, "M-29 -2 Q0 2 32 -5", shade(color, 0.6))


@prop
def sloop(pen: Pen, hull: Color = CORAL, stripe: Color = CORAL) -> None:
    pen.rod("M2 -8 V-66", WOOD, 1.3)
    pen.shape("M3 -67 Q9 -68 14 -65 Q9 -63 3 -62 Z", LAMP)
    with body(pen, "M0 -62 Q-17 -44 -25 -17 Q-12 -19 0 -16 Z", WHITE):
        pen.line("M-30 -27 Q-12 -31 2 -27 M-30 -39 Q-12 -43 2 -39", stripe, 5)
    solid(pen, "M5 -59 C22 -48 31 -32 30 -16 Q18 -21 6 -16 Q12 -36 5 -59 Z", CREAM)
    dinghy(pen, (0, 0), hull)


@prop
def tall_ship(pen: Pen, hull: Color = DUSK) -> None:
    hairline(pen, "M62 -24 L22 -66 L-2 -76 L-26 -62 L-44 -16")
    pen.shape("M59 -26 L28 -59 Q38 -40 35 -23 Z", CREAM)
    for x, height in ((-26, 62), (22, 66), (-2, 76)):
        pen.rod(f"M{x} -8 V{-height}", WOOD, 1.2)
        pen.shape(f"M{x} {-height - 4} L{x + 9} {-height - 2} L{x} {-height + 0.5} Z", CORAL)
        step = (height - 20) / 3
        for tier in range(3):
            top, reach = 4 - height + tier * step, 6 + 2.2 * tier
            foot = top + step - 1.6
            solid(pen, f"M{x - reach} {top} H{x + reach}"
                       f" Q{x + reach + 6} {top + step / 2} {x + reach + 2} {foot}"
                       f" Q{x + 1} {foot - 4} {x - reach - 1} {foot} Q{x - reach + 2.5} {top + step / 2}"
                       f" {x - reach} {top} Z", WHITE, 1.2)
    pen.rod("M40 -14 L62 -24", WOOD, 1.2)
    with body(pen, "M-45 -17 H-30 V-13 Q10 -9 47 -18 Q40 2 28 7 H-34 Q-43 0 -45 -17 Z", hull):
        pen.line("M-48 -8 Q10 -3 48 -12", GOLD, 3.6)
        pen.fill(" ".join(circle(x, -6.2 - (x + 8) ** 2 / 480, 1) for x in range(-32, 36, 9)), NAVY)


@prop
def oar(pen: Pen) -> None:
    """Upright, about its middle."""
    pen.rod("M0 30 V-14", PLANK, 1.8)
    with pen.panel("M-1.6 -11 Q-5 -16 -4.4 -32 Q0 -34 4.4 -32 Q5 -16 1.6 -11 Z", PLANK):
        pen.line("M-6 -28 H6", CORAL, 4)
        pen.line("M-6 -24 H6", WHITE, 2)


@prop
def buoy(pen: Pen, color: Color = CORAL) -> None:
    pen.glow(0, -23, 8, LAMP, 0.25)
    pen.rod("M-6 -5 L-2.4 -19 H2.4 L6 -5 M-4.4 -12 H4.4", color, 1)
    pen.shape(circle(0, -22, 2.8), LAMP)
    with body(pen, "M-9 -7 H9 C11 7 -11 7 -9 -7 Z", color, 1.5):
        pen.line("M-11 -2.6 H11", WHITE, 2.4)


@prop
def life_ring(pen: Pen) -> None:
    pen.rod(circle(0, 0, 8), WHITE, 4.4)
    for degrees in range(45, 360, 90):
        with pen.at(0, 0, 1, degrees):
            pen.fill("M-2.4 -5.3 Q0 -6.3 2.4 -5.3 L4.2 -9.3 Q0 -11.1 -4.2 -9.3 Z", CORAL)


@prop
def wheel(pen: Pen, color: Color = PLANK, handles: float = 0) -> None:
    pen.rod(spokes(0, 0, 0, 14 + handles, range(10, 370, 45)), color, 1.5)
    pen.rod(circle(0, 0, 14), color, 2.6)
    pen.shape(circle(0, 0, 3.4), GOLD)


@prop
def sleigh(pen: Pen, color: Color = BERRY) -> None:
    pen.rod("M-14 -10 L-17 -1 M11 -10 L14 -1", WOOD, 1.6)
    pen.rod("M-29 -1 H22 C36 -1 36 -15 29 -14 Q25.5 -13 28 -9.5", GOLD, 1.7)
    with body(pen, "M-29 -35 C-17 -38 -17 -23 -7 -22 H8 C15 -22 15 -31 24 -30 C20 -22 24 -8 12 -8 H-15"
                   " C-27 -8 -24 -26 -29 -35 Z", color):
        pen.line("M-23 -30 C-19 -22 -22 -12 -13 -12 H11 Q18 -12 18 -23 M-8 -16 Q-4 -20 0 -16 Q4 -13 7 -17",
                 GOLD, 1)


@prop
def coach(pen: Pen) -> None:
    pen.shape(rounded(-20, -62, 18, 10, 2), WOOD)
    pen.shape(rounded(0, -59, 16, 7, 2), TEAL)
    with body(pen, "M-27 -51 H27 C31 -30 26 -15 16 -15 H-16 C-26 -15 -31 -30 -27 -51 Z", GOLD, 3):
        pen.shape("M-32 -29 H32 V-10 H-32 Z", BRICK)
        for x in (-23, -6, 11):
            pen.shape(rounded(x, -46, 12, 13, 2), mix(DUSK, WHITE, 0.15))
        pen.shape(rounded(-6, -26, 12, 8, 0.6), WHITE)
        hairline(pen, "M-6 -26 L0 -21 L6 -26")
    pen.shape(rounded(-31, -54, 62, 4, 2), BRICK)
    wheel(pen, (-21, -13, 0.95), BRASS)
    wheel(pen, (22, -11, 0.8), BRASS)
