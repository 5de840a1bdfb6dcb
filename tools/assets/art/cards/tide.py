"""The pictures of Lantern Quay's Tide cards that move a token, or concern jail."""

from .. import places
from ..inks import (
    APRICOT, CORAL, CREAM, DUSK, LAGOON, LAMP, LEAF, LIME, NAVY, PLUM, SAND, SLATE, STONE, TEAL, WHITE, WOOD,
    mix, thin,
)
from ..pen import Pen, circle, rectangle, rounded
from . import animals, buildings, people, props, scenery, vehicles
from .brush import emblem, solid
from .people import SAILOR, person


def fair_wind(pen: Pen) -> None:
    scenery.sky(pen, scenery.SUNSET, 80)
    scenery.sun(pen, (88, 70, 1.3), WHITE)
    scenery.skyline(pen, 80, scenery.FAR_AT_DUSK, 100)
    scenery.sea(pen, 80, glint=LAMP)
    emblem(pen, (128, 92, 0.58), places.gate)
    scenery.stones(pen, rectangle(97, 92, 70, 30), STONE, 6)
    for spot in ((20, 24), (14, 52, 0.8), (92, 18, 0.7)):
        scenery.gust(pen, spot)
    vehicles.sloop(pen, (58, 97, 1.25, 4))
    scenery.waves(pen, 97)


def last_bell(pen: Pen) -> None:
    scenery.sky(pen, scenery.EVENING)
    scenery.sea(pen, 78, TEAL, APRICOT)
    emblem(pen, (124, 112, 0.76), places.steamer)
    scenery.pier(pen, -5, 84, 94)
    scenery.waves(pen, 100)
    pen.rod("M9 93 V10 H40 M9 24 L22 10", WOOD, 3)
    props.bell(pen, (33, 12, 0.8, 22))
    props.ringing(pen, (30, 25, 0.85, 15), LAMP)
    pen.line("M18 66 H32 M22 74 H34 M16 82 H27", WHITE, 1.2)
    person(pen, (53, 92, 0.95, 12), SAILOR, "shock", ((-17, -29), (21, -46)), people.RUN)


def loaves(pen: Pen) -> None:
    scenery.sky(pen, scenery.DAY)
    scenery.skyline(pen, 102, scenery.FAR_BY_DAY, lit=CREAM, scale=1.7)
    scenery.stones(pen, rectangle(76, -5, 90, 110), APRICOT, 6)
    pen.shape(rectangle(85, 26, 70, 56), mix(WOOD, NAVY, 0.35))
    with pen.inside(rectangle(85, 26, 70, 58)):
        person(pen, (130, 104, -1), people.BAKER, "joy", people.WAVE, None)
    buildings.awning(pen, (120, 4), 7)
    for spot in ((93, 83), (148, 83), (121, 83, 1.1), (106, 77, 1, -12)):
        props.loaf(pen, spot)
    pen.shape(rounded(78, 83, 90, 5, 1), CREAM)
    scenery.street(pen, 102)
    for drop in (0, 6):
        pen.line(f"M100 {62 + drop} C88 {40 + drop} 78 {66 + drop} 68 {50 + drop}"
                 f" Q64 {45 + drop} 57 {47 + drop}",
                 WHITE, 2)
    scenery.shadow(pen, 32, 108, 16)
    person(pen, (22, 98, 1.1, 20), SAILOR, "dreamy", ((-16, -26), (-8, -24)), ((-13, -5), (-2, -3)), nod=-32)


def regatta(pen: Pen) -> None:
    scenery.sky(pen, scenery.DAY, 70)
    scenery.sun(pen, (84, 26, 0.9))
    scenery.cloud(pen, (140, 44, 0.8))
    scenery.sea(pen, 68)
    vehicles.sloop(pen, (24, 80, 0.66, 5), PLUM, PLUM)
    vehicles.sloop(pen, (62, 85, 0.72, 7), LAMP, TEAL)
    scenery.wave(pen, 81, LAGOON, 6)
    vehicles.sloop(pen, (108, 98, 1.12, 7))
    vehicles.buoy(pen, (20, 101, 0.9, -10))
    scenery.waves(pen, 98)
    props.bunting(pen, (-2, 3), (162, 3), 7, 15)


def lighthouse(pen: Pen) -> None:
    scenery.sky(pen, scenery.DARK)
    scenery.sea(pen, 84, DUSK, LAMP)
    for spread in (24, 12):
        pen.fill(f"M106 27 L-5 {24 - spread} V{24 + spread} Z M106 27 L200 {28 - spread} V{28 + spread} Z",
                 thin(LAMP, 0.38))
    solid(pen, "M14 125 Q22 104 44 102 C70 100 76 92 104 92 Q140 90 152 125 Z", LEAF, 4)
    buildings.lighthouse(pen, (106, 98, 1.08))
    person(pen, (74, 104, -0.72), people.SKIPPER, "glad", ((-19, -46), (14, -26)))
    person(pen, (43, 110, 0.72), SAILOR, "joy", feet=people.WALK, nod=-16)
    props.rock(pen, (140, 116, 1.1))
    props.rock(pen, (14, 120, -0.9))


