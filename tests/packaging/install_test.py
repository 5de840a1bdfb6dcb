"""Installs the build, moves the tree, and uses it as a player, a desktop and a bot author would."""
import configparser
import http.client
import json
import os
import re
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from support.programs import BIN, ProgramTest

CHECKOUT = Path(__file__).resolve().parents[2]
CMAKE = os.environ["CMAKE"]
ENTRY = "share/applications/parlor.desktop"
# What a desktop does with an entry. `gio launch` differs: it does not tell the entry where it is.
LAUNCH = """
import ctypes, os, sys
gio = ctypes.CDLL("libgio-2.0.so.0")
gio.g_desktop_app_info_new_from_filename.restype = ctypes.c_void_p
entry = gio.g_desktop_app_info_new_from_filename(os.fsencode(sys.argv[1]))
assert entry, "GLib hides the entry"
assert gio.g_app_info_launch(ctypes.c_void_p(entry), None, None, None)
"""


def flags_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


class InstallTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.first_place = Path(folder.name).resolve() / "installed"
        subprocess.run([CMAKE, "--install", BIN.parent, "--prefix", cls.first_place],
                       check=True, stdout=subprocess.DEVNULL)
        cls.tree = cls.first_place.rename(cls.first_place.with_name("moved here"))
        cls.share = cls.tree / "share"

    def succeed(self, *command):
        result = subprocess.run(command, capture_output=True, text=True, cwd=self.folder, timeout=300)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def test_nothing_leads_back_to_where_it_came_from(self):
        self.assertEqual([path for path in self.tree.rglob("*") if path.is_symlink()], [])
        package_files = list(self.tree.rglob("Parlor*.cmake"))
        self.assertGreaterEqual(len(package_files), 3)
        for file in package_files:
            for place in (CHECKOUT, BIN.parent, self.first_place):
                self.assertNotIn(str(place), file.read_text(), file)

    def test_the_programs_read_the_moved_tree(self):
        board = self.share / "parlor/data/monopoly/board.json"
        self.addCleanup(board.rename(self.folder / "board.json").rename, board)
        for program, line in (("parlor", "--mute"), ("parlor-cli", "simulate --games 1")):
            self.assert_fails(self.run_program(self.tree / "bin" / program, line), 1, str(board))

    def test_both_games_are_drawn_by_way_of_a_link(self):
        link = self.folder / "parlor"
        link.symlink_to(self.tree / "bin/parlor")
        for game in ("monopoly", "catan"):
            self.output(link, f"--game {game} --seats easy,easy --seed 1 --speed max --turns 2 "
                        f"--size 640x360 --quality low --screenshot {game}.png")
            # A blank picture of this size would compress to a few kilobytes.
            self.assertGreater((self.folder / f"{game}.png").stat().st_size, 100_000)

    def test_the_moved_server_serves_the_page_and_all_that_it_names(self):
        command = [self.tree / "bin/parlor-cli", "serve", "--listen", "127.0.0.1:0", "--state", self.folder]
        server = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE))
        self.addCleanup(server.terminate)
        host = http.client.HTTPConnection(json.loads(server.stdout.readline())["listening"], timeout=60)
        self.addCleanup(host.close)

        def fetch(path):
            host.request("GET", f"/{path}")
            response = host.getresponse()
            self.assertEqual(response.status, 200, path)
            return response.read()

        named = re.findall(r'(?:src|href)="(.*?)"', fetch("").decode())
        named += re.findall(r"url\((fonts/.*?)\)", fetch("page.css").decode())
        self.assertLessEqual({"page.js", "manifest.json", "fonts/Inter-Regular.woff2"}, set(named))
        for path in [*named, "art/harbor.png", "portraits/owl.png"]:
            self.assertEqual(fetch(path), (self.share / "parlor/web" / path).read_bytes())
        self.assertIn(b"\nReact ", fetch("libraries.txt"))

    def test_the_desktop_entry_is_valid_and_names_what_is_there(self):
        file = self.share / "applications/parlor.desktop"
        self.assertEqual(self.succeed("desktop-file-validate", file), "")
        entries = configparser.ConfigParser()
        entries.read(file)
        entry = entries["Desktop Entry"]
        self.assertEqual(entry["Exec"], str(self.first_place / "bin/parlor"))
        icon = self.share / f"icons/hicolor/256x256/apps/{entry['Icon']}.png"
        self.assertEqual(icon.read_bytes()[16:24], (256).to_bytes(4, "big") * 2)

    def assert_launches(self, entry, program):
        """Puts a stand-in in the program's place, and has GLib open the entry as a desktop would."""
        self.assertEqual(self.succeed("desktop-file-validate", entry), "")
        program.write_text("#!/bin/sh\necho started with $# arguments\n")
        self.assertEqual(self.succeed(sys.executable, "-c", LAUNCH, entry), "started with 0 arguments\n")

    def package(self, generator, pattern):
        self.succeed(Path(CMAKE).with_name("cpack"), "--config", BIN.parent / "CPackConfig.cmake",
                     "-G", generator, "-B", self.folder, "-D", "CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF",
                     "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=none")
        [file] = self.folder.glob(pattern)
        return file

    def test_the_desktop_entry_starts_the_program_from_any_prefix(self):
        for prefix in ("relative", "Zoë's games (new)/", "$HOME `id` & #1", "100%f a=b"):
            with self.subTest(prefix):
                self.succeed(CMAKE, "--install", BIN.parent, "--prefix", prefix)
                self.assert_launches(self.folder / prefix / ENTRY, self.folder / prefix / "bin/parlor")

    def test_the_desktop_entry_leaves_destdir_out(self):
        for prefix, program in (("/opt/games", "/opt/games/bin/parlor"), ("/", "/bin/parlor")):
            self.succeed("env", f"DESTDIR={self.folder}", CMAKE, "--install", BIN.parent, "--prefix", prefix)
            self.assertIn(f"\nExec={program}\n", (self.folder / prefix[1:] / ENTRY).read_text())

    def test_the_debian_package_names_its_program_in_usr(self):
        self.succeed(CMAKE, "-E", "tar", "xf", self.package("DEB", "*.deb"))
        with tarfile.open(self.folder / "data.tar") as data:
            self.assertIn(b"\nExec=/usr/bin/parlor\n", data.extractfile(f"./usr/{ENTRY}").read())
            self.assertIn("./usr/share/parlor/web/page.js", data.getnames())

    def test_the_archive_has_an_entry_that_works_wherever_it_is_unpacked(self):
        archive = self.package("TGZ", "*.tar.gz")
        self.succeed(CMAKE, "-E", "tar", "xf", archive)
        tree = (self.folder / archive.name.removesuffix(".tar.gz")).rename(self.folder / "my $games")
        link = self.folder / "parlor.desktop"
        link.symlink_to(tree / ENTRY)
        for entry in (tree / ENTRY, link):
            self.assert_launches(entry, tree / "bin/parlor")

    def test_the_appstream_metadata_is_valid_and_names_what_is_there(self):
        [file] = (self.share / "metainfo").iterdir()
        self.succeed("appstreamcli", "validate", "--no-net", file)
        component = ElementTree.parse(file)
        self.assertTrue((self.share / "applications" / component.findtext("launchable")).is_file())
        self.assertEqual({binary.text for binary in component.iter("binary")},
                         set(os.listdir(self.tree / "bin")))

    def test_each_man_page_has_the_flags_and_commands_of_help(self):
        for program in (self.tree / "bin").iterdir():
            with self.subTest(program.name):
                page = self.share / f"man/man6/{program.name}.6"
                self.assertEqual(self.succeed("groff", "-man", "-ww", "-z", page), "")
                terms = re.findall(r"^\.TP\n\.\w+ (.*)", page.read_text().replace(r"\-", "-"), re.MULTILINE)

                told = self.succeed(program, "--help")
                _, *listed = re.split(r"(?im)^subcommands:$", told)
                commands = re.findall(r"^  (\w+)", "".join(listed), re.MULTILINE)
                told += "".join(self.succeed(program, command, "--help") for command in commands)
                self.assertEqual(flags_in(" ".join(terms)), flags_in(told), f"see packaging/{page.name}.in")
                self.assertEqual([term.split()[0] for term in terms if term[0].islower()], commands)

    def test_the_server_has_its_unit_and_site_and_is_not_enabled(self):
        self.assertIn("proxy_pass", (self.share / "parlor/server/nginx.conf").read_text())
        [unit] = (self.tree / "lib/systemd").rglob("*.service")
        [command] = re.findall(r"(?m)^ExecStart=(.*)", unit.read_text())
        program, name = command.split()[:2]
        self.assertLessEqual(flags_in(unit.read_text()),
                             flags_in(self.succeed(self.tree / "bin" / program, name, "--help")))
        self.assertNotIn("--listen", command)
        self.assertEqual(unit.parent.name, "system")

    def test_every_font_has_its_notice(self):
        documents = self.share / "doc/parlor"
        self.assertIn("MIT License", (documents / "copyright").read_text())
        notice = (documents / "notices/fonts.txt").read_text().replace(" ", "")
        families = {font.stem.split("-")[0] for font in (self.share / "parlor/fonts").iterdir()}
        self.assertIn("Inter", families)
        for family in families:
            self.assertIn(f"\n{family}Copyright", notice)

    def test_an_outside_project_builds_and_plays_its_own_bot(self):
        example = self.share / "doc/parlor/examples/bot"
        self.succeed(CMAKE, "-S", example, "-B", "bot", f"-DCMAKE_PREFIX_PATH={self.tree}")
        self.succeed(CMAKE, "--build", "bot")
        scores = re.findall(r"won (\d+) of (\d+)", self.succeed(self.folder / "bot/my-bot"))
        self.assertEqual(len(scores), 2)
        for won, games in scores:
            self.assertGreater(int(won), int(games) / 4, "it should do better than par against Easy")


if __name__ == "__main__":
    unittest.main()
