"""Holds include/ and src/ to the layers of docs/architecture.md. Prints each breach, and exits 1 if any.

Usage: check_layers.py [ROOT]
"""
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

# What each layer stands on. It may also include whatever those stand on. GAME is any one game's folder.
LAYERS: dict[str, list[str]] = {
    "core": [],
    "learning": ["core"],
    "text": ["core"],
    "seats": ["text"],
    "match": ["seats"],
    "dice": ["core"],
    "feed": ["dice", "seats"],
    "host": ["feed", "match"],
    "render": ["core"],
    "audio": ["core"],
    "ui": ["render", "text"],
    "scene": ["audio", "feed", "ui"],
    "review": ["match"],
    "review/panel": ["review", "scene"],
    "records": ["host", "review"],
    "net": ["core"],
    "online": ["host", "net", "review"],
    "guest": ["online"],
    "module": ["guest", "scene"],
    "app": ["module", "records", "review/panel"],
    "cli": ["online"],
    "offline/calibration": ["review"],
    "offline/tune": ["match"],
    "offline/training": ["learning", "match"],
    "GAME/rules": ["core"],
    "GAME/bots": ["GAME/rules", "learning"],
    "GAME/feed": ["GAME/rules", "feed"],
    "GAME/text": ["GAME/feed"],
    "GAME/session": ["GAME/bots", "GAME/text", "host"],
    "GAME/layout": ["GAME/rules"],
    "GAME/review": ["GAME/layout", "GAME/session", "review"],
    "GAME/online": ["GAME/review", "guest"],
    "GAME/art": ["GAME/layout", "GAME/text", "render"],
    "GAME/table": ["GAME/art", "scene"],
    "GAME/editor": ["GAME/session", "GAME/table", "module"],
    "GAME/module": ["GAME/editor", "GAME/online"],
    "offline/GAME": ["GAME/review", "offline/calibration", "offline/training", "offline/tune"],
}

# The files with a list of games, and the layer of each game that the list is made from.
MAINS = {
    "src/app/main.cpp": "GAME/module",
    "src/cli/main.cpp": "GAME/online",
    "src/offline/calibration/games.cpp": "offline/GAME",
    "src/offline/training/main.cpp": "offline/GAME",
    "src/offline/tune/main.cpp": "offline/GAME",
}

# The layers that show a game know it only from a feed. They cannot include what runs it, and may not even
# name it, since a game's rules declare its whole State beside the parts that a table needs.
SHOWING_LAYERS = {"feed", "scene", "GAME/feed", "GAME/text", "GAME/art", "GAME/table"}
RUNS_A_GAME = re.compile(r"\b(State|Match|Session|Host|Memory|Brief|Decision|decide)\b")
# How a game that hides nothing says so.
OPEN_GAME = "using TableView = State;"

# A game's other public headers belong to its rules.
PUBLIC_BOT_HEADERS = {"bots.hpp", "game.hpp"}

# Wherever a game keeps it, this header only says where things lie on the board.
LAYOUT_HEADER = "layout.hpp"

# Each library, with the only layer that may see it and the pattern of its headers.
LIBRARIES = {
    "OpenGL": ("render", r"glad/|GL/|GLES\d?/|EGL/|KHR/|OpenGL/"),
    "OpenAL": ("audio", r"AL/|OpenAL/|(al|alc|alext|efx)\.h"),
    "libsndfile": ("audio", r"sndfile\.h"),
    "Dear ImGui": ("ui", r"imgui|imstb_|imconfig"),
    "Pango": ("render", r"pango/|hb(-\w+)?\.h|fontconfig/"),
    "Beast": ("net", r"boost/beast|boost/asio/(ip|ssl)|openssl/"),
    "SQLite": ("online", r"sqlite3\.h"),
    "Bullet": ("dice", r"bullet/|Bullet|LinearMath/|bt[A-Z]"),
}

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"]+)[>"]', re.MULTILINE)
COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])+'""", re.DOTALL)

Breach = tuple[int, str]  # Where in the file's text, and what is wrong.


@dataclass(frozen=True)
class Place:
    layer: str
    game: str = ""

    def __str__(self) -> str:
        return self.layer.replace("GAME", self.game)


@cache
def reach_of(layer: str) -> set[str]:
    return {layer}.union(*map(reach_of, LAYERS[layer]))


def without_prose(text: str) -> str:
    """Blanks comments, and literals with a space in them: a sentence may speak of a game."""
    def blank(found: re.Match[str]) -> str:
        is_prose = found[0].startswith("/") or " " in found[0]
        return re.sub(r"[^\n]", " ", found[0]) if is_prose else found[0]
    return COMMENT_OR_LITERAL.sub(blank, text)


