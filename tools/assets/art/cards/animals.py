"""Each faces right, and stands on its origin or swims or flies about it."""

from ..inks import APRICOT, BRASS, CORAL, CREAM, LAMP, NAVY, SAND, SLATE, WHITE, WOOD, Color, mix, rgb
from ..pen import Pen, circle, ellipse
from ..winter.inks import BERRY, FROST, GLACIER
from .brush import body, hairline, prop, shade, solid

CHESTNUT, FOX = rgb(0xB8703F), rgb(0xEE8340)
MANE = rgb(0x5A3A2C)


@prop
def gull(pen: Pen) -> None:
    pen.line("M-1 -6 V0 H2 M3 -6 V0 H6", BRASS, 1.2)
    pen.shape("M9 -21 L17 -19 L9 -17.4 Z", LAMP)
    solid(pen, "M-15 -13 L0 -15 C0 -27 12 -26 10.5 -17 C12 -4 -6 -1 -15 -13 Z", WHITE, 1)
    with pen.panel("M-18 -14 L1 -14.5 C7 -10 -4 -3 -18 -14 Z", mix(SLATE, WHITE, 0.4)):
        pen.fill("M-20 -18 H-10 L-12 -4 H-20 Z", NAVY)
    pen.fill(circle(6.6, -20.4, 0.9), NAVY)


@prop
def flying_gull(pen: Pen) -> None:
    pen.shape("M0 -1 Q2 -11 14 -13 Q7 -8 6 0 Z", FROST)
    pen.shape("M10 -1.6 L15 0 L10 1 Z", LAMP)
    pen.shape("M-13 0 Q-2 -1 5 -2.6 C12 -5 13 2 7 3 Q-2 6 -12 3 Z", WHITE)
    with pen.panel("M4 0 Q2 -13 -17 -14 Q-6 -8 -4 1 Z", WHITE):
        pen.fill("M-20 -18 H-7 L-11 -5 H-20 Z", NAVY)
    pen.fill(circle(8.4, -0.8, 0.7), NAVY)


@prop
def fish(pen: Pen, back: Color = GLACIER) -> None:
    pen.shape("M-8 0 L-15 -4.6 Q-13 0 -15 4.6 Z", back)
    with pen.panel("M-10 0 C-2 -7 8 -6 13 0 C8 6 -2 6 -10 0 Z", WHITE):
        pen.fill("M-12 0 Q0 1 14 -1.6 V-8 H-12 Z", back)
        hairline(pen, "M5.5 -3 Q3.5 0 5.5 3.4")
    pen.fill(circle(8.4, -0.6, 1.4), WHITE)
    pen.fill(circle(8.6, -0.6, 0.8), NAVY)


@prop
def crab(pen: Pen) -> None:
    for side in (-1, 1):
        with pen.stretched(side, 1):
            pen.line("M6 -4 Q11 -5 12 0 M5 -3 Q8 -2 8.5 1 M6 -7 Q12 -8 12 -12 M2.5 -9 V-13")
            pen.shape("M12 -11 C6 -13 8 -19 10.5 -19.5 L12 -15 L14.5 -19 C18 -16 16 -11 12 -11 Z", CORAL)
            pen.shape(circle(2.7, -13, 1.9), WHITE)
            pen.fill(circle(2.6, -13, 0.8), NAVY)
    solid(pen, ellipse(0, -6, 8.5, 4.8), CORAL, 1)
    hairline(pen, "M-2.5 -6.4 Q0 -4 2.5 -6.4")


