"""Lamplight: a slow waltz in G for piano, clarinet, strings and bass."""

from ..score import Part, Piece, Section

RIGHT_HAND = Part("right hand", 0, level=0, pan=0.1)
LEFT_HAND = Part("left hand", 0, level=-5, pan=-0.1)
CLARINET = Part("clarinet", 71, level=-0.5, pan=0.25, transpose=-12, sustained=True)
STRINGS = Part("strings", 49, level=-11, pan=-0.3, sustained=True)
BASS = Part("bass", 32, level=-9)

WALTZ = "0:5.8:B 2:1.7:123 4:1.4:23"
BROKEN = "0:6:B 1:5:b 2:4:1 3:3:2 4:2:3"

INTRO = ("Gadd9 |", "Cmaj7/G |", "Gadd9 |", "D7sus4 |")
THEME = (
    "Gmaj7  | D5:3 B4:1 F#5:2",
    "Em7    | E5:4 B4:2",
    "Cmaj7  | C5:1 D5:1 E5:2 B4:2",
    "D      | A4:5 r:1",
    "Bm7    | D5:3 B4:1 F#5:2",
    "Em7    | G5:3 F#5:1 E5:2",
    "A7     | C#5:2 E5:2 B4:1 C#5:1",
    "D7     | D5:4 r:2",
    "Gmaj7  | D5:3 B4:1 F#5:2",
    "G7     | F5:3 E5:1 D5:2",
    "Cmaj7  | E5:2 G5:3 E5:1",
    "Cm6    | Eb5:4 C5:1 A4:1",
    "G/D    | B4:3 D5:1 G4:2",
    "Am7    | C5:2 E5:2 G4:1 A4:1",
    "D7     | C5:2 A4:2 F#4:1 A4:1",
    "G      | G4:4 r:2",
)
VARIATION = (
    "Gmaj7  | D5:2 B4:1 D5:1 F#5:1 A5:1",
    "Em7    | G5:3 E5:1 B4:2",
    "Cmaj7  | C5:1 D5:1 E5:1 G5:1 B5:2",
    "D      | A5:3 F#5:1 E5:1 r:1",
    "Bm7    | D5:2 B4:1 D5:1 F#5:1 A5:1",
    "Em7    | B5:3 A5:1 G5:2",
    "A7     | E5:1 F#5:1 G5:2 C#5:2",
    "D7     | D5:4 r:2",
    *THEME[8:],
)
MIDDLE = (
    "Em     | G5:2 F#5:1 G5:1 B4:2",
    "Bm7/D  | F#5:4 D5:2",
    "Cmaj7  | E5:2 D5:1 E5:1 G4:2",
    "G/B    | D5:4 B4:1 r:1",
    "Am7    | C5:1 B4:1 C5:2 E5:2",
    "F#m7b5 | A5:3 E5:1 C5:2",
    "B7     | B4:2 D#5:2 F#5:2",
    "Em     | E5:4 r:2",
    "Cmaj7  | G5:2 F#5:1 G5:1 B5:2",
    "D/C    | A5:4 F#5:2",
    "Bm7    | F#5:2 E5:1 F#5:1 A5:2",
    "E7     | G#5:4 E5:1 r:1",
    "Am7    | G5:3 E5:1 C5:2",
    "Fmaj7  | A4:2 C5:2 E5:2",
    "D7sus4 | D5:6",
    "D7     | r:2 A4:2 C5:2",
)
CODA = (
    "Cmaj7  | E5:2 G5:3 E5:1",
    "Cm6    | Eb5:4 C5:1 A4:1",
    "Gadd9  | B4:3 D5:1 A5:2",
    "G      | G5:6",
)

LAMPLIGHT = Piece(
    name="lamplight",
    quavers_a_bar=6,
    quavers_a_minute=184,
    sections=(
        Section(INTRO, None, {LEFT_HAND: BROKEN}, 0.9),
        Section(THEME, RIGHT_HAND, {LEFT_HAND: WALTZ}, 0.92),
        Section(VARIATION, CLARINET, {LEFT_HAND: "2:1.7:123 4:1.4:23", BASS: "0:4:B"}, 1),
        Section(MIDDLE, RIGHT_HAND, {LEFT_HAND: BROKEN, STRINGS: "0:6:13"}, 1.06),
        Section(THEME[:8], CLARINET, {LEFT_HAND: BROKEN, BASS: "0:4:B"}, 1),
        Section(THEME[8:], RIGHT_HAND, {LEFT_HAND: WALTZ, STRINGS: "0:6:13", BASS: "0:4:B"}, 0.98),
        Section(CODA, RIGHT_HAND, {LEFT_HAND: BROKEN, STRINGS: "0:6:13"}, 0.85),
    ),
    last_figures={LEFT_HAND: "0:6:Bb123"},
)