def fog(pen: Pen) -> None:
    mist = mix(STONE, WHITE, 0.62)
    scenery.sky(pen, (SLATE, mist))
    scenery.sun(pen, (26, 24), mist)
    scenery.sea(pen, 80, mix(TEAL, mist, 0.55))
    emblem(pen, (92, 109, 0.98), places.steamer)
    scenery.wave(pen, 95, mix(TEAL, mist, 0.3))
    pen.fill(rectangle(0, 0, 160, 120), thin(mist, 0.18))
    for x, y, length in ((-10, 36, 76), (104, 42, 70), (20, 47, 50), (112, 66, 60), (-10, 74, 82),
                         (84, 88, 90),
                         (30, 99, 84)):
        pen.fill(rounded(x, y, length, 9, 4.5), thin(WHITE, 0.66))
    vehicles.buoy(pen, (22, 104, 1.35, -7))
    scenery.wave(pen, 105, mix(TEAL, mist, 0.15), 8)


def holiday(pen: Pen) -> None:
    scenery.sky(pen, scenery.DARK)
    scenery.firework(pen, (24, 24, 1.3), CORAL)
    scenery.firework(pen, (138, 28, 1.15), LAMP)
    scenery.firework(pen, (58, 12, 0.6), LAGOON)
    scenery.skyline(pen, 84, NAVY)
    scenery.sea(pen, 84, TEAL, LAMP)
    emblem(pen, (80, 111, 1), places.steamer)
    props.bunting(pen, (28, 66), (74, 31), 4, 6)
    props.bunting(pen, (86, 31), (134, 66), -4, 6)
    scenery.waves(pen, 97)


def errand(pen: Pen) -> None:
    scenery.sky(pen, scenery.DAY)
    scenery.cloud(pen, (26, 24))
    scenery.cloud(pen, (72, 40, 0.6))
    pen.fill("M0 80 Q30 62 80 84 V120 H0 Z", mix(LIME, LAGOON, 0.4))
    with pen.panel("M-5 98 C50 96 70 76 116 76 Q145 76 165 84 V125 H-5 Z", LIME):
        pen.fill("M112 80 C80 92 110 98 0 104 V120 H60 C136 104 100 94 122 80 Z", SAND)
    emblem(pen, (117, 85, 0.82), places.windmill)
    for x, y in ((128, 104), (142, 97), (150, 110), (116, 113)):
        pen.line(f"M{x} {y} V{y + 4}", LEAF, 1)
        pen.fill(circle(x, y, 1.8), CORAL)
    scenery.shadow(pen, 46, 110, 17)
    props.sack(pen, (27, 86, 1.15, 24), CREAM)
    person(pen, (44, 109, 1.05, 7), SAILOR, "glad", ((6, -30), (16, -28)), people.WALK)


def ebb(pen: Pen) -> None:
    scenery.sky(pen, scenery.DARK, 70)
    scenery.moon(pen, (130, 22, 1.2))
    scenery.sea(pen, 66, TEAL, LAMP)
    for spot in ((104, 76, 0.6, -16), (124, 80, 0.72, -18), (147, 85, 0.85, -20)):
        vehicles.buoy(pen, spot)
    person(pen, (50, 101, 1.05, -14), SAILOR, "shock", ((9, -27), (14, -29)), None)
    props.splash(pen, (34, 38, 0.7, -30))
    vehicles.dinghy(pen, (52, 95, 1.35, -8))
    vehicles.oar(pen, (68, 90, 0.8, 140))
    scenery.waves(pen, 97, LAGOON)
    scenery.gust(pen, (120, 95, -1))
    scenery.gust(pen, (132, 110, -0.8))


def brandy(pen: Pen) -> None:
    scenery.sky(pen, scenery.DARK)
    scenery.skyline(pen, 98, NAVY, scale=1.8)
    scenery.street(pen, 98, SLATE)
    pen.glow(84, 38, 36, LAMP, 0.14)
    for spot in ((70, 72, 0.9, -120), (88, 72, 0.9, -55), (79, 69, 0.9, 95)):
        animals.fish(pen, spot)
    props.barrel(pen, (79, 108, 1.2))
    animals.fish(pen, (104, 111, 0.8, 8))
    props.bottle(pen, (92, 48, 1.15, -14))
    person(pen, (124, 108, -1.3), people.CONSTABLE, "cross", ((-6, -22), (21, -48)))
    person(pen, (34, 108, 1.15, -4), SAILOR, "shock", ((-16, -44), (17, -42)))
    props.splash(pen, (26, 36, 0.7, -30))


def favor(pen: Pen) -> None:
    scenery.stones(pen, rectangle(-5, -5, 170, 130), mix(SLATE, STONE, 0.3))
    buildings.cell_door(pen, (122, 102, 1.15))
    scenery.street(pen, 102, STONE)
    props.lantern(pen, (14, 8))
    scenery.shadow(pen, 44, 111, 22)
    pen.glow(82, 52, 26, LAMP, 0.25)
    props.key(pen, (74, 63, 1.15, -52))
    jailer = people.CONSTABLE._replace(hat=people.peaked(people.UNIFORM), girth=15)
    person(pen, (42, 110, 1.4), jailer, "joy", ((-8, -23), (21, -31)))
    scenery.twinkles(pen, (78, 38, 4), (92, 62, 2.6))


PICTURES = (fair_wind, last_bell, loaves, regatta, lighthouse, fog, holiday, errand, ebb, brandy, favor)
