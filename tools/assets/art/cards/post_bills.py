"""The pictures of Lantern Quay's Post cards that present a bill, to their reader or to all."""

from ..inks import APRICOT, CORAL, LAGOON, LAMP, NAVY, PINE, PLUM, SAND, SLATE, STONE, TEAL, WHITE, WOOD, thin
from ..pen import Pen, circle, ellipse, polygon, rectangle, rounded, star
from . import animals, buildings, people, props, scenery, vehicles
from .brush import along, around, body, cluster, hairline, placed, solid, spokes, string
from .people import SAILOR, person


def jib(pen: Pen) -> None:
    scenery.room(pen, TEAL, 100)
    with body(pen, "M104 4 C128 30 148 62 152 98 Q104 88 58 100 Q94 60 104 4 Z", WHITE, 4):
        hairline(pen, "M80 34 L140 42 M70 56 L150 66 M56 76 L160 88", STONE)
    for x, y, degrees, color in ((110, 44, 14, LAMP), (128, 76, -10, LAGOON), (94, 74, 8, CORAL)):
        with pen.at(x, y, 1, degrees):
            pen.shape(rectangle(-9, -8, 18, 16), color)
            hairline(pen, " ".join(f"M{at} -10 V-6 M{at} 6 V10 M-11 {at} H-7 M7 {at} H11"
                                   for at in (-5, 0, 5)))
    pen.line("M66 26 C84 10 84 40 76 50 Q72 64 86 70", CORAL, 1.1)
    pen.rod("M58 54 L67 24", STONE, 1)
    scenery.shadow(pen, 36, 111, 20)
    person(pen, (34, 110, 1.25), people.FISHER._replace(coat=PLUM, apron=True), "glad", people.WAVE)
    with placed(pen, (136, 115)):
        pen.shape(rectangle(-5, -13, 10, 13), CORAL)
        pen.rod("M-6.5 -13 H6.5 M-6.5 0 H6.5", SAND, 1.6)


def lifeboat(pen: Pen) -> None:
    scenery.sky(pen, scenery.DAY)
    scenery.cloud(pen, (132, 38))
    scenery.sea(pen, 76)
    pen.rod("M14 88 V120 M44 92 V120 M74 98 V120 M-5 85 L130 108", WOOD, 4)
    with placed(pen, (76, 86, 1, 9)):
        person(pen, (-30, -2, 0.85), people.SKIPPER, "glad", people.WAVE, None)
        person(pen, (4, 0, 0.85), SAILOR, "joy", people.CHEER, None)
        pen.rod("M48 -24 V-52", WOOD, 1.2)
        pen.shape("M47 -52 Q38 -55 30 -48 Q39 -47 47 -42 Z", CORAL)
        vehicles.dinghy(pen, (0, -2, 1.9), props.ORANGE)
        pen.line(" ".join(string((x, -14), (x + 20, -14), 8) for x in (-46, -26, -6)), WHITE, 1.2)
        vehicles.life_ring(pen, (30, -9, 0.9))
    props.puff(pen, (128, 100, 1.3), WHITE)
    props.splash(pen, (136, 92, 1, 20), WHITE)
    scenery.wave(pen, 104)
    props.bunting(pen, (-2, 3), (162, 3), 5, 15)


