"""The pictures of Lantern Quay's Post cards that bring wages, a windfall, jail or a pardon."""

from ..inks import (
    APRICOT, BRICK, CORAL, CREAM, DUSK, LAGOON, LAMP, LEAF, LIME, NAVY, PINE, PLUM, SAND, SLATE, STONE, TEAL,
    WHITE, WOOD, mix, thin,
)
from ..pen import Pen, arch, circle, ellipse, polygon, rectangle, rounded, sparkle
from . import animals, buildings, people, props, scenery, vehicles
from .brush import along, around, body, cluster, hairline, placed, solid, spokes
from .people import SAILOR, person
from .scenery import GOLD, PLANK


def paymaster(pen: Pen) -> None:
    scenery.room(pen, TEAL, 120)
    with pen.panel(circle(30, 32, 18), scenery.DAY[0]):
        scenery.sea(pen, 40)
        vehicles.sloop(pen, (30, 42, 0.32))
    pen.rod(circle(30, 32, 18), GOLD, 3)
    clerk = people.SKIPPER._replace(coat=PLUM, hat=people.peaked(PINE), whiskers="moustache")
    person(pen, (94, 112, -1.5), clerk, "glad", ((-12, -20), (20, -46)))
    props.coin(pen, (61, 34, 1.3))
    with pen.panel(rectangle(-5, 88, 170, 40), PLANK):
        pen.shape(rectangle(-5, 94, 170, 40), WOOD)
        hairline(pen, " ".join(rounded(x, 100, 42, 30, 2) for x in (8, 59, 110)))
    props.sack(pen, (136, 89, 1.35))
    props.coin(pen, (136, 75, 1.2))
    for x, count in ((18, 3), (34, 7), (50, 5)):
        props.coins(pen, (x, 89, 1.2), count)


def serenade(pen: Pen) -> None:
    scenery.sky(pen, scenery.DARK)
    scenery.moon(pen, (20, 18, 0.9))
    scenery.skyline(pen, 104, NAVY, scale=1.5)
    scenery.stones(pen, rectangle(90, -5, 80, 115), mix(BRICK, PLUM, 0.5), 6)
    pen.shape(rectangle(94, 20, 62, 42), TEAL)
    with pen.panel(arch(125, 8, 42, 62), LAMP):
        person(pen, (122, 90, -1.1, -4), people.JUDGE._replace(coat=WHITE, hat=people.nightcap), "cross",
               ((-8, -22), (14, -38)), None, nod=12)
    pen.shape(rounded(96, 61, 58, 5, 1), STONE)
    scenery.street(pen, 104, SLATE)
    animals.cat(pen, (132, 111, -0.9))

    def concertina() -> None:
        pen.shape("M1 -35 L4 -37 L7 -35 L10 -37 L13 -35 L16 -37 L19 -35 V-22 L16 -20 L13 -22 L10 -20 L7 -22"
                  " L4 -20 L1 -22 Z", CORAL)
        hairline(pen, "M4 -37 V-20 M10 -37 V-20 M16 -37 V-20")
        pen.shape(f"{rounded(-2, -37, 4, 17, 1)} {rounded(18, -37, 4, 17, 1)}", CREAM)
    person(pen, (42, 111, 1.1, -4), SAILOR, "sing", ((-2, -27), (23, -29)), holding=concertina, nod=-22)
    for spot in ((62, 44, 0.9, -10), (74, 30, 1.05, 10), (80, 54, 0.8)):
        props.note(pen, spot, LAMP)


