"""The pictures of Snowbell Hollow's Cocoa cards that present a bill, to their reader or to all."""

from ..inks import APRICOT, BRICK, CORAL, LAMP, NAVY, PLUM, SLATE, STONE, WHITE, WOOD, mix, thin
from ..pen import Pen, circle, ellipse, rectangle, rounded
from ..winter.inks import BERRY, FIR, FROST, GLACIER, SNOW, TWILIGHT
from . import animals, buildings, people, props, scenery, vehicles
from .brush import hairline, placed, solid, spokes
from .people import VILLAGER, person
from .scenery import GOLD, PLANK


def sweep(pen: Pen) -> None:
    scenery.sky(pen, scenery.BLUSH, 100)
    scenery.skyline(pen, 110, mix(PLUM, FROST, 0.4), scale=1.6)
    scenery.stones(pen, rectangle(94, 58, 32, 60), BRICK, 5)
    pen.rod("M110 56 V30", PLANK, 1.4)
    props.puff(pen, (130, 40, 1.1, -15), SLATE)
    props.puff(pen, (146, 24, 0.7), SLATE)
    pen.line(spokes(110, 26, 0, 14, range(0, 360, 12)), people.SOOT, 1.2)
    pen.shape(rounded(90, 53, 40, 7, 2), STONE)
    scenery.stones(pen, rectangle(-5, 104, 170, 30), SLATE, 4)
    solid(pen, "M-5 101 Q40 97 80 100 Q120 97 165 101 V110 Q146 117 128 110 Q104 116 80 109 Q56 116 36 110"
               " Q16 116 -5 110 Z", SNOW, 1)
    with placed(pen, (54, 104, 1.22)):
        pen.shape(circle(-9, -49, 4.5), BRICK)
        person(pen, (0, 0), people.Folk(people.SOOT, people.topper, hair=BRICK, scarf=BERRY), "joy",
               ((-10, -21), (20, -42)))
        pen.fill(ellipse(-1, -47, 2.6, 1.4), thin(NAVY, 0.4))
    animals.robin(pen, (144, 102, -1.1))


def stable(pen: Pen) -> None:
    scenery.sky(pen, scenery.CRISP)
    scenery.forest(pen, 94)
    scenery.snowfield(pen, 94)
    with pen.panel("M12 102 V44 L38 27 V102 Z", BERRY):
        hairline(pen, "M19 20 V102 M26 20 V102 M32 20 V102")
    pen.rod("M12 102 V42 M112 102 V42 M6 46 L62 10 L118 46 M12 42 H112 M62 10 V42 M112 58 L96 42", PLANK, 3)
    pen.rod("M5 42 L40 19.5", SNOW, 4)
    animals.horse(pen, (66, 108, 0.95))
    with pen.panel("M51 70 Q61 73 70 69 L71 86 H51 Z", FIR):
        pen.line("M50 82 H72", LAMP, 1.6)
    with placed(pen, (138, 111, -1)):
        pen.rod("M18 -47 L21 -61", PLANK, 1.2)
        with pen.at(21, -62, 1, 12):
            pen.shape(rounded(-5, -2.5, 10, 5, 1), SLATE)
        person(pen, (0, 0), VILLAGER, "glad", people.WAVE)
    scenery.snowfall(pen, 24)


def crash(pen: Pen) -> None:
    scenery.sky(pen, scenery.BLUSH)
    scenery.forest(pen, 90, mix(GLACIER, PLUM, 0.3))
    scenery.snowfield(pen, 90)
    scenery.spruce(pen, (126, 104, 1.35, 7))
    vehicles.sleigh(pen, (84, 93, 1.1, 18))
    pen.rod("M104 112 L116 108 L122 113 H136 Q144 112 142 105", GOLD, 1.6)
    props.puff(pen, (112, 100, 1.1))
    props.puff(pen, (150, 44, 0.7, 30))
    props.alarm(pen, (108, 68, 1.1, -20), LAMP)
    person(pen, (26, 120, 1, -8), VILLAGER, "glum", ((-16, -24), (15, -50)), None)
    props.puff(pen, (28, 104, 2.1))
    scenery.twinkles(pen, (6, 52, 3.4), (20, 42, 4.4), (36, 47, 3.4), color=LAMP)


def bonfire(pen: Pen) -> None:
    scenery.sky(pen, scenery.STARRY)
    scenery.forest(pen, 92, TWILIGHT, GLACIER)
    scenery.snowfield(pen, 92, FROST)
    pen.glow(80, 70, 66, APRICOT, 0.14)
    with placed(pen, (80, 98)):
        tongues = ("M-18 0 C-34 -12 -28 -32 -20 -44 L-15 -34 C-16 -54 -4 -62 2 -78"
                   " C6 -62 16 -56 15 -40 L22 -48"
                   " C32 -28 32 -10 18 0 Z")
        pen.shape(tongues, CORAL)
        for scale, color in ((0.76, props.ORANGE), (0.5, LAMP), (0.26, WHITE)):
            with pen.at(0, -1, scale):
                pen.fill(tongues, color)
        pen.rod("M-24 7 L18 -5", WOOD, 5)
        pen.rod("M24 7 L-18 -5", PLANK, 5)
    scenery.twinkles(pen, (62, 28, 2.6), (98, 24, 3.2), (90, 10, 2), (108, 40, 2), color=LAMP)
    person(pen, (26, 111, 1), VILLAGER, "joy", people.CHEER)
    person(pen, (144, 106, -0.92), people.ELDER, "joy", people.OFFER)
    person(pen, (124, 115, -0.7), people.CHILD, "joy", people.CHEER)


def roofs(pen: Pen) -> None:
    scenery.sky(pen, scenery.STORM)
    buildings.chalet(pen, (140, 102, 0.85), BERRY, 30)
    buildings.chalet(pen, (70, 106, 1.35), snow=22)
    buildings.icicles(pen, (33, 73), 2)
    buildings.icicles(pen, (100, 73), 2)
    scenery.snowfield(pen, 104)
    props.shovel(pen, (30, 86, 0.85, 180))
    person(pen, (15, 113, 0.78), VILLAGER, "shock", people.OFFER, nod=-22)
    animals.robin(pen, (70, 12, 0.7))
    scenery.snowfall(pen, 70)


PICTURES = (sweep, stable, crash, bonfire, roofs)
