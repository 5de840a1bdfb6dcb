"""The command line of `parlor-cli serve`."""
import signal
import subprocess
import unittest

from net.serving import CREATE, PING, ServingTest, has_ipv6, join
from support.programs import BIN


class ServeTest(ServingTest):
    def test_it_stops_cleanly_logs_nothing_and_comes_back_on_its_port(self):
        server = self.serve("--state", "tables")
        for stop, status in ((signal.SIGTERM, 0), (signal.SIGINT, 0), (signal.SIGKILL, -signal.SIGKILL)):
            table = self.dial(server.address, CREATE)["table"]
            server.send_signal(stop)
            self.assertEqual((server.communicate(), server.returncode), (("", ""), status))
            server = self.serve("--state", "tables", listen=server.address)
            self.assertEqual(self.dial(f"{server.address}#{table}", join(table))["seat"], 0)

    def test_each_server_without_a_folder_gets_its_own(self):
        for name in ("server", "server-2", "server-3"):
            self.assertTrue(self.serve().stderr.readline().endswith(f"{self.home}/data/parlor/{name}\n"))

    def test_a_port_or_a_folder_in_use_is_named(self):
        server = self.serve("--state", "tables")
        for flags, cause in ((f"--listen {server.address} --state other", "Another program is using port"),
                             ("--listen 127.0.0.1:0 --state tables", "another Parlor is using the tables")):
            self.assert_fails(self.run_program("parlor-cli", "serve " + flags), 1, cause)

    def test_a_wrong_call_is_named_and_makes_nothing(self):
        for flags, cause in (("--listen 7275", "--listen"), ("--listen 127.0.0.1:70000", "not a port"),
                             ("--listen example.org:1", "not an IP address"), ("--origin '*'", "--origin"),
                             ("--code-prefix A", "BCDF"), ("--code-prefix BCD", "one or two"),
                             ("--state ''", "--state"), ("now", "now")):
            with self.subTest(flags):
                self.assert_fails(self.run_program("parlor-cli", "serve " + flags), 2, cause)
        self.assertEqual(list(self.home.iterdir()), [])

    def test_codes_begin_with_the_prefix(self):
        server = self.serve("--code-prefix", " xz")
        self.assertRegex(self.dial(server.address, CREATE)["table"], "^XZ[B-Z]{6}$")

    @unittest.skipUnless(has_ipv6(), "this machine has no IPv6")
    def test_it_listens_on_ipv6(self):
        server = self.serve(listen="[::1]:0")
        self.assertRegex(server.address, r"^\[::1\]:\d+$")
        self.assertEqual(self.dial(server.address, PING), {"ok": True})

    def test_it_links_no_graphics_or_audio_library(self):
        libraries = subprocess.run(["ldd", BIN / "parlor-cli"], capture_output=True, text=True).stdout
        self.assertIn("libsqlite3", libraries)
        self.assertNotRegex(libraries, "libGL|glfw|X11|openal|sndfile|cairo|pango")


if __name__ == "__main__":
    unittest.main()
