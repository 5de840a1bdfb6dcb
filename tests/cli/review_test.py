"""parlor-cli review."""
import json
import shutil
import unittest
from pathlib import Path

from support.programs import ProgramTest

SAVES = Path(__file__).parent.parent / "fixtures" / "saves"


class ReviewTest(ProgramTest):
    def save_a_wild_bid(self, path):
        requests = [{"cmd": "new", "game": "monopoly", "players": 2, "rules": "official", "chance": "manual"},
                    {"cmd": "act", "seat": 0, "action": {"type": "roll"}},
                    {"cmd": "chance", "outcome": {"dice": [2, 4]}},
                    {"cmd": "act", "seat": 0, "action": {"type": "decline"}},
                    {"cmd": "act", "seat": 0, "action": {"type": "bid", "amount": 10}},
                    {"cmd": "act", "seat": 1, "action": {"type": "bid", "amount": 1400}},
                    {"cmd": "save", "path": str(path)}]
        for reply in self.output("parlor-cli", "engine", "\n".join(map(json.dumps, requests))).splitlines():
            self.assertTrue(json.loads(reply)["ok"], reply)

    def test_a_mistake_names_its_step_of_the_log(self):
        self.save_a_wild_bid("game.json")
        seats = self.cli_json("review game.json")["seats"]
        worst = seats[1]["mistakes"][0]
        log = json.loads((self.folder / "game.json").read_text())["log"]
        self.assertEqual(log[worst["step"]], {"seat": 1, "action": worst["played"]})
        self.assertEqual(worst["played"], {"type": "bid", "amount": 1400})
        self.assertIn(worst["better"]["type"], ["bid", "pass"])
        self.assertTrue(0 < worst["loss"] <= 1)
        self.assertEqual((len(seats), seats[1]["mean_loss"]), (2, worst["loss"]))
        self.assertIn("Played: Bid $1,400 for", self.output("parlor-cli", "review game.json"))
        self.assertEqual([path.name for path in self.folder.iterdir()], ["game.json"])

    def test_marks_are_kept_only_in_the_library(self):
        folder = self.home / "data/parlor/autosaves/one"
        folder.mkdir(parents=True)
        self.save_a_wild_bid(folder / "game.json")
        found = self.cli_json(f"review {folder}/game.json")
        self.assertEqual(json.loads((folder / "coach.json").read_text())["format"], "parlor-coach")
        self.assertEqual(self.cli_json(f"review {folder}/game.json"), found)

    def test_a_released_save_is_reviewed_with_every_hand(self):
        shutil.copy(SAVES / "v1/catan-settle.json", self.folder)
        saved = json.loads((self.folder / "catan-settle.json").read_text())
        seats = self.cli_json("review catan-settle.json")["seats"]
        self.assertEqual([seat["name"] for seat in seats], [seat["name"] for seat in saved["seats"]])
        self.assertEqual(sum(seat["decisions"] for seat in seats), len(saved["log"]))

    def test_a_bad_call_or_file_is_named(self):
        self.assert_fails(self.run_program("parlor-cli", "review"), 2, "FILE")
        self.assert_fails(self.run_program("parlor-cli", "review absent.json"), 1, "absent.json")
        (self.folder / "game.json").write_text("{")
        self.assert_fails(self.run_program("parlor-cli", "review game.json"), 1, "game.json: not valid JSON")


if __name__ == "__main__":
    unittest.main()
