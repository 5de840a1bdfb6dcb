"""Slack Water: a barcarolle in D for flute, cello, harp and strings."""

from ..score import Part, Piece, Section

FLUTE = Part("flute", 73, level=-1, pan=0.2, sustained=True)
CELLO = Part("cello", 42, level=-0.5, pan=0.3, sustained=True)
HARP = Part("harp", 46, level=-3, pan=-0.25)
HARP_MELODY = Part("harp melody", 46, level=-0.5, pan=-0.05)
STRINGS = Part("strings", 49, level=-11, sustained=True)

RIPPLE = "0:6:B 1:5:b 2:4:1 3:3:3 4:2:2 5:1:1"
ROCKING = "0:6:B 2:1:12 3:3:b 5:1:23"
ABOVE_THE_CELLO = "0:6:B 1:2:b 2:4:4 3:3:6 4:2:5"

INTRO = ("Dadd9 |", "Gmaj7/D |", "Dadd9 |", "A7sus4 |")
OPENING = (
    "Dadd9       | F#5:2 A5:1 E5:3",
    "Gmaj7/D     | D5:1 E5:1 F#5:1 B4:3",
    "Dadd9       | A4:2 D5:1 E5:2 F#5:1",
    "Cadd9       | G5:2 E5:1 D5:2 r:1",
)
QUESTION = (
    *OPENING,
    "Bm7         | F#5:2 A5:1 B5:3",
    "Gmaj7       | A5:1 G5:1 F#5:1 D5:3",
    "Em7         | E5:2 G5:1 B4:2 D5:1",
    "Asus4 A     | E5:5 r:1",
)
ANSWER = (
    *OPENING,
    "Bm7         | F#5:2 A5:1 D6:3",
    "Gmaj7 Gm6   | B5:2 F#5:1 G5:2 E5:1",
    "D/A A7      | F#5:2 D5:1 E5:2 C#5:1",
    "D           | D5:5 r:1",
)
UNDERTOW = (
    "Bm          | B3:3 F#4:2 E4:1",
    "F#m7        | C#4:4 A3:1 C#4:1",
    "Gmaj7       | D4:3 B3:2 F#4:1",
    "D/F#        | F#4:2 E4:1 D4:2 r:1",
)
MIDDLE = (
    *UNDERTOW,
    "Em7         | G3:2 B3:1 E4:2 D4:1",
    "Bm7         | D4:2 C#4:1 B3:3",
    "Cmaj7       | E4:2 G4:1 E4:1 D4:1 B3:1",
    "F#7sus4 F#7 | B3:3 A#3:2 r:1",
    *UNDERTOW,
    "Em7         | G4:3 F#4:1 E4:1 D4:1",
    "Bbmaj7      | F4:3 D4:2 A3:1",
    "Gm6         | Bb3:2 D4:1 G4:2 E4:1",
    "A7sus4 A7   | E4:5 r:1",
)
STILLNESS = (
    "Fmaj7       | A5:2 C6:1 G5:3",
    "Cadd9/E     | E5:3 D5:1 E5:1 G5:1",
    "Bbmaj7      | F5:2 A5:1 D5:3",
    "Gm6         | E5:3 Bb4:2 D5:1",
    "Asus4       | E5:6",
    "A7          | r:3 A4:1 C#5:1 E5:1",
)
CODA = (
    "Cadd9       | G5:2 E5:1 D5:3",
    "Gm6         | E5:3 Bb4:3",
    "Dadd9       | A4:2 F#5:1 E5:3",
    "D           | D5:6",
)

SLACK_WATER = Piece(
    name="slack_water",
    quavers_a_bar=6,
    quavers_a_minute=160,
    sections=(
        Section(INTRO, None, {HARP: RIPPLE}, 0.95),
        Section(QUESTION, FLUTE, {HARP: RIPPLE}, 0.92),
        Section(ANSWER, FLUTE, {HARP: RIPPLE, STRINGS: "0:6:B2"}, 1),
        Section(MIDDLE, CELLO, {HARP: ABOVE_THE_CELLO}, 1.02),
        Section(STILLNESS, HARP_MELODY, {HARP: "0:6:Bb", STRINGS: "0:6:123"}, 0.88),
        Section(QUESTION, HARP_MELODY, {HARP: ROCKING, CELLO: "0:6:1"}, 0.92),
        Section(ANSWER, FLUTE, {HARP: RIPPLE, STRINGS: "0:6:B13"}, 1.06),
        Section(CODA, FLUTE, {HARP: ROCKING, STRINGS: "0:6:13"}, 0.85),
    ),
    last_figures={HARP: "0:6:Bb 0.3:5.7:12 0.6:5.4:34", STRINGS: "0:6:13"},
)
