"""The townsfolk. A figure stands on its origin, faces right, and is 60 units tall without its hat."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

from ..inks import (
    BRASS, BRICK, CORAL, CREAM, DUSK, LAGOON, LAMP, NAVY, PINE, PLUM, SLATE, STONE, TEAL, WHITE, WOOD, Color,
    mix, rgb, thin,
)
from ..pen import Pen, circle, ellipse, rounded, star
from ..winter.inks import BERRY, GLACIER, SNOW
from .brush import Point, body, cluster, hairline, placed, prop, solid

FAIR, TAN, BROWN = rgb(0xF9CFA8), rgb(0xE0A070), rgb(0xB07650)
OILSKIN, UNIFORM, SOOT = rgb(0xF7BE3E), rgb(0x35598F), rgb(0x38404F)
Mood = Literal["glad", "joy", "shock", "cross", "glum", "dreamy", "sing"]
Pair = tuple[Point, Point]  # the near limb's end, and then the far one's

STAND: Pair = (-4, 0), (5, 0)
WALK: Pair = (-9, 0), (9, 0)
RUN: Pair = (-17, -9), (11, -1)
DOWN: Pair = (-10, -21), (12, -22)
SWING: Pair = (-17, -29), (18, -36)
WAVE: Pair = (-10, -21), (19, -51)
CHEER: Pair = (-18, -51), (19, -51)
OFFER: Pair = (10, -27), (20, -31)


def souwester(pen: Pen) -> None:
    solid(pen, "M-9 -5 C-10 -16 8 -17 9 -6 Z", OILSKIN, 1)
    pen.shape("M-15 3 Q-13 -6 -5 -7 L9 -8 Q13 -8 13.5 -5.5 Q0 -6 -7 -1 Q-10 3 -15 3 Z", OILSKIN)


def knitted(color: Color, trim: Color) -> Callable[[Pen], None]:
    def hat(pen: Pen) -> None:
        pen.shape(circle(-3, -17, 3.2), trim)
        solid(pen, "M-9.5 -5 C-11 -19 8 -19 9 -6 Z", color, 1)
        with pen.at(0, -6, 1, -5), pen.panel(rounded(-10.5, -2.2, 21, 4.4, 2), trim):
            hairline(pen, " ".join(f"M{x} -3 V3" for x in range(-8, 10, 3)), thin(NAVY, 0.25))
    return hat


def peaked(color: Color) -> Callable[[Pen], None]:
    def hat(pen: Pen) -> None:
        solid(pen, "M-9 -6 L-11 -12 Q0 -17 12 -14 L9 -6 Z", color, 1)
        pen.shape("M-9.5 -8 H9 L14.5 -4.6 L-9.5 -5.4 Z", NAVY)
        pen.fill(circle(5, -11, 1.7), BRASS)
    return hat


def topper(pen: Pen) -> None:
    with pen.at(0, -6.5, 1, -7):
        with pen.panel("M-7 0 L-8.5 -15 H8.5 L7 0 Z", SOOT):
            pen.fill("M-9 -5 H9 V-1 H-9 Z", CORAL)
            pen.line("M-4.6 -12.5 L-4.2 -7.5", SLATE, 1.2)
        pen.rod("M-12 -1 Q0 2 12 -1", SOOT, 1.2)


def helmet(pen: Pen) -> None:
    pen.shape(circle(0, -20, 1.7), STONE)
    solid(pen, "M-12 -3.5 L-9.5 -7 C-10 -23 10 -23 9.5 -8 L13 -5 Z", UNIFORM, 1.4)
    pen.fill(star(3.5, -11.5, 3.8), LAMP)


def wig(pen: Pen) -> None:
    curls = ((6, -8.5), (1, -10), (-4.5, -9), (-8, -5), (-9, 0), (-9, 5), (-8.5, 10))
    cluster(pen, [circle(x, y, 3.5) for x, y in curls], WHITE)
    for x, y in curls:
        hairline(pen, f"M{x - 1.5} {y} Q{x} {y + 2.4} {x + 1.6} {y}", SLATE)


def nightcap(pen: Pen) -> None:
    with pen.panel("M9 -5 C9 -20 -16 -20 -19 0 Q-14 -8 -9.5 -3 Z", WHITE):
        pen.line("M4 -20 L3 0 M-4 -20 L-3 0 M-13 -18 L-8 0 M-22 -9 L-12 -5", CORAL, 2.6)
    pen.shape(circle(-19, 2, 2.6), CORAL)


def toque(pen: Pen) -> None:
    cluster(pen, [circle(-7, -15, 5), circle(0, -18, 6), circle(7, -15, 5)], WHITE)
    pen.shape(rounded(-8.5, -12, 17, 6.5, 1), WHITE)


def straw(pen: Pen) -> None:
    with pen.at(0, -6.5, 1, -9):
        with pen.panel("M-8 0 C-8 -12 8 -12 8 0 Z", CREAM):
            pen.fill("M-9 -4 H9 V0 H-9 Z", CORAL)
        pen.shape(ellipse(0, 0, 15, 1.8), CREAM)


def bun(pen: Pen) -> None:
    pen.shape(circle(-6, -11, 4.2), BRICK)
    pen.shape("M8.5 -4.5 C5 -14 -13 -12 -9.5 3 Q-3 0 -1 -5.5 Q4 -3 8.5 -4.5 Z", BRICK)


class Folk(NamedTuple):
    coat: Color
    hat: Callable[[Pen], None]
    skin: Color = FAIR
    hair: Color = WOOD
    whiskers: Literal["", "beard", "moustache"] = ""
    girth: float = 10
    scarf: Color | None = None
    apron: bool = False


SAILOR = Folk(OILSKIN, souwester)  # the reader, in the harbor
VILLAGER = Folk(LAGOON, knitted(BERRY, SNOW), scarf=BERRY)  # and in the snow
CONSTABLE = Folk(UNIFORM, helmet, TAN, SOOT, "moustache", 13)
JUDGE = Folk(BRICK, wig, FAIR, WHITE, girth=13)
MAYOR = Folk(BRICK, topper, FAIR, WHITE, "moustache", 15)
SKIPPER = Folk(UNIFORM, peaked(WHITE), TAN, WHITE, "beard", 12)
BAKER = Folk(WHITE, toque, BROWN, SOOT, "moustache", 13)
LADY = Folk(PLUM, straw, BROWN, SOOT, girth=12)
TRADER = Folk(TEAL, bun, FAIR, BRICK, girth=12, apron=True)
FISHER = Folk(CORAL, knitted(DUSK, GLACIER), FAIR, BRICK, "beard", 12)
CHILD = Folk(OILSKIN, knitted(GLACIER, SNOW), BROWN, SOOT, scarf=CORAL)
ELDER = Folk(PINE, topper, TAN, WHITE, "beard", 13, LAMP)


@prop
def head(pen: Pen, who: Folk, mood: Mood) -> None:
    with pen.panel(ellipse(0, 0, 9.6, 9.2), who.skin):
        pen.fill("M-12 -12 H4 Q-3 -7 -4 -1 Q-7 1 -7 7 H-12 Z", who.hair)
        pen.fill(circle(-0.6, 3.4, 2.1), thin(CORAL, 0.45))
    if who.whiskers == "beard":
        pen.shape("M-6 2 Q-2 6 3 3.6 Q7 2.6 9.6 3 C12 15 -6 18 -6 2 Z", who.hair)
    _face(pen, mood)
    if who.whiskers == "moustache":
        with pen.keyed(0.6 * pen.keyline):
            pen.shape("M6 2.2 Q2 1.4 -1 4.4 Q3 6.2 6 4 Q9 6 12 3.8 Q9 1.4 6 2.2 Z", who.hair)
    pen.fill(ellipse(6.4, 1.4, 2.2, 1.7), mix(who.skin, CORAL, 0.55))
    who.hat(pen)


def _face(pen: Pen, mood: Mood) -> None:
    for x in (1.8, 7):
        if mood in ("joy", "dreamy", "sing"):
            bend = -3 if mood == "joy" else 0.6
            pen.line(f"M{x - 1.3} -1 Q{x} {bend} {x + 1.3} -1", NAVY, 0.8)
            continue
        if mood == "shock":
            pen.fill(circle(x, -1.5, 2.1), WHITE)
        pen.fill(ellipse(x, -1.4, 0.95, 1.2), NAVY)
    if mood == "cross":
        pen.line("M-0.4 -4.2 L3.4 -2.6 M5.6 -2.6 L8.6 -4", NAVY, 1)
    if mood in ("shock", "sing"):
        pen.fill(ellipse(4.2, 5.6, 1.8, 2.2), NAVY)
        pen.fill(ellipse(4.2, 6.8, 1.1, 0.8), CORAL)
    elif mood == "joy":
        pen.fill("M1.4 4 H7.2 C7 8.8 2 8.8 1.4 4 Z", NAVY)
        pen.fill(ellipse(4.2, 6.7, 1.4, 0.8), CORAL)
    else:
        pen.line("M2 6.6 Q4 4.8 6.2 6.4" if mood in ("cross", "glum") else "M1.8 4.8 Q4 7.4 6.4 5", NAVY, 0.8)


def _limb(start: Point, end: Point, length: float, bend: float) -> str:
    """It bows out to one side by as much as it is too long to be straight."""
    across, down = end[0] - start[0], end[1] - start[1]
    span = math.hypot(across, down)
    bow = bend * math.sqrt(max(length**2 - span**2, 4)) / span / 1.6
    return (f"M{start[0]} {start[1]}"
            f" Q{start[0] + across / 2 - down * bow} {start[1] + down / 2 + across * bow}"
            f" {end[0]} {end[1]}")


def _arm(pen: Pen, who: Folk, shoulder: Point, hand: Point) -> None:
    pen.rod(_limb(shoulder, hand, 18, 1 if hand[1] > shoulder[1] or hand[0] > 0 else -1), who.coat, 4.2)
    pen.shape(circle(*hand, 2.7), who.scarf or who.skin)


def _leg(pen: Pen, hip: Point, foot: Point) -> None:
    pen.rod(_limb(hip, (foot[0], foot[1] - 3), 17, -1), DUSK, 4)
    tilt = 0 if foot[1] > -2 else math.degrees(math.atan2(hip[0] - foot[0], foot[1] - 3 - hip[1]))
    with pen.at(foot[0], foot[1] - 3, 1, tilt):
        pen.shape("M-3 -2.5 H2.8 V-0.8 Q7 -0.6 7 3 H-3 Z", WOOD)


@prop
def person(pen: Pen, who: Folk, mood: Mood = "glad", hands: Pair = DOWN, feet: Pair | None = STAND,
           holding: Callable[[], None] | None = None, nod: float = 0) -> None:
    """`holding` draws between the body and the near arm. A figure that is sunk in something needs no feet."""
    _arm(pen, who, (5, -36), hands[1])
    if feet:
        _leg(pen, (4, -18), feet[1])
        _leg(pen, (-3, -18), feet[0])
    wide = who.girth
    with body(pen, f"M-5 -42 H5 C{wide} -40 {wide + 1} -28 {wide + 0.5} -15 Q0 -11.5 {-wide - 0.5} -15"
                   f" C{-wide - 1} -28 {-wide} -40 -5 -42 Z", who.coat, 3):
        if who.apron:
            pen.shape("M-1 -36 H8 L10 -27 L13 -10 H-5 L-3 -27 Z", WHITE)
        else:
            hairline(pen, "M3 -40 Q6 -28 5 -12")
            pen.fill(" ".join(circle(7.4, y, 0.95) for y in (-32, -26, -20)),
                     LAMP if who.coat in (UNIFORM, BRICK) else NAVY)
    if who.scarf:
        pen.shape("M-5 -41 Q-11 -43 -17 -39 L-15 -34.5 Q-10 -38 -4 -38 Z", who.scarf)
        pen.rod("M-6 -40.5 Q0 -37 7 -40", who.scarf, 3.2)
    with placed(pen, (0.5, -42, 1, nod)):
        head(pen, (0, -8.5, 1.08), who, mood)
    if holding:
        holding()
    _arm(pen, who, (-4.5, -35), hands[0])
