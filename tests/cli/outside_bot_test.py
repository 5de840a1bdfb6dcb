"""The example of an outside bot in docs/."""
import subprocess
import sys
import unittest
from pathlib import Path

from support.programs import BIN, ProgramTest

EXAMPLE = Path(__file__).parents[2] / "docs/outside_bot.py"


def run_example(*flags):
    return subprocess.run([sys.executable, "-B", EXAMPLE, BIN / "parlor-cli", *flags],
                          capture_output=True, text=True, timeout=300)


class OutsideBotTest(ProgramTest):
    def verdict(self, *flags):
        result = run_example(*flags)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertRegex(result.stdout, r"^Seat \d won in round \d+\. Points: \[.*1\d.*\]\n$")
        return result.stdout

    def test_it_plays_a_whole_game_against_bots_that_trade(self):
        self.verdict()

    def test_it_beats_random_players(self):
        verdicts = [self.verdict("--rivals", "random", "--seed", str(seed)) for seed in range(5)]
        self.assertGreaterEqual(sum(verdict.startswith("Seat 0") for verdict in verdicts), 3)

    def test_it_shows_a_refusal(self):
        self.assert_fails(run_example("--rivals", "baseline"), 1, "catan has no baseline bot")


unittest.main()