def pardon(pen: Pen) -> None:
    scenery.room(pen, DUSK, 88)
    props.candle(pen, (20, 100, 1.5))
    with placed(pen, (80, 56, 1, -5)):
        with body(pen, rectangle(-33, -40, 66, 80), CREAM, 3):
            props.key(pen, (-11, -23, 1))
            pen.line("M-23 -8 H23 M-23 -2 H23 M-23 4 H12", SLATE, 1.2)
            pen.line("M-25 22 C-18 6 -14 12 -20 24 Q-14 14 -12 21 Q-9 15 -7 21 Q-3 16 2 19", NAVY, 1)
        for y in (-46, 36):
            solid(pen, rounded(-37, y, 74, 9, 4.5), SAND, 1)
        props.rosette(pen, (19, 22, 1.3), CORAL)
    with placed(pen, (136, 102, 1.3)):
        solid(pen, "M1 -16 C-7 -34 2 -52 14 -60 C17 -44 14 -26 1 -16 Z", WHITE, 1.6)
        hairline(pen, "M0 -8 Q3 -34 11 -52 M4.6 -32 L11 -35 M3 -26 L-1.6 -32 M7 -41 L13 -45")
        solid(pen, "M-4 -13 H4 V-10 Q10 -9 9 0 H-9 Q-10 -9 -4 -10 Z", TEAL)


def gazette(pen: Pen) -> None:
    scenery.sky(pen, scenery.DAY)
    scenery.sea(pen, 76)
    scenery.far_birds(pen, (128, 12), (146, 22))
    scenery.pier(pen, -5, 170, 104)
    props.banknote(pen, (100, 20, 1.3, -42))
    with placed(pen, (58, 60, 1, -5)):
        pen.shape(rectangle(-39, -42, 84, 86), SAND)
        with pen.panel(rectangle(-42, -45, 84, 86), WHITE):
            for side in (-1, 1):
                scenery.gust(pen, (21 * side, -33, -0.7 * side), NAVY)
            vehicles.wheel(pen, (0, -33.5, 0.38), CORAL, 5)
            pen.line("M-36 -23 H36", NAVY, 1.6)
            with pen.panel(rectangle(-36, -17, 38, 32), LAGOON):
                animals.flying_gull(pen, (-16, 4, 1.05, -8))
            pen.line(" ".join(f"M8 {y} H{36 - y % 3 * 4}" for y in range(-15, 36, 5))
                     + " M-36 22 H2 M-36 27 H2 M-36 32 H-10", SLATE, 1.3)
    animals.gull(pen, (132, 104, -1.9))


def oars(pen: Pen) -> None:
    scenery.sky(pen, scenery.DAY)
    scenery.cloud(pen, (80, 20, 0.8))
    buildings.cottage(pen, (140, 98, 1.05), APRICOT, TEAL)
    for x in range(0, 112, 9):
        pen.shape(f"M{x} 100 V76 L{x + 3} 72 L{x + 6} 76 V100 Z", WHITE)
    solid(pen, "M-5 98 H165 V130 H-5 Z", LIME)
    vehicles.oar(pen, (19, 62, 1.5, -8))
    vehicles.oar(pen, (27, 62, 1.5, 5))
    props.banknote(pen, (79, 66, 0.9, -20))
    person(pen, (44, 110, 1.2), people.FISHER, "joy", ((-17, -29), (21, -33)))
    person(pen, (114, 110, -1.15), SAILOR, "glad", ((-10, -21), (19, -29)))


def pilot(pen: Pen) -> None:
    scenery.sky(pen, scenery.SUNSET)
    scenery.sun(pen, (132, 44), WHITE)
    scenery.sea(pen, 68, glint=LAMP)
    for spot in ((146, 76, 1), (118, 72, 0.5), (8, 74, 0.6)):
        props.rock(pen, spot)
        props.puff(pen, (spot[0] - 10 * spot[2], spot[1] + 2, 0.7 * spot[2]), WHITE)
    person(pen, (30, 112, 1.1), people.LADY, "joy", people.WAVE)
    person(pen, (68, 112, 1.2), SAILOR, "glad", ((14, -27), (20, -40)))
    pen.shape(rectangle(96, 76, 6, 30), WOOD)
    vehicles.wheel(pen, (99, 73, 1.05), handles=6)
    vehicles.dinghy(pen, (58, 114, 2.6), TEAL)
    props.rock(pen, (150, 118, 1.3))
    scenery.wave(pen, 113, LAGOON)


