"""The pictures of Lantern Quay's Tide cards that name a sum."""

from ..inks import BRICK, CORAL, DUSK, LAMP, LEAF, NAVY, SAND, WHITE, WOOD, mix, thin
from ..pen import Pen, circle, rectangle
from . import animals, buildings, people, props, scenery, vehicles
from .brush import hairline, placed, shade, solid
from .people import SAILOR, person


def oranges(pen: Pen) -> None:
    scenery.sky(pen, scenery.DAY, 50)
    scenery.cloud(pen, (26, 22))
    scenery.far_birds(pen, (128, 16), (142, 24))
    scenery.sea(pen, 48)
    shore = "M-5 72 Q15 84 36 78 Q60 88 90 78 Q120 84 134 72 Q150 76 165 68"
    pen.fill(f"{shore} V125 H-5 Z", mix(SAND, LAMP, 0.3))
    pen.line(shore, WHITE, 4)
    scenery.shadow(pen, 76, 102, 38)
    with placed(pen, (74, 100, 1.75, -7)):
        for spot in ((-5, -27, 0.9, -40), (4, -28, 0.9), (-10, -21.5, 0.9, -70), (10, -22, 0.9, 30),
                     (0, -21, 0.9)):
            props.orange(pen, spot)
        props.crate(pen, (0, 0))
        props.orange(pen, (0, -9.5, 0.8))
    props.orange(pen, (28, 101, 1.5, -50))
    props.orange(pen, (13, 90, 1.2, 20))
    animals.crab(pen, (130, 108, 1.25))
    props.orange(pen, (130, 80, 1.6))


def salvage(pen: Pen) -> None:
    scenery.sky(pen, scenery.SUNSET)
    scenery.sun(pen, (128, 56), WHITE)
    scenery.sea(pen, 76, glint=LAMP)
    vehicles.tall_ship(pen, (50, 86, 0.92, -11))
    solid(pen, "M-8 106 V96 Q14 84 44 86 Q72 84 90 106 Z", SAND)
    pen.rod("M90 66 L108 93", SAND, 0.8)
    person(pen, (130, 107, -0.75, 14), SAILOR, "joy", ((10, -28), (14, -29)), None)
    vehicles.dinghy(pen, (130, 102, 0.88))
    vehicles.oar(pen, (120, 100, 0.55, 200))
    scenery.wave(pen, 101)
    scenery.far_birds(pen, (116, 22), (134, 14))


def mooring(pen: Pen) -> None:
    scenery.sky(pen, scenery.DAY)
    scenery.cloud(pen, (24, 22, 0.9))
    scenery.sea(pen, 74)
    scenery.pier(pen, 72, 168, 90)
    props.signboard(pen, (88, 90, 1.15))
    pen.shape("M78 56 L76 42 L83 48 L88 39 L93 48 L100 42 L98 56 Z", LAMP)
    pen.fill(circle(88, 52, 1.8), CORAL)
    person(pen, (132, 90, -1.1), people.MAYOR, "cross", ((-7, -25), (22, -36)),
           holding=lambda: pen.line("M-6 -39 Q5 -23 10 -37", LAMP, 1.8))
    props.alarm(pen, (148, 24, 0.9, 40), CORAL)
    person(pen, (32, 108, 0.88), SAILOR, "glum", ((-15, -38), (17, -38)), None)
    vehicles.dinghy(pen, (36, 103, 1.05))
    pen.rod("M67 90 Q78 92 86 80 H91 M85 83 H91", SAND, 0.8)
    scenery.wave(pen, 104)


def tavern_bell(pen: Pen) -> None:
    scenery.room(pen, BRICK, 100)
    scenery.rays(pen, 80, 30, LAMP, 0.16)
    pen.shape(rectangle(-5, -5, 170, 12), WOOD)
    props.bell(pen, (80, 7, 1.3, -18))
    props.ringing(pen, (85, 27, 1.3, -12), LAMP)
    for x, side, who in ((22, 1, people.FISHER), (138, -1, people.SKIPPER)):
        props.tankard(pen, (x + 33 * side, 67, side, -8 * side))
        person(pen, (x, 118, 1.15 * side), who, "joy", ((-4, -24), (20, -50)), None)
    person(pen, (78, 124, 0.95), SAILOR, "shock", ((-7, -43), (12, -43)), None)
    pen.shape(rectangle(-5, 100, 170, 6), scenery.PLANK)
    pen.shape(rectangle(-5, 106, 170, 20), shade(WOOD))


def gale(pen: Pen) -> None:
    scenery.sky(pen, scenery.STORM)
    scenery.cloud(pen, (24, 18, 1.6), DUSK)
    scenery.cloud(pen, (128, 14, 1.3), DUSK)
    for x in range(-20, 160, 13):
        hairline(pen, f"M{x} {x * 7 % 60 + 20} L{x + 9} {x * 7 % 60 + 26}", thin(WHITE, 0.6))
    solid(pen, "M-5 104 Q70 92 165 106 V130 H-5 Z", LEAF)
    pen.rod("M128 106 Q128 86 142 78", WOOD, 3)
    props.puff(pen, (146, 74, 1.3, 24), LEAF)
    with placed(pen, (62, 105, 1.42, 3)):
        buildings.cottage(pen, (0, 0), roof=CORAL)
        with pen.panel("M0 -51 H22 L27 -38 H15 V-43 H6 V-47 H0 Z", NAVY):
            pen.line("M5 -52 L7 -36 M12 -52 L15 -36 M19 -52 L23 -36 M0 -45 H30", scenery.PLANK, 1.4)
    for x, y, degrees in ((106, 38, 30), (118, 24, 70), (124, 48, -20), (138, 34, 120), (150, 18, 40)):
        with pen.at(x, y, 1, degrees):
            solid(pen, "M-4.5 -5 H4.5 V2 Q0 9 -4.5 2 Z", CORAL, 0.8)
    for spot in ((20, 32, 1.1, -8), (2, 72), (126, 62, 0.8, -14)):
        scenery.gust(pen, spot)


PICTURES = (oranges, salvage, mooring, tavern_bell, gale)
