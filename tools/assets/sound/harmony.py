"""Chord symbols, and the voicings that lead smoothly from one to the next."""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from .pitch import pitch_class

# Semitones above the root: the fifth, then the three tones that the upper voices take.
QUALITIES = {
    "": (7, (0, 4, 7)), "m": (7, (0, 3, 7)), "6": (7, (4, 7, 9)), "m6": (7, (3, 7, 9)),
    "7": (7, (4, 7, 10)), "m7": (7, (3, 7, 10)), "maj7": (7, (4, 7, 11)), "m7b5": (6, (3, 6, 10)),
    "add9": (7, (2, 4, 7)), "sus4": (7, (0, 5, 7)), "7sus4": (7, (5, 7, 10)), "9": (7, (2, 4, 10)),
}
LOWEST_BASS = 38
UPPER_VOICES = range(52, 71)


class Chord(NamedTuple):
    bass: int  # a MIDI key
    second_bass: int  # the key that an alternating bass moves to
    colours: frozenset[int]  # pitch classes


def parse_chord(symbol: str) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"unknown chord {symbol}")
    root = pitch_class(match[1])
    fifth, colours = QUALITIES[match[2]]
    bass = LOWEST_BASS + (pitch_class(match[3] or match[1]) - LOWEST_BASS) % 12
    step = ((root - bass) % 12 or fifth) if match[3] else fifth
    second_bass = bass + step if bass + step < UPPER_VOICES.start else bass + step - 12
    return Chord(bass, second_bass, frozenset((root + tone) % 12 for tone in colours))


def voice(chord: Chord, previous: Sequence[int], melody: Sequence[int]) -> tuple[int, ...]:
    """The voicing that moves least, stays mid-range and does not rub against the melody."""

    def cost(keys: tuple[int, ...]) -> float:
        motion = sum(abs(key - before) for key, before in zip(keys, previous))
        drift = abs(sum(keys) / len(keys) - 60)
        rubs = sum(abs(key - note) in (1, 13) for key in keys for note in melody)
        mud = sum(upper - lower <= 2 and lower < 57 for lower, upper in zip(keys, keys[1:]))
        return motion + 1.5 * drift + 6 * rubs + 8 * mud

    allowed = [key for key in UPPER_VOICES if key % 12 in chord.colours]
    complete = [keys for keys in combinations(allowed, 3) if {key % 12 for key in keys} == chord.colours]
    return min(complete, key=cost)