@prop
def horse(pen: Pen, trotting: bool = False) -> None:
    # A leg is its hip's x, and then its knee and its hoof.
    far = (-11, -14, -11, -11, -3), (13, 14, -12, 14, -3)
    standing = (-17, -22, -12, -19, -3), (7, 7, -12, 7, -3)
    near = ((-17, -22, -12, -24, -3), (8, 27, -22, 20, -10)) if trotting else standing
    pen.shape("M-21 -37 C-34 -40 -28 -24 -35 -15 C-24 -15 -24 -28 -20 -31 Z", MANE)
    for legs, color in ((far, shade(CHESTNUT)), (near, CHESTNUT)):
        for hip, knee_x, knee_y, x, y in legs:
            pen.rod(f"M{hip} -27 Q{knee_x} {knee_y} {x} {y}", color, 4.6)
            pen.shape(f"M{x - 3} {y - 3} H{x + 3} L{x + 4.4} {y + 3} H{x - 4} Z", CREAM)
    pen.shape("M19 -57 L20 -65 L25 -58 Z", CHESTNUT)
    with body(pen, "M-12 -40 Q-2 -37 6 -41 C10 -52 16 -60 24 -59 C30 -57 33 -51 38 -46 C41 -40 34 -37 30 -40"
                   " L23 -44 C21 -36 22 -20 8 -19 H-12 C-27 -19 -27 -40 -12 -40 Z", CHESTNUT, 2.6):
        pen.fill(circle(37, -42, 6), SAND)
        pen.line("M31.5 -51 L28 -40 M22 -58 L24 -44", BERRY, 1.2)
    pen.shape("M27 -57 C20 -66 7 -56 3 -40 Q9 -41 11 -46 Q15 -47 16 -52 Q21 -52 22 -56 Z", MANE)
    pen.rod("M7 -43 Q11 -31 21 -31", BERRY, 2.4)
    pen.fill(f"{circle(10, -37.5, 1.2)} {circle(13.6, -33.4, 1.2)} {circle(18.4, -31.4, 1.2)}", LAMP)
    pen.fill(f"{circle(27, -51.5, 1.2)} {circle(36, -44, 0.7)}", NAVY)


@prop
def runner(pen: Pen, coat: Color, brush: float = 4) -> None:
    """A sled dog at full stretch, or with a thicker `brush`, a fox."""
    pen.rod("M-8 -12 Q-11 -5 -16 -3 M7 -11 Q13 -8 15 -2", shade(coat), 2.6)
    with pen.panel(f"M-11 -16 C-18 {-12 + brush} -30 -18 -28 -27 C-22 {-21 - brush} -15 -24 -10 -18 Z", coat):
        pen.fill(circle(-29, -27, 7), WHITE)
    pen.rod("M-9 -13 Q-15 -8 -22 -9 M8 -12 Q16 -13 21 -8", coat, 2.8)
    pen.shape("M14 -26 L17 -33 L20 -25 Z", shade(coat))
    with pen.panel("M-8 -20 Q0 -18 7 -21 L9.5 -33 L15 -27 Q20 -27 21 -23.5 L28 -22 Q27 -16 17 -16"
                   " C14 -6 2 -9 -4 -10 C-16 -7 -17 -20 -8 -20 Z", coat):
        pen.fill("M30 -21 Q18 -23 13 -20 Q10 -12 -4 -12 V0 H30 Z", WHITE)
    pen.fill(f"{circle(17.6, -23.4, 1)} {circle(27.4, -21.8, 1.4)}", NAVY)
    hairline(pen, "M19 -19.6 Q21 -18 24 -18.8")


@prop
def cat(pen: Pen, coat: Color = APRICOT) -> None:
    pen.rod("M-6 -2 C-16 -1 -16 -9 -13 -14", coat, 2.4)
    with body(pen, "M-8 0 C-11 -9 -4 -14 -2 -18 H6 C8 -11 8 -5 7 0 Z", coat):
        pen.line("M-10 -8 L-5 -7 M-8 -12 L-3 -10.5", mix(coat, WOOD, 0.5), 1.1)
        hairline(pen, "M3 -7 V0")
    pen.shape("M-4 -22 L-4 -30 L0.5 -26.4 H5.5 L10 -30 L10 -22 C11 -13 -5 -13 -4 -22 Z", coat)
    hairline(pen, "M-1 -22 Q0.4 -23.6 1.8 -22 M5 -22 Q6.4 -23.6 7.8 -22 M9 -19.4 H13.5 M-2.6 -19.4 H-7")
    pen.fill("M2.2 -20.4 H4.6 L3.4 -18.8 Z", BERRY)


@prop
def robin(pen: Pen) -> None:
    hairline(pen, "M-1 -3 V0 M2 -3 V0")
    pen.shape("M6 -11 L10 -10 L6 -8.6 Z", LAMP)
    with pen.panel("M-11 -11 L-3 -10 C-2 -17 8 -15 7 -8 C6 -1 -7 0 -11 -11 Z", CHESTNUT):
        pen.fill(ellipse(5, -6.5, 4.4, 4.6), CORAL)
    hairline(pen, "M-5 -7.5 Q-2 -4.6 0 -8")
    pen.fill(circle(3.6, -11.2, 0.8), NAVY)
