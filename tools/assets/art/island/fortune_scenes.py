"""What the Fortune cards show, in a window from x = 7 to 93 and y = 7 to 108."""

from ..inks import (
    APRICOT, BRASS, BRICK, CORAL, LAGOON, LAMP, LEAF, NAVY, SAND, SLATE, STONE, TEAL, WHITE, WOOD,
    Color, mix, thin,
)
from ..motifs import swell
from ..pen import Pen, circle, ellipse, rectangle, rounded, sparkle, star
from ..things import scales
from . import motifs
from .inks import BARLEY, DEEP_TEAL, GRANITE, MEADOW, SHEEN, SKY, TIMBER, lit, shaded

EVERYWHERE = rectangle(0, 0, 100, 110)
SILVER = lit(GRANITE, 0.7)


def scarecrow(pen: Pen) -> None:
    pen.fill(EVERYWHERE, SKY)
    pen.glow(42, 56, 44, WHITE, 0.25)
    pen.fill("M0 86 Q40 76 100 84 V110 H0 Z", MEADOW)
    pen.fill("M0 92 Q60 86 100 96 V110 H0 Z", BARLEY)
    pen.line("M10 101 H24 M18 105 H32 M60 100 H72 M70 104 H86", mix(BARLEY, WOOD, 0.5), 1.3)
    with pen.at(44, 70, 0.97, -11):
        _straw_man(pen)
    with pen.at(77, 37, 0.62, -34):
        motifs.flying_magpie(pen)


def _straw_man(pen: Pen) -> None:
    """Centred on his chest."""
    pen.rod("M0 0 V46", WOOD, 3.6)
    for x, y, scale, degrees in ((-24, -3, 1, 90), (24, -3, 1, -90), (-6, 20, 1, 10), (6, 20, 1, -10)):
        with pen.at(x, y, scale, degrees):
            pen.shape("M-3 0 L-7 8 L-2.5 6 L0 10.5 L2.5 6 L7 8 L3 0 Z", LAMP)
    coat = "M-26 -8 L0 -10 L26 -8 V3 L11 4 L15 24 L8 21 L4 25 L0 20 L-5 25 L-8 21 L-15 24 L-11 4 L-26 3 Z"
    with pen.panel(coat, TEAL):
        pen.fill("M4 -10 H30 V30 H3 Z", thin(NAVY, 0.2))
        pen.fill(f"{rectangle(-22, -6, 6, 6)} {rectangle(4, 13, 6, 5.5)}", APRICOT)
        pen.line("M-13 10 Q0 13 13 10", SAND, 1.8)
        pen.fill(f"{circle(0, 0.5, 1.3)} {circle(0, 6, 1.3)}", LAMP)
    pen.shape("M3 -8 Q8 -2 7 7 L13 4 Q13 -4 8 -10 Z", CORAL)
    pen.shape(rounded(-10, -13, 20, 7, 3.5), CORAL)
    with pen.at(0, -21, degrees=-5):
        pen.shape("M-9 -8 L-17 2 L-13 1 L-14 6 L0 0 L14 6 L13 1 L17 2 L9 -8 Z", LAMP)
        pen.shape(ellipse(0, 0, 11, 10.5), lit(SAND, 0.4))
        pen.fill(f"{circle(-4.2, -0.8, 1.6)} {circle(4.2, -0.8, 1.6)}", NAVY)
        pen.line("M-4.8 3.6 Q0 9 4.8 3.6", NAVY, 1.2)
        pen.fill(f"{circle(-7.2, 2.8, 1.9)} {circle(7.2, 2.8, 1.9)}", lit(CORAL, 0.3))
        pen.fill("M-1.6 3 L0 0 L1.6 3 Z", APRICOT)
        with pen.panel("M-9 -7 L-7 -21 Q0 -19 6 -23 L9 -7 Z", WOOD):
            pen.fill(rectangle(-10, -13, 20, 6), CORAL)
        pen.shape("M-18 -4 Q-12 -10 0 -9.5 Q12 -9 18 -10 Q14 -4 0 -5 Q-10 -5.5 -18 -4 Z", TIMBER)


