#!/usr/bin/python3
"""Loads a server of its own with tables of two people and two bots, and prints a line of JSON for each load.

docs/performance.md has the method.
"""
import argparse
import asyncio
import json
import math
import resource
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from moves import Json, choose
from serving import Server, open_socket
from websockets.client import WebSocketClientProtocol


@dataclass
class Tally:
    answers: list[float] = field(default_factory=list)
    early: int = 0
    stale: int = 0
    updates: int = 0
    characters: int = 0
    games: int = 0


@dataclass
class Load:
    port: int
    view: str
    level: str
    speed: int
    think: float = 1
    tally: Tally = field(default_factory=Tally)
    unanswered: dict["Person", float] = field(default_factory=dict)  # When each sent its action.


@dataclass
class Table:
    random: Random
    head_start: int  # How many more actions its people take without thinking.


class Person:
    def __init__(self, load: Load, table: Table, socket: WebSocketClientProtocol) -> None:
        self.load, self.table, self.socket = load, table, socket
        self.thinking: asyncio.Task[None] | None = None
        self.replied = True
        self.early = False
        self.missed: str | None = None  # The last update since the one that is being answered.

    async def act(self, update: Json) -> None:
        random = self.table.random
        if self.table.head_start > 0:
            self.table.head_start -= 1
        else:
            await asyncio.sleep(self.load.think * random.uniform(0.5, 1.5))
        text = json.dumps({"cmd": "act", "revision": update["revision"], "action": choose(update, random)})
        self.early = update["asked"]["seat"] != update["state"]["pending"]["seat"]
        self.replied = False
        self.load.unanswered[self] = time.monotonic()
        await self.socket.send(text)

    def answered(self) -> None:
        if sent := self.load.unanswered.pop(self, None):
            self.load.tally.answers.append(time.monotonic() - sent)

    def on_update(self, text: str) -> None:
        self.load.tally.updates += 1
        self.load.tally.characters += len(text)
        self.missed = text
        if self.replied:
            self.answered()
            self.consider(text)

    def consider(self, text: str) -> None:
        # Most updates ask nothing, and to parse them would take the server's share of the cores.
        if '"actions":[]' in text:
            self.stop_thinking()
        elif self.thinking is None:
            self.missed = None
            self.thinking = asyncio.create_task(self.act(json.loads(text)))

    def on_reply(self, reply: Json) -> None:
        if not reply["ok"] and reply["error"]["code"] != "stale":
            raise RuntimeError(reply["error"])
        self.replied = True
        self.thinking = None
        self.load.tally.stale += not reply["ok"]
        self.load.tally.early += self.early
        # An early answer has no update until the people before it have thought.
        if self.early or not reply["ok"]:
            self.answered()
        # The host passes for a page that cannot bid, and its next question may have come meanwhile.
        if not reply["ok"] and self.missed:
            self.consider(self.missed)

    def stop_thinking(self) -> None:
        if self.thinking:
            self.thinking.cancel()
        self.thinking = None

    async def play(self, code: str, name: str) -> None:
        await self.socket.send(
            json.dumps({"cmd": "join", "protocol": 1, "table": code, "name": name, "view": self.load.view}))
        try:
            while True:
                text = str(await self.socket.recv())
                if '"type":"update"' in text:
                    self.on_update(text)
                elif "ok" in (message := json.loads(text)):
                    self.on_reply(message)
                elif message["type"] == "room" and message["phase"] == "over":
                    return
        finally:
            self.stop_thinking()
            self.load.unanswered.pop(self, None)


