"""Plays a score as people would, with rubato, phrasing and small slips, into MIDI files."""

import math
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import mido  # type: ignore[import]
import numpy as np

from .dsp import Random, Signal
from .score import Note, Part, Piece

TICKS_A_SECOND = 960  # at MIDI's default tempo: rubato is in the notes' times, not in a tempo map
LEAD_IN = 0.1  # seconds, so that the first note can be early
FERMATA = 3.0  # seconds added to the last chord, which the game's crossfade will overlap
RING_OUT = 3.0  # seconds for the reverb to die away
PAN, EXPRESSION, REVERB = 10, 11, 91

Event = tuple[float, mido.Message]


def quaver_times(piece: Piece) -> Signal:
    """When each quaver falls. Sections ease off in their last bar, and the ending slows down."""
    bar = piece.quavers_a_bar
    stretches = []
    for section in piece.sections:
        stretch = 1 + 0.015 * np.cos(2 * np.pi * np.arange(len(section.bars) * bar) / (4 * bar))
        stretch[-bar:] *= np.linspace(1, 1.09, bar)
        stretches.append(stretch)
    lengths = np.concatenate(stretches) * 60 / piece.quavers_a_minute
    lengths[-3 * bar:] *= np.linspace(1, 1.4, 3 * bar)
    lengths[0::2] *= 2 * piece.swing
    lengths[1::2] *= 2 * (1 - piece.swing)
    lengths[-1] += FERMATA
    return np.asarray(LEAD_IN + np.concatenate(([0.0], np.cumsum(lengths))))


def velocity(random: Random, piece: Piece, note: Note, middle_key: float) -> int:
    phrase = 4 * piece.quavers_a_bar
    arch = 7 * math.sin(math.pi * (note.start % phrase) / phrase)
    accent = 4 if note.start % piece.quavers_a_bar == 0 else -3 * (note.start % 2)
    contour = 0.3 * (note.key - middle_key)
    return int(np.clip(60 * note.dynamic + arch + accent + contour + random.normal(0, 2.5), 20, 100))


def swell(start: float, stop: float) -> Iterator[Event]:
    """One breath or bow: it grows a little, then tapers, the more so the longer the note."""
    depth = min(1.0, (stop - start) / 1.5)
    for progress in np.linspace(0, 1, 16, endpoint=False):
        level = 108 + depth * float(np.interp(progress, (0, 0.35, 1), (-4, 12, -16)))
        yield start + progress * (stop - start), control(EXPRESSION, round(level))


def control(number: int, value: int) -> mido.Message:
    return mido.Message("control_change", control=number, value=value)


def perform(piece: Piece, part: Part, notes: Sequence[Note]) -> list[Event]:
    random = np.random.default_rng(zlib.crc32(f"{piece.name} {part.name}".encode()))
    times = quaver_times(piece)
    quavers = np.arange(len(times))
    middle_key = float(np.mean([note.key for note in notes]))
    events = [(0.0, mido.Message("program_change", program=part.program)),
              (0.0, control(PAN, round(64 + 63 * part.pan))), (0.0, control(REVERB, 70))]
    next_strike: dict[int, float] = {}
    swelled = set()
    # Backwards, so that each note can end before its key is struck again.
    for note in sorted(notes, key=lambda note: note.start, reverse=True):
        spread = 0.0008 * (note.key - middle_key)  # chords roll upwards
        start = float(np.interp(note.start, quavers, times)) + spread + random.normal(0, 0.007)
        stop = float(np.interp(note.start + note.length, quavers, times)) + random.uniform(-0.02, 0.02)
        stop = min(stop, next_strike.get(note.key, math.inf) - 0.01)
        next_strike[note.key] = start
        strength = velocity(random, piece, note, middle_key)
        events += [(start, mido.Message("note_on", note=note.key, velocity=strength)),
                   (stop, mido.Message("note_off", note=note.key))]
        if part.sustained and note.start not in swelled:
            swelled.add(note.start)
            events += swell(start, stop)
    events.append((float(times[-1]) + RING_OUT, control(EXPRESSION, 0)))
    return sorted(events, key=lambda event: event[0])


def write_midi(path: Path, events: Sequence[Event]) -> None:
    file = mido.MidiFile(ticks_per_beat=TICKS_A_SECOND // 2)
    track = file.add_track()
    previous = 0
    for seconds, message in events:
        tick = round(seconds * TICKS_A_SECOND)
        track.append(message.copy(time=tick - previous))
        previous = tick
    file.save(str(path))
