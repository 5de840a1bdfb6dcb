"""Skies, seas, snow and rooms. What is far away has no keyline."""

import random

from ..inks import (
    APRICOT, BRASS, CORAL, CREAM, DUSK, LAGOON, LAMP, NAVY, NIGHT, PLUM, SAND, SLATE, TEAL, WHITE, WOOD,
    Color, mix, rgb, thin,
)
from ..pen import Pen, circle, ellipse, rectangle, rounded, sparkle
from ..winter import motifs as winter
from ..winter.inks import FIR, FROST, GLACIER, ICE, MIDNIGHT, SNOW, TWILIGHT
from .brush import HEIGHT, WIDTH, body, hairline, prop, shade, spokes

Sky = tuple[Color, Color]  # overhead, and at the horizon
DAY: Sky = rgb(0x6DBFCB), rgb(0xF6EDCF)
SUNSET: Sky = rgb(0xDE6E66), LAMP
EVENING: Sky = rgb(0x4A4590), rgb(0xFFA685)
DARK: Sky = NIGHT, rgb(0x3F6690)
STORM: Sky = rgb(0x44597A), rgb(0xB4C6C6)
CRISP: Sky = rgb(0x6FA9DC), rgb(0xE2F0FA)
BLUSH: Sky = rgb(0x8088C4), rgb(0xFFD9B8)
STARRY: Sky = MIDNIGHT, rgb(0x4C6CB4)
PLANK = rgb(0xB98552)


def sky(pen: Pen, colors: Sky, horizon: float = 85) -> None:
    """Five flat bands, each screened into the next with dots."""
    pen.fill(rectangle(0, 0, WIDTH, HEIGHT), colors[0])
    for band in range(1, 5):
        color, top = mix(*colors, band / 4), horizon * band / 5 + 3
        pen.fill(rectangle(0, top, WIDTH, HEIGHT), color)
        for row in range(5):
            dots = (circle(2.5 * step + 1.25 * (row % 2), top - 1.25 * row, 1.15 - 0.2 * row)
                    for step in range(65))
            pen.fill(" ".join(dots), color)
    if colors in (DARK, STARRY):
        scatter = random.Random(3)
        for _ in range(26):
            x, y = scatter.uniform(3, 157), scatter.uniform(3, 0.7 * horizon)
            pen.fill(sparkle(x, y, scatter.choice((1, 1, 1.3, 2.2))), CREAM)


def rays(pen: Pen, x: float, y: float, color: Color = WHITE, strength: float = 0.2) -> None:
    for degrees in range(0, 360, 24):
        with pen.at(x, y, 1, degrees):
            pen.fill("M0 0 L-21 -200 H21 Z", thin(color, strength))


@prop
def sun(pen: Pen, color: Color = LAMP) -> None:
    pen.glow(0, 0, 25, WHITE, 0.16)
    pen.fill(circle(0, 0, 10), color)


@prop
def moon(pen: Pen) -> None:
    pen.glow(0, 0, 24, CREAM, 0.08)
    pen.fill(circle(0, 0, 10), mix(LAMP, WHITE, 0.5))
    pen.fill(f"{circle(3, -3.5, 2.2)} {circle(-4, 2, 1.6)} {circle(3.5, 4, 1.1)}", mix(LAMP, SAND, 0.5))


@prop
def cloud(pen: Pen, color: Color = WHITE) -> None:
    pen.fill(f"{rounded(-20, -6, 42, 6, 3)} {circle(-8, -6.5, 6)} {circle(2, -9, 8)} {circle(11, -6, 5)}",
             color)


@prop
def gust(pen: Pen, color: Color = WHITE) -> None:
    """Blows to the right."""
    pen.line("M-22 0 C-12 3 -2 -3 8 0 C17 2 19 -8 12 -8 C8 -8 8 -3 11.5 -3.6 M-14 5 C-8 7 -2 3 5 5", color,
             1.2)


@prop
def firework(pen: Pen, color: Color) -> None:
    pen.glow(0, 0, 16, color, 0.08)
    pen.line(spokes(0, 0, 5, 11, range(0, 360, 30)), color, 1.1)
    pen.line(spokes(0, 0, 13.5, 13.6, range(15, 360, 30)) + spokes(0, 0, 1, 3, range(0, 360, 60)), WHITE, 1.2)


