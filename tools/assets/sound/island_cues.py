"""A recipe for each cue of Magpie Isle, in the key and at the levels of the other cues."""

from .birds import chatter, wingbeats
from .instruments import chime, hand_bell, harp, horn, marimba, phrase, ship_bell
from .materials import coins, felt, flick, gravel, hammer, ratchet, riffle, slide, table, wood
from .pitch import frequency
from .recipe import Cue

ISLAND_CUES = {
    "road": Cue(-23, lambda r: [
        (0, wood(r, 610, 0.012, 0.0005)), (0, 0.5 * table(r, 210, 0.018)), (0.004, 0.6 * gravel(r, 0.17)),
        (r.uniform(0.05, 0.07), 0.4 * wood(r, 680))]),
    "settlement": Cue(-21, lambda r: [
        (0, wood(r, 560, 0.015)), (0, 0.7 * table(r, 180, 0.025)),
        (r.uniform(0.19, 0.21), 0.75 * hammer(r, 980)), (r.uniform(0.34, 0.36), 0.9 * hammer(r, 1100))]),
    "city": Cue(-19, lambda r: [
        (0, wood(r, 340, 0.022, 0.0005)), (0, table(r, 115, 0.045)),
        (r.uniform(0.07, 0.09), 0.4 * wood(r, 420)), (0.18, 0.45 * phrase(r, ship_bell, "G5", 0))]),
    "harvest": Cue(-24, lambda r: [
        (0, 0.9 * riffle(r, 6, 0.04, 0.055)), (0, 0.4 * slide(r, 0.34, 2600, 4600)),
        (0.1, 0.45 * phrase(r, chime, "B5 D6", 0.1))]),
    "blocked": Cue(-24, lambda r: [
        (0, wood(r, 270, 0.018, 0.0016)), (0, 0.4 * phrase(r, marimba, "Bb3 G3", 0.16)),
        (0.16, 0.7 * wood(r, 205, 0.022, 0.002))]),
    "magpie": Cue(-22, lambda r: [(0, chatter(r, int(r.integers(6, 9))))]),
    "wings": Cue(-25, lambda r: [(0, wingbeats(r, 6))]),
    "steal": Cue(-22, lambda r: [
        (0, 0.4 * flick(r)), (0, 0.7 * slide(r, 0.11, 1500, 5200)), (0.08, flick(r, 3000)),
        (0.11, 0.55 * phrase(r, marimba, "Bb4 C#5 D5", 0.06))]),
    "discard": Cue(-24, lambda r: [
        (0, 0.7 * riffle(r, 7, 0.022, 0.04)), (0, slide(r, 0.42, 3000, 800)),
        (r.uniform(0.32, 0.36), 0.45 * felt(r, 190))]),
    "scarecrow": Cue(-21, lambda r: [(0, ratchet(r, 2)), (0, 0.35 * table(r, 220, 0.02))]),
    "windfall": Cue(-20, lambda r: [
        (0, 0.6 * phrase(r, harp, "G4 B4 D5", 0.05)),
        (0.12, phrase(r, chime, "G5 A5 B5 D6 E6 G6 B6", 0.052))]),
    "market": Cue(-20, lambda r: [
        (0, phrase(r, hand_bell, "D6 D6", 0.12)),
        (r.uniform(0.32, 0.35), 0.9 * phrase(r, hand_bell, "D6 D6", 0.12))]),
    "harbor": Cue(-21, lambda r: [
        (0, phrase(r, ship_bell, "D5", 0)), (0.22, 0.8 * coins(r, (2500, 2900, 2300, 3100), 0.06))]),
    "award": Cue(-18, lambda r: [
        (0, 0.5 * table(r, 150)), (0, 0.7 * phrase(r, horn, "D4 G4 B4", 0.125)),
        *((0.38, gain * horn(r, frequency(note), 0.55)) for note, gain in (("D5", 0.65), ("B4", 0.3))),
        (0.38, 0.7 * phrase(r, harp, "G3 D4 G4", 0.02)), (0.42, 0.25 * phrase(r, chime, "G5", 0))]),
}
