"""Gathers every message of the source and the shipped data files.

Usage: messages.py template FILE.pot    writes the template that translators start from
       messages.py check FILE.pot       exits 1 unless that template is up to date
       messages.py pseudo FILE.mo       writes the pseudo-language that the layout tests use
"""
import json
import math
import re
import string
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent

# The functions of include/parlor/core/message.hpp, and which of their arguments is what.
KEYWORDS = ["phrase", "msg", "msg_in:1c,2", "msg_n:1,2"]

# By the pattern of a data file, the members whose text a player reads.
WORDED_MEMBERS = {
    "data/*/presets.json": {"label", "help"},
    "data/*/themes/*.json": None,  # All of them, but those below.
}
UNWORDED_MEMBERS = {"art", "centre_art", "colors", "color"}

ACCENTED = str.maketrans(string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþʠŕšţúṽŵẋýžÅƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
GROWTH = 0.4
PLACEHOLDER = re.compile(r"(\{\w+\})")


def texts_in(value: object, key: str, members: set[str] | None) -> Iterator[str]:
    if key in UNWORDED_MEMBERS:
        return
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from texts_in(inner, name, members)
    elif isinstance(value, list):
        for inner in value:
            yield from texts_in(inner, key, members)
    elif isinstance(value, str) and (members is None or key in members):
        yield value


def gather() -> polib.POFile:
    sources = sorted(str(path.relative_to(ROOT)) for top in ("include", "src") for path in (ROOT / top).rglob("*.[ch]pp"))
    command = ["xgettext", "--language=C++", "--from-code=UTF-8", "--no-location", "--add-comments=Translators:",
               "--output=-", "--keyword", *(f"--keyword={keyword}" for keyword in KEYWORDS), *sources]
    catalog = polib.pofile(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout)
    for entry in catalog:
        # With this flag, `msgfmt --check-format` refuses a translation that misnames an argument.
        entry.flags = ["python-brace-format"] if PLACEHOLDER.search(entry.msgid + entry.msgid_plural) else []
    known = {entry.msgid for entry in catalog if entry.msgctxt is None}
    from_data = {text for pattern, members in WORDED_MEMBERS.items() for file in ROOT.glob(pattern)
                 for text in texts_in(json.loads(file.read_text(encoding="utf-8")), "", members)}
    catalog.extend(polib.POEntry(msgid=text) for text in from_data - known)
    catalog.sort(key=lambda entry: (entry.msgid, entry.msgctxt or ""))
    catalog.header = "The messages of Parlor. tools/messages.py writes this file."
    catalog.metadata_is_fuzzy = False
    catalog.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": "nplurals=2; plural=n != 1;"}
    return catalog


def lengthened(words: str) -> str:
    """Grows each word by its share, so that lines wrap as they would in a wordy language."""
    owed = 0.0
    pieces = []
    for piece in re.split(r"([A-Za-z]+)", words):
        owed += GROWTH * len(piece)
        extra = math.floor(owed + 0.5) if piece.isascii() and piece.isalpha() else 0
        owed -= extra
        pieces.append(piece + ("ea" * extra)[:extra])
    return "".join(pieces)


def pseudo(english: str) -> str:
    return "".join(part if PLACEHOLDER.fullmatch(part) else lengthened(part).translate(ACCENTED)
                   for part in PLACEHOLDER.split(english))


def main() -> int:
    if len(sys.argv) != 3 or sys.argv[1] not in ("template", "check", "pseudo"):
        sys.exit(__doc__)
    job, file, catalog = sys.argv[1], Path(sys.argv[2]), gather()
    if job == "check":
        if file.read_text(encoding="utf-8") == str(catalog):
            return 0
        print(f"{file} is out of date. Run: tools/messages.py template {file}")
        return 1
    file.parent.mkdir(parents=True, exist_ok=True)
    if job == "template":
        file.write_text(str(catalog), encoding="utf-8")
        return 0
    for entry in catalog:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: pseudo(entry.msgid), 1: pseudo(entry.msgid_plural)}
        else:
            entry.msgstr = pseudo(entry.msgid)
    catalog.save_as_mofile(str(file))
    return 0


if __name__ == "__main__":
    sys.exit(main())