def far_birds(pen: Pen, *spots: tuple[float, float]) -> None:
    for x, y in spots:
        pen.line(f"M{x - 4} {y - 1} Q{x - 1.5} {y - 2.5} {x} {y + 0.6} Q{x + 1.5} {y - 2.5} {x + 4} {y - 1}",
                 DUSK, 0.8)


def skyline(pen: Pen, ground: float, color: Color, left: float = 0, right: float = WIDTH,
            lit: Color = LAMP, scale: float = 1) -> None:
    scatter = random.Random(round(ground + left))
    while left < right:
        width, height = scatter.uniform(9, 13), scatter.uniform(11, 21)
        with pen.at(left, ground, scale):
            pen.fill(f"M0 1 V{-height} L{width / 2} {-height - 6} L{width} {-height} V1 Z"
                     f" {rectangle(width - 3.5, -height - 6, 2, 6)}", shade(color, scatter.uniform(0, 0.2)))
            for x, y in ((x, y) for x in (2, width - 4) for y in range(6, int(height), 5)):
                if scatter.random() < 0.6:
                    pen.fill(rectangle(x, -y, 2, 2.6), lit)
        left += (width - 0.2) * scale


def sea(pen: Pen, horizon: float, color: Color = LAGOON, glint: Color = WHITE) -> None:
    pen.fill(rectangle(0, horizon, WIDTH, HEIGHT), color)
    scatter = random.Random(5)
    for _ in range(34):
        x, y = scatter.uniform(-5, WIDTH), scatter.uniform(horizon + 1.5, HEIGHT)
        pen.line(f"M{x} {y} H{x + scatter.uniform(3, 10)}", mix(color, glint, 0.4), 0.7)


def wave(pen: Pen, level: float, color: Color = TEAL, shift: float = 0) -> None:
    """Near water, from a line of pointed crests to the foot of the picture."""
    crests = f"M{shift - 40} {level} " + " ".join(
        f"Q{x + shift - 10} {level + 7} {x + shift} {level}" for x in range(-20, 201, 20))
    with pen.panel(f"{crests} V130 H-40 Z", color), pen.at(0, 1.5):
        pen.line(crests, mix(color, WHITE, 0.55), 1.8)


def waves(pen: Pen, level: float, color: Color = TEAL) -> None:
    wave(pen, level, color)
    wave(pen, level + 10, shade(color, 0.5), 10)


def pier(pen: Pen, left: float, right: float, level: float) -> None:
    for x in range(round(right) - 9, round(left) - 6, -24):
        pen.shape(rectangle(x, level, 5, 60), shade(WOOD))
    with pen.panel(rectangle(left, level, right - left, 6), PLANK):
        hairline(pen, " ".join(f"M{x} {level} V{level + 6}" for x in range(0, WIDTH, 9)), WOOD)


def stones(pen: Pen, path: str, color: Color, course: int = 8) -> None:
    scatter = random.Random(course)
    with pen.panel(path, shade(color, 0.35)):
        for row, y in enumerate(range(0, HEIGHT + course, course)):
            for x in range(-course * (row % 2), WIDTH + course, 2 * course):
                pen.fill(rounded(x + 0.4, y + 0.4, 2 * course - 0.8, course - 0.8, 1.2),
                         shade(color, scatter.uniform(0, 0.17)))


def street(pen: Pen, level: float, color: Color = SAND) -> None:
    with pen.panel(rectangle(-5, level, 170, 60), color):
        for row, y in enumerate(range(round(level) + 4, HEIGHT + 4, 5)):
            for x in range(row % 2 * 6, WIDTH + 6, 12):
                pen.fill(ellipse(x, y, 4.6, 1.6), shade(color, 0.14))


def room(pen: Pen, wall: Color, floor: float, boards: Color = PLANK) -> None:
    """A striped wall behind a floor or a table's top."""
    pen.fill(rectangle(0, 0, WIDTH, HEIGHT), wall)
    for x in range(2, WIDTH, 12):
        pen.fill(rectangle(x, 0, 5, floor), mix(wall, WHITE, 0.1))
    with pen.panel(rectangle(-5, floor, 170, 130), boards):
        for row, y in enumerate(range(round(floor), HEIGHT, 8)):
            x = 18 + row * 47 % 110
            hairline(pen, f"M0 {y} H160 M{x} {y} V{y + 8} M{x + 14} {y + 4} H{x + 30}", shade(boards, 0.3))


