"""The notation that the pieces are written in. All lengths are in quavers.

A bar is "CHORDS | MELODY". Its chords share it equally, and a melody note is NAME:LENGTH, with r for
a rest. A figure is one bar of accompaniment as START:LENGTH:VOICES, where the voices are B for the
bass, b for its alternate, 1 to 3 for the chord from the bottom, and 4 to 6 for those an octave up.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .harmony import Chord, parse_chord, voice
from .pitch import midi_key


class Part(NamedTuple):
    name: str
    program: int  # General MIDI, from 0
    level: float  # loudness in dB, relative to the other parts
    pan: float = 0
    transpose: int = 0
    sustained: bool = False  # blown or bowed, so that a long note can swell


class Section(NamedTuple):
    bars: Sequence[str]
    lead: Part | None
    figures: Mapping[Part, str]
    dynamic: float  # 1 is mezzo-forte


@dataclass(frozen=True)
class Piece:
    name: str
    quavers_a_bar: int
    quavers_a_minute: float
    sections: Sequence[Section]
    last_figures: Mapping[Part, str]  # the final bar's, in place of its section's
    swing: float = 0.5  # the first quaver's share of a crotchet


class Note(NamedTuple):
    part: Part
    start: float
    length: float
    key: int
    dynamic: float


def melody_of(text: str, quavers: int) -> list[tuple[float, float, int]]:
    notes = []
    start = 0.0
    for word in text.split():
        name, length = word.split(":")
        if name != "r":
            notes.append((start, float(length), midi_key(name)))
        start += float(length)
    if start not in (0, quavers):
        raise ValueError(f"the bar '{text}' has {start} quavers, not {quavers}")
    return notes


def accompany(figure: str, chord: Chord, upper: Sequence[int], begin: float,
              end: float) -> Iterator[tuple[float, float, int]]:
    """The figure's notes while one chord lasts. A long note held into it is struck again."""
    keys = dict(zip("Bb123456", (chord.bass, chord.second_bass, *upper, *(key + 12 for key in upper))))
    if begin > 0:
        keys["b"] = chord.bass  # a chord that arrives in mid-bar needs its own bass
    for word in figure.split():
        start_text, length_text, voices = word.split(":")
        start, stop = float(start_text), float(start_text) + float(length_text)
        if begin <= start < end or (start == 0 and stop >= end):
            for name in voices:
                yield max(start, begin), min(stop, end) - max(start, begin), keys[name]


def notes_of(piece: Piece) -> list[Note]:
    bars = [(section, bar) for section in piece.sections for bar in section.bars]
    notes = []
    upper: tuple[int, ...] = (55, 59, 64)
    for number, (section, bar) in enumerate(bars):
        symbols, tune = bar.split("|")
        melody = melody_of(tune, piece.quavers_a_bar)
        played = [(section.lead, note) for note in melody] if section.lead else []
        figures = piece.last_figures if number == len(bars) - 1 else section.figures
        share = piece.quavers_a_bar / len(symbols.split())
        for index, symbol in enumerate(symbols.split()):
            begin, end = index * share, (index + 1) * share
            held = [key + part.transpose for part, (start, length, key) in played
                    if part is section.lead and length >= 2 and start < end and start + length > begin]
            chord = parse_chord(symbol)
            upper = voice(chord, upper, held)
            played += [(part, note) for part, figure in figures.items()
                       for note in accompany(figure, chord, upper, begin, end)]
        notes += [Note(part, number * piece.quavers_a_bar + start, length, key + part.transpose,
                       section.dynamic) for part, (start, length, key) in played]
    return notes
