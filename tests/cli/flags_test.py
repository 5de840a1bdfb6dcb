"""The flags of parlor-cli and the tuners, as people type them."""
import json
import unittest

from support.programs import ProgramTest

SAVE = {"cmd": "save", "path": "game.json"}
GAME_FLAGS = "--rules quick --set starting_cash=900 --seats human,hard,easy --seed 7 --theme snowbell-hollow"


def levels(game):
    return [seat["level"] for seat in game["seats"]]


class FlagsTest(ProgramTest):
    def replies(self, flags, *requests):
        lines = self.output("parlor-cli", "engine " + flags, "\n".join(map(json.dumps, requests)))
        return [json.loads(line) for line in lines.splitlines()]

    def saved(self, flags, **fields):
        """The save of the game that `new` starts."""
        started, _ = self.replies(flags, {"cmd": "new", **fields}, SAVE)
        self.assertTrue(started["ok"], started)
        return json.loads((self.folder / "game.json").read_text())

    def test_a_count_is_decimal_however_it_is_written(self):
        for typed, count in [("010", 10), ("08", 8), ("' 12 '", 12), ("1,000", 1000), ("1.2k", 1200)]:
            line = f"simulate --seats baseline,baseline --rules quick --games {typed} --threads 01"
            self.assertEqual(self.cli_json(line)["games"], count)
        self.assertEqual(sum(map(sum, self.cli_json("dice --throws 010")["pairs"])), 10)
        for typed, seed in [("010", 10), ("1.000.000", 10**6), ("18,446,744,073,709,551,615", 2**64 - 1)]:
            self.assertEqual(self.saved("--seed " + typed)["seed"], seed)
        for typed in ["2.000", "2k", "$2,000.00", "02000"]:
            self.assertEqual(self.saved("--set starting_cash=" + typed)["options"]["starting_cash"], 2000)

    def test_every_whole_flag_refuses_what_it_would_misread(self):
        calls = [("parlor-cli", "simulate", ["--games"]), ("parlor-cli", "dice", ["--throws"]),
                 ("parlor-cli", "simulate --games 1", ["--threads", "--seed"]),
                 ("parlor-tune", "", ["--steps", "--games", "--check", "--threads", "--seed"]),
                 ("parlor-train", "--game catan --to network.json", ["--batches", "--passes", "--seed"])]
        faults = [("0x10", "not a number"), ("-1", "must be from"), ("2.5", "not a whole number"),
                  ("18446744073709551617", "must be from"), ("1,50,0", "the separators are unclear"),
                  ("", "a number is needed")]
        for program, line, flags in calls:
            for flag in flags:
                for typed, cause in faults:
                    with self.subTest(program=program, flag=flag, typed=typed):
                        result = self.run_program(program, f"{line} {flag} '{typed}'")
                        self.assert_fails(result, 2, f'{flag}: "{typed}": {cause}')

    def test_the_tuners_read_decimals_and_names_as_typed(self):
        match = "--seats medium,easy --rules quick --steps 2 --games 4 "
        loose = "--check 010 --nudge 0,5 --start ' Reserve = 99,5' --only RESERVE"
        exact = "--check 10 --nudge 0.5 --start reserve=99.5 --only reserve"
        self.assertEqual(self.output("parlor-tune", match + loose), self.output("parlor-tune", match + exact))
        for flag in ["--first-rate", "--last-rate", "--lambda", "--trading"]:
            result = self.run_program("parlor-train", f"--game catan --to network.json {flag} 0x0.1")
            self.assert_fails(result, 2, f'{flag}: "0x0.1": not a number')

    def test_case_and_spaces_never_reach_a_save(self):
        self.assertEqual(
            self.saved("--Game ' Catan ' --rules SIMPLE --seats 'Easy, Hard ,\u00a0HUMAN' "
                       "--set 'Points To Win = 8'"),
            self.saved("--game catan --rules simple --seats easy,hard,human --set points_to_win=8"))
        self.assertEqual(self.saved("--theme ' Snowbell Hollow'"), self.saved("--theme snowbell-hollow"))
        self.assertEqual(
            self.saved("", game="MONOPOLY ", rules=" Quick",
                       options={"Auctions": " No", "STARTING_CASH": "2.000"}),
            self.saved("", game="monopoly", rules="quick",
                       options={"auctions": False, "starting_cash": 2000}))
        self.assertEqual(self.cli_json("Simulate --GAMES 1")["games"], 1)

    def test_an_option_takes_the_usual_words(self):
        for word in ["True", "YES", "on", "1"]:
            self.assertIs(self.saved(f"--set ' Auctions = {word}'")["options"]["auctions"], True)
        for word in ["FALSE", "No", "off", "0"]:
            self.assertIs(self.saved(f"--rules quick --set auctions={word}")["options"]["auctions"], False)
        self.assertEqual(self.saved("--rules quick --set round_limit=None")["options"]["round_limit"], 0)
        game = self.saved("--game catan --set 'discard_limit=no limit'")
        self.assertEqual(game["options"]["discard_limit"], 0)

    def test_an_option_that_is_unclear_is_refused(self):
        for options, cause in [({"auctions": True, "Auctions": False}, "given twice"),
                               ({"auctions": "maybe"}, "true or false"), ({"auctions": 2}, "true or false"),
                               ({"starting_cash": "1500,50"}, "not a whole number"),
                               ({"starting_cash": "none"}, "not a number")]:
            reply, = self.replies("", {"cmd": "new", "game": "monopoly", "options": options})
            self.assertEqual(reply["error"]["code"], "bad_field")
            self.assertIn(cause, reply["error"]["message"])

    def test_the_game_flags_are_the_defaults_of_new(self):
        game = self.saved(GAME_FLAGS)
        self.assertEqual((game["game"], game["preset"], game["seed"]), ("monopoly", "quick", 7))
        self.assertEqual((game["options"]["round_limit"], game["options"]["starting_cash"]), (25, 900))
        self.assertEqual(levels(game), ["human", "hard", "easy"])
        self.assertEqual(game["data"]["theme"]["title"], "Snowbell Hollow")
        self.assertEqual(game, self.saved(GAME_FLAGS, game="monopoly"))
        self.assertEqual(self.saved("--game catan")["game"], "catan")
        self.assertIn('"game" is missing', self.replies("", {"cmd": "new"})[0]["error"]["message"])

    def test_a_request_wins_over_the_flags_for_that_game_alone(self):
        game = self.saved(GAME_FLAGS, rules="official", seed=0, players=4, options={"auctions": False})
        self.assertEqual((game["preset"], game["seed"]), ("official", 0))
        self.assertEqual([game["options"][name] for name in ["round_limit", "starting_cash", "auctions"]],
                         [0, 900, False])
        self.assertEqual(levels(game), ["human", "hard", "easy", "human"])
        self.assertEqual(levels(self.saved(GAME_FLAGS, players=2)), ["human", "hard"])
        replies = self.replies(GAME_FLAGS, {"cmd": "new", "options": {"starting_cash": 700}}, {"cmd": "new"})
        self.assertEqual([reply["state"]["players"][0]["cash"] for reply in replies], [700, 900])

    def test_another_game_keeps_only_the_seats_and_the_seed(self):
        game = self.saved(GAME_FLAGS, game="catan")
        self.assertEqual(game, self.saved("--game catan --seats human,hard,easy --seed 7"))
        other, same = self.replies(GAME_FLAGS, {"cmd": "new", "game": "catan"}, {"cmd": "new"})
        self.assertIn("were given for monopoly", other["notice"])
        self.assertNotIn("notice", same)

    def test_a_command_names_the_game_flags_that_it_does_not_use(self):
        self.saved("--seed 1")
        for command, flags, said in [("inspect game.json", "--game catan --seed 2", "--game and --seed"),
                                     ("dice --throws 5 --seed 2", "--rules quick", "--rules")]:
            result = self.run_program("parlor-cli", f"{command} {flags}")
            self.assertEqual((result.returncode, result.stdout), (0, self.output("parlor-cli", command)))
            self.assertEqual(result.stderr, f"parlor-cli: {command.split()[0]} does not use {said}\n")

    def test_inspect_says_what_is_played(self):
        def summary(flags):
            self.saved(flags)
            return self.output("parlor-cli", "inspect game.json").splitlines()

        self.assertEqual(summary("--set auctions=off")[0],
                         "Lantern Quay (monopoly), standard preset (Casual), seed 0")
        self.assertEqual(summary(GAME_FLAGS + " --set auctions=off")[:2],
                         ["Snowbell Hollow (monopoly), custom rules, seed 7",
                          "Changed from the quick preset (Quick): auctions=false, starting_cash=900"])
        self.assertEqual(summary("--game catan --set points_to_win=8")[1],
                         "Changed from the standard preset (Boxed rules): points_to_win=8")


unittest.main()
