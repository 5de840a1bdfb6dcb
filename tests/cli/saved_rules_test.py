"""Rules that a player has saved under a name, and a game's length, from the command line."""
import json
import shutil
import unittest
from pathlib import Path

from support.programs import ProgramTest

FIXTURE = Path(__file__).parent.parent / "fixtures/rules/v1/rules.json"


class SavedRulesTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.file = self.home / "data/parlor/rules.json"
        self.file.parent.mkdir(parents=True)
        shutil.copyfile(FIXTURE, self.file)

    def saved(self, flags, **request):
        lines = [{"cmd": "new", **request}, {"cmd": "save", "path": "game.json"}]
        requests = "".join(json.dumps(line) + "\n" for line in lines)
        replies = self.output("parlor-cli", "engine " + flags, requests)
        self.assertTrue(all(json.loads(reply)["ok"] for reply in replies.splitlines()), replies)
        return json.loads((self.folder / "game.json").read_text())

    def refusal(self, name):
        return self.run_program("parlor-cli", f"simulate --games 1 --rules '{name}'")

    def test_the_flag_and_the_protocol_take_any_spelling(self):
        meant = self.saved("--rules official --set starting_cash=2000 --set time_limit=45 "
                           "--set free_parking_pot=on")
        for name in ["Zoë's night", "ZOES NIGHT", " zoe\u0308’s-night"]:
            self.assertEqual(self.saved(f'--rules "{name}"'), meant)
            self.assertEqual(self.saved("", game="monopoly", rules=name), meant)
        self.assertEqual(self.saved("--game catan --rules longhaul")["options"]["points_to_win"], 12)
        self.assertEqual(self.saved("--rules zoesnight --set time_limit=10")["options"]["time_limit"], 10)

    def test_a_game_opens_after_its_rules_are_deleted(self):
        self.saved("--rules zoesnight")
        self.file.unlink()
        self.assertIn("starting_cash=2000", self.output("parlor-cli", "inspect game.json"))

    def test_a_built_in_preset_is_never_shadowed(self):
        self.file.write_text(FIXTURE.read_text(encoding="utf-8").replace("Zoë's night", "Quick"))
        self.assertEqual(self.saved("--rules Quick")["options"]["starting_cash"], 1500)

    def test_a_wrong_name_lists_the_right_ones(self):
        self.assert_fails(self.refusal("Long haul"), 2,
                          'choose from standard, official, quick and "Zoë\'s night"')

    def test_a_damaged_file_is_named_and_left_alone(self):
        for damaged, cause in [(FIXTURE.read_bytes()[:150], "rules.json: not valid JSON"),
                               (FIXTURE.read_bytes().replace(b"2000", b"2"),
                                "sets[0].options.starting_cash")]:
            self.file.write_bytes(damaged)
            self.assert_fails(self.refusal("zoes night"), 2, cause)
            self.assertEqual(self.saved("--rules quick")["preset"], "quick")
            self.assertEqual(self.file.read_bytes(), damaged)

    def test_help_says_which_preset_is_the_boxed_rules(self):
        text = " ".join(self.output("parlor-cli", "--help").split())
        self.assertIn("monopoly standard (Casual): Not the boxed rules", text)
        self.assertIn("monopoly official (Boxed rules)", text)

    def test_a_simulation_gives_a_length_and_proposes_a_limit(self):
        rich = "simulate --games 3 --seats easy,easy,easy,easy --set starting_cash=50000 --set salary=1000"
        self.assertEqual(self.cli_json(rich)["length"],
                         {"seconds_a_turn": 40, "short_minutes": None, "median_minutes": None,
                          "long_minutes": None,
                          "proposal": {"time_limit": 90}})
        self.assertIn("add --set time_limit=90", self.output("parlor-cli", rich))
        # The time runs out in the 135th turn, and the 136th ends the round.
        limited = self.cli_json(rich + " --set time_limit=90")["length"]
        self.assertEqual((limited["median_minutes"], limited["proposal"]), (91, None))
        self.assertIn("About 1 h 30 min", self.output("parlor-cli", rich + " --set time_limit=90"))


if __name__ == "__main__":
    unittest.main()
