"""parlor-tune, on a few quick games."""
import re
import unittest

from support.programs import ProgramTest

MATCH = "--game monopoly --seats medium,easy,easy,easy --seed 3 "


class TuneTest(ProgramTest):
    def test_it_mends_a_bad_weight_and_leaves_the_others(self):
        text = self.output("parlor-tune", MATCH + "--start reserve=300 --only reserve --steps 20 --games 20 "
                                                  "--nudge 0.5 --rate 1 --check 400")
        rows = re.findall(r"(\w+) +(\S+) -> +(\S+)", text)
        changes = {name: (float(old), float(new)) for name, old, new in rows}
        self.assertLess(changes.pop("reserve")[1], 200)
        self.assertEqual({old == new for old, new in changes.values()}, {True})
        before, after = map(float, re.findall(r"([\d.]+)%", text))
        self.assertGreater(after, before)

    def test_the_result_does_not_depend_on_the_threads(self):
        line = MATCH + "--also medium,random --steps 4 --games 10 --check 20 --threads "
        text = self.output("parlor-tune", line + "1")
        self.assertEqual(text, self.output("parlor-tune", line + "3"))
        self.assertIn("20 fresh games against random", text)

    def test_a_wrong_call_names_its_cause(self):
        for line, cause in [("--only charm", "charm"), ("--seats random,easy", "--seats"),
                            ("--seats easy,human", "--seats"), ("--games 0", "--games"),
                            ("--start reserve=much", "--start")]:
            self.assert_fails(self.run_program("parlor-tune", line), 2, cause)


if __name__ == "__main__":
    unittest.main()
