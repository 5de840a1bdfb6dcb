"""Emblems of the town's buildings and grounds."""

from . import motifs
from .inks import (
    APRICOT, BRASS, BRICK, CORAL, CREAM, DUSK, LAGOON, LAMP, LEAF, LIME, NAVY, NIGHT, PINE, SAND, SLATE,
    STONE, TEAL, WHITE, WOOD, mix, thin,
)
from .pen import Pen, arch, circle, ellipse, rectangle, sparkle

SHADOW = thin(NAVY, 0.2)


def gate(pen: Pen) -> None:
    pen.line("M50 17 V3")
    pen.shape("M50 3 L65 7 L50 11 Z", TEAL)
    with pen.panel("M20 92 V40 C26 22 38 16 50 16 C62 16 74 22 80 40 V92 Z", CORAL):
        pen.line(arch(50, 28, 50, 100), BRICK, 5)
    with pen.panel(arch(50, 32, 42, 92), APRICOT):
        pen.glow(50, 72, 32, LAMP, 0.5)
        pen.fill(rectangle(0, 73, 100, 30), TEAL)
        pen.fill("M50 44 Q61 56 64 71 H51.5 V75 H50 Z M48 51 V71 H38 Z M37 74 H64 L60 79 H41 Z", NAVY)
        pen.line("M40 83 H60 M45 87 H55", LAMP, 1.8)
    pen.shape("M44.5 20 H55.5 L53.5 33 H46.5 Z", BRASS)
    for x in (16, 84):
        with pen.panel(rectangle(x - 9, 47, 18, 45), SAND):
            motifs.masonry(pen, mix(SAND, WOOD, 0.5), 8)
            pen.fill(rectangle(x + 4, 40, 9, 60), SHADOW)
        motifs.small_lantern(pen, x, 32)
        pen.shape(rectangle(x - 11.5, 41, 23, 6), TEAL)
    pen.shape(rectangle(3, 90, 94, 6), SLATE)


def jail(pen: Pen) -> None:
    with pen.panel("M8 96 V26 L50 7 L92 26 V96 Z", SLATE):
        for x, y in ((8, 36), (68, 48), (-4, 72), (80, 84), (80, 24), (20, 84)):
            pen.fill(rectangle(x, y, 24, 12), STONE)
        motifs.masonry(pen, DUSK, 12)
        pen.fill("M0 22 L50 0 L100 22 V36 L50 14 L0 36 Z", SHADOW)
    pen.rod("M5 27 L50 6.5 L95 27", TEAL, 4.5)
    with pen.panel(arch(50, 22, 62, 82), SAND):
        for degrees in range(-90, 91, 30):
            with pen.at(50, 53, degrees=degrees):
                pen.line("M0 0 V-40", NAVY, 1.3)
        pen.line("M0 67 H100", NAVY, 1.3)
    with pen.panel(arch(50, 30, 46, 82), APRICOT):
        pen.glow(50, 70, 36, LAMP, 0.55)
        motifs.flame(pen, 50, 69, 0.55)
        pen.fill(rectangle(47.5, 74, 5, 9), WHITE)
        pen.line("M34 28 V84 M43 28 V84 M57 28 V84 M66 28 V84 M20 54 H80", NIGHT, 3.4)
    pen.shape(rectangle(15, 81, 70, 6.5), STONE)


def green(pen: Pen) -> None:
    with pen.panel("M3 90 C14 74 86 74 97 90 C88 99 12 99 3 90 Z", LIME):
        pen.fill(ellipse(48, 89, 36, 4), LEAF)
    pen.shape("M23 87 Q30 74 28 46 H39 Q36 74 42 87 Z", WOOD)
    crown = (
        "M20 54 C4 56 -2 36 11 29 C7 15 21 7 31 11 C38 0 57 1 62 12 C76 8 87 20 82 30"
        " C92 40 82 55 69 51 C62 59 50 57 46 53 C38 60 25 60 20 54 Z"
    )
    with pen.panel(crown, PINE):
        for x, y, radius in ((22, 24, 18), (46, 19, 21), (70, 22, 15), (13, 36, 9)):
            pen.fill(circle(x, y, radius), LEAF)
        for x, y in ((21, 21), (42, 12), (50, 22), (68, 20)):
            pen.line(f"M{x - 4} {y + 2} Q{x} {y - 3} {x + 5} {y + 1}", LIME, 2.2)
    pen.line("M12 34 Q45 52 82 32", NAVY, 1.2)
    for x, y in ((19, 41), (32, 45), (46, 46), (60, 44), (73, 40)):
        pen.fill(circle(x, y, 4.2), NAVY)
        pen.fill(circle(x, y, 3.1), LAMP)
    pen.line("M53 64 V90 M83 64 V90", NAVY, 3.6)
    for y in (63, 70):
        pen.shape(rectangle(49, y, 38, 5.5), CORAL)
    pen.shape(rectangle(46, 78.5, 44, 5), CORAL)


