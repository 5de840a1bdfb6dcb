"""Renders each part of a piece with FluidSynth, and balances the parts by measured loudness."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np

from . import dsp
from .dsp import Signal
from .performance import perform, write_midi
from .score import Piece, notes_of

SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
LOUDNESS = -22  # LUFS, the same for every piece
SETTINGS = ("synth.dynamic-sample-loading=1", "synth.chorus.active=0", "synth.reverb.room-size=0.62",
            "synth.reverb.damp=0.45", "synth.reverb.width=0.9", "synth.reverb.level=0.7")


def synthesise(midi: Path) -> Signal:
    # FluidSynth would carry on with some other soundfont.
    if not SOUNDFONT.exists():
        raise FileNotFoundError(f"{SOUNDFONT} is missing: install musescore-general-soundfont-small")
    raw = midi.with_suffix(".raw")
    options = [word for setting in SETTINGS for word in ("-o", setting)]
    subprocess.run(["fluidsynth", "-niq", "-g", "1", "-r", str(dsp.RATE), "-T", "raw", "-O", "float",
                    *options, "-F", str(raw), str(SOUNDFONT), str(midi)], check=True)
    return np.fromfile(raw, dtype=np.float32).astype(np.float64).reshape(-1, 2)


def render_piece(piece: Piece) -> Signal:
    notes = notes_of(piece)
    mix = np.zeros((0, 2))
    with tempfile.TemporaryDirectory() as folder:
        midi = Path(folder) / "part.mid"
        for part in dict.fromkeys(note.part for note in notes):
            write_midi(midi, perform(piece, part, [note for note in notes if note.part == part]))
            stem = synthesise(midi)
            mix = np.pad(mix, ((0, max(0, len(stem) - len(mix))), (0, 0)))
            mix[: len(stem)] += stem * dsp.from_decibels(part.level - dsp.loudness(stem))
    mix = dsp.faded(dsp.trimmed(mix, head_db=-60, tail_db=-52), 0.005, 1.5)
    return mix * dsp.from_decibels(LOUDNESS - dsp.loudness(mix))