def eels(pen: Pen) -> None:
    scenery.sky(pen, scenery.DAY)
    scenery.skyline(pen, 92, scenery.FAR_BY_DAY, lit=CREAM, scale=1.6)
    pen.rod("M10 10 V110 M150 10 V110 M10 29 H94", PLANK, 2.6)
    for x in (24, 42, 60, 78):
        with pen.at(x, 33):
            pen.rod("M0 4 C-7 16 7 24 0 34 Q-3 39 0 45", props.CRUST, 4.2)
            pen.line("M-0.6 12 Q-0.6 16 1 21", LAMP, 1)
            pen.shape(ellipse(0, 4, 3.8, 5.6), props.CRUST)
            pen.fill(circle(1, 3, 0.9), NAVY)
            hairline(pen, "M0 -1.6 V-6")
    person(pen, (120, 114, -1.25), people.TRADER, "joy", people.CHEER, None)
    buildings.awning(pen, (80, 0), 13, TEAL)
    for x in (32, 80, 128):
        props.crate(pen, (x, 121, 1.5))
    props.coins(pen, (86, 91), 3)
    props.coins(pen, (22, 91), 2)
    animals.cat(pen, (50, 116, 0.95), SLATE)


def pearl(pen: Pen) -> None:
    scenery.sky(pen, (DUSK, LAGOON), 110)
    scenery.rays(pen, 80, 70, WHITE, 0.12)
    for x, lean in ((12, 1), (22, -1), (140, -1), (150, 1)):
        with placed(pen, (x, 106, lean * (1.2 if lean > 0 else 0.8))):
            pen.rod("M0 0 C-9 -12 8 -20 0 -32 C-6 -42 4 -46 2 -54", LEAF, 3)
    solid(pen, "M-5 104 Q60 92 165 104 V130 H-5 Z", SAND)
    nacre = mix(CORAL, WHITE, 0.68)
    with placed(pen, (80, 82, 1.08)):
        rim = [around(0, -16, 37, degrees) for degrees in range(-90, 91, 20)]
        cluster(pen, [circle(x, y, 8) for x, y in rim] + [polygon([*rim, (24, 4), (-24, 4)])],
                mix(PLUM, WHITE, 0.4))
        pen.fill(ellipse(0, -20, 36, 30), nacre)
        pen.line(spokes(0, -6, 20, 36, range(-60, 61, 20)), mix(CORAL, WHITE, 0.45), 1)
        with body(pen, "M-46 4 C-42 36 42 36 46 4 Z", mix(PLUM, WHITE, 0.4), 4):
            hairline(pen, spokes(0, -20, 20, 60, range(132, 230, 16)))
        pen.shape(ellipse(0, 4, 46, 11), nacre)
        pen.fill(ellipse(0, 5, 30, 6.5), mix(CORAL, WHITE, 0.3))
        pen.glow(0, -7, 26, WHITE, 0.3)
        solid(pen, circle(0, -7, 14), WHITE)
    scenery.twinkles(pen, (93, 62, 7), (62, 64, 3.4))
    for x, y, radius in ((28, 26, 3), (22, 16, 2), (134, 30, 2.4), (140, 18, 3.4)):
        hairline(pen, circle(x, y, radius), WHITE)


