"""Runs the built programs, which are in $PARLOR_BIN."""
import json
import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

BIN = Path(os.environ["PARLOR_BIN"])


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        # A test must never see or touch the player's own games and settings.
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)
        os.environ.update(XDG_DATA_HOME=str(self.home / "data"), XDG_CONFIG_HOME=str(self.home / "config"))

    def run_program(self, name, line, stdin="", **environment):
        return subprocess.run([BIN / name, *shlex.split(line)], input=stdin, capture_output=True, text=True,
                              cwd=self.folder, env={**os.environ, **environment}, timeout=300)

    def output(self, name, line, stdin=""):
        result = self.run_program(name, line, stdin)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def cli_json(self, line):
        return json.loads(self.output("parlor-cli", line + " --json"))

    def assert_fails(self, result, status, cause):
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
        self.assertIn(cause, result.stderr)
