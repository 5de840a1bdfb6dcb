"""The real program's ways out, while its disk fails."""
import json
import resource
import signal
import subprocess
import time
import unittest

from support.programs import BIN, ProgramTest

UNLIMITED = resource.getrlimit(resource.RLIMIT_FSIZE)


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.1)
    raise TimeoutError


class ExitTest(ProgramTest):
    def start(self, line):
        words = f"--mute --size 960x540 --quality low {line}".split()
        # The tests may have been started under nohup.
        game = subprocess.Popen(["env", "--default-signal", BIN / "parlor", *words],
                                cwd=self.folder, stderr=subprocess.PIPE, text=True)
        self.enterContext(game)
        self.addCleanup(game.kill)
        return game

    def autosaves(self):
        return list(self.home.glob("data/parlor/autosaves/*/game.json"))

    def start_with_no_room(self):
        """A person's game, which waits for their first move and cannot be autosaved."""
        self.blocker = self.home / "data"
        self.blocker.touch()
        game = self.start("--seats human,human --save game.json")
        wait_until((self.folder / "game.json").exists)
        return game

    def test_a_failed_save_is_tried_again_while_the_game_waits(self):
        game = self.start_with_no_room()
        # Long enough for the first attempt to fail and the window to fall asleep.
        time.sleep(8)
        self.blocker.unlink()
        wait_until(self.autosaves)
        game.terminate()
        self.assertEqual((game.communicate()[1], game.returncode), ("", 0))

    def test_every_signal_says_that_the_game_is_not_saved(self):
        for way_out in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            with self.subTest(way_out):
                (self.folder / "game.json").unlink(missing_ok=True)
                game = self.start_with_no_room()
                game.send_signal(way_out)
                self.assertRegex(game.communicate()[1], "^parlor: the game was not saved: cannot make .*\n$")
                self.assertEqual(game.returncode, 1)

    def test_a_full_disk_at_the_last_turn_is_reported(self):
        game = self.start("--seats easy,easy --speed 4 --turns 3")
        wait_until(self.autosaves)
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (1000, UNLIMITED[1]))
        self.assertIn("the game was not saved: cannot write", game.communicate()[1])
        self.assertEqual(game.returncode, 1)
        self.assertLess(json.loads(self.autosaves()[0].read_text())["snapshot"]["turns"], 3)

    def test_a_loaded_game_is_in_the_library_and_nobody_else_can_read_it(self):
        requests = [{"cmd": "new", "game": "catan"}, {"cmd": "save", "path": "game.json"}]
        self.output("parlor-cli", "engine", "\n".join(map(json.dumps, requests)))
        game = self.start("--load game.json")
        wait_until(self.autosaves)
        game.kill()
        self.assertEqual(self.autosaves()[0].read_text(), (self.folder / "game.json").read_text())
        for folder in self.autosaves()[0].parents[:4]:
            self.assertEqual(folder.stat().st_mode & 0o777, 0o700)


unittest.main()
