"""Starts `parlor-cli serve`, and talks to it with the desktop game's link."""
import json
import socket
import subprocess

from support.programs import BIN, ProgramTest

CREATE = {"cmd": "create", "protocol": 1, "game": "catan", "seats": ["human", "human", "easy"]}
PING = {"cmd": "ping"}


def join(table):
    return {"cmd": "join", "protocol": 1, "table": table, "name": "Ada"}


def has_ipv6():
    try:
        with socket.create_server(("::1", 0), family=socket.AF_INET6):
            return True
    except OSError:
        return False


class ServingTest(ProgramTest):
    def start(self, *command):
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
                                   cwd=self.folder)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.terminate)
        return process

    def serve(self, *flags, listen="127.0.0.1:0"):
        server = self.start(BIN / "parlor-cli", "serve", "--listen", listen, *flags)
        server.address = json.loads(server.stdout.readline())["listening"]
        return server

    def dial(self, address, request, **environment):
        """The reply, or else the sentence that a player would read."""
        result = self.run_program("net-dial", f"'{address}' '{json.dumps(request)}'", **environment)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        return json.loads(result.stdout) if result.returncode == 0 else result.stdout
