"""The thief, perched and in flight. It is modelled facing +x about the centre of its body."""

from ..materials import Material
from ..part import Part, mirrored
from ..shapes import blade, ellipsoid, hoop, lathe, rod, tube
from .paints import BLUE_SHEEN, GILT, GREEN_SHEEN, HORN, JET, PLUMAGE

BODY_HEIGHT = 0.225


def head() -> list[Part]:
    eye = [ellipsoid(0.022, 0.022, 0.012, PLUMAGE, 6),
           ellipsoid(0.014, 0.014, 0.01, JET, 6).moved(0.003, 0, 0.007)]
    beak = tube([(0.06, 0, 0, 0.038), (0.135, 0, 0, 0.025), (0.215, -0.014, 0, 0.003)], HORN, 6, 1)
    ring = hoop(0.045, 0.013, GILT, 10, 4).turned("x", 70).moved(0.175, -0.05, 0.01)
    placed_eye = [part.turned("x", -20).turned("y", 18).moved(0.034, 0.028, 0.071) for part in eye]
    neck = ellipsoid(0.092, 0.13, 0.088, JET, 10).turned("z", -25).moved(-0.03, -0.07)
    return [ellipsoid(0.098, 0.086, 0.082, JET, 12), neck, beak, ring, *mirrored("z", *placed_eye)]


def body() -> list[Part]:
    """One egg cut into a black rump, a white belly and a black bib, under a black mantle."""
    bands = [([(0.03, -0.26), (0.075, -0.16)], JET),
             ([(0.075, -0.16), (0.115, -0.08), (0.135, 0.0), (0.128, 0.085)], PLUMAGE),
             ([(0.128, 0.085), (0.11, 0.13), (0.078, 0.17), (0.03, 0.195)], JET)]
    egg = [lathe(profile, material, 12).turned("z", -90).creased(50) for profile, material in bands]
    return [*egg, ellipsoid(0.21, 0.07, 0.07, JET, 8).turned("z", 12).moved(-0.02, 0.075)]


def feather(length: float, half_width: float, material: Material) -> Part:
    """Lies flat and points along -x."""
    stations = [(0, 0, half_width * 0.6), (0, length * 0.55, half_width * 0.9),
                (0, length * 0.88, half_width), (0, length, half_width * 0.3)]
    return blade(stations, 0.03, material, 1).turned("x", -90).turned("y", 90)


def tail() -> list[Part]:
    side = feather(0.34, 0.036, BLUE_SHEEN).turned("y", 8).moved(0, -0.008, 0.014)
    return [feather(0.47, 0.044, GREEN_SHEEN), *mirrored("z", side)]


def folded_wing() -> list[Part]:
    wing = [ellipsoid(0.155, 0.052, 0.03, BLUE_SHEEN, 8).moved(-0.04),
            feather(0.2, 0.03, JET).turned("x", 90).moved(-0.09, -0.012, 0.008),
            ellipsoid(0.115, 0.038, 0.032, PLUMAGE, 8).moved(0.01, 0.05, -0.006)]
    return [part.turned("y", -14).turned("x", -24).moved(-0.015, 0.046, 0.108) for part in wing]


def magpie() -> list[Part]:
    """It stands on the origin."""
    trunk = [part.turned("z", 22) for part in (*body(), *mirrored("z", *folded_wing()))]
    bird = [*trunk, *(part.turned("z", 4).moved(0.16, 0.2) for part in head()),
            *(part.turned("x", 50).turned("z", -24).moved(-0.19, -0.06) for part in tail())]
    leg = [rod((0.03, 0, 0), (-0.01, BODY_HEIGHT - 0.07, -0.03), 0.013, JET, 4),
           *(rod((0, 0.008, 0), (0.065, 0.008, 0), 0.01, JET, 3).turned("y", splay).moved(0.03)
             for splay in (-30, 20, 180))]
    # Leaning away shows its white flank to a camera that looks down on it.
    return [*(part.turned("x", -24).moved(0.06, BODY_HEIGHT, -0.015) for part in bird),
            *(part.moved(x, 0, z) for x, z in ((-0.02, 0.015), (0.07, -0.01)) for part in leg)]


def magpie_flying() -> list[Part]:
    """It has no wings. Its body is as high as the perched bird's, so that one can replace the other."""
    bird = [*body(), *(part.moved(0.23, 0.08) for part in head()),
            *(part.turned("z", -6).moved(-0.2, 0.01) for part in tail())]
    return [part.moved(y=BODY_HEIGHT) for part in bird]


def magpie_wing() -> list[Part]:
    """It spreads along +z from its shoulder, and is the same above and below, to serve for either side."""
    primaries = [feather(length, 0.04, PLUMAGE).turned("y", sweep).moved(0.03, 0, 0.24)
                 for length, sweep in ((0.3, 92), (0.31, 74), (0.27, 56))]
    secondaries = [feather(0.21, 0.045, GREEN_SHEEN).turned("y", sweep).moved(0.03, 0, z)
                   for z, sweep in ((0.23, 36), (0.16, 20), (0.09, 8))]
    return [*primaries, *secondaries, ellipsoid(0.08, 0.03, 0.19, BLUE_SHEEN, 8).moved(0.015, 0, 0.17)]
