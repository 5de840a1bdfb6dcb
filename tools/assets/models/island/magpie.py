"""The thief, perched and in flight. It is modelled facing +x about the centre of its body."""

from ..materials import Material
from ..part import Part, mirrored
from ..shapes import blade, ellipsoid, hoop, lathe, rod, tube
from .paints import BLUE_SHEEN, GILT, GREEN_SHEEN, JET, STONE, TAR, WHITEWASH

BASE_HEIGHT = 0.05


def head() -> list[Part]:
    eye = [ellipsoid(0.036, 0.036, 0.016, WHITEWASH, 8),
           ellipsoid(0.02, 0.02, 0.012, JET, 6).moved(0.007, 0, 0.01)]
    beak = tube([(0.07, 0, 0, 0.048), (0.15, 0, 0, 0.032), (0.235, -0.016, 0, 0.003)], STONE, 6, 1)
    ring = hoop(0.056, 0.017, GILT, 12, 5).turned("x", 55).moved(0.19, -0.05, 0.035)
    quiff = [tube([(-0.02, 0.08, 0, 0.035), (x, y, 0, 0.002)], JET, 5, 1)
             for x, y in ((-0.08, 0.16), (-0.135, 0.115))]
    placed_eye = [part.turned("x", -28).turned("y", 18).moved(0.032, 0.046, 0.082) for part in eye]
    return [ellipsoid(0.115, 0.108, 0.102, JET, 14), beak, ring, *quiff, *mirrored("z", *placed_eye)]


def body() -> list[Part]:
    """One egg cut into a black rump, a white belly and a black bib, under a black mantle."""
    bands = [([(0.03, -0.25), (0.085, -0.17)], JET),
             ([(0.085, -0.17), (0.135, -0.1), (0.165, -0.01), (0.152, 0.09)], WHITEWASH),
             ([(0.152, 0.09), (0.128, 0.135), (0.09, 0.175), (0.03, 0.2)], JET)]
    egg = [lathe(profile, material, 16).turned("z", -90).creased(50) for profile, material in bands]
    return [*egg, ellipsoid(0.21, 0.085, 0.075, JET, 10).turned("z", 12).moved(-0.02, 0.085)]


def feather(length: float, half_width: float, material: Material) -> Part:
    """Lies flat and points along -x."""
    stations = [(0, 0, half_width * 0.5), (0, length * 0.55, half_width * 0.9),
                (0, length * 0.85, half_width), (0, length, half_width * 0.3)]
    return blade(stations, 0.035, material, 1).turned("x", -90).turned("y", 90)


def tail() -> list[Part]:
    side = feather(0.41, 0.042, BLUE_SHEEN).turned("y", 10).moved(0, -0.008, 0.012)
    return [feather(0.54, 0.052, GREEN_SHEEN), *mirrored("z", side)]


def folded_wing() -> list[Part]:
    wing = [ellipsoid(0.16, 0.068, 0.035, BLUE_SHEEN, 10).moved(-0.03),
            feather(0.2, 0.035, GREEN_SHEEN).turned("x", 90).moved(-0.08, -0.015, 0.012),
            ellipsoid(0.125, 0.048, 0.036, WHITEWASH, 10).moved(0.015, 0.062, -0.004)]
    return [part.turned("y", -14).turned("x", -22).moved(-0.02, 0.048, 0.135) for part in wing]


def spread_wing() -> list[Part]:
    primaries = [feather(length, 0.04, WHITEWASH).turned("y", sweep).moved(0.03, -0.004, 0.2)
                 for length, sweep in ((0.3, 92), (0.31, 74), (0.27, 56))]
    secondaries = [feather(0.21, 0.045, GREEN_SHEEN).turned("y", sweep).moved(0.03, 0, z)
                   for z, sweep in ((0.19, 36), (0.13, 20), (0.06, 8))]
    coverts = ellipsoid(0.085, 0.03, 0.18, BLUE_SHEEN, 10).moved(0.015, 0.012, 0.16)
    return [part.turned("x", -16).moved(0.02, 0.07, 0.08) for part in (*primaries, *secondaries, coverts)]


def magpie() -> list[Part]:
    trunk = [part.turned("z", 28) for part in (*body(), *mirrored("z", *folded_wing()))]
    bird = [*trunk, *(part.turned("z", 10).moved(0.105, 0.235) for part in head()),
            *(part.turned("x", 30).turned("z", -64).moved(-0.18, -0.07) for part in tail())]
    # Leaning away shows its white flank to a camera that is nearly overhead.
    perched = [part.turned("x", -16).moved(0, 0.38, -0.03) for part in bird]
    leg = [rod((0.02, BASE_HEIGHT, 0.06), (-0.02, 0.28, 0.03), 0.017, JET, 5),
           *(rod((0, 0, 0), (0.08, 0, 0), 0.014, JET, 4).turned("y", splay).moved(0.02, BASE_HEIGHT, 0.06)
             for splay in (-40, 10))]
    base = [lathe([(0.19, 0), (0.19, 0.03), (0.172, BASE_HEIGHT)], TAR, 24).creased(30),
            lathe([(0.176, 0.04), (0.172, 0.054), (0.152, 0.054), (0.15, 0.04)], GILT, 20, looped=True)]
    return [*base, *(part.turned("y", -16) for part in (*perched, *mirrored("z", *leg)))]


def magpie_flying() -> list[Part]:
    """Its body is as high as the perched bird's, so that one can replace the other."""
    bird = [*body(), *mirrored("z", *spread_wing()), *(part.moved(0.215, 0.085) for part in head()),
            *(part.turned("z", -10).moved(-0.2, 0.01) for part in tail())]
    return [part.moved(y=0.38) for part in bird]