class Tree:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.find = cache(self.look_for)
        self.games = sorted(rules.parent.name for rules in root.glob("src/*/rules"))
        self.code = {path.relative_to(root): without_prose(path.read_text(encoding="utf-8"))
                     for top in ("include", "src") for path in sorted((root / top).rglob("*"))
                     if path.suffix in (".cpp", ".hpp", ".h", ".inl")}

    def place_of(self, file: Path) -> Place:
        is_public = file.parts[0] == "include"
        folder, *rest = file.parts[2:] if file.parts[:2] == ("include", "parlor") else file.parts[1:]
        if folder == "offline" and rest[0] in self.games:
            return Place("offline/GAME", rest[0])
        if folder not in self.games:
            inner = "/".join([folder, *rest[:1]])
            return Place(inner if inner in LAYERS else folder)
        if is_public:
            return Place("GAME/bots" if file.name in PUBLIC_BOT_HEADERS else "GAME/rules", folder)
        return Place("GAME/layout" if file.name == LAYOUT_HEADER else "GAME/" + rest[0], folder)

    def look_for(self, name: str, includer: Path) -> Path | None:
        """The file of ours that an #include leads to, however it is spelt."""
        for folder in (includer.parent, Path("include"), Path("src")):
            path = (self.root / folder / name).resolve()
            if path.is_relative_to(self.root) and path.relative_to(self.root) in self.code:
                return path.relative_to(self.root)
        return None

    def libraries_behind(self, name: str, includer: Path, seen: set[Path]) -> set[str]:
        """The libraries that an #include brings in, itself or through the headers of their own layer."""
        header = self.find(name, includer)
        if header is None:
            return {library for library, (_, pattern) in LIBRARIES.items() if re.match(pattern, name)}
        if header in seen:
            return set()
        seen.add(header)
        return {library for inner in INCLUDE.findall(self.code[header])
                for library in self.libraries_behind(inner, header, seen)
                if LIBRARIES[library][0] == self.place_of(header).layer}

    def fault_in_including(self, header: Path, file: Path) -> str | None:
        here, there = self.place_of(file), self.place_of(header)
        if file.parts[0] == "include" and header.parts[0] == "src":
            return "a public header may include nothing from src/"
        if here.game and there.game and here.game != there.game:
            return f"{here.game} may not include another game"
        stands_on = here.layer
        if there.game and not here.game:
            if file.as_posix() not in MAINS:
                return f"only the list of games in a main.cpp may name {there.game}"
            stands_on = MAINS[file.as_posix()]
        return None if there.layer in reach_of(stands_on) else f"{here} may not include {there}"

    def bad_includes(self, file: Path) -> Iterator[Breach]:
        for include in INCLUDE.finditer(self.code[file]):
            header = self.find(include[1], file)
            if header and (fault := self.fault_in_including(header, file)):
                yield include.start(), fault
            for library in sorted(self.libraries_behind(include[1], file, set())):
                owner = LIBRARIES[library][0]
                if owner != self.place_of(file).layer:
                    yield include.start(), f"only {owner} may include {library}"

    def bad_names(self, file: Path) -> Iterator[Breach]:
        code = INCLUDE.sub(lambda include: " " * len(include[0]), self.code[file])
        own = self.place_of(file).game
        # One game's name may be a word of another's rules, so within a game only the namespace counts.
        pattern = r"\b{0}(?=::)|(?<=namespace ){0}\b|(?<=parlor::){0}\b" if own else "(?i){0}"
        mentions = sorted((found.start(), game) for game in self.games if game != own
                          for found in re.finditer(pattern.format(game), code))
        for at, game in mentions:
            in_the_list = file.as_posix() in MAINS and ";" not in code[mentions[0][0]:at]
            if not in_the_list:
                yield at, f"only the list of games in a main.cpp may name {game}"

    def names_behind_the_feed(self, file: Path) -> Iterator[Breach]:
        place, code = self.place_of(file), self.code[file]
        if place.layer == "GAME/feed":
            code = code.replace(OPEN_GAME, " " * len(OPEN_GAME))
        if place.layer in SHOWING_LAYERS:
            for found in RUNS_A_GAME.finditer(code):
                yield found.start(), f"{place} shows a game, and may not name {found[0]}"

    def breaches(self) -> Iterator[str]:
        for file, code in self.code.items():
            if self.place_of(file).layer not in LAYERS:
                yield f"{file}:1: {self.place_of(file)} is not one of the layers in tools/check_layers.py"
                continue
            for at, fault in sorted([*self.bad_includes(file), *self.bad_names(file),
                                     *self.names_behind_the_feed(file)]):
                line = code.count("\n", 0, at) + 1
                yield f"{file}:{line}: {fault}"


def main() -> int:
    breaches = list(Tree(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent).breaches())
    for breach in breaches:
        print(breach)
    return 1 if breaches else 0


if __name__ == "__main__":
    sys.exit(main())
