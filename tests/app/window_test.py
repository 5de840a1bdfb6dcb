"""The real window, on a virtual display."""
import json
import os
import shutil
import struct
import subprocess
import time
import unittest

from support.programs import BIN, ProgramTest

END_TURN_BUTTON = "1132 678"


def png_size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


class Speaker:
    """A pipe that OpenAL's file writer plays into. Closing it makes the stream fail, as unplugging does."""

    def __init__(self, path):
        path.parent.mkdir(exist_ok=True)
        fresh = path.with_name("fresh")
        os.mkfifo(fresh)
        self.pipe = open(os.open(fresh, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0)
        fresh.rename(path)

    def sounds(self):
        heard = b""
        for _ in range(1200):
            heard += self.pipe.read(1 << 16) or b""
            # Past the file's header, silence is nothing but zeros.
            if len(set(heard[1000:])) > 200:
                return True
            time.sleep(0.05)
        return False


class WindowTest(ProgramTest):
    def test_four_bots_play_to_a_winner(self):
        said = self.output("parlor", "--game monopoly --seats easy,medium,hard,medium --seed 1 --speed max "
                           "--exit-when-over --screenshot end.png --save end.json")
        state = self.cli_json("inspect end.json")
        self.assertEqual(sum(not player["bankrupt"] for player in state["players"]), 1)
        self.assertIn(f"seat {state['pending']['winner']}", said)
        self.assertEqual(png_size(self.folder / "end.png"), (1280, 720))

    def test_four_bots_settle_the_island(self):
        said = self.output("parlor", "--game catan --seats easy,medium,hard,medium --seed 1 --speed max "
                           "--exit-when-over --save end.json")
        state = self.cli_json("inspect end.json")
        winner = state["pending"]["winner"]
        self.assertGreaterEqual(state["points"][winner], 10)
        self.assertIn(f"seat {winner}", said)

    def test_every_quality_draws_the_menu(self):
        pictures = set()
        for quality in ("low", "medium", "high"):
            self.output("parlor", f"--mute --size 640x360 --quality {quality} --screenshot menu.png")
            self.assertEqual(png_size(self.folder / "menu.png"), (640, 360))
            pictures.add((self.folder / "menu.png").read_bytes())
        self.assertEqual(len(pictures), 3)
        # A blank picture of this size would compress to a few kilobytes.
        self.assertGreater(min(map(len, pictures)), 100_000)

    def test_a_real_click_plays_and_a_signal_saves(self):
        requests = [{"cmd": "new", "game": "monopoly", "chance": "manual"},
                    {"cmd": "act", "seat": 0, "action": {"type": "roll"}},
                    {"cmd": "chance", "outcome": {"dice": [4, 6]}}, {"cmd": "save", "path": "game.json"}]
        self.output("parlor-cli", "engine", "\n".join(map(json.dumps, requests)))
        line = "--load game.json --save game.json"
        with subprocess.Popen([BIN / "parlor", *line.split()], cwd=self.folder) as game:
            try:
                subprocess.run("xdotool search --sync --onlyvisible --name Parlor".split(),
                               check=True, capture_output=True, timeout=120)
                for _ in range(120):
                    subprocess.run(f"xdotool mousemove {END_TURN_BUTTON} click 1".split(), check=True)
                    time.sleep(0.5)
                    if self.cli_json("inspect game.json")["turn"] != 0:
                        break
                (self.folder / "game.json").unlink()
            finally:
                game.terminate()
        self.assertEqual(game.returncode, 0)
        self.assertNotEqual(self.cli_json("inspect game.json")["turn"], 0)

    def test_a_killed_game_is_continued_from_its_autosave(self):
        def autosaves():
            return list(self.home.glob("data/parlor/autosaves/*/game.json"))

        def steps():
            return len(json.loads(autosaves()[0].read_text())["log"]) if autosaves() else 0

        def kill_after(line, count, nudge):
            with subprocess.Popen([BIN / "parlor", *line.split()], cwd=self.folder) as game:
                for _ in range(600):
                    if steps() > count:
                        break
                    subprocess.run(nudge.split(), check=True)
                    time.sleep(0.2)
                game.kill()
            self.assertGreater(steps(), count)

        kill_after("--mute --game catan --seats easy,easy --speed 8", 12, "true")
        kill_after("--mute --speed 8", steps(), "xdotool mousemove 640 20 key Return")
        self.assertEqual(len(autosaves()), 1)
        self.output("parlor-cli", f"inspect {autosaves()[0]}")
        self.assertEqual(png_size(autosaves()[0].with_name("picture.png")), (384, 256))

    def test_an_idle_window_finds_a_new_speaker_and_replaces_a_lost_one(self):
        socket = self.folder / "socket/speaker.wav"
        (self.home / "config").mkdir()
        (self.home / "config/alsoft.conf").write_text(f"[wave]\nfile = {socket}\n")
        log = self.folder / "openal.log"
        environment = {**os.environ, "ALSOFT_DRIVERS": "wave", "ALSOFT_LOGLEVEL": "3",
                       "ALSOFT_LOGFILE": str(log)}
        environment.pop("ALSOFT_CONF", None)
        # SIGPIPE stays ignored, so that a closed pipe is an error to OpenAL and not the end of the game.
        with subprocess.Popen([BIN / "parlor", "--size", "640x360", "--quality", "low"], env=environment,
                              restore_signals=False) as game:
            try:
                subprocess.run("xdotool search --sync --onlyvisible --name Parlor".split(),
                               check=True, capture_output=True, timeout=120)
                first = Speaker(socket)
                with first.pipe:
                    self.assertTrue(first.sounds())
                    second = Speaker(socket)
                with second.pipe:
                    self.assertTrue(second.sounds())
                    socket.parent.rename(self.folder / "gone")
            finally:
                game.terminate()
        self.assertEqual(game.returncode, 0)
        self.assertRegex(log.read_text(), r"pulse/allow-moves\W+true")

    def test_the_lobby_shows_a_qr_code_of_the_link_that_is_printed(self):
        line = "--mute --seats Remote,human,hard --listen 127.0.0.1:0 --size 960x540 --screenshot lobby.png"
        with subprocess.Popen([BIN / "parlor", *line.split()], cwd=self.folder, stdout=subprocess.PIPE,
                              text=True) as game:
            try:
                link = game.stdout.readline()
                self.assertRegex(link, r"^http://127\.0\.0\.1:\d+/#[A-Z]{8}\n$")
                second = self.run_program("parlor", "--mute --seats remote,easy --listen 127.0.0.1:0")
                self.assert_fails(second, 1, "Another Parlor window")
            finally:
                game.terminate()
        self.assertEqual(game.returncode, 0)
        read = subprocess.run("zbarimg --quiet --raw --nodbus lobby.png".split(), cwd=self.folder,
                              capture_output=True, text=True)
        self.assertEqual(read.stdout, link)

    def test_a_wrong_call_names_its_cause(self):
        for line, cause in [("--bogus", "--bogus"), ("--speed fast", "--speed"), ("--speed nan", "--speed"),
                            ("--size 12", "--size"), ("--quality ultra", "--quality"),
                            ("--turns 0", "--turns"), ("--game chess", "chess"),
                            ("--load a --seats easy,easy", "--load"), ("--listen 0.0.0.0:0", "--listen"),
                            ("--seats remote,human --real-dice", "remote"), ("--name Ada", "--join"),
                            ("--join 127.0.0.1:1/#hello", "consonants")]:
            with self.subTest(line):
                self.assert_fails(self.run_program("parlor", line), 2, cause)

    def test_a_bad_file_or_display_names_its_cause(self):
        self.assert_fails(self.run_program("parlor", "--load absent.json"), 1, "absent.json")
        self.assert_fails(self.run_program("parlor", "--seats easy,easy --save no/a.json"), 1, "no/a.json")
        self.assert_fails(self.run_program("parlor", "--game monopoly --save a", DISPLAY=""), 1, "no display")
        self.assertEqual(list(self.folder.iterdir()), [])
        self.assert_fails(self.run_program("parlor", "", MESA_GL_VERSION_OVERRIDE="3.0"), 1, "OpenGL 3.3")

    def test_a_missing_asset_is_named(self):
        resources = self.folder / "resources"
        shutil.copytree(BIN.parent / "share/parlor", resources)
        for name in ("data/monopoly/cards.json", "assets/models/token_acorn.glb", "assets/art/ferry.png",
                     "assets/music", "fonts/Inter-Bold.otf", "shaders/scene.frag",
                     "data/catan/maps/classic.json"):
            with self.subTest(name):
                (resources / name).rename(self.folder / "aside")
                result = self.run_program("parlor", "--screenshot menu.png", PARLOR_RESOURCES=str(resources))
                (self.folder / "aside").rename(resources / name)
                self.assert_fails(result, 1, name)


unittest.main()
