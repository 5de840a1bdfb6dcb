"""Emblems of the winter town's squares and decks. Each is 100 units square."""

from .. import motifs as common
from ..inks import APRICOT, BRASS, CORAL, DUSK, LAMP, NAVY, NIGHT, SAND, SLATE, STONE, WOOD, mix, thin
from ..pen import Pen, arch, circle, ellipse, rectangle, rounded, sparkle, star
from . import motifs
from .inks import BERRY, FIR, FROST, GLACIER, ICE, SNOW, TWILIGHT

SHADOW = thin(NAVY, 0.2)
BARK = mix(WOOD, NIGHT, 0.25)


def gate(pen: Pen) -> None:
    with pen.panel(rectangle(20, 34, 60, 56), TWILIGHT):
        pen.glow(50, 76, 34, LAMP, 0.3)
        motifs.fir(pen, 50, 86, 40, FIR)
        pen.fill(star(50, 46, 4.5), LAMP)
    for x in (14, 74):
        with pen.panel(rectangle(x, 34, 12, 56), BERRY):
            pen.fill(rectangle(x + 8, 30, 6, 64), SHADOW)
    with pen.panel("M12 38 L50 12 L88 38 Z", WOOD):
        pen.line("M30 20 V40 M40 14 V40 M60 14 V40 M70 20 V40", BARK, 1.4)
    pen.shape(circle(50, 28, 5.5), LAMP)
    motifs.snowy_eaves(pen, 8, 92, 36, 9)
    for x in (20, 80):
        common.small_lantern(pen, x, 60)
    motifs.drift(pen)


def sleigh(pen: Pen) -> None:
    pen.line("M32 70 L27 88 M68 70 L73 88", NAVY, 4)
    pen.rod("M96 88 H20 C4 88 2 68 13 68 C19 68 19 75 14 76", BRASS, 3.6)
    pen.shape(rectangle(44, 30, 19, 24), GLACIER)
    pen.line("M53.5 31 V52 M53.5 30 Q44 18 46 27 Z M53.5 30 Q63 18 61 27 Z", LAMP, 2.6)
    with pen.panel("M60 54 V32 Q62 16 80 18 L84 54 Z", SNOW):
        pen.fill(rectangle(72, 10, 20, 50), FROST)
    body = ("M14 40 C24 30 32 40 34 46 C38 58 62 56 68 44 C72 30 76 20 92 20 C88 34 90 50 84 64"
            " Q80 74 68 74 H38 C22 74 26 50 14 40 Z")
    with pen.panel(body, BERRY):
        pen.line("M26 45 C30 58 30 67 42 67 H68 C82 67 80 44 83 30", LAMP, 2.2)
    motifs.flake(pen, 20, 16, 10, GLACIER, 0.2)


def snowman(pen: Pen) -> None:
    pen.line("M33 58 L12 44 M19 49 L17 39 M67 58 L89 46 M81 50 L91 54", BARK, 3)
    motifs.drift(pen)
    for y, radius in ((69, 23), (37, 16)):
        with pen.panel(circle(50, y, radius), FROST):
            pen.fill(circle(45, y - 3, radius), SNOW)
    pen.shape("M55 52 L60 72 L69 69 L64 49 Z", BERRY)
    pen.shape("M35 46 Q50 53 65 46 L67 52 Q50 61 33 52 Z", BERRY)
    pen.shape("M35 27 C36 8 64 8 65 27 Z", GLACIER)
    pen.shape(rounded(32, 23, 36, 7, 3), ICE)
    pen.shape(circle(50, 9, 5), SNOW)
    for x, y in ((43.5, 36), (55.5, 36), (48, 66), (48, 75), (49, 84)):
        pen.fill(circle(x, y, 2.1), NAVY)
    pen.fill("M50 38 L35 43 L50 43 Z", mix(APRICOT, CORAL, 0.5))


def jail(pen: Pen) -> None:
    with pen.panel("M12 90 V32 L50 11 L88 32 V90 Z", SLATE):
        for x, y in ((8, 36), (68, 48), (-4, 72), (80, 72)):
            pen.fill(rectangle(x, y, 24, 12), STONE)
        common.masonry(pen, DUSK, 12)
    with pen.panel(arch(50, 34, 42, 76), APRICOT):
        pen.glow(50, 68, 32, LAMP, 0.55)
        pen.line("M37 30 V80 M46 30 V80 M54 30 V80 M63 30 V80 M20 58 H80", NIGHT, 3)
    with pen.keyed(1.4):
        for x, y, length in ((14, 32, 20), (22, 28, 13), (78, 28, 16), (86, 32, 22)):
            pen.shape(f"M{x - 3.4} {y} L{x} {y + length} L{x + 3.4} {y} Z", ICE)
    motifs.snowy_eaves(pen, 7, 93, 31, 8)
    pen.shape(rounded(24, 73, 52, 6, 3), SNOW)
    motifs.drift(pen)