@prop
def casement(pen: Pen) -> None:
    """A window on a snowy night, about its middle."""
    pen.shape(rectangle(-20, -23, 40, 46), CREAM)
    with pen.panel(rectangle(-17, -20, 34, 40), TWILIGHT):
        moon(pen, (8, -11, 0.45))
        winter.fir(pen, -8, 16, 24, FIR)
        pen.fill("M-20 12 Q-5 18 20 9 V22 H-20 Z", SNOW)
        pen.rod("M0 -22 V22 M-20 0 H20", CREAM, 1.2)
    pen.shape(rounded(-23, 21, 46, 4, 1), CREAM)


def peaks(pen: Pen, foot: float, color: Color = GLACIER, snow: Color = SNOW, scale: float = 1) -> None:
    for x, height in ((60, 34), (142, 38), (18, 44), (104, 50)):
        with pen.at(x, foot, scale * height / 40):
            outline = "M-44 6 L-14 -26 L-9 -24 L0 -40 L13 -22 L17 -24 L44 6 Z"
            pen.fill(outline, color)
            with pen.inside(outline):
                pen.fill("M-30 -14 L-14 -19 L-10 -13 L-3 -21 L4 -13 L9 -18 L17 -13 L30 -18 V-45 H-30 Z", snow)
                pen.fill("M0 -40 L3 -24 L-2 -14 L8 6 H50 V-40 Z", thin(TWILIGHT, 0.2))


def forest(pen: Pen, ground: float, color: Color = GLACIER, snow: Color = FROST) -> None:
    scatter = random.Random(round(ground))
    for x in range(0, WIDTH + 8, 9):
        winter.fir(pen, x + scatter.uniform(-3, 3), ground + 3, scatter.uniform(14, 27), color, snow)


def snowfield(pen: Pen, level: float, color: Color = SNOW) -> None:
    with pen.panel(f"M-5 {level} C30 {level - 6} 55 {level + 3} 90 {level}"
                   f" C115 {level - 2} 140 {level - 6} 165 {level} V130 H-5 Z", color):
        pen.fill(f"M0 {level + 15} C40 {level + 7} 90 {level + 24} 160 {level + 11} V130 H0 Z",
                 mix(color, ICE, 0.3))


def ice(pen: Pen, level: float) -> None:
    with pen.panel(f"M-5 {level + 4} Q80 {level - 6} 165 {level + 4} V130 H-5 Z", ICE):
        for x in (14, 24, 72, 122, 131):
            pen.line(f"M{x + 26} {level} L{x - 22} 122", thin(WHITE, 0.3), 2 + x % 5)


def snowfall(pen: Pen, count: int = 40) -> None:
    scatter = random.Random(count)
    for _ in range(count):
        pen.fill(circle(scatter.uniform(0, WIDTH), scatter.uniform(0, 105), scatter.uniform(0.5, 1.1)), SNOW)


@prop
def spruce(pen: Pen) -> None:
    pen.shape(rectangle(-3.5, -14, 7, 14), WOOD)
    for hem, reach in ((-12, 24), (-28, 19), (-43, 13)):
        tip = hem - 27
        with body(pen, f"M0 {tip} Q{reach / 3} {hem - 10} {reach} {hem} Q0 {hem + 6} {-reach} {hem}"
                       f" Q{-reach / 3} {hem - 10} 0 {tip} Z", mix(FIR, LAGOON, 0.2), 4):
            pen.fill(f"M-30 {hem - 2} Q-12 {hem - 2} -8 {hem - 7} Q-2 {hem - 1} 3 {hem - 8}"
                     f" Q10 {hem - 3} 30 {hem - 9} V-80 H-30 Z", SNOW)


def shadow(pen: Pen, x: float, y: float, reach: float) -> None:
    pen.fill(ellipse(x, y, reach, 1.5 + reach / 14), thin(NAVY, 0.17))


def twinkles(pen: Pen, *spots: tuple[float, float, float], color: Color = WHITE) -> None:
    for spot in spots:
        pen.fill(sparkle(*spot), color)


FESTIVE = CORAL, LAMP, LAGOON, WHITE, APRICOT
FAR_BY_DAY = mix(SLATE, DAY[1], 0.45)
FAR_AT_DUSK = mix(PLUM, CORAL, 0.25)
GOLD = mix(BRASS, LAMP, 0.45)
