"""The pictures of Snowbell Hollow's Flurry cards that move a token, or concern jail."""

from ..inks import (
    CORAL, CREAM, DUSK, LAGOON, LAMP, LEAF, LIME, NAVY, PLUM, SLATE, STONE, WHITE, WOOD, mix, thin,
)
from ..pen import Pen, circle, ellipse, rectangle, rounded
from ..winter import emblems
from ..winter.inks import BERRY, FIR, FROST, GLACIER, ICE, SNOW, TWILIGHT
from . import animals, buildings, people, props, scenery, vehicles
from .brush import body, emblem, hairline, placed, prop, solid, string
from .people import VILLAGER, person
from .scenery import GOLD, PLANK


def bells(pen: Pen) -> None:
    scenery.sky(pen, scenery.STARRY)
    scenery.forest(pen, 92, TWILIGHT, GLACIER)
    scenery.snowfield(pen, 92)
    emblem(pen, (112, 106, 0.84), emblems.gate)
    pen.rod(string((-4, 4), (84, -2), 7), FIR, 4)
    props.bell(pen, (24, 10, 0.7, 20))
    props.bell(pen, (48, 8, 0.7, -20))
    props.ringing(pen, (36, 22, 1.35), LAMP)
    scenery.shadow(pen, 42, 110, 16)
    person(pen, (40, 109, 0.95, 4), VILLAGER, "joy", people.SWING, people.WALK)
    scenery.snowfall(pen)


def reins(pen: Pen) -> None:
    scenery.sky(pen, scenery.CRISP)
    scenery.peaks(pen, 88, ICE)
    scenery.snowfield(pen, 88)
    scenery.shadow(pen, 80, 105, 66)
    pen.rod("M56 88 L112 74", WOOD, 1.4)
    animals.horse(pen, (114, 104, 1.08), trotting=True)
    pen.line("M56 62 C68 42 76 72 90 56 Q108 44 144 60", WOOD, 1.1)
    person(pen, (34, 100, 1), people.ELDER, "joy", ((14, -31), (21, -38)), None)
    vehicles.sleigh(pen, (38, 104, 1.12))
    scenery.snowfall(pen, 24)


def baking(pen: Pen) -> None:
    scenery.room(pen, BERRY, 92)
    scenery.casement(pen, (128, 36, 1.1))
    people.head(pen, (120, 46, -0.95, 12), VILLAGER, "dreamy")
    pen.shape(rounded(102.7, 55, 50.6, 8, 1), CREAM)
    pen.shape(rounded(12, 98, 136, 8, 4), STONE)
    with placed(pen, (52, 100, 1.35)):
        buildings.chalet(pen, (0, 0), props.CRUST, 3)
        for step, (x, y) in enumerate(((-22, -31), (-15, -38), (-8, -44), (0, -49), (8, -44), (15, -38),
                                       (22, -31))):
            pen.fill(circle(x, y, 1.7), (CORAL, LEAF, LAMP)[step % 3])
    with placed(pen, (114, 101, 1.05, 8)):
        pen.rod("M-6 -4 L-2 -16 V-24 M6 -4 L2 -16 V-24 M-11 -25 Q0 -21 11 -27", props.CRUST, 7.5)
        pen.shape(circle(0, -33, 7), props.CRUST)
        pen.line("M-3 -31 Q0 -28 3 -31 M-9.5 -27 L-10.5 -22 M9 -29 L10.5 -24 M-9 -7 L-3 -5 M9 -7 L3 -5",
                 WHITE, 1)
        pen.fill(f"{circle(-2.4, -35, 1)} {circle(2.4, -35, 1)}", NAVY)
        pen.fill(f"{circle(0, -21, 1.5)} {circle(0, -16, 1.5)}", BERRY)
    pen.line("M70 23 C70 8 86 14 86 26 Q88 42 106 44 M76 22 C80 22 78 46 104 50", thin(WHITE, 0.85), 1.7)


