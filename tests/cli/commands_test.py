"""parlor-cli, as a script would call it."""
import json
import shutil
import subprocess
import unittest

from support.programs import BIN, ProgramTest


class CommandsTest(ProgramTest):
    def test_help_and_version(self):
        self.assertIn("simulate", self.output("parlor-cli", "--help"))
        self.assertRegex(self.output("parlor-cli", "--version"), r"^parlor-cli \d+\.\d+\.\d+\n$")

    def test_it_links_no_graphics_or_audio(self):
        linked = subprocess.check_output(["ldd", BIN / "parlor-cli"], text=True)
        self.assertNotRegex(linked, "libGL|glfw|X11|openal|sndfile|assimp|cairo")

    def test_a_simulation_depends_on_the_seed_and_not_the_threads(self):
        def outcome(flags):
            result = self.cli_json("simulate --seats random,medium,random --games 30 " + flags)
            self.assertEqual(len(result.pop("think")), 3)
            del result["cpu_seconds"]
            return result

        result = outcome("--seed 5 --threads 1")
        self.assertEqual(result, outcome("--seed 5 --threads 3"))
        self.assertNotEqual(result, outcome("--seed 6"))
        self.assertEqual(sum(result["wins"]), result["finished"])
        # Wins follow the bot as the seats rotate.
        self.assertGreater(result["wins"][1], 25)
        # That bot plays ten games from each place in the turn order.
        self.assertEqual(sum(result["wins_by_turn"]), result["finished"])
        self.assertGreater(min(result["wins_by_turn"]), 5)

    def test_options_reach_the_simulation(self):
        result = self.cli_json("simulate --games 4 --rules quick --set round_limit=3 --set auctions=false")
        self.assertEqual((result["finished"], result["median_rounds"]), (4, 3))
        self.assertIn("95% interval", self.output("parlor-cli", "simulate --games 4"))

    def test_a_game_that_never_ends_is_nobodys_win(self):
        result = self.cli_json("simulate --games 20 --seats easy,easy,easy,easy --set starting_cash=50000")
        self.assertLess(result["finished"], 20)
        self.assertEqual(sum(result["wins"]), result["finished"])

    def test_a_round_limit_is_played_to_however_long_it_is(self):
        def ending(last_seat, limit):
            result = self.cli_json(f"simulate --games 9 --seats baseline,baseline,baseline,{last_seat} "
                                   f"--set starting_cash=50000 --set round_limit={limit}")
            return result["finished"], result["median_rounds"]

        # These bots never trade, so their games are long. Baselines alone take a faster path.
        for last_seat in ["baseline", "random"]:
            self.assertLess(ending(last_seat, 0)[0], 9)
            self.assertEqual(ending(last_seat, 10000)[0], 9)
        self.assertEqual(ending("baseline", 0)[1], 1000)
        for limit in [1000, 1001, 1200]:
            self.assertEqual(ending("baseline", limit), (9, limit))

    def test_dice(self):
        result = self.cli_json("dice --throws 200")
        self.assertEqual([len(row) for row in result["pairs"]], [6] * 6)
        self.assertEqual(sum(map(sum, result["pairs"])), 200)
        self.assertIn("look fair", self.output("parlor-cli", "dice --throws 400"))
        flung = self.cli_json("dice --throws 200 --fling -3,1,14,-5")
        self.assertEqual(sum(map(sum, flung["pairs"])), 200)
        self.assertNotEqual(flung["pairs"], result["pairs"])
        three = self.cli_json("dice --throws 200 --speed-die")
        tables = three["by_speed_die"]
        self.assertEqual([[sum(table[first][second] for table in tables) for second in range(6)]
                          for first in range(6)], three["pairs"])
        self.assertIn("bus", self.output("parlor-cli", "dice --throws 10 --speed-die"))

    def test_inspect_reads_what_the_engine_saves(self):
        requests = [{"cmd": "new", "game": "monopoly", "seed": 3},
                    {"cmd": "act", "seat": 0, "action": {"type": "roll"}},
                    {"cmd": "save", "path": "game.json"}]
        replies = self.output("parlor-cli", "engine", "\n".join(map(json.dumps, requests))).splitlines()
        self.assertEqual(self.cli_json("inspect game.json"), json.loads(replies[2])["state"])
        self.assertIn("Amber is to play", self.output("parlor-cli", "inspect game.json"))
        (self.folder / "game.json").write_text((self.folder / "game.json").read_text()[:900])
        self.assert_fails(self.run_program("parlor-cli", "inspect game.json"), 1, "game.json: not valid JSON")

    def test_catan_is_simulated_with_its_own_options(self):
        def rounds(flags):
            result = self.cli_json("simulate --game catan --seats random,random,random --games 20 " + flags)
            self.assertEqual((result["finished"], sum(result["wins"])), (20, 20))
            return result["median_rounds"]

        self.assertLess(rounds("--set points_to_win=5"), rounds("--rules simple"))

    def test_inspect_reads_a_game_of_catan(self):
        position = {"buildings": {"0,0,N": {"owner": 1, "kind": "city"}}, "turn": 1}
        requests = [{"cmd": "new", "game": "catan", "position": position},
                    {"cmd": "save", "path": "game.json"}]
        replies = self.output("parlor-cli", "engine", "\n".join(map(json.dumps, requests))).splitlines()
        self.assertEqual(self.cli_json("inspect game.json"), json.loads(replies[1])["state"])
        self.assertRegex(self.output("parlor-cli", "inspect game.json"), "Skye is to play.\n  Skye.*2 points")

    def test_a_damaged_data_file_is_named_with_its_field(self):
        shutil.copytree(BIN.parent / "share/parlor/data", self.folder / "data")
        for name, old, new, cause in [
                ("maps/classic.json", '"forest"', '"swamp"', "bag.terrains[1]"),
                ("supplies.json", '"roads": 15', '"roads": -1', "pieces.roads"),
                ("presets.json", '"points_to_win": 10', '"points_to_win": 99', "[0].options.points_to_win"),
                ("themes/magpie-isle.json", '"Scarecrow"', "3", "cards.knight.name")]:
            with self.subTest(name):
                file = self.folder / "data/catan" / name
                sound = file.read_text(encoding="utf-8")
                file.write_text(sound.replace(old, new, 1), encoding="utf-8")
                result = self.run_program("parlor-cli", "simulate --game catan --games 1",
                                          PARLOR_RESOURCES=str(self.folder))
                file.write_text(sound, encoding="utf-8")
                self.assert_fails(result, 1, f"{name}: {cause}")

    def test_output_that_is_lost_is_a_failure(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run([BIN / "parlor-cli", "simulate", "--games", "1"], stdout=full,
                                    stderr=subprocess.PIPE, text=True)
        self.assert_fails(result, 1, "cannot write the output")

    def test_an_empty_folder_of_resources_counts_as_none(self):
        result = self.run_program("parlor-cli", "simulate --games 1", PARLOR_RESOURCES="")
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_a_wrong_call_names_its_cause(self):
        simulate = "simulate --games 1 "
        for line, cause in [("", "a command is needed"), ("juggle", "juggle"), ("simulate", "--games"),
                            ("simulate --games 0", "--games"), ("dice --throws x", "--throws"),
                            ("dice --throws 1 --fling 1,2", "four numbers"),
                            ("dice --throws 1 --fling 0,0,nan,0", "--fling"),
                            (simulate + "--seats human,easy", "human"),
                            (simulate + "--seats easy", "two to six"),
                            (simulate + "--seats easy,,hard", "--seats"), (simulate + "--seed -1", "--seed"),
                            (simulate + "--rules mine", "mine"), (simulate + "--set nope=1", "nope"),
                            (simulate + "--set auctions", "OPTION=VALUE"),
                            (simulate + "--set auctions=maybe", "true or false"),
                            (simulate + "--set starting_cash=99", "100 to 50,000"),
                            (simulate + "--set dealt_deeds=8", "at most 7"),
                            (simulate + "--game catan --rules quick", "quick"),
                            (simulate + "--game catan --set auctions=true", "auctions"),
                            (simulate + "--game catan --set points_to_win=16", "5 to 15"),
                            (simulate + "--game catan --seats baseline,easy", "baseline")]:
            with self.subTest(line):
                self.assert_fails(self.run_program("parlor-cli", line), 2, cause)


unittest.main()
