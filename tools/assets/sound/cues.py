"""A recipe for each cue. Good news rises and bad news falls, all in or near G major."""

from .instruments import chime, harp, marimba, phrase, ship_bell
from .materials import coin, coins, felt, flick, iron, rattle, riffle, slide, stamp, table, tumble, wood
from .recipe import Cue

CUES = {
    "click": Cue(-30, lambda r: [(0, wood(r, 1350, 0.005)), (0, 0.4 * wood(r, 520, 0.007, 0.0008))]),
    "dice_floor": Cue(-21, lambda r: [(0, felt(r, 240)), (0, 0.5 * wood(r, 1150, 0.005, 0.0005))]),
    "dice_wall": Cue(-21, lambda r: [
        (0, wood(r, 720, 0.014)), (0, 0.45 * wood(r, 2300, 0.004, 0.0001)), (0, 0.4 * table(r, 260, 0.018))]),
    "dice_clack": Cue(-24, lambda r: [
        (0, wood(r, 2500, 0.005, 0.0001)), (0.0006, 0.7 * wood(r, 3150, 0.004, 0.0001))]),
    "dice_pick": Cue(-27, lambda r: [
        (0, 0.5 * felt(r, 300)), (0, 0.25 * slide(r, 0.09, 700, 1500)),
        (r.uniform(0.045, 0.06), rattle(r, 2))]),
    "dice_shake": Cue(-26, lambda r: [(0, rattle(r, 5)), (0.004, 0.25 * felt(r, 330))]),
    "hop": Cue(-25, lambda r: [(0, wood(r, 540, 0.011, 0.0006)), (0, 0.6 * felt(r, 200))]),
    "turn": Cue(-23, lambda r: [(0, phrase(r, chime, "D5 G5", 0.11))]),
    "your_turn": Cue(-19, lambda r: [
        (0.25, phrase(r, chime, "G5 B5 D6", 0.09)), (0.25, 0.6 * phrase(r, harp, "G3 D4", 0.02))]),
    "card": Cue(-25, lambda r: [
        (0, 0.3 * flick(r)), (0, 0.5 * slide(r, 0.2, 1500, 3200)), (r.uniform(0.15, 0.18), flick(r))]),
    "shuffle": Cue(-24, lambda r: [
        (0, riffle(r, 26, 0.028, 0.013)), (0.52, 0.4 * slide(r, 0.2, 2600, 1400)),
        (0.74, 0.6 * wood(r, 380, 0.008, 0.0008)), (0.86, 0.45 * wood(r, 400, 0.008, 0.0008))]),
    "cash_in": Cue(-22, lambda r: [(0, coins(r, (2300, 2700, 3100, 3600), 0.06))]),
    "cash_out": Cue(-23, lambda r: [
        (0, coins(r, (2800, 2300, 1850), 0.075)), (0.1, 0.3 * slide(r, 0.22, 2400, 1000))]),
    "rent": Cue(-21, lambda r: [
        (0, 0.8 * phrase(r, marimba, "B4 G4", 0.12)), (0.2, 0.7 * coins(r, (2500, 2200, 2400), 0.055))]),
    "salary": Cue(-19, lambda r: [
        (0, phrase(r, chime, "G5 B5 D6", 0.075)),
        (0.12, 0.6 * coins(r, (2400, 3000, 2700, 3300, 2900, 3600), 0.05))]),
    "deed": Cue(-20, lambda r: [
        (0, 0.5 * flick(r)), (0, 0.3 * slide(r, 0.14, 2000, 3000)), (0.12, stamp(r)),
        (0.15, 0.6 * phrase(r, harp, "G4 D5", 0.05))]),
    "pass": Cue(-25, lambda r: [
        (0, wood(r, 360, 0.014, 0.0009)), (r.uniform(0.1, 0.12), 0.75 * wood(r, 310, 0.014, 0.001))]),
    "house": Cue(-21, lambda r: [
        (0, wood(r, 820)), (0, 0.6 * table(r, 200, 0.02)), (r.uniform(0.05, 0.07), 0.35 * wood(r, 900)),
        (0.02, 0.35 * phrase(r, marimba, "D5", 0))]),
    "hotel": Cue(-19, lambda r: [
        (0, wood(r, 470, 0.018)), (0, 0.8 * table(r, 140)), (r.uniform(0.07, 0.09), 0.4 * wood(r, 540)),
        (0.06, 0.6 * phrase(r, marimba, "G4 D5 G5", 0.07))]),
    "demolish": Cue(-21, lambda r: [(0, tumble(r, 9, 0.42, 1000, 430)), (0, 0.5 * table(r))]),
    "mortgage": Cue(-22, lambda r: [
        (0, 0.4 * slide(r, 0.16, 2800, 1200)), (0.13, stamp(r)),
        (0.15, 0.45 * phrase(r, marimba, "E4 B3", 0.12))]),
    "unmortgage": Cue(-22, lambda r: [
        (0, 0.8 * flick(r)), (0, 0.4 * slide(r, 0.16, 1200, 2800)),
        (0.11, 0.6 * phrase(r, marimba, "D4 G4 B4", 0.08))]),
    "jail": Cue(-19, lambda r: [
        *((step * 0.045, 0.25 * iron(r, 620 - 30 * step, 0.02)) for step in range(4)),
        (0.21, iron(r, 196, 0.2)), (0.21, 0.8 * table(r, 110, 0.05)), (0.46, 0.35 * iron(r, 880, 0.015))]),
    "release": Cue(-21, lambda r: [
        (0, 0.7 * iron(r, 950, 0.012)), (0.08, iron(r, 700, 0.025)), (0.08, 0.4 * wood(r, 420)),
        (0.18, 0.8 * phrase(r, harp, "D4 A4 D5 F#5", 0.06))]),
    "auction": Cue(-20, lambda r: [(0, phrase(r, ship_bell, "B5 B5", 0.19))]),
    "bid": Cue(-24, lambda r: [(0, phrase(r, marimba, "A5", 0)), (0, 0.5 * wood(r, 1100, 0.007))]),
    "gavel": Cue(-18, lambda r: [
        (0, 0.7 * wood(r, 430, 0.02)), (0, 0.5 * table(r, 150)),
        (0.19, wood(r, 410, 0.026)), (0.19, 0.8 * table(r, 135, 0.045))]),
    "offer": Cue(-22, lambda r: [
        (0, 0.4 * slide(r, 0.18, 1400, 2400)), (0.04, phrase(r, harp, "E5 A5", 0.13))]),
    "deal": Cue(-19, lambda r: [
        (0, phrase(r, marimba, "D5 G5", 0.1)), (0.1, 0.8 * phrase(r, harp, "G3 D4 B4", 0.02)),
        (0.22, 0.2 * coin(r, 3100))]),
    "no_deal": Cue(-23, lambda r: [(0, phrase(r, marimba, "F4 D4", 0.14)), (0, 0.4 * felt(r))]),
    "debt": Cue(-21, lambda r: [
        (0, phrase(r, marimba, "E3 E3", 0.24)), (0, 0.7 * phrase(r, harp, "B3 C4", 0.24)),
        (0.24, 0.3 * phrase(r, harp, "F#4", 0))]),
    "bankrupt": Cue(-19, lambda r: [
        (0, 0.7 * phrase(r, harp, "B4 G4 F#4 D#4", 0.21)), (0.9, phrase(r, harp, "E2 B2 G3 E4", 0.04)),
        (0.9, 0.5 * table(r, 110, 0.05)), (0.95, 0.3 * tumble(r, 6, 0.45, 700, 330))]),
    "full_set": Cue(-18, lambda r: [
        (0, phrase(r, harp, "G4 A4 B4 D5 E5 G5", 0.055)), (0.34, 0.7 * phrase(r, chime, "G5 B5 D6", 0.02))]),
    "win": Cue(-16, lambda r: [
        (0, 0.7 * phrase(r, harp, "C3 G3 E4 G4 C5", 0.05)), (0.2, 0.6 * phrase(r, chime, "E5 G5", 0.18)),
        (0.56, 0.75 * phrase(r, harp, "D3 A3 F#4 A4 D5", 0.05)),
        (0.76, 0.65 * phrase(r, chime, "F#5 A5", 0.18)),
        (1.16, phrase(r, harp, "G2 D3 B3 G4 B4 D5 G5", 0.045)),
        (1.42, 0.8 * phrase(r, chime, "B5 D6 G6", 0.09)), (1.62, 0.4 * phrase(r, ship_bell, "D6", 0))]),
}
