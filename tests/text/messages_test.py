"""tools/messages.py: the check of each message's arguments, and the pseudo-language."""
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parents[2]
PLACEHOLDER = re.compile(r"\{\w+\}")


class ArgumentsTest(unittest.TestCase):
    def faults_in(self, *folders):
        result = subprocess.run([sys.executable, "-B", ROOT / "tools/messages.py", "arguments", *folders],
                                capture_output=True, text=True, check=False)
        self.assertEqual((result.returncode, result.stderr), (1 if result.stdout else 0, ""))
        return result.stdout.splitlines()

    def faults_in_code(self, code):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "a.cpp").write_text(code, encoding="utf-8")
            return [line.removeprefix(f"{folder}/a.cpp:") for line in self.faults_in(folder)]

    def test_every_message_of_the_source_has_its_arguments(self):
        self.assertEqual(self.faults_in(ROOT / "include", ROOT / "src"), [])

    def test_right_calls_pass(self):
        self.assertEqual(self.faults_in_code(r"""
            Message msg(Literal english, Arguments arguments = {});
            // msg("{in_a_comment}")
            msg("{a} says \"hi\", " "{b}", {{"b", f(1'000, ')')}, {"a", msg("{c}", {{"c", x[0]}})}});
            msg_in("a {context}", "{a}", {{"a", 1}});
            msg_n("a card for {a}", "{count} cards for {a}", std::min(1, 2), {{"a", 1}});
            msg("{built_elsewhere}", arguments);
            """), [])

    def test_each_fault_is_named_with_its_line(self):
        stray_brace = "a brace is not part of a {name} in lower case"
        for call, fault in [('msg("{a}")', "{a} has no argument"),
                            ('phrase("{a}")', "{a} has no argument"),
                            ('msg("{count}", {})', "{count} has no argument"),
                            ('msg_n("one", "{count} of {a}", 2)', "{a} has no argument"),
                            ('msg("{a}", {{"a", msg_in("c", "{b}")}})', "{b} has no argument"),
                            ('msg("{a}", {{"a", 1}, {"b", 2}})', '"b" is not in the message'),
                            ('msg_n("one", "{count}", 2, {{"count", 2}})', '"count" is given twice'),
                            ('msg("{}")', stray_brace), ('msg("{a")', stray_brace),
                            ('msg("{0}")', stray_brace), ('msg("{a:>3}", values)', stray_brace)]:
            with self.subTest(call):
                self.assertEqual(self.faults_in_code(f"\n{call};"), [f"2: {fault}"])


class PseudoLanguageTest(unittest.TestCase):
    def setUp(self):
        self.pairs = []
        for entry in polib.mofile(os.environ["PARLOR_PSEUDO_CATALOG"]):
            if entry.msgid_plural:
                self.pairs += zip([entry.msgid, entry.msgid_plural], entry.msgstr_plural.values())
            else:
                self.pairs.append((entry.msgid, entry.msgstr))
        self.assertGreater(len(self.pairs), 300)

    def test_it_keeps_every_placeholder(self):
        for english, pseudo in self.pairs:
            self.assertEqual(PLACEHOLDER.findall(pseudo), PLACEHOLDER.findall(english))

    def test_every_letter_is_accented(self):
        for _, pseudo in self.pairs:
            self.assertNotRegex(PLACEHOLDER.sub("", pseudo), "[A-Za-z]")

    def test_its_words_are_at_least_40_percent_longer(self):
        english, pseudo = (len(PLACEHOLDER.sub("", "".join(texts))) for texts in zip(*self.pairs))
        self.assertGreaterEqual(pseudo / english, 1.4)


unittest.main()
