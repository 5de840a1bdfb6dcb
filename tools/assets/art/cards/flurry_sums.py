"""The pictures of Snowbell Hollow's Flurry cards that name a sum."""

from ..inks import DUSK, LIME, PLUM, STONE, TEAL, WHITE, mix
from ..pen import Pen, circle, ellipse, rounded
from ..winter.inks import BERRY, FIR, FROST, GLACIER, ICE, SNOW, TWILIGHT
from . import animals, buildings, people, props, scenery, vehicles
from .brush import body, hairline, placed, solid
from .people import VILLAGER, person
from .scenery import GOLD


def purse(pen: Pen) -> None:
    scenery.sky(pen, scenery.CRISP)
    scenery.sun(pen, (26, 24, 1.2))
    scenery.forest(pen, 74, ICE, SNOW)
    scenery.snowfield(pen, 74)
    pen.shape("M18 98 C16 82 50 84 76 82 C110 78 146 84 142 98 C146 114 100 112 78 114"
              " C50 116 20 112 18 98 Z", LIME)
    props.banknote(pen, (90, 53, 1.1, -60))
    props.coin(pen, (62, 55, 1.3))
    with placed(pen, (78, 102, 1, -5)):
        with body(pen, "M-20 -42 H20 C36 -20 32 0 16 0 H-16 C-32 0 -36 -20 -20 -42 Z", PLUM, 4):
            hairline(pen, "M-12 -40 Q-18 -30 -18 -22 M0 -40 V-28 M12 -40 Q18 -30 18 -22")
        pen.rod("M-23 -36 Q-22 -44 -16 -44 H16 Q22 -44 23 -36", GOLD, 2.6)
        pen.shape(f"{circle(-3, -48, 3)} {circle(3, -48, 3)}", GOLD)
    props.puff(pen, (56, 101, 1.2))
    props.coin(pen, (108, 104, 1.1))
    for spot in ((124, 98, 1.1), (136, 102, 0.8), (32, 98, -1)):
        with placed(pen, spot):
            pen.line("M0 0 C-2 -24 8 -28 9 -18 M0 0 Q-3 -8 -7 -11", FIR, 1.3)
            pen.shape("M9 -19 Q2 -15 4 -9 L7.5 -12 L9 -8 L10.5 -12 L14 -9 Q16 -15 9 -19 Z", WHITE)
    animals.robin(pen, (124, 79, -1.2))


def mail_coach(pen: Pen) -> None:
    scenery.sky(pen, scenery.BLUSH)
    scenery.peaks(pen, 90, mix(GLACIER, PLUM, 0.3))
    scenery.snowfield(pen, 92)
    vehicles.coach(pen, (108, 100, 1.3, 9))
    solid(pen, "M70 122 C84 100 96 98 110 90 C124 80 134 62 175 60 V130 Z", SNOW, 3)
    props.puff(pen, (14, 98, 1.3))
    person(pen, (38, 109, 1.05, 6), VILLAGER, "cross", ((5, -28), (18, -23)), people.WALK,
           holding=lambda: props.shovel(pen, (18, -22, 0.85, -66)))
    props.puff(pen, (79, 94, 0.8))


def thin_ice(pen: Pen) -> None:
    scenery.sky(pen, scenery.CRISP)
    scenery.forest(pen, 76)
    scenery.snowfield(pen, 74)
    scenery.ice(pen, 84)
    pen.line("M34 108 C60 116 72 96 58 98 C46 102 76 112 108 104", WHITE, 1.2)
    hairline(pen, "M126 108 L134 104 L140 110 L152 106 M134 104 L138 97 M140 110 L138 117", TWILIGHT)
    with placed(pen, (30, 98, 1.45, -4)):
        props.signboard(pen, (0, 0))
        props.skate(pen, (-0.5, -31, 0.55), DUSK)
        pen.line(f"{circle(0, -36, 9.6)} M-6.8 -42.8 L6.8 -29.2", BERRY, 1.8)
        pen.rod("M-13 -49 H13", SNOW, 2.6)
    props.puff(pen, (30, 97, 1.1))
    with placed(pen, (100, 100, 1.15, 20)):
        person(pen, (0, 0), VILLAGER, "dreamy", ((-19, -38), (21, -42)), ((-19, -10), (5, 0)), nod=-24)
        pen.rod("M1 2 H13 Q15 2 15 0 M-24 -15 L-21 -3", STONE, 0.7)


def yodel(pen: Pen) -> None:
    scenery.sky(pen, scenery.CRISP)
    scenery.peaks(pen, 94, ICE, scale=0.8)
    scenery.snowfield(pen, 92)
    buildings.chalet(pen, (94, 100, 1.1), BERRY, 0)
    solid(pen, "M101 52 C104 42 116 50 126 58 C138 64 142 74 141 88 L128 88 C128 72 112 64 101 52 Z", SNOW, 1)
    props.splash(pen, (132, 60, 1.1, 40), SNOW)
    people.head(pen, (135, 86, -0.95), people.FISHER, "cross")
    props.puff(pen, (135, 107, 1.8))
    person(pen, (31, 110, 1.15, -5), VILLAGER, "sing", ((-19, -34), (16, -44)), nod=-16)
    pen.line("M54 40 Q59 48 56 56 M60 35 Q67 47 63 59", WHITE, 1.5)
    for spot in ((70, 28, 1, -10), (90, 20, 1.2, 8), (116, 24, 0.9, -8)):
        props.note(pen, spot, BERRY)


def pipes(pen: Pen) -> None:
    scenery.room(pen, TEAL, 96)
    pen.rod("M-5 20 H40 Q50 20 50 30 V48 M52 60 L50 100", props.CRUST, 8)
    for joint in (rounded(20, 13, 5, 14, 1), rounded(43, 34, 14, 5, 1), rounded(44, 78, 14, 5, 1)):
        pen.shape(joint, GOLD)
    buildings.icicles(pen, (-1, 25), 5)
    vehicles.wheel(pen, (50, 80, 0.5), BERRY)
    pen.shape(ellipse(84, 108, 62, 8), ICE)
    person(pen, (118, 109, -1.2, 6), VILLAGER, "shock", ((-17, -42), (16, -34)))
    with pen.panel("M52 54 C62 30 86 22 106 30 L104 42 C86 38 70 44 52 56 C70 52 84 60 88 78 L79 80"
                   " Q72 62 52 57 Z",
                   ICE):
        pen.line("M60 46 Q78 30 98 34 M66 58 Q78 62 82 74", WHITE, 1.2)
    props.puff(pen, (106, 33, 0.9, 60), FROST)
    props.splash(pen, (110, 30, 1.1, 20))
    props.splash(pen, (48, 54, 1.1, -90))
    with placed(pen, (84, 109)):
        solid(pen, "M-11 -20 H11 L8 0 H-8 Z", BERRY)
        pen.shape(ellipse(0, -20, 11, 2.4), ICE)
    props.splash(pen, (84, 90, 0.8))


PICTURES = (purse, mail_coach, thin_ice, yodel, pipes)