def windmill(pen: Pen) -> None:
    with pen.panel("M29 92 L39 44 H61 L71 92 Z", CORAL):
        pen.fill("M55 40 H70 V95 H61 Z", BRICK)
    pen.shape(arch(50, 73, 12, 92), LAMP)
    pen.shape("M36 48 C36 24 64 24 64 48 Z", TEAL)
    pen.shape("M10 96 C24 85 76 85 90 96 Z", LEAF)
    for degrees in range(45, 360, 90):
        with pen.at(50, 44, 0.96, degrees):
            with pen.panel("M0 -11 V-46 H14.5 L12 -11 Z", WHITE):
                pen.fill(rectangle(0, -47, 20, 9), LAGOON)
                pen.line("M0 -20 H16 M0 -29 H16 M0 -38 H16 M7 -46 V-11", NAVY, 1)
            pen.line("M0 0 V-49", NAVY, 3.4)
    pen.shape(circle(50, 44, 5), BRASS)


def watermill(pen: Pen) -> None:
    pen.shape(rectangle(71, 8, 9, 22), SLATE)
    with pen.panel("M32 88 V34 L61 10 L90 34 V88 Z", SAND):
        motifs.masonry(pen, mix(SAND, WOOD, 0.3), 9)
        pen.fill("M26 38 L61 8 L96 38 V48 L61 19 L26 48 Z", SHADOW)
    pen.rod("M29 35 L61 8 L93 35", CORAL, 5.5)
    motifs.window(pen, 63, 33, 11)
    motifs.window(pen, 77, 58, 12)
    pen.fill(circle(36, 60, 24), mix(NAVY, TEAL, 0.4))
    for degrees in range(0, 360, 30):
        with pen.at(36, 60, degrees=degrees + 15):
            pen.shape(rectangle(-2.8, -32, 5.6, 10), WOOD)
    for degrees in range(0, 180, 45):
        with pen.at(36, 60, degrees=degrees):
            pen.line("M0 -22 V22", BRASS, 3.2)
    pen.rod(circle(36, 60, 23), BRASS, 4.6)
    pen.shape(circle(36, 60, 5.5), CORAL)
    motifs.water(pen, 80)


def steamer(pen: Pen) -> None:
    for x, y, radius in ((80, 10, 7.5), (69, 11, 6), (59, 13, 4.5)):
        pen.fill(circle(x, y, radius), SLATE)
    with pen.panel("M42 42 L45 18 H58 L56 42 Z", CORAL):
        pen.fill(rectangle(40, 16, 20, 7), NAVY)
        pen.fill(rectangle(40, 27, 20, 4), CREAM)
    pen.shape(rectangle(22, 30, 15, 14), WHITE)
    pen.fill(rectangle(25.5, 33.5, 8, 6), TEAL)
    pen.line("M19.5 29.5 H39", NAVY, 3.6)
    pen.shape(rectangle(17, 44, 66, 20), WHITE)
    for x in range(25, 80, 10):
        pen.fill(arch(x, 48.5, 7.6, 59), NAVY)
        pen.fill(arch(x, 49.8, 5, 57.7), LAMP)
    pen.rod("M15 43 H85", TEAL, 2.4)
    with pen.panel("M4 56 Q24 64 50 63 H95 Q93 80 84 88 H20 Q8 74 4 56 Z", NAVY):
        pen.line("M2 61 Q24 69 50 68 H98", BRASS, 2.4)
    with pen.panel(circle(60, 76, 17), CORAL):
        for degrees in range(-75, 76, 30):
            with pen.at(60, 76, degrees=degrees):
                pen.line("M0 -8 V-13", CREAM, 2.6)
    pen.shape(circle(60, 76, 4), BRASS)


def ferry(pen: Pen) -> None:
    steamer(pen)
    motifs.water(pen, 80)
    pen.fill(sparkle(12, 20, 6), BRASS)
