"""The desktop game's flags, as people type them."""
import json
import struct
import unittest

from support.programs import ProgramTest


class DesktopFlagsTest(ProgramTest):
    def without_display(self, line):
        return self.run_program("parlor", "--mute " + line, DISPLAY="", WAYLAND_DISPLAY="")

    def test_a_loosely_typed_call_plays_the_game_that_was_meant(self):
        self.output("parlor", "--mute --game ' MONOPOLY' --rules Quick --seats 'Easy, Medium' --seed 010 "
                    "--theme 'Snowbell Hollow' --set 'Starting Cash = 2.000' --speed MAX --turns 010 "
                    "--size '0640 X 360' --quality ' Low' --save game.json --screenshot end.png")
        game = json.loads((self.folder / "game.json").read_text())
        self.assertEqual([game[key] for key in ["game", "preset", "theme", "seed"]],
                         ["monopoly", "quick", "snowbell-hollow", 10])
        self.assertEqual([seat["level"] for seat in game["seats"]], ["easy", "medium"])
        self.assertEqual((game["options"]["starting_cash"], game["snapshot"]["turns"]), (2000, 10))
        self.assertEqual(struct.unpack(">II", (self.folder / "end.png").read_bytes()[16:24]), (640, 360))

    def test_bots_play_to_a_round_limit_and_are_stopped_only_without_one(self):
        requests = '{"cmd": "new", "position": {"round": 999}}\n{"cmd": "save", "path": "late.json"}'
        for limit, last_round in [(1004, 1004), (0, 1001)]:
            self.output("parlor-cli", f"engine --seats easy,easy --set round_limit={limit}", requests)
            said = self.output("parlor", "--mute --size 640x360 --quality low --load late.json --speed max "
                               "--exit-when-over")
            self.assertIn(f"in round {last_round}.", said)

    def test_other_spellings_get_as_far_as_the_window(self):
        for line in ["--speed 0,5", "--speed 4x", "--speed '4 ×'", "--size 1,280×720", "--QUALITY AUTO"]:
            with self.subTest(line):
                self.assert_fails(self.without_display(line), 1, "display")

    def test_a_value_that_would_be_misread_is_refused(self):
        for flag, typed, cause in [("--turns", "0x10", "not a number"),
                                   ("--turns", "2.5", "not a whole number"),
                                   ("--turns", "-4294967295", "must be from 1 to"),
                                   ("--speed", "1,000", "the comma is unclear"),
                                   ("--speed", "0x2", "not a number"),
                                   ("--speed", "1001", "must be from 0.1 to 1000"),
                                   ("--size", "1280", "must be a width and a height"),
                                   ("--size", "1280.5x720", "not a whole number"),
                                   ("--size", "1280x72", "must be from 180 to 8,192"),
                                   ("--quality", "", "must be one of low, medium, high, auto")]:
            with self.subTest(flag=flag, typed=typed):
                self.assert_fails(self.without_display(f"{flag} '{typed}'"), 2, f'{flag}: "{typed}": {cause}')


unittest.main()
