"""The harbour's shore: houses on a hill, the quay and the lighthouse, in a picture 900 units wide."""

from random import Random

from .inks import (
    APRICOT, BRASS, BRICK, CORAL, CREAM, DUSK, LAGOON, LAMP, NAVY, NIGHT, PINE, PLUM, SAND, SLATE, TEAL,
    WHITE, Color, mix, thin,
)
from .pen import Pen, arch, circle, ellipse, rectangle

WATERLINE = 372
QUAY = 356
BEACON = (786, 196)
WALLS = (CORAL, CREAM, TEAL, APRICOT, SLATE, SAND, BRICK, LAGOON)


def draw_shore(pen: Pen) -> None:
    random = Random(11)
    pen.fill(f"M0 192 C90 174 190 190 270 250 C340 290 400 320 470 {QUAY} H0 Z", mix(NAVY, PLUM, 0.3))
    _windmill(pen, 58, 190)
    _terrace(pen, random, right=250, ground=250, scale=0.62, haze=0.62)
    _clock_tower(pen, 268, 300)
    _terrace(pen, random, right=356, ground=300, scale=0.8, haze=0.44)
    _terrace(pen, random, right=440, ground=QUAY, scale=1, haze=0.16)
    _quay(pen)
    _lighthouse(pen)


def _terrace(pen: Pen, random: Random, right: float, ground: float, scale: float, haze: float) -> None:
    """`haze` is how far the row sinks into the dusk."""
    x, count = -8.0, random.randrange(len(WALLS))
    while x < right:
        width = random.choice((34, 36, 46, 48))
        height = random.uniform(42, 62) - (16 if x > right - 70 else 0)
        with pen.at(x, ground + random.uniform(0, 4), scale):
            _house(pen, random, width, height, mix(WALLS[count % len(WALLS)], NAVY, haze))
            if scale < 1 and random.random() < 0.4:
                pen.fill(ellipse(width + 6, -10, 11, 34), mix(PINE, NIGHT, haze))
                x += 10 * scale
        x += width * scale
        count += 1


def _house(pen: Pen, random: Random, width: float, height: float, wall: Color) -> None:
    eaves, middle = -height, width / 2
    roof = mix(wall, NIGHT, 0.75)
    gable = random.choice((
        f"L{middle} {eaves - 22} L{width} {eaves}",
        f"L{middle} {eaves - 18} L{width} {eaves}",
        f"H5 V{eaves - 8} H11 V{eaves - 16} H{middle - 3} V{eaves - 22} H{middle + 3} V{eaves - 16}"
        f" H{width - 11} V{eaves - 8} H{width - 5} V{eaves} H{width}",
        f"Q11 {eaves} 11 {eaves - 14} Q{middle} {eaves - 26} {width - 11} {eaves - 14}"
        f" Q{width - 11} {eaves} {width} {eaves}",
    ))
    pen.fill(rectangle(width - 10, eaves - 19, 5, 19), roof)
    front = f"M0 10 V{eaves} {gable} V10 Z"
    pen.fill(front, wall)
    with pen.inside(front):
        pen.fill(rectangle(0, -120, 4, 140), thin(NIGHT, 0.3))
    pen.line(f"M0 {eaves} {gable}", roof, 2.6)
    pen.fill(circle(middle, eaves - 6, 2.8), LAMP if random.random() < 0.5 else roof)
    columns = 3 if width > 40 else 2
    for y in range(int(eaves) + 5, -12, 15):
        for column in range(columns):
            x = middle + 1 + (column - (columns - 1) / 2) * 12.5
            pen.fill(arch(x, y - 1, 8.4, y + 10.5), roof)
            if random.random() < 0.7:
                pen.fill(arch(x, y, 6.2, y + 9.5), LAMP)


def _windmill(pen: Pen, x: float, ground: float) -> None:
    with pen.at(x, ground):
        pen.fill("M-11 4 L-6 -28 Q0 -38 6 -28 L11 4 Z", NIGHT)
        pen.fill(arch(0, -15, 4, -8), LAMP)
        for degrees in range(25, 360, 90):
            with pen.at(0, -28, degrees=degrees):
                pen.fill("M-1 0 V-28 H7 L5 -7 H1 V0 Z", NIGHT)


