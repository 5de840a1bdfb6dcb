"""The pictures of Snowbell Hollow's Cocoa cards that bring wages, a windfall, jail or a pardon."""

from ..inks import (
    APRICOT, BRICK, CORAL, CREAM, DUSK, LAGOON, LAMP, LEAF, NAVY, PINE, PLUM, SAND, SLATE, STONE, TEAL, WHITE,
    WOOD, mix, rgb, thin,
)
from ..motifs import flame
from ..pen import Pen, circle, ellipse, rectangle, rounded
from ..winter.inks import BERRY, FIR, GLACIER, ICE, SNOW, TWILIGHT
from . import animals, buildings, people, props, scenery, vehicles
from .brush import along, body, hairline, placed, shade, solid, string
from .people import VILLAGER, person
from .scenery import GOLD, PLANK


def supper(pen: Pen) -> None:
    scenery.room(pen, PINE, 90)
    scenery.casement(pen, (30, 38, 1.1))
    props.feast_table(pen, 82)
    with placed(pen, (84, 98)):
        pen.rod("M-24 -26 C-36 -28 -34 -14 -24 -16 M24 -26 C36 -28 34 -14 24 -16", BERRY, 2.2)
        pen.rod("M8 -32 L22 -54", PLANK, 2.4)
        with body(pen, "M-25 -32 C-30 -8 -20 0 -12 0 H12 C20 0 30 -8 25 -32 Z", BERRY, 4):
            pen.line("M-30 -14 " + " ".join(f"L{x} {-14 - x // 6 % 2 * 5}" for x in range(-24, 31, 6)),
                     WHITE, 1.5)
        pen.shape(ellipse(0, -32, 26, 5.5), APRICOT)
        for x, y, color in ((-14, -32, LEAF), (-5, -30, CORAL), (3, -33.5, LEAF), (13, -31, CREAM)):
            pen.fill(ellipse(x, y, 2.8, 1.4), color)
    props.steam(pen, (80, 56, 1.8))
    props.candle(pen, (138, 92, 1.3))
    props.loaf(pen, (26, 100, 1.4))
    props.bowl(pen, (128, 112, 1.2))


def snow_judge(pen: Pen) -> None:
    scenery.sky(pen, scenery.CRISP)
    scenery.forest(pen, 90)
    scenery.snowfield(pen, 90)
    pen.line("M62 68 L76 56 M32 68 L18 76", WOOD, 2)
    with placed(pen, (77, 54, 1, 35)):
        pen.shape(rounded(-7, -6, 14, 7, 1.5), PLANK)
    solid(pen, ellipse(46, 94, 23, 17), SNOW, 3)
    solid(pen, ellipse(46, 70, 18, 15), SNOW, 3)
    pen.fill(" ".join(circle(52, y, 1.5) for y in (66, 74, 86, 94)), NAVY)
    people.head(pen, (47, 43, 1.5), people.JUDGE._replace(skin=SNOW), "cross")
    pen.shape("M55 42.5 L70 46 L55 48 Z", props.ORANGE)
    scenery.shadow(pen, 120, 111, 22)
    person(pen, (120, 110, -1.35), people.JUDGE, "cross", ((-8, -25), (22, -35)))
    props.alarm(pen, (120, 27, 1.1), BERRY)


def soup(pen: Pen) -> None:
    scenery.room(pen, PLUM, 100)
    scenery.casement(pen, (72, 28, 0.8))
    solid(pen, rounded(98, 30, 54, 78, 16), PINE, 3)
    with body(pen, "M108 62 Q122 54 136 62 C146 76 148 98 144 108 H98 C94 94 98 76 108 62 Z", BERRY, 3):
        pen.line(" ".join(f"M{x} 56 V110" for x in range(102, 150,
                                                         10)) + " M90 76 H150 M90 88 H150 M90 100 H150",
                 thin(LAMP, 0.6), 1.4)
    people.head(pen, (121, 50, -1.45), people.JUDGE, "glum")
    pen.shape(circle(111, 52, 3.8), CORAL)
    pen.shape("M112 68 L100 58 L96 68 L104 76 Z", WHITE)
    pen.shape(circle(109, 71, 3.4), people.FAIR)
    scenery.shadow(pen, 36, 111, 20)
    person(pen, (34, 110, 1.2), VILLAGER, "glad", ((16, -25), (26, -27)), people.WALK,
           holding=lambda: props.bowl(pen, (24, -27), TEAL))
    props.steam(pen, (64, 63, 0.9))


