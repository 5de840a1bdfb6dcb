"""Writes the catalog that says Parlor's messages in the terms that players know from the boxed games.

Usage: familiar_terms.py TEMPLATE.pot CATALOG.mo
"""
import re
import sys
from pathlib import Path

import polib

# Patterns and their replacements, applied in this order.
GLOSSARY = [
    (r"Magpie(?! Isle)", "robber"),
    (r"Shoo the robber", "Move the robber"),
    (r"and it brings you a card", "and take a card"),
    (r"Scarecrow", "Knight"),
    (r"Heirloom", "Victory Point"),
    (r"Work Party", "Road Building"),
    (r"Windfall", "Year of Plenty"),
    (r"Market Day", "Monopoly"),
    (r"Longest Way", "Longest Road"),
    (r"Field Watch", "Largest Army"),
    (r"\bFortune\b", "Development"),
    # These two messages mention a familiar term beside ours, which is now the same.
    (r"^\{name\} \(\{familiar\}\)$", "{name}"),
    (r"^\(\{familiar\}\)$", " "),
    (r"^(Ferries|Sleighs)$", "Railroads"),
    (r"(?<=North |South )(Ferry|Sleigh)|(?<=East |West )(Ferry|Sleigh)", "Railroad"),
    (r"(?<=next )(ferry|sleigh)", "railroad"),
    (r"^(Mills|Works)$", "Utilities"),
    (r"(?<=next )(mill|works)\b", "utility"),
]


def familiar(text: str) -> str:
    for pattern, term in GLOSSARY:
        text = re.sub(pattern, term, text)
    return text


def main() -> int:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    catalog = polib.pofile(sys.argv[1])
    for entry in catalog:
        ours = [entry.msgid, entry.msgid_plural]
        terms = [familiar(text) for text in ours]
        if terms == ours:
            continue
        if entry.msgid_plural:
            entry.msgstr_plural[0], entry.msgstr_plural[1] = terms
        else:
            entry.msgstr = terms[0]
    Path(sys.argv[2]).parent.mkdir(parents=True, exist_ok=True)
    catalog.save_as_mofile(sys.argv[2])
    return 0


if __name__ == "__main__":
    sys.exit(main())