def toboggan(pen: Pen) -> None:
    scenery.sky(pen, scenery.CRISP)
    scenery.peaks(pen, 96, ICE, scale=1.2)
    scenery.spruce(pen, (12, 66, 0.75))
    solid(pen, "M-5 58 C50 72 100 104 165 106 V130 H-5 Z", SNOW)
    pen.line("M2 72 Q20 78 34 85 M0 80 Q16 86 30 93", ICE, 1.3)
    props.puff(pen, (28, 76, 1.1, 20))
    with placed(pen, (62, 95, 1.15, 21)):
        person(pen, (-8, 8, 1, -8), VILLAGER, "shock", people.CHEER, ((20, -14), (23, -19)))
        pen.rod("M-24 -2 H22 C36 -2 36 -18 26 -15", BERRY, 3)
    animals.runner(pen, (127, 103, 1, 6), animals.FOX, 10)
    props.alarm(pen, (145, 70, 0.8, 15), DUSK)


def new_year(pen: Pen) -> None:
    scenery.sky(pen, scenery.STARRY)
    for spot, color in (((28, 26, 1.35), LAMP), ((138, 22, 1.1), CORAL), ((132, 60, 0.7), LAGOON)):
        scenery.firework(pen, spot, color)
    buildings.chalet(pen, (16, 112, 0.6), BERRY)
    buildings.chalet(pen, (146, 112, 0.6))
    buildings.belfry(pen, (86, 104, 1.06))
    props.ringing(pen, (86, 46, 1.4), LAMP)
    solid(pen, "M-5 116 Q40 98 86 100 Q130 98 165 116 V130 H-5 Z", SNOW)
    person(pen, (50, 110, 0.7), VILLAGER, "joy", people.CHEER, people.WALK, nod=-14)


def mountain_pass(pen: Pen) -> None:
    scenery.sky(pen, scenery.STORM)
    scenery.peaks(pen, 96, scale=1.75)
    with placed(pen, (122, 84, 1.1, 10)):
        pen.shape(rectangle(-2, -44, 4, 44), WOOD)
        pen.shape("M-14 -40 H14 L22 -33 L14 -26 H-14 Z", BERRY)
        pen.rod("M-13 -41 H13", SNOW, 3)
        pen.line("M-8 -32.5 H10 M6 -36 L10 -32.5 L6 -29", WHITE, 1.4)
    scenery.spruce(pen, (148, 106, 0.8))
    solid(pen, "M50 110 C74 92 78 66 102 66 C116 66 120 76 132 74 Q150 72 175 86 V130 H50 Z", SNOW, 4)
    scenery.snowfield(pen, 100)
    person(pen, (38, 103, 0.95), VILLAGER, "shock", ((6, -26), (19, -42)), None)
    props.puff(pen, (37, 39, 0.85))
    vehicles.sleigh(pen, (44, 107, 1.1, -4))
    props.puff(pen, (80, 101, 1.2))
    scenery.snowfall(pen, 110)


def moonlight(pen: Pen) -> None:
    scenery.sky(pen, scenery.STARRY)
    scenery.moon(pen, (52, 46, 3.3))
    scenery.forest(pen, 90, TWILIGHT, GLACIER)
    scenery.snowfield(pen, 92, FROST)
    pen.rod("M70 90 L122 80", WOOD, 1.2)
    animals.horse(pen, (122, 105, 0.88), trotting=True)
    person(pen, (54, 103, 0.88), people.TRADER, "dreamy", feet=None, nod=-14)
    person(pen, (34, 101, 0.9), VILLAGER, "dreamy", feet=None, nod=8)
    with pen.panel("M22 72 Q44 66 70 76 L72 92 H22 Z", FIR):
        pen.line(" ".join(f"M{x} 64 L{x - 3} 94" for x in range(28, 74, 8)) + " M20 77 Q44 72 72 81", LIME, 1)
    vehicles.sleigh(pen, (46, 107, 1.15))


def cold_stove(pen: Pen) -> None:
    scenery.room(pen, TWILIGHT, 98, mix(PLANK, GLACIER, 0.4))
    scenery.casement(pen, (24, 34, 0.8))
    with placed(pen, (116, 108)):
        pen.rod("M0 -60 V-84 Q0 -92 8 -92 H50", SLATE, 9)
        buildings.icicles(pen, (12, -87), 8)
        pen.rod("M-15 -12 L-20 -1 M15 -12 L20 -1", DUSK, 3)
        solid(pen, "M-22 -58 H22 C32 -36 28 -10 14 -10 H-14 C-28 -10 -32 -36 -22 -58 Z", FIR, 3)
        with pen.panel(rounded(-14, -44, 28, 24, 6), NAVY):
            pen.fill(ellipse(0, -20, 11, 5), STONE)
            pen.line("M0 -26 C-5 -30 5 -34 0 -40", SLATE, 1.2)
        buildings.icicles(pen, (-24, -57), 12)
        pen.shape(rounded(-27, -63, 54, 6, 2), GOLD)
    scenery.shadow(pen, 58, 111, 18)
    person(pen, (56, 110, 1.2), VILLAGER, "glum",
           ((7, -30), (20, -31)), ((-2, 0), (4, 0)))
    pen.line("M36 68 L33 72 L36 76 L33 80 L36 84 M30 70 L27 74 L30 78 L27 82 M76 44 L79 48 L76 52 L79 56",
             ICE, 1.1)