def barnacles(pen: Pen) -> None:
    scenery.sky(pen, scenery.DAY)
    scenery.stones(pen, rectangle(-5, 62, 170, 70), STONE)
    scenery.street(pen, 102)
    pen.rod("M84 -5 V40", WOOD, 3.4)
    pen.rod("M60 106 L70 84 M132 106 L122 84 M96 106 V88", WOOD, 3.4)
    with body(pen, "M40 36 Q96 44 156 28 C152 66 138 90 116 90 H66 C48 86 42 62 40 36 Z", CORAL, 4):
        pen.line("M36 40 Q96 48 160 31", WHITE, 6)
        pen.shape("M30 58 Q50 52 62 60 Q80 50 96 58 Q120 48 160 54 V100 H30 Z", PINE)
    for row, y in enumerate((64, 75, 86)):
        for x in range(52 + 6 * row, 148 - 9 * row, 11):
            with placed(pen, (x, y + x % 5 - 2, 0.8 + x % 4 / 9, x * 13 % 60 - 30)):
                solid(pen, polygon(around(0, 0, 5.4 - step % 2, 30 * step) for step in range(12)), SAND, 0.6)
                hairline(pen, spokes(0, 0, 2, 4.4, range(30, 360, 60)), WOOD)
                pen.fill(ellipse(0, 0, 2, 1.4), NAVY)
    pen.shape(star(126, 48, 7), APRICOT)
    animals.gull(pen, (112, 37, -0.9))
    pen.rod("M34 84 L49 73 M46 69 L52 77", SLATE, 1.4)
    person(pen, (22, 112, 1.05), SAILOR, "glum", ((10, -25), (17, -31)), nod=-10)
    animals.crab(pen, (146, 114, 0.7))


def supper(pen: Pen) -> None:
    scenery.sky(pen, scenery.EVENING, 100)
    scenery.skyline(pen, 92, PLUM)
    hairline(pen, string((-2, 2), (162, 2), 8))
    for at, (x, y) in enumerate(along((-2, 2), (162, 2), 8, 6)):
        pen.glow(x, y + 9, 15, LAMP, 0.16)
        with pen.panel(ellipse(x, y + 9, 7.5, 7), (LAMP, CORAL, APRICOT)[at % 3]):
            hairline(pen, ellipse(x, y + 9, 3.6, 7), thin(NAVY, 0.4))
        pen.fill(f"{rectangle(x - 3, y, 6, 2.6)} {rectangle(x - 3, y + 15.4, 6, 2.2)}", NAVY)
    person(pen, (26, 110, 1.05), people.LADY, "joy", people.OFFER, None)
    person(pen, (134, 110, -1.05), people.SKIPPER, "joy", people.WAVE, None)
    person(pen, (76, 108, 1.1), SAILOR, "joy", people.CHEER, None)
    props.feast_table(pen, 88)
    pen.shape(ellipse(80, 94, 23, 4), WHITE)
    animals.fish(pen, (81, 90, 1.3), props.CRUST)
    props.loaf(pen, (36, 97, 0.9))
    props.tankard(pen, (116, 96, -0.8))
    props.orange(pen, (14, 93, 0.8))
    props.bowl(pen, (143, 98, 0.9))


def sea_wall(pen: Pen) -> None:
    scenery.sky(pen, scenery.STORM)
    buildings.cottage(pen, (146, 72, 0.62))
    with pen.panel("M-5 70 C6 46 14 20 42 20 C60 20 68 34 63 46 C56 36 44 40 45 54"
                   " C46 72 60 80 84 76 V125 H-5 Z",
                   LAGOON):
        pen.fill("M-5 96 C14 76 16 40 36 34 C24 66 44 96 84 90 V125 H-5 Z", TEAL)
    cluster(pen, [circle(*spot) for spot in ((26, 27, 4), (34, 23, 5.5), (44, 22, 6.5), (54, 26, 6.5),
                                             (61, 34, 5.5), (63, 42, 4))], WHITE)
    props.splash(pen, (62, 26, 0.9, 45), WHITE)
    person(pen, (114, 72, -0.92), people.FISHER, "cross", ((14, -29), (22, -33)),
           holding=lambda: solid(pen, rounded(13, -43, 18, 10, 1.4), STONE, 1))
    scenery.stones(pen, "M64 125 L76 56 H92 V64 H104 V72 H165 V125 Z", STONE)
    scenery.wave(pen, 106)
    props.puff(pen, (62, 102, 1.2), WHITE)


PICTURES = (jib, lifeboat, barnacles, supper, sea_wall)
