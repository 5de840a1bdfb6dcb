"""Runs `parlor-cli serve` on the loopback address, for the benchmark and the tests."""
import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path

from websockets.client import WebSocketClientProtocol, connect


class Server:
    """Its tables are in `folder`/tables, and what it prints after its first line goes to `folder`/log."""

    def __init__(self, program: Path, folder: Path,
                 environment: Callable[[], dict[str, str]] = dict) -> None:
        """`environment` gives the variables to add at each start."""
        self.environment = environment
        self.tables = folder / "tables"
        self.log = folder / "log"
        # It must not outlive a script that is killed.
        self.command = ["setpriv", "--pdeathsig", "KILL", str(program), "serve",
                        "--listen", "127.0.0.1:0", "--state", str(self.tables)]

    def start(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.command, stdout=subprocess.PIPE, stderr=log, text=True,
                                            env=os.environ | self.environment())
        assert self.process.stdout
        line = self.process.stdout.readline()
        if not line:
            raise RuntimeError(f"the server ended with {self.stop()}: {self.log.read_text()}")
        self.port = int(json.loads(line)["listening"].removeprefix("127.0.0.1:"))

    def stop(self, signal: int = 15) -> int:
        """Returns its exit status."""
        if self.process.returncode is None:
            self.process.send_signal(signal)
        if self.process.stdout and not self.process.stdout.closed:
            with self.log.open("a") as log:
                log.write(self.process.communicate(timeout=60)[0])
        return self.process.wait()

    def megabytes(self, field: str) -> float:
        """`field` is VmRSS for the memory that is resident now, or VmHWM for the most that has been."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) / 1024

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def open_socket(port: int) -> WebSocketClientProtocol:
    return await connect(f"ws://127.0.0.1:{port}/ws", ping_interval=None, open_timeout=60, close_timeout=1,
                         max_size=None, max_queue=None, compression=None)