def black_ice(pen: Pen) -> None:
    scenery.sky(pen, scenery.BLUSH)
    scenery.forest(pen, 80, mix(GLACIER, PLUM, 0.3))
    scenery.snowfield(pen, 80)
    with pen.panel("M16 102 C14 88 70 86 100 89 C150 88 160 106 128 110 C90 116 20 116 16 102 Z", TWILIGHT):
        pen.line("M50 86 L30 116 M60 86 L40 116 M126 86 L106 116", thin(ICE, 0.35), 3)
        pen.line("M78 100 Q106 104 136 98 M84 105 Q106 108 126 105", WHITE, 1)
    person(pen, (110, 80, 1.2, -58), VILLAGER, "shock", ((-19, -46), (19, -50)), ((-6, 0), (17, -8)))
    props.alarm(pen, (44, 32, 1.1, -40))
    scenery.twinkles(pen, (36, 100, 4), (140, 102, 3))


def snowball(pen: Pen) -> None:
    scenery.sky(pen, scenery.CRISP)
    scenery.forest(pen, 90)
    scenery.snowfield(pen, 90)
    scenery.shadow(pen, 120, 112, 22)
    person(pen, (118, 111, 1.35, 6), people.CONSTABLE, "shock", ((-19, -34), (19, -40)), nod=16)
    props.puff(pen, (114, 42, 0.95, -70))
    props.splash(pen, (110, 40, 1.15, -50), SNOW)
    pen.line("M52 50 Q70 30 94 38 M60 51 Q74 39 92 44", WHITE, 1.4)
    person(pen, (30, 106, 0.92, 6), VILLAGER, "shock", ((4, -42), (20, -46)), people.WALK)
    for x, y in ((54, 108), (64, 108), (59, 100)):
        solid(pen, circle(x, y, 5), SNOW, 1)


@prop
def _sock(pen: Pen) -> None:
    with body(pen, "M-8 0 H8 V26 L19 33 C26 39 19 48 11 44 L-4 37 Q-9 34 -8 27 Z", BERRY):
        pen.line("M-9 13 L-5 10 L-1 13 L3 10 L7 13 L11 10 M-9 21 L-5 18 L-1 21 L3 18 L7 21 L11 18", WHITE,
                 1.6)
        pen.shape(f"{circle(-8, 35, 7)} {circle(21, 42, 8)}", LAGOON)
    pen.shape(rounded(-9.5, -2, 19, 7, 2), WHITE)


def socks(pen: Pen) -> None:
    scenery.stones(pen, rectangle(-5, -5, 170, 130), mix(SLATE, ICE, 0.35))
    buildings.cell_door(pen, (138, 102, 1.1))
    scenery.street(pen, 102, STONE)
    pen.rod("M2 14 L70 10 M8 8 L72 16", GOLD, 1)
    _sock(pen, (17, 16, 0.95, 4))
    _sock(pen, (47, 16, 0.95, -4))
    pen.line("M16 54 C4 70 34 76 26 92", BERRY, 1.1)
    with body(pen, circle(30, 100, 11), BERRY):
        hairline(pen, "M20 94 Q32 96 39 108 M24 90 Q36 92 42 102 M19 102 Q24 99 28 98 M22 108 Q27 103 33 101")
    props.key(pen, (62, 80, -1, 14))
    jailer = people.CONSTABLE._replace(hat=people.peaked(people.UNIFORM), girth=15, scarf=BERRY)
    person(pen, (96, 111, -1.3), jailer, "joy", ((-8, -23), (22, -26)))


PICTURES = (bells, reins, baking, toboggan, new_year, mountain_pass, moonlight, cold_stove, black_ice,
            snowball, socks)