def carols(pen: Pen) -> None:
    scenery.sky(pen, scenery.STARRY)
    scenery.forest(pen, 98, TWILIGHT, GLACIER)
    scenery.stones(pen, rectangle(106, -5, 60, 115), BRICK, 6)
    buildings.door(pen, (136, 102, 3.6), FIR)
    pen.rod(circle(136, 54, 8), LEAF, 4)
    pen.fill(" ".join(circle(136 + x, 54 + y, 1.4) for x,
                      y in ((0, -8), (7, -3), (-7, -3), (5, 6), (-5, 6))), BERRY)
    scenery.snowfield(pen, 101)
    props.lantern(pen, (98, 24))
    pen.line("M106 24 H96")

    def songbook() -> None:
        pen.shape("M4 -36 L12 -33 L21 -37 L20 -25 L12 -22 L5 -25 Z", CREAM)
        hairline(pen, "M12 -33 V-22")
    person(pen, (28, 110, 1.15), VILLAGER, "sing", ((6, -25), (20, -28)), holding=songbook, nod=-12)
    person(pen, (70, 111, 0.85), people.CHILD, "sing", ((6, -25), (20, -28)), holding=songbook, nod=-16)
    for spot in ((52, 30, 1, -10), (72, 22, 1.1, 10), (76, 42, 0.75)):
        props.note(pen, spot, LAMP)
    scenery.snowfall(pen, 30)


def coat(pen: Pen) -> None:
    scenery.room(pen, mix(APRICOT, CREAM, 0.45), 108)
    pen.shape(rounded(10, 10, 140, 9, 2), PLANK)
    for x in (26, 80, 134):
        pen.shape(circle(x, 14.5, 2.6), GOLD)
    with pen.panel("M22 17 H30 L35 66 H25 L25 30 L21 56 H12 Z", BERRY):
        pen.line("M0 44 H40 M0 50 H40", WHITE, 2)
    with placed(pen, (134, 36, 1.2)):
        people.knitted(GLACIER, SNOW)(pen)
    for side in (-1, 1):
        with placed(pen, (80, 0, side)):
            solid(pen, "M14 26 C32 28 36 56 39 80 L27 83 Z", TEAL)
    with body(pen, "M68 23 H92 C104 28 104 70 109 102 Q80 108 51 102 C56 70 56 28 68 23 Z", TEAL, 3):
        pen.line("M80 40 V108")
        pen.fill(" ".join(circle(76, y, 1.7) for y in (50, 62, 74, 86)), LAMP)
    solid(pen, "M80 42 C62 44 58 22 70 19 H90 C102 22 98 44 80 42 Z", CREAM, 1.4)
    pen.shape("M72 21 H88 L80 38 Z", shade(TEAL, 0.7))
    pen.glow(96, 68, 22, LAMP, 0.22)
    props.banknote(pen, (96, 68, 1.15, -66))
    pen.shape("M84 76 H103 V88 Q94 96 84 88 Z", LAGOON)
    pen.shape("M57 76 H71 V88 Q64 95 57 88 Z", LAGOON)
    scenery.twinkles(pen, (112, 52, 5), (118, 64, 3))
    animals.cat(pen, (136, 113, -1.25))


