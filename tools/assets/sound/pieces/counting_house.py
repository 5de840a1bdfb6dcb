"""The Counting House: an easy swing tune in C for vibraphone, piano, guitar and bass."""

from ..score import Part, Piece, Section

VIBRAPHONE = Part("vibraphone", 11, level=0, pan=0.25)
PIANO = Part("piano", 0, level=-0.5, pan=0.05)
GUITAR = Part("guitar", 24, level=-6, pan=-0.35)
BASS = Part("bass", 32, level=-5.5)

LILT = "0:2.7:123 3:0.9:23 4:2:123 6:1.4:23"
PICKED = "0:4:1 1:3:2 2:2:3 4:4:1 5:3:3 6:2:2"
IN_TWO = "0:3.6:B 4:3.6:b"
SKIPPING = "0:2.8:B 3:0.8:B 4:3.6:b"

INTRO = ("Cmaj7 Am7 |", "Dm7 G7sus4 |")
OPENING = (
    "Cmaj7     | r:1 E5:1 G5:1 B4:3 D5:2",
    "Em7 A7    | B4:3 G4:1 C#5:2 E5:2",
    "Dm7       | r:1 F5:1 A5:1 C5:3 E5:2",
    "Fm6       | D5:3 Ab4:3 r:2",
    "Em7 Am7   | G4:1 B4:1 D5:1 E5:3 C5:2",
    "D9        | F#5:3 E5:1 A4:2 C5:2",
)
QUESTION = (
    *OPENING,
    "Dm7       | E5:1 D5:1 A4:2 F5:3 D5:1",
    "G7sus4 G7 | D5:6 r:2",
)
ANSWER = (
    *OPENING,
    "Dm7 G7    | F5:1 E5:1 A4:2 B4:3 D5:1",
    "C6        | C5:6 r:2",
)
BRIDGE = (
    "Gm7 C9    | r:2 D5:1 F5:1 G5:2 Bb4:1 D5:1",
    "Fmaj7     | C5:3 E5:1 A5:4",
    "Fm7 Bb9   | r:2 C5:1 Eb5:1 F5:2 Ab4:1 C5:1",
    "Ebmaj7    | Bb4:3 D5:1 G5:4",
    "Abmaj7    | G5:1 Eb5:1 C5:2 Bb4:1 C5:1 Eb5:2",
    "Am7 D9    | E5:3 G5:1 F#5:2 E5:2",
    "Dm7       | F5:3 E5:1 D5:1 C5:1 A4:2",
    "G7sus4 G7 | G4:6 r:2",
)
SOLO = (
    "Cmaj7     | r:2 G4:1 A4:1 B4:1 D5:1 E5:2",
    "Em7 A7    | G5:1 E5:1 D5:1 B4:1 C#5:3 A4:1",
    "Dm7       | F5:2 E5:1 F5:1 A5:1 C6:3",
    "Fm6       | Ab5:1 G5:1 F5:1 D5:3 r:2",
    "Em7 Am7   | r:1 B4:1 E5:1 G5:1 B5:1 A5:2 E5:1",
    "D9        | F#5:1 A5:1 E5:2 r:1 C5:1 B4:1 C5:1",
    "Dm7       | A4:3 C5:1 F5:1 E5:1 D5:2",
    "G7sus4 G7 | C5:4 B4:2 r:2",
)
CODA = (
    "Fmaj7 Fm6 | r:1 A4:1 C5:1 E5:1 D5:2 Ab4:2",
    "Cmaj7     | G4:1 B4:1 E5:6",
)

COUNTING_HOUSE = Piece(
    name="counting_house",
    quavers_a_bar=8,
    quavers_a_minute=176,
    swing=0.61,
    sections=(
        Section(INTRO, None, {GUITAR: PICKED, BASS: IN_TWO}, 0.95),
        Section(QUESTION, VIBRAPHONE, {GUITAR: PICKED, BASS: IN_TWO}, 0.94),
        Section(ANSWER, VIBRAPHONE, {GUITAR: LILT, BASS: IN_TWO}, 1),
        Section(BRIDGE, PIANO, {GUITAR: PICKED, BASS: SKIPPING}, 1.05),
        Section(ANSWER, VIBRAPHONE, {GUITAR: LILT, BASS: IN_TWO}, 1),
        Section(SOLO, PIANO, {GUITAR: LILT, BASS: SKIPPING}, 1.04),
        Section(ANSWER, VIBRAPHONE, {GUITAR: PICKED, BASS: IN_TWO}, 0.95),
        Section(CODA, VIBRAPHONE, {GUITAR: PICKED, BASS: IN_TWO}, 0.86),
    ),
    last_figures={GUITAR: "0:8:123", BASS: "0:8:B"},
)
