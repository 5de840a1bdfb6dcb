"""Note names, such as C4 (middle C), F#5 and Bb3."""

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_class(name: str) -> int:
    return (SEMITONES[name[0]] + name.count("#") - name.count("b")) % 12


def midi_key(note: str) -> int:
    return SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * (int(note[-1]) + 1)


def frequency(note: str) -> float:
    return float(440 * 2 ** ((midi_key(note) - 69) / 12))