def skates(pen: Pen) -> None:
    scenery.room(pen, TWILIGHT, 100)
    hairline(pen, string((-2, 4), (162, 4), 4), SAND)
    for at, (x, y) in enumerate(along((-2, 4), (162, 4), 4, 7)):
        hairline(pen, f"M{x - 2} {y} V{y + 6}", SAND)
        props.skate(pen, (x - 1, y + 19, 0.8, 8), (BERRY, WHITE, LAMP, LAGOON)[at % 4])
    solid(pen, circle(106, 82, 21), STONE, 3)
    hairline(pen, circle(106, 82, 15), SLATE)
    pen.rod("M90 110 L106 82 L122 110 M95 102 H117", PLANK, 3)
    pen.rod("M106 82 L118 76 H126", DUSK, 1.6)
    pen.shape(circle(106, 82, 3), GOLD)
    pen.line("M104 59 L128 48 M108 60 L138 57 M112 62 L134 66", LAMP, 1.1)
    scenery.twinkles(pen, (132, 46, 3.4), (143, 57, 4.4), (138, 68, 2.6), color=LAMP)
    person(pen, (56, 112, 1.08, 6), VILLAGER, "glad", ((14, -36), (22, -47)))
    props.skate(pen, (91, 63, 1.2, -20), WHITE)


def chestnuts(pen: Pen) -> None:
    scenery.sky(pen, scenery.EVENING)
    scenery.skyline(pen, 96, PLUM, scale=1.7)
    scenery.snowfield(pen, 96)
    pen.glow(84, 80, 40, LAMP, 0.14)
    pen.rod("M72 92 L66 110 M96 92 L102 110", DUSK, 2)
    solid(pen, "M64 68 H104 L100 96 H68 Z", DUSK, 3)
    pen.shape(rounded(73, 75, 22, 15, 4), LAMP)
    flame(pen, 84, 84, 0.75)
    for x, y in ((78, 56), (89, 56), (68, 63), (79, 63), (90, 63), (100, 63)):
        with placed(pen, (x, y, 1, x * 11 % 50 - 25)), pen.panel("M0 -6 C9 -1 6 5 0 5 C-6 5 -9 -1 0 -6 Z",
                                                                 BRICK):
            pen.fill(ellipse(0, 5, 6, 2.6), SAND)
    pen.shape(rounded(59, 66, 50, 4.5, 2), SLATE)
    props.steam(pen, (84, 46, 1.4))
    person(pen, (30, 110, 1.15), VILLAGER._replace(apron=True), "joy", people.WAVE)
    props.coin(pen, (116, 60, 0.8))
    person(pen, (134, 110, -0.88), people.CHILD, "glad", people.WAVE)
    scenery.snowfall(pen, 24)


def ice_swan(pen: Pen) -> None:
    scenery.sky(pen, (TWILIGHT, GLACIER))
    scenery.rays(pen, 76, 60, WHITE, 0.1)
    props.bunting(pen, (-2, 2), (162, 2), 4, 15)
    scenery.snowfield(pen, 100)
    glass = rgb(0xC4EEFB)
    with body(pen, rounded(40, 88, 76, 22, 2), ICE, 3):
        pen.line("M48 104 L56 93 M55 104 L63 93", WHITE, 1.4)
    pen.shape("M107 30 L120 39 L105 38 Z", ICE)
    with body(pen, "M36 58 Q54 72 86 66 C96 60 80 48 84 34 C88 20 108 22 109 34 Q106 41 98 36"
                   " C92 42 112 56 108 72"
                   " Q104 88 88 88 H60 C44 88 38 74 36 58 Z", glass, 3):
        pen.line("M88 36 Q88 30 93 28", WHITE, 1.4)
    with body(pen, "M88 72 C84 50 62 50 46 34 Q44 46 51 51 L42 50 Q44 61 54 64 L48 66 C56 84 84 86 88 72 Z",
              glass, 3):
        hairline(pen, "M51 51 L74 66 M54 64 L72 73", GLACIER)
    pen.fill(circle(102, 31, 1.2), NAVY)
    props.rosette(pen, (108, 93, 1.15))
    scenery.twinkles(pen, (38, 36, 5), (124, 56, 4), (70, 34, 3))
    person(pen, (142, 114, -0.72), people.CHILD, "joy", people.CHEER)
    person(pen, (17, 114, 0.8), people.ELDER, "shock", nod=-12)


