"""The command line of make-sound."""

import argparse
from pathlib import Path

from .cues import CUES
from .island_cues import ISLAND_CUES
from .pieces import PIECES
from .recipe import VARIANTS, render_cue
from .shore import render_shore
from .studio import render_piece
from .vorbis import write_vorbis


def main() -> None:
    cues = CUES | ISLAND_CUES
    known = [*cues, *PIECES, "shore"]
    parser = argparse.ArgumentParser(prog="make-sound", description="Remakes the cues, music and ambience.")
    parser.add_argument("--assets", type=Path, required=True, help="the folder to write into")
    parser.add_argument("names", nargs="*", metavar="NAME", help="all by default: " + ", ".join(known))
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in known:
            parser.error(f"there is no cue or piece named {name}")

    for name in arguments.names or known:
        print(name, flush=True)
        if name == "shore":
            write_vorbis(arguments.assets / "ambience" / "shore.ogg", render_shore(), quality=1)
            continue
        if name in PIECES:
            write_vorbis(arguments.assets / "music" / f"{name}.ogg", render_piece(PIECES[name]), quality=3)
            continue
        for variant in range(1, VARIANTS + 1):
            path = arguments.assets / "sounds" / f"{name}_{variant}.ogg"
            write_vorbis(path, render_cue(name, cues[name], variant), quality=5)


if __name__ == "__main__":
    main()