def heirloom(pen: Pen) -> None:
    pen.fill(EVERYWHERE, DEEP_TEAL)
    for place in range(2, 110, 24):  # the plaid that it is pinned to
        pen.line(f"M{place} 0 V110 M0 {place} H100", thin(LAGOON, 0.16), 10)
        pen.line(f"M{place + 12} 0 V110 M0 {place + 12} H100", thin(CORAL, 0.4), 0.8)
    with pen.at(50, 58):
        pen.line(circle(1.5, 2.5, 28), thin(NAVY, 0.6), 15)
        with pen.at(0, 0, degrees=38):
            pen.shape("M-2.6 -40 H2.6 V30 L0 52 L-2.6 30 Z", SILVER)
            pen.shape(circle(0, -39, 5), SILVER)
        pen.rod(circle(0, 0, 28), SILVER, 12)
        pen.line(circle(0, 0, 23.4), lit(GRANITE, 0.25), 2.6)
        for degrees in range(0, 360, 60):
            with pen.at(0, 0, degrees=degrees):
                pen.line("M6 -30.5 C13 -31 12 -21 19 -19.5 M5.2 -26 C12 -23 16 -28 21.5 -22.5",
                         shaded(GRANITE, 0.35), 1.1)
                pen.shape(circle(0, -28, 3.8), CORAL if degrees % 120 else LAGOON)
                pen.fill(circle(-1, -29, 1), WHITE)
        with pen.panel(star(0, 0, 22), LAMP):
            for degrees in range(0, 360, 72):
                with pen.at(0, 0, degrees=degrees):
                    pen.fill("M0 0 V-22 L6.2 -8.5 Z", BRASS)
    for x, y, radius in ((25, 33, 8), (82, 90, 6), (72, 99, 3), (14, 42, 3)):
        pen.fill(sparkle(x, y, radius), WHITE)


def work_party(pen: Pen) -> None:
    pen.fill(EVERYWHERE, SKY)
    motifs.cloud(pen, 34, 27, 1.1, WHITE)
    pen.fill("M0 50 Q30 36 62 46 Q80 40 100 44 V110 H0 Z", LEAF)
    pen.fill("M0 60 Q50 48 100 58 V110 H0 Z", MEADOW)
    pen.fill("M0 86 Q50 80 100 85 V110 H0 Z", TIMBER)
    for row, y in enumerate((87, 94, 101)):
        for column in range(5 + row):
            color = lit(GRANITE, (0.3, 0.65, 0.45)[(column + 2 * row) % 3])
            pen.shape(rounded(column * 13 + 1 + row % 2 * 4, y, 13, 7, 3.2), color)
    with pen.at(77, 92, degrees=3):
        pen.rod("M0 -20 V-52 M0 -52 L-5 -62 H5 Z", TIMBER, 2.8)
        with pen.panel("M-8.5 -22 H8.5 V-8 Q7 0 0 3 Q-7 0 -8.5 -8 Z", SILVER):
            pen.fill(rectangle(0, -22, 10, 26), lit(GRANITE, 0.25))
    _wheelbarrow(pen)


def _wheelbarrow(pen: Pen) -> None:
    pen.rod("M54 72 L57 86 M24 78 L56 69 L71 56", TIMBER, 2.6)
    for x, y, share in ((38, 40, 0.65), (29, 46, 0.4), (47, 45, 0.3), (21, 52, 0.65), (38, 51, 0.5),
                        (54, 52, 0.65)):
        pen.shape(rounded(x - 7.5, y - 5, 15, 10, 4.5), lit(GRANITE, share))
    with pen.panel("M11 53 H64 L56 72 H27 Z", CORAL):
        pen.fill("M0 66 H70 V80 H0 Z", BRICK)
        pen.line("M10 57 H66", NAVY, 1)
    pen.rod(circle(24, 77, 8.5), WOOD, 2.4)
    pen.line("M18 71 L30 83 M30 71 L18 83 M16 77 H32 M24 69 V85", NAVY, 1.1)
    pen.shape(circle(24, 77, 2.3), LAMP)