def attic(pen: Pen) -> None:
    scenery.sky(pen, scenery.STARRY)
    scenery.forest(pen, 100, TWILIGHT, GLACIER)
    buildings.chalet(pen, (106, 112, 1.85))
    pen.glow(106, 54, 24, LAMP, 0.22)
    with pen.panel(circle(106, 55, 13), LAMP):
        person(pen, (108, 91, -0.66), VILLAGER, "joy", people.WAVE, None)
    pen.rod(circle(106, 55, 13), CREAM, 1.4)
    scenery.snowfield(pen, 104)

    def suitcase() -> None:
        with body(pen, rounded(-22, -19, 22, 15, 2), BRICK):
            pen.line("M-17 -20 V0 M-5 -20 V0", GOLD, 1.6)
    person(pen, (30, 112, 0.98), people.ELDER, "glad", ((-11, -21), (19, -51)), holding=suitcase, nod=-10)
    props.puff(pen, (26, 40, 0.7, -16))
    scenery.snowfall(pen, 80)


def dogs(pen: Pen) -> None:
    scenery.sky(pen, scenery.CRISP)
    scenery.peaks(pen, 72, ICE)
    scenery.snowfield(pen, 72)
    pen.fill(ellipse(100, 80, 70, 5), ICE)
    pen.rod("M150 92 V14", WOOD, 1.6)
    with pen.panel(rectangle(121, 14, 28, 21), WHITE):
        pen.fill(" ".join(rectangle(121 + 7 * x, 14 + 7 * y, 7, 7) for x in range(4)
                          for y in range(3) if (x + y) % 2),
                 NAVY)
    person(pen, (18, 100, 0.98, 4), VILLAGER, "joy", ((-16, -50), (16, -32)))
    pen.rod("M6 102 H52 Q60 102 59 94 M32 102 L34 68 L54 96 M33 88 H48", PLANK, 1.8)
    pen.line("M56 94 L98 78 M56 96 L132 91", BERRY, 1.1)
    animals.runner(pen, (92, 94, 0.9, -5), people.SOOT)
    animals.runner(pen, (120, 111, 1.15, -3), SLATE)
    pen.line("M100 80 L101 76 M128 87 L134 96", BERRY, 2)
    props.puff(pen, (80, 107, 0.8))


def ice_trade(pen: Pen) -> None:
    scenery.sky(pen, scenery.SUNSET)
    scenery.sun(pen, (28, 26, 1.2), WHITE)
    scenery.sea(pen, 76, glint=LAMP)
    solid(pen, "M100 96 Q120 78 165 80 V110 H100 Z", mix(SAND, LAMP, 0.4))
    pen.rod("M146 86 Q148 54 134 30", PLANK, 3.6)
    for degrees, side in ((-6, 1), (-50, 1), (40, 1), (6, -1), (50, -1), (-36, -1)):
        with placed(pen, (134, 28, side, degrees)):
            solid(pen, "M0 0 Q14 -12 27 4 Q14 -1 0 0 Z", LEAF, 0.8)
    person(pen, (126, 90, -0.7), people.LADY, "joy", people.CHEER)
    for x, y in ((32, 88), (54, 88), (76, 88), (43, 72), (65, 72), (54, 56)):
        buildings.ice_block(pen, (x, y, 1.08))
    scenery.twinkles(pen, (66, 41, 5), (30, 60, 3.4))
    vehicles.dinghy(pen, (54, 98, 1.7), BERRY)
    scenery.waves(pen, 100)


PICTURES = (supper, snow_judge, soup, carols, coat, skates, chestnuts, ice_swan, attic, dogs, ice_trade)
