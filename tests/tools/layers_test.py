"""tools/check_layers.py, on a small tree of two games that keeps the rules until a test adds a line."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).parents[2] / "tools/check_layers.py"

SOUND = {
    "include/parlor/core/seat.hpp": "",
    "include/parlor/match/match.hpp": '#include "parlor/core/seat.hpp"',
    "include/parlor/chess/state.hpp": '#include "parlor/core/seat.hpp"',
    "include/parlor/chess/bots.hpp": '#include "parlor/chess/state.hpp"',
    "src/core/json.hpp": "// Such as a game of chess.",
    "src/match/session.hpp": 'auto help = "Such as a game of chess";',
    "src/dice/world.cpp": "#include <btBulletDynamicsCommon.h>",
    "src/audio/mixer.cpp": "#include <AL/al.h>\n#include <sndfile.h>",
    "src/render/gl.hpp": "#include <glad/gl.h>",
    "src/render/pass.hpp": '#include "render/gl.hpp"',
    "src/render/draw_list.hpp": "",
    "src/ui/kit.hpp": '#include "render/draw_list.hpp"',
    "src/ui/kit.cpp": "#include <imgui.h>",
    "src/scene/stage.hpp": '#include "ui/kit.hpp"\n#include "core/json.hpp"',
    "src/review/story.hpp": '#include "match/session.hpp"',
    "src/review/panel/panel.hpp": '#include "review/story.hpp"\n#include "scene/stage.hpp"',
    "src/chess/table/layout.hpp": '#include "parlor/chess/state.hpp"',
    "src/chess/review/heat.cpp": '#include "chess/table/layout.hpp"\n#include "review/story.hpp"',
    "src/offline/tune/arena.hpp": '#include "match/session.hpp"',
    "src/chess/rules/check.cpp": '#include "parlor/chess/state.hpp"\nauto end = Ending::ludo;',
    "src/chess/session/kind.hpp": '#include "parlor/chess/bots.hpp"\n#include "match/session.hpp"',
    "src/chess/feed/view.hpp": '#include "parlor/chess/state.hpp"\nusing TableView = State;',
    "src/chess/table/table.hpp": '#include "chess/feed/view.hpp"\n#include "scene/stage.hpp"',
    "src/chess/module/module.hpp": '#include "chess/session/kind.hpp"\n#include "chess/table/table.hpp"',
    "src/offline/chess/tunable.hpp": '#include "chess/session/kind.hpp"\n#include "offline/tune/arena.hpp"',
    "src/ludo/rules/board.hpp": "",
    "src/app/main.cpp": '#include "chess/module/module.hpp"\nauto games = {chess::table(),\n ludo::table()};',
    "src/cli/main.cpp": '#include "chess/session/kind.hpp"\nauto games = {chess::kind()};',
}


class LayersTest(unittest.TestCase):
    def check(self, files):
        with tempfile.TemporaryDirectory() as root:
            for name, text in files.items():
                Path(root, name).parent.mkdir(parents=True, exist_ok=True)
                Path(root, name).write_text(text + "\n")
            result = subprocess.run([sys.executable, "-B", CHECK, root], capture_output=True, text=True)
        self.assertEqual(result.stderr, "")
        return result.returncode, result.stdout.splitlines()

    def assert_caught(self, name, line, fault):
        lines = [*SOUND.get(name, "").splitlines(), line]
        with self.subTest(f"{name}: {line}"):
            self.assertEqual(self.check({**SOUND, name: "\n".join(lines)}),
                             (1, [f"{name}:{len(lines)}: {fault}"]))

    def test_a_sound_tree_passes(self):
        self.assertEqual(self.check(SOUND), (0, []))

    def test_layers_point_one_way(self):
        for name, header, fault in [
                ("src/core/json.hpp", "parlor/match/match.hpp", "core may not include match"),
                ("src/render/pass.hpp", "ui/kit.hpp", "render may not include ui"),
                ("src/review/story.hpp", "ui/kit.hpp", "review may not include ui"),
                ("src/review/story.hpp", "review/panel/panel.hpp", "review may not include review/panel"),
                ("src/chess/review/a.cpp", "scene/stage.hpp", "chess/review may not include scene"),
                ("src/chess/table/layout.hpp", "ui/kit.hpp", "chess/layout may not include ui"),
                ("src/cli/main.cpp", "scene/stage.hpp", "cli may not include scene"),
                ("src/cli/main.cpp", "chess/table/table.hpp", "cli may not include chess/table"),
                ("src/chess/rules/a.cpp", "parlor/chess/bots.hpp", "chess/rules may not include chess/bots"),
                ("src/chess/bots/a.cpp", "match/session.hpp", "chess/bots may not include match")]:
            self.assert_caught(name, f'#include "{header}"', fault)

    def test_a_table_cannot_reach_what_runs_the_game(self):
        for header, layer in [("parlor/match/match.hpp", "match"), ("match/session.hpp", "match"),
                              ("parlor/chess/bots.hpp", "chess/bots"),
                              ("chess/session/kind.hpp", "chess/session")]:
            self.assert_caught("src/chess/table/table.hpp", f'#include "{header}"',
                               f"chess/table may not include {layer}")
        for name, layer, line, word in [
                ("src/chess/table/table.hpp", "chess/table", "void draw(const State& all);", "State"),
                ("src/chess/table/table.hpp", "chess/table", "using TableView = State;", "State"),
                ("src/chess/feed/view.hpp", "chess/feed", "using Whole = State;", "State"),
                ("src/chess/text/log.cpp", "chess/text", "auto move = decide(view);", "decide"),
                ("src/scene/stage.hpp", "scene", "template <class Game> class Match;", "Match")]:
            self.assert_caught(name, line, f"{layer} shows a game, and may not name {word}")

    def test_no_spelling_of_an_include_escapes(self):
        for line in ['#include "../ui/kit.hpp"', "#include <ui/kit.hpp>", '  #  include "ui/kit.hpp" // !']:
            self.assert_caught("src/dice/world.cpp", line, "dice may not include ui")

    def test_each_library_stays_in_its_layer(self):
        for header, fault in [("glad/gl.h", "render may include OpenGL"),
                              ("GL/gl.h", "render may include OpenGL"),
                              ("render/pass.hpp", "render may include OpenGL"),
                              ("AL/alc.h", "audio may include OpenAL"),
                              ("sndfile.hh", "audio may include libsndfile"),
                              ("imgui_internal.h", "ui may include Dear ImGui"),
                              ("LinearMath/btVector3.h", "dice may include Bullet")]:
            self.assert_caught("src/scene/stage.hpp", f"#include <{header}>", "only " + fault)

    def test_public_headers_stand_alone(self):
        self.assert_caught("include/parlor/match/match.hpp", '#include "core/json.hpp"',
                           "a public header may include nothing from src/")

    def test_only_the_list_in_a_main_names_a_game(self):
        for name, line in [("src/scene/stage.hpp", '#include "parlor/chess/state.hpp"'),
                           ("src/app/menu.cpp", '#include "chess/table/table.hpp"'),
                           ("src/app/menu.cpp", "namespace parlor::chess { struct State; }"),
                           ("src/app/menu.cpp", 'if (kind.id == "chess") return;'),
                           ("src/app/menu.cpp", "bool is_chess = false;"),
                           ("src/app/main.cpp", "chess::warm_up();"),
                           ("src/ludo/rules/board.hpp", "chess::State state;")]:
            self.assert_caught(name, line, "only the list of games in a main.cpp may name chess")

    def test_no_game_includes_another(self):
        self.assert_caught("src/chess/table/table.hpp", '#include "ludo/rules/board.hpp"',
                           "chess may not include another game")

    def test_a_new_folder_needs_a_place(self):
        for folder in ["misc", "chess/misc"]:
            self.assert_caught(f"src/{folder}/a.cpp", "",
                               f"{folder} is not one of the layers in tools/check_layers.py")


unittest.main()
