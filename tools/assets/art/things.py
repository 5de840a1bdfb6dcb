"""Emblems of the two decks, the taxes and the night watch."""

import math

from . import motifs
from .inks import (
    APRICOT, BRASS, BRICK, CORAL, DUSK, LAGOON, LAMP, NAVY, SAND, TEAL, WHITE, WOOD, mix, thin,
)
from .pen import Pen, circle, ellipse, rectangle, sparkle


def post(pen: Pen) -> None:
    with pen.at(50, 48, degrees=-9):
        with pen.panel(rectangle(-43, -31, 86, 62), WHITE):
            pen.fill("M-43 31 L0 -4 L43 31 Z", mix(WHITE, SAND, 0.5))
            pen.line("M-43 31 L0 -4 L43 31", NAVY, 1.5)
            pen.shape("M-43 -31 L0 8 L43 -31 Z", SAND)
            pen.line("M-32 -26.5 L0 2.5 L32 -26.5", BRASS, 1.4)
        pen.shape("M-9 8 L-19 39 L-11 36 L-6 43 L2 10 Z", TEAL)
        pen.shape("M9 8 L19 39 L11 36 L6 43 L-2 10 Z", LAGOON)
        with pen.at(0, 5):
            pen.shape(_wax(), CORAL)
            pen.fill(circle(0, 0, 11.5), BRICK)
            anchor = f"{circle(0, -6, 1.7)} M0 -4 V7.5 M-3.5 -1.8 H3.5 M-6.5 2.5 Q-5 7.5 0 7.5 Q5 7.5 6.5 2.5"
            pen.line(anchor, LAMP, 1.7)


def _wax() -> str:
    angles = (math.tau * step / 90 for step in range(90))
    edge = ((angle, 16 + 0.8 * math.sin(9 * angle)) for angle in angles)
    return "M" + " L".join(f"{r * math.cos(angle)} {r * math.sin(angle)}" for angle, r in edge) + " Z"


def tide(pen: Pen) -> None:
    disc = circle(50, 50, 45)
    with pen.panel(disc, NAVY):
        pen.glow(70, 29, 27, DUSK, 0.5)
        pen.fill(circle(70, 29, 13), LAMP)
        for x, y, radius in ((74, 25, 2.8), (66, 33, 2), (75, 34, 1.4)):
            pen.fill(circle(x, y, radius), mix(LAMP, BRASS, 0.6))
        for x, y, radius in ((42, 14, 4), (26, 21, 2.6), (87, 50, 2.8)):
            pen.fill(sparkle(x, y, radius), WHITE)
        crest = "M0 68 C10 52 16 31 38 31 C52 31 60 42 57 52 C53 44 42 45 41 55 C40 72 70 78 100 62"
        pen.fill(f"{crest} V100 H0 Z", LAGOON)
        pen.fill("M0 88 C16 74 18 46 36 43 C22 66 46 90 100 73 V100 H0 Z", TEAL)
        pen.line("M23 66 C28 84 52 89 76 85", LAGOON, 1.8)
        pen.line(crest, WHITE, 3.2)
        for x, y, radius in ((29, 35, 3.4), (36, 35, 4.6), (44, 36, 5.2), (51, 40, 5), (55, 46, 4.2),
                             (57, 52, 3), (63, 56, 1.6), (56, 60, 1.3)):
            pen.fill(circle(x, y, radius), WHITE)
    pen.rod(disc, BRASS, 2)


def scales(pen: Pen) -> None:
    pen.shape("M30 95 Q32 85 50 82 Q68 85 70 95 Z", TEAL)
    pen.rod("M50 14 V82", BRASS, 4.4)
    for x, hook, load in ((21, 28, _cargo), (79, 17, _coins)):
        with pen.at(x, hook + 38):
            pen.line("M-17 0 L0 -38 L17 0", NAVY, 1.8)
            load(pen)
            pen.shape("M-18.5 0 C-14 14 14 14 18.5 0 Z", BRASS)
            pen.line("M-11 3.6 Q-7 7 -2 7.2", LAMP, 1.8)
    pen.rod("M21 28 Q34 20 50 21 Q66 15 79 17", BRASS, 3.8)
    pen.shape(circle(50, 21, 6), CORAL)
    pen.shape("M50 3 L54.5 9 L50 15 L45.5 9 Z", LAMP)


def _cargo(pen: Pen) -> None:
    with pen.panel("M-8 0 Q-13 -10 -8 -20 H8 Q13 -10 8 0 Z", CORAL):
        pen.line("M-14 -5.5 H14 M-14 -14.5 H14", NAVY, 1.5)


def _coins(pen: Pen) -> None:
    for x, y in ((0, -5), (-1.5, -10), (1, -15)):
        pen.shape(rectangle(x - 8, y, 16, 5), LAMP)


def lamp(pen: Pen) -> None:
    pen.glow(50, 44, 43, LAMP, 0.33)
    for degrees in (-120, -90, -60, 60, 90, 120):
        with pen.at(50, 44, degrees=degrees):
            pen.line("M0 -32 V-41", BRASS, 3.4)
    pen.shape("M45 70 H55 V88 Q56 92 63 96 H37 Q44 92 45 88 Z", TEAL)
    pen.line("M45 84 C30 86 26 74 34 70 M55 84 C70 86 74 74 66 70")
    with pen.panel("M27 29 H73 L65 66 H35 Z", APRICOT):
        pen.fill("M38 29 H62 L58 66 H42 Z", LAMP)
        pen.line("M38 29 L42 66 M62 29 L58 66", NAVY, 1.6)
    motifs.flame(pen, 50, 51, 1.2)
    pen.shape("M32 65 H68 L64 71 H36 Z", BRASS)
    pen.shape(circle(50, 7.5, 4), BRASS)
    with pen.panel("M22 30 Q38 24 43 12 H57 Q62 24 78 30 Z", TEAL):
        pen.line("M36 26 Q44 21 46.5 15.5", LAGOON, 2)


def watch(pen: Pen) -> None:
    with pen.panel(circle(50, 51, 46), NAVY):
        pen.fill(circle(37, 58, 38), DUSK)
        pen.fill(circle(37, 58, 30), TEAL)
        for x, y, radius in ((62, 16, 3.6), (73, 21, 2.2)):
            pen.fill(sparkle(x, y, radius), WHITE)
    pen.rod(circle(37, 15, 9), BRASS, 2.6)
    with pen.panel("M22 38 C12 52 12 66 23 81 H51 C62 66 62 52 52 38 Z", LAMP):
        pen.fill(ellipse(37, 60, 13, 17), thin(WHITE, 0.6))
        motifs.flame(pen, 37, 62, 1.35)
        pen.line("M28 38 C21 52 21 66 29 81 M46 38 C53 52 53 66 45 81", NAVY, 1.6)
    pen.shape("M18 39 Q20 30 29 28 V22 H45 V28 Q54 30 56 39 Z", CORAL)
    pen.shape("M22 80 H52 L56 91 H18 Z", CORAL)
    pen.line("M26 34 H48 M25 85.5 H49", mix(CORAL, WOOD, 0.8), 1.6)
    pen.rod(circle(74, 38, 9), WHITE, 1.6)
    for x, y, degrees in ((79, 43, -3), (69, 46, 3)):
        with pen.at(x, y, 0.88, degrees):
            motifs.key(pen)