def bell(pen: Pen) -> None:
    with pen.panel(circle(50, 51, 46), TWILIGHT):
        pen.glow(50, 54, 42, GLACIER, 0.3)
        for x, y, radius in ((19, 36, 4), (80, 30, 3), (86, 58, 3.6)):
            pen.fill(sparkle(x, y, radius), SNOW)
    with pen.at(48, 20, degrees=-14):
        pen.shape(circle(0, 58, 7), WOOD)
        with pen.panel("M-30 54 C-16 44 -24 6 0 6 C24 6 16 44 30 54 Z", BRASS):
            pen.line("M-11 40 C-10 30 -11 19 -4 14", LAMP, 3.4)
            pen.fill("M8 0 Q12 30 16 60 H40 V0 Z", SHADOW)
        pen.shape(rounded(-32, 50, 64, 7, 3.5), LAMP)
        pen.shape("M0 5 L-17 -5 V11 Z M0 5 L17 -5 V11 Z", BERRY)
        pen.shape(circle(0, 4, 4), CORAL)


def flake(pen: Pen) -> None:
    disc = circle(50, 50, 45)
    with pen.panel(disc, TWILIGHT):
        pen.glow(50, 50, 44, GLACIER, 0.3)
        motifs.flake(pen, 50, 50, 35, SNOW, 0.12)
        pen.fill(circle(50, 50, 5), LAMP)
    pen.rod(disc, ICE, 2)


def cocoa(pen: Pen) -> None:
    for x in (32, 46, 60):
        pen.line(f"M{x} 26 C{x - 8} 18 {x + 8} 13 {x} 5", SLATE, 3.2)
    pen.shape(ellipse(48, 89, 42, 7), ICE)
    pen.rod("M72 48 C96 42 96 76 70 74", BERRY, 6)
    with pen.panel("M17 38 H75 V68 Q75 89 56 89 H36 Q17 89 17 68 Z", BERRY):
        pen.fill(rectangle(64, 30, 20, 70), SHADOW)
        motifs.flake(pen, 45, 67, 14, SNOW, 0.17)
    pen.shape(ellipse(46, 38, 29, 8), SNOW)
    pen.fill(ellipse(46, 39, 24, 4.8), BARK)


def firewood(pen: Pen) -> None:
    for x, y in ((22, 76), (50, 76), (78, 76), (36, 52), (64, 52), (50, 28)):
        pen.shape(circle(x, y, 14.5), WOOD)
        pen.fill(circle(x, y, 10.5), SAND)
        pen.line(f"{circle(x, y, 6)} {circle(x, y, 1.4)}", mix(SAND, WOOD, 0.6), 1.4)
    pen.shape("M33 25 C32 4 68 4 67 25 Q62 29 58 22 Q52 28 47 21 Q39 30 33 25 Z", SNOW)
    pen.shape(rounded(4, 88, 92, 8, 4), SNOW)


def shovel(pen: Pen) -> None:
    with pen.at(48, 56, degrees=20):
        pen.rod("M0 0 V-38", WOOD, 4.6)
        pen.rod("M0 -37 L-9 -50 H9 Z", BERRY, 3.4)
        with pen.panel("M-20 -4 Q0 -12 20 -4 L24 30 H-24 Z", GLACIER):
            pen.line("M-10 0 L-12 30 M10 0 L12 30 M0 -6 V30", ICE, 2.2)
    with pen.panel("M3 94 C8 76 24 80 34 82 C50 84 56 62 74 64 C88 66 92 82 97 94 Z", SNOW):
        pen.fill("M50 96 Q84 92 80 60 H100 V96 Z", FROST)
    motifs.flake(pen, 20, 22, 13, GLACIER, 0.18)


def sawmill(pen: Pen) -> None:
    for degrees in range(0, 360, 24):
        with pen.at(50, 45, degrees=degrees):
            pen.shape("M-7 -31 L6 -41 L7 -31 Z", SLATE)
    with pen.panel(circle(50, 45, 33), FROST):
        pen.line(circle(50, 45, 22), ICE, 3)
    pen.shape(circle(50, 45, 7), BERRY)
    with pen.panel(rounded(5, 64, 84, 28, 10), WOOD):
        pen.line("M14 74 H44 M32 83 H68 M54 73 H70", BARK, 2)
    pen.shape(ellipse(84, 78, 11, 14), SAND)
    pen.line(ellipse(84, 78, 4.5, 6.5), WOOD, 1.5)


def stove(pen: Pen) -> None:
    pen.rod("M50 30 V15 Q50 9 56 9 H78", SLATE, 9)
    pen.line("M31 82 L24 94 M69 82 L76 94", NAVY, 5.5)
    with pen.panel("M28 32 H72 C84 50 84 68 74 84 H26 C16 68 16 50 28 32 Z", FIR):
        pen.fill(rectangle(68, 20, 30, 70), SHADOW)
    pen.shape(rounded(21, 26, 58, 8, 3), BRASS)
    with pen.panel(arch(50, 42, 36, 77), APRICOT):
        pen.glow(50, 66, 24, LAMP, 0.6)
        common.flame(pen, 50, 63, 1.5)