def charts(pen: Pen) -> None:
    scenery.room(pen, WOOD, -2, WOOD)
    with placed(pen, (78, 58, 1, -5)):
        with pen.panel("M-62 -44 Q0 -40 62 -44 V42 Q0 46 -62 42 Z", mix(CREAM, LAGOON, 0.22)):
            hairline(pen, " ".join(f"M{at} -50 V50 M-70 {at} H70" for at in range(-60, 61, 20)),
                     thin(TEAL, 0.3))
            for land in ("M-70 -50 H-6 Q-4 -32 -18 -30 Q-20 -18 -32 -20 Q-34 -4 -48 -6 Q-52 6 -70 4 Z",
                         "M22 -22 Q26 -36 38 -30 Q54 -30 48 -16 Q48 -4 34 -9 Q20 -8 22 -22 Z"):
                pen.line(land, thin(LAGOON, 0.5), 6)
                pen.shape(land, mix(SAND, LIME, 0.4))
            pen.fill(" ".join(circle(x, y, 1) for x, y in along((-30, -12), (32, -14), 16, 12)), BRICK)
            pen.line("M33 -23 L40 -16 M40 -23 L33 -16", BRICK, 2)
            vehicles.tall_ship(pen, (0, -10, 0.28))
            with pen.at(-34, 24):
                hairline(pen, circle(0, 0, 11))
                with pen.at(0, 0, 1, 45):
                    pen.fill(sparkle(0, 0, 12), TEAL)
                pen.shape(sparkle(0, 0, 17), CORAL)
        for x in (-68, 59):
            solid(pen, rounded(x, -47, 9, 93, 4), CREAM, 1.4)
    pen.rod("M121 94 L141 112", NAVY, 4)
    with pen.panel(circle(108, 82, 16), mix(WHITE, LAGOON, 0.15)):
        animals.fish(pen, (109, 83, 0.85, -14), TEAL)
    pen.rod(circle(108, 82, 16), GOLD, 2.2)


def herring(pen: Pen) -> None:
    scenery.sky(pen, scenery.SUNSET)
    scenery.sea(pen, 82, glint=LAMP)
    pen.rod("M10 104 V30 M10 70 L92 4", WOOD, 3)
    hairline(pen, "M10 30 L92 4")
    pen.rod("M92 4 V24", SAND, 0.8)
    net = "M92 20 C100 36 128 48 126 70 C124 98 60 98 58 70 C56 48 84 36 92 20 Z"
    with pen.panel(net, DUSK):
        for row, y in enumerate(range(38, 96, 8)):
            for x in range(62 + row % 2 * 10, 130, 20):
                animals.fish(pen, (x, y, 0.95 if (row + x // 20) % 2 else -0.95, (x + y) * 7 % 50 - 25))
        pen.line(" ".join(f"M{x} 10 L{x + 80} 100 M{x + 80} 10 L{x} 100" for x in range(-30, 130, 13)),
                 APRICOT, 0.8)
    animals.fish(pen, (138, 86, 0.9, 50))
    animals.flying_gull(pen, (136, 28, -1.05, -14))
    person(pen, (34, 116, 0.95), SAILOR, "joy", people.CHEER, None)
    vehicles.dinghy(pen, (26, 110, 1.5))
    scenery.wave(pen, 107)


def clipper(pen: Pen) -> None:
    scenery.sky(pen, scenery.DAY)
    scenery.rays(pen, 60, 80)
    scenery.sea(pen, 80)
    vehicles.tall_ship(pen, (56, 94, 1.1))
    scenery.waves(pen, 96)
    scenery.pier(pen, 104, 172, 106)
    for spot in ((124, 106, 0.8), (150, 106, 0.8), (139, 90, 0.8)):
        props.crate(pen, spot)
        with placed(pen, spot):
            pen.shape("M-6 -5 Q-6 -16 6 -15 Q7 -4 -6 -5 Z", LEAF)
    with placed(pen, (139, 74, -1)):
        pen.rod("M-7 -11 C-15 -13 -14 -3 -7 -4 M7 -5 Q12 -6 13 -12", CORAL, 1.6)
        pen.shape(circle(0, -16, 1.6), GOLD)
        solid(pen, "M-5 0 C-14 -6 -8 -15 0 -15 C8 -15 14 -6 5 0 Z", CORAL, 1.4)
    animals.flying_gull(pen, (126, 24, -0.8))


PICTURES = (paymaster, serenade, pardon, gazette, oars, pilot, eels, pearl, charts, herring, clipper)
