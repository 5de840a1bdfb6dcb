"""Gathers every message of the source and the shipped data files.

Usage: messages.py template FILE.pot    writes the template that translators start from
       messages.py check FILE.pot       exits 1 unless that template is up to date
       messages.py arguments FOLDER...  exits 1 unless each message there is given the {names} that it uses
       messages.py pseudo FILE.mo       writes the pseudo-language that the layout tests use
"""
import json
import math
import re
import string
import subprocess
import sys
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent

# The functions of include/parlor/core/message.hpp, and which of their arguments is what.
KEYWORDS = ["phrase", "figured", "msg", "msg_in:1c,2", "msg_n:1,2"]

# A call of `t` or `tn`, of src/web/parts/text.ts.
LITERAL = r'("(?:\\.|[^"\\\n])*")'
PAGE_CALL = re.compile(rf"\bt\(\s*{LITERAL}|\btn\(\s*{LITERAL},\s*{LITERAL}")

# By the pattern of a data file, the members whose text a player reads.
WORDED_MEMBERS = {
    "data/*/presets.json": {"label", "help"},
    "data/*/maps/*.json": {"title", "blurb"},
    "data/*/themes/*.json": None,  # All of them, but those below.
}
UNWORDED_MEMBERS = {"art", "centre_art", "colors", "color", "miniatures", "pictures"}

ACCENTED = str.maketrans(string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþʠŕšţúṽŵẋýžÅƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
GROWTH = 0.4
PLACEHOLDER = re.compile(r"(\{[a-z][a-z0-9_]*\})")

# A C++ comment, raw string, string, character, word or number, or any other single character.
TOKEN = re.compile(r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'"""
                   r"|\d[\w']*|\w+|\S", re.DOTALL)

# For each function, the places of its English texts and the place of its named arguments.
SIGNATURES = {"phrase": ([0], 1), "msg": ([0], 1), "msg_in": ([1], 2), "msg_n": ([0, 1], 3)}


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


def sources_in(*folders: Path) -> list[Path]:
    return sorted(path for folder in folders for path in folder.rglob("*.[ch]pp"))


def bracketed_items(tokens: list[str], opening: int) -> list[list[str]]:
    """Splits what is inside the bracket at `opening` at its commas."""
    items: list[list[str]] = [[]]
    depth = 0
    for token in tokens[opening + 1:]:
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if depth < 0:
            break
        if depth == 0 and token == ",":
            items.append([])
        else:
            items[-1].append(token)
    return [item for item in items if item]


def literal_text(tokens: list[str]) -> str | None:
    """The text of adjacent string literals, or None if the tokens are anything else."""
    if not tokens or not all(token.startswith('"') for token in tokens):
        return None
    return "".join(token[1:-1] for token in tokens)


def supplied_names(arguments: list[str]) -> list[str] | None:
    """The names in `{{"name", value}, ...}`, or None if the arguments are not written out like that."""
    if arguments[0] != "{":
        return None
    pairs = bracketed_items(arguments, 0)
    names = [literal_text(pair[1:2]) if pair[0] == "{" else None for pair in pairs]
    return None if None in names else [name for name in names if name is not None]


def faults_in_call(function: str, arguments: list[list[str]]) -> Iterator[str]:
    text_places, names_place = SIGNATURES[function]
    texts = [text for place in text_places if place < len(arguments)
             if (text := literal_text(arguments[place])) is not None]
    if not texts:
        return  # This is the function's declaration.
    if any(re.search("[{}]", PLACEHOLDER.sub("", text)) for text in texts):
        yield "a brace is not part of a {name} in lower case"
    supplied = supplied_names(arguments[names_place]) if names_place < len(arguments) else []
    if supplied is None:
        return
    implicit = ["count"] if function == "msg_n" else []
    used = {name[1:-1] for text in texts for name in PLACEHOLDER.findall(text)}
    yield from (f"{{{name}}} has no argument" for name in sorted(used.difference(supplied, implicit)))
    yield from (f'"{name}" is not in the message' for name in sorted(set(supplied) - used))
    yield from (f'"{name}" is given twice' for name in sorted(set(supplied))
                if (supplied + implicit).count(name) > 1)


def faults_in_source(code: str) -> Iterator[tuple[int, str]]:
    """Each fault in a call that makes a message, with its line. At run time it would throw when shown."""
    found = [token for token in TOKEN.finditer(code) if not token[0].startswith(("//", "/*"))]
    tokens = [token[0] for token in found]
    for at, token in enumerate(tokens[:-1]):
        if token in SIGNATURES and tokens[at + 1] == "(":
            for fault in faults_in_call(token, bracketed_items(tokens, at + 1)):
                yield code.count("\n", 0, found[at].start()) + 1, fault


def check_arguments(folders: list[Path]) -> int:
    faults = [f"{file}:{line}: {fault}" for file in sources_in(*folders)
              for line, fault in faults_in_source(file.read_text(encoding="utf-8"))]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


def add_page_messages(catalog: polib.POFile) -> None:
    """Debian 12's xgettext cannot read TypeScript, and ESLint holds each of these calls to plain literals."""
    known = {entry.msgid for entry in catalog if entry.msgctxt is None}
    for file in sorted((ROOT / "src/web").rglob("*.ts*")):
        for call in PAGE_CALL.finditer(file.read_text(encoding="utf-8")):
            text, *plural = (json.loads(literal) for literal in call.groups() if literal)
            if text in known:
                continue
            known.add(text)
            catalog.append(polib.POEntry(msgid=text, msgid_plural=plural[0], msgstr_plural={0: "", 1: ""})
                           if plural else polib.POEntry(msgid=text))


def gather() -> polib.POFile:
    sources = [str(path.relative_to(ROOT)) for path in sources_in(ROOT / "include", ROOT / "src")]
    command = ["xgettext", "--language=C++", "--from-code=UTF-8", "--no-location", "--output=-",
               "--add-comments=Translators:", "--keyword", *(f"--keyword={name}" for name in KEYWORDS)]
    result = subprocess.run(command + sources, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    catalog = polib.pofile(result.stdout)
    add_page_messages(catalog)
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
    catalog.metadata = {"Content-Type": "text/plain; charset=UTF-8",
                        "Plural-Forms": "nplurals=2; plural=n != 1;"}
    return catalog


def pseudo(english: str) -> str:
    """Accents the words and grows each by its share, so that lines wrap as they would in a wordy language."""
    # The pieces at odd places are words and placeholders.
    pieces = re.split(r"(\{\w+\}|[A-Za-z]+)", english)
    words = [at for at in range(1, len(pieces), 2) if pieces[at].isalpha()]
    letters_so_far = list(accumulate(len(pieces[at]) for at in words))
    # A lone letter is a mark or a key in any language.
    extra = math.ceil(GROWTH * len(PLACEHOLDER.sub("", english))) if len(english) > 1 else 0
    added = 0
    for at, letters in zip(words, letters_so_far):
        share = round(extra * letters / letters_so_far[-1]) - added
        pieces[at] = (pieces[at] + ("ea" * share)[:share]).translate(ACCENTED)
        added += share
    return "".join(pieces)


def main() -> int:
    if len(sys.argv) > 2 and sys.argv[1] == "arguments":
        return check_arguments([Path(folder) for folder in sys.argv[2:]])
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
            entry.msgstr_plural[0] = pseudo(entry.msgid)
            entry.msgstr_plural[1] = pseudo(entry.msgid_plural)
        else:
            entry.msgstr = pseudo(entry.msgid)
    catalog.save_as_mofile(str(file))
    return 0


if __name__ == "__main__":
    sys.exit(main())