async def keep_playing(load: Load, table: Table, game: str) -> None:
    while True:
        sockets = [await open_socket(load.port) for _ in range(2)]
        try:
            await sockets[0].send(json.dumps({"cmd": "create", "protocol": 1, "game": game,
                                              "seats": ["human", load.level] * 2, "speed": load.speed}))
            reply = json.loads(await sockets[0].recv())
            if not reply["ok"]:
                raise RuntimeError(reply["error"])
            await asyncio.gather(*(Person(load, table, socket).play(reply["table"], name)
                                   for socket, name in zip(sockets, ("Ada", "Ben"))))
            load.tally.games += 1
        finally:
            for socket in sockets:
                socket.transport.abort()


async def measure(server: Server, load: Load, seconds: float) -> Json:
    load.tally = tally = Tally()
    began, server_cpu, own_cpu = time.monotonic(), server.cpu_seconds(), time.process_time()
    await asyncio.sleep(seconds)
    ended = time.monotonic()
    server_cpu, own_cpu = server.cpu_seconds() - server_cpu, time.process_time() - own_cpu
    seconds = ended - began
    # An unanswered action counts with its wait so far, so that a stalled server cannot look quick.
    waits = sorted([*tally.answers, *(ended - sent for sent in load.unanswered.values())]) or [0]
    return {**{f"{name}_ms": round(waits[math.ceil(share * len(waits)) - 1] * 1000, 1)
               for name, share in (("p50", 0.5), ("p99", 0.99), ("max", 1))},
            "actions": len(tally.answers), "early": tally.early, "stale": tally.stale,
            "actions_a_second": round(len(tally.answers) / seconds),
            "updates_a_second": round(tally.updates / seconds),
            "update_bytes": tally.characters // max(tally.updates, 1), "games_finished": tally.games,
            "peak_mb": round(server.megabytes("VmHWM")),
            "server_core_percent": round(100 * server_cpu / seconds),
            "server_ms_an_action": round(1000 * server_cpu / max(len(tally.answers), 1), 2),
            "load_core_percent": round(100 * own_cpu / seconds)}


async def run(server: Server, flags: argparse.Namespace) -> None:
    load = Load(server.port, flags.view, flags.level, flags.speed, flags.think[0])
    tables: list[Table] = []
    async with asyncio.TaskGroup() as group:
        playing = []
        for count in flags.tables:
            while len(tables) < count:
                random = Random(len(tables))
                tables.append(Table(random, random.randint(0, flags.head_start)))
                game = ("catan", "monopoly")[len(tables) % 2]
                playing.append(group.create_task(keep_playing(load, tables[-1], game)))
                await asyncio.sleep(0.005)
            async with asyncio.timeout(300):
                while any(table.head_start for table in tables):
                    await asyncio.sleep(0.1)
            for load.think in flags.think:
                await asyncio.sleep(2)
                which = {"tables": count, "think": load.think, "view": load.view, "level": load.level}
                print(json.dumps(which | await measure(server, load, flags.seconds)), flush=True)
        for task in playing:
            task.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("program", type=Path, help="parlor-cli")
    parser.add_argument("--tables", type=int, nargs="+", default=[250], help="each is measured in turn")
    parser.add_argument("--think", type=float, nargs="+", default=[1], metavar="SECONDS",
                        help="a person's mean time for an action; each is measured in turn")
    parser.add_argument("--seconds", type=float, default=30, help="of each measurement")
    parser.add_argument("--view", choices=["plain", "page"], default="page", help="what the people join with")
    parser.add_argument("--level", choices=["easy", "medium", "hard", "expert"], default="hard",
                        help="of the bots")
    parser.add_argument("--speed", type=int, default=0, help="the tables' setting; with 0, bots do not wait")
    parser.add_argument("--head-start", type=int, default=100, metavar="ACTIONS",
                        help="the most that a new table plays unmeasured, without thinking")
    flags = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # Unlike /tmp, this is always on a disk, where a commit takes its real time.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        server = Server(flags.program, Path(folder))
        server.start()
        try:
            asyncio.run(run(server, flags))
        finally:
            server.stop()
        if complaints := server.log.read_text():
            raise SystemExit(complaints)


if __name__ == "__main__":
    main()