def windfall(pen: Pen) -> None:
    pen.fill(EVERYWHERE, mix(APRICOT, LAMP, 0.4))
    motifs.rays(pen, 66, 42, lit(LAMP, 0.2))
    pen.fill(circle(66, 42, 13), WHITE)
    motifs.gull(pen, 34, 23, 1.2, NAVY)
    motifs.gull(pen, 48, 17, 0.8, NAVY)
    pen.fill(rectangle(0, 42, 100, 70), TEAL)
    pen.fill(f"{swell(0, 100, 54, 6)} V110 H0 Z", LAGOON)
    shore = "M0 74 Q14 82 30 76 Q50 70 66 74 Q84 78 100 68"
    pen.fill(f"{shore} V110 H0 Z", SAND)
    pen.line(shore, WHITE, 3.5)
    with pen.at(36, 73, degrees=-11):
        _crate(pen, 21, TIMBER)
    with pen.at(70, 82, degrees=9):
        _crate(pen, 15, mix(TIMBER, CORAL, 0.6))
    drift = "M7 97 Q16 87 30 89 Q46 84 56 93 Q72 90 93 98"
    pen.fill(f"{drift} V108 H7 Z", lit(SAND, 0.3))
    pen.line(drift, mix(SAND, WOOD, 0.5), 1)
    with pen.at(22, 99, degrees=18):
        pen.shape(star(0, 0, 6.5), CORAL)
    pen.line("M40 101 H48 M56 103 H59 M70 102 H78", mix(SAND, WOOD, 0.5), 1.2)
    for x, y, radius in ((16, 40, 5), (84, 60, 5), (62, 58, 3)):
        pen.fill(sparkle(x, y, radius), WHITE)


def _crate(pen: Pen, half: float, color: Color) -> None:
    inner = half * 0.68
    pen.shape(rectangle(-half, -half, 2 * half, 2 * half), lit(color, 0.3))
    with pen.panel(rectangle(-inner, -inner, 2 * inner, 2 * inner), color):
        pen.line(f"M{-inner / 3} {-inner} V{inner} M{inner / 3} {-inner} V{inner}", shaded(color, 0.5), 1)
        pen.rod(f"M{-inner} {inner} L{inner} {-inner}", lit(color, 0.3), half * 0.28)
    for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        pen.fill(circle(x * half * 0.84, y * half * 0.84, 0.9), NAVY)


def market_day(pen: Pen) -> None:
    pen.fill(EVERYWHERE, SKY)
    pen.fill(rectangle(0, 92, 100, 20), STONE)
    pen.line("M8 104 H20 M30 105 H44 M58 104 H68 M80 105 H92", SLATE, 1.2)
    pen.fill(rectangle(17, 38, 66, 46), lit(SAND, 0.55))
    pen.fill(rectangle(17, 38, 66, 11), SAND)
    pen.rod("M17 38 V100 M83 38 V100", TIMBER, 2.6)
    with pen.at(29.5, 43.8, 0.41), pen.keyed(2.6):
        scales(pen)
    for x, color in ((25, CORAL), (75, MEADOW)):
        for across, y in ((-2.8, 80), (2.8, 80), (0, 75.5)):
            pen.shape(circle(x + across, y, 3), color)
    with pen.panel(rectangle(15, 86, 70, 13), TEAL):
        pen.fill(f"{swell(15, 85, 90, 7)} V86 H15 Z", WHITE)
    pen.shape(rectangle(12, 82.5, 76, 4), TIMBER)
    pen.line("M50 22 V11")
    pen.shape("M50 11 L61 14 L50 17.5 Z", SHEEN)
    for stripe in range(7):
        ridge, eave = 25.5 + 7 * stripe, 11.5 + 11 * stripe
        color = WHITE if stripe % 2 else CORAL
        pen.shape(f"M{ridge} 21 H{ridge + 7} L{eave + 11} 37 H{eave} Z", color)
        pen.shape(f"M{eave} 37 V40 C{eave} 47 {eave + 11} 47 {eave + 11} 40 V37 Z", shaded(color, 0.1))