def _clock_tower(pen: Pen, x: float, ground: float) -> None:
    with pen.at(x, ground):
        pen.fill(rectangle(-15, -96, 30, 100), mix(SAND, NAVY, 0.42))
        pen.fill(rectangle(-15, -96, 7, 100), thin(NIGHT, 0.3))
        pen.fill("M-19 -95 Q-5 -106 0 -138 Q5 -106 19 -95 Z", mix(TEAL, NIGHT, 0.55))
        pen.fill(circle(0, -138, 2.4), BRASS)
        pen.fill(circle(0, -80, 11), NAVY)
        pen.fill(circle(0, -80, 9), LAMP)
        pen.line("M0 -87 V-80 L-4 -77", NAVY, 1.6)


def _quay(pen: Pen) -> None:
    pen.fill(f"M0 {QUAY} H506 L510 {WATERLINE} H0 Z", mix(NAVY, DUSK, 0.5))
    for x in range(16, 500, 28):
        pen.fill(arch(x, QUAY + 6, 16, WATERLINE), NIGHT)
    pen.line(f"M0 {QUAY} H506", mix(SAND, NAVY, 0.3), 3)
    posts = range(30, 500, 92)
    for x in posts[:-1]:
        pen.line(f"M{x} {QUAY - 24} Q{x + 46} {QUAY} {x + 92} {QUAY - 24}", NIGHT, 0.9)
        for step in range(1, 7):
            along = step / 7
            y = QUAY - 22 + 48 * along * (1 - along)
            pen.glow(x + 92 * along, y, 5, LAMP, 0.16)
            pen.fill(circle(x + 92 * along, y, 2.2), WHITE)
    for x in posts:
        with pen.at(x, QUAY):
            pen.glow(0, -31, 18, LAMP, 0.16)
            pen.line("M0 -1 V-26", NIGHT, 2.4)
            pen.fill("M-6.5 -36 L0 -42 L6.5 -36 L4 -24 H-4 Z", NIGHT)
            pen.fill("M-4.5 -35 H4.5 L2.8 -26 H-2.8 Z", WHITE)


def _lighthouse(pen: Pen) -> None:
    with pen.at(*BEACON):
        tower = "M-15 20 H15 L26 150 H-26 Z"
        pen.fill(tower, CREAM)
        with pen.inside(tower):
            for y in (36, 80, 124):
                pen.fill(f"M-30 {y} Q0 {y + 7} 30 {y} V{y + 22} Q0 {y + 29} -30 {y + 22} Z", CORAL)
            pen.fill("M5 20 H30 V150 H9 Z", thin(NAVY, 0.35))
        for y in (67, 111):
            pen.fill(arch(-3, y, 6, y + 11), NAVY)
        pen.fill(rectangle(-12, -12, 24, 26), LAMP)
        pen.fill(circle(0, 0, 7), WHITE)
        pen.line("M-12 -12 V14 M12 -12 V14 M-21 7 H21 M-21 7 V15 M21 7 V15 M-5 7 V15 M5 7 V15", NIGHT, 1.7)
        pen.fill("M-23 14 H23 L16 23 H-16 Z M-17 -11 Q-12 -25 -2 -27 L0 -38 L2 -27 Q12 -25 17 -11 Z", NIGHT)
        pen.fill(rectangle(24, 122, 52, 30), mix(CREAM, NAVY, 0.4))
        pen.fill("M20 124 L30 106 H58 V98 H64 V106 H70 L81 124 Z", mix(BRICK, NAVY, 0.4))
        for x in (38, 51, 64):
            pen.fill(arch(x, 129, 6.5, 140), LAMP)
    pen.fill(f"M690 {WATERLINE} L708 358 L726 356 L746 340 L800 344 L850 341 L900 326 V{WATERLINE} Z", NIGHT)
    pen.fill("M708 358 L726 356 L716 368 L698 370 Z M746 340 L774 342 L756 354 L748 368 L730 358 Z"
             " M806 346 L836 344 L816 362 Z", DUSK)
