"""Clients made with python3-websockets, and a test case that has a server."""
import asyncio
import itertools
import json
import os
import signal
import tempfile
import unittest
from pathlib import Path
from random import Random

from moves import choose
from serving import Server, open_socket
from support.programs import BIN
from websockets.exceptions import ConnectionClosed, InvalidHandshake

# Only a test that has failed waits this long.
PATIENCE = 300


class Connection:
    def __init__(self, socket):
        self.socket = socket
        self.texts = []
        self.unread = []

    async def send(self, cmd, **fields):
        await self.socket.send(json.dumps({"cmd": cmd, **fields}))

    async def receive(self):
        async with asyncio.timeout(PATIENCE):
            self.texts.append(await self.socket.recv())
        return json.loads(self.texts[-1])

    async def request(self, cmd, **fields):
        await self.send(cmd, **fields)
        while "ok" not in (message := await self.receive()):
            self.unread.append(message)
        return message

    async def ok(self, cmd, **fields):
        reply = await self.request(cmd, **fields)
        assert reply["ok"], reply
        return reply

    async def refusal(self, cmd, **fields):
        reply = await self.request(cmd, **fields)
        assert not reply["ok"], reply
        return reply["error"]

    async def next(self):
        return self.unread.pop(0) if self.unread else await self.receive()

    async def until(self, kind, holds=lambda message: True):
        while (message := await self.next()).get("type") != kind or not holds(message):
            pass
        return message

    def drop(self):
        self.socket.transport.abort()


class Person:
    """Plays or watches a game to its end, and comes back whenever its socket is lost."""

    def __init__(self, test, table, view="plain", token=None, seed=0):
        self.test, self.table, self.view, self.token = test, table, view, token
        self.random = Random(seed)
        self.seat = None
        self.texts = []
        self.updates = []  # By revision.
        self.acknowledged = []  # Pairs of the update that asked, and the action.
        self.repeats = 0
        self.on_message = lambda connection: None

    async def arrive(self, **fields):
        connection = await self.test.connect()
        reply = await connection.ok("join", protocol=1, table=self.table, view=self.view, **fields)
        self.token, self.seat = reply["token"], reply["seat"]
        connection.drop()

    async def play(self):
        while True:
            try:
                connection = await self.test.connect()
                connection.texts = self.texts
                return await self.play_on(connection)
            except (ConnectionClosed, InvalidHandshake, ConnectionError):
                self.test.assertIsNone(self.test.server.process.poll(), self.test.server.log.read_text())

    async def play_on(self, connection):
        # A client may have lost its last updates, so some are asked for again.
        told = max(len(self.updates) - 1 - self.random.choice([0, 0, 1, 7]), -1)
        reply = await connection.ok("join", protocol=1, table=self.table, token=self.token, view=self.view,
                                    after=told)
        self.seat = reply["seat"]
        present = reply["revision"] or 0
        self.test.assertGreaterEqual(present, len(self.updates) - 1, "steps that were told are lost")
        answered = -1
        while told < present or self.updates[-1].get("state", {}).get("pending", {}).get("kind") != "over":
            up_to_date = told >= present and not connection.unread
            if up_to_date and told > answered and self.updates[told].get("actions"):
                answered = told
                await self.answer(connection, self.updates[told])
            message = await connection.next()
            if message["type"] == "update":
                told += 1
                self.note(told, message)
            self.on_message(connection)
        connection.drop()

    def note(self, revision, update):
        self.test.assertEqual(update["revision"], revision, "a gap or a repeat")
        self.test.assertEqual(update.get("restart", False), revision == 0)
        # Poses are sent only as a throw happens.
        update.pop("throw", None)
        if revision < len(self.updates):
            self.test.assertEqual(update, self.updates[revision], "an update has changed")
            self.repeats += 1
        else:
            self.updates.append(update)

    async def answer(self, connection, update):
        prompt = update["asked"]["prompt"]
        if prompt in ("main", "end_turn") and self.random.random() < 0.1:
            reply = await connection.request("undo", revision=update["revision"])
            if reply["ok"]:
                return
            self.test.assertIn(reply["error"]["code"], ("cannot_undo", "stale"))
        if prompt in ("discard", "trade") and not is_early(update):
            await asyncio.sleep(self.random.random() / 50)
        action = choose(update, self.random)
        reply = await connection.request("act", revision=update["revision"], action=action)
        if reply["ok"]:
            self.acknowledged.append((update, action))
        else:
            self.test.assertEqual(reply["error"]["code"], "stale", (reply, action))


def is_early(update):
    return update["asked"]["seat"] != update["state"]["pending"]["seat"]


class ServerTest(unittest.IsolatedAsyncioTestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        os.environ.update(XDG_DATA_HOME=str(self.folder / "data"),
                          XDG_CONFIG_HOME=str(self.folder / "config"))
        self.starts = itertools.count()
        self.server = Server(BIN / "parlor-cli", self.folder, self.chance)
        self.relay_port = None
        self.connections = []
        self.expected_log = "^$"
        self.lay_out_tables()
        self.server.start()

    def chance(self):
        """The variables that seed the next start of the server: see support/seeded_chance.hpp."""
        return {"LD_PRELOAD": str(BIN / "libseeded-chance.so"), "PARLOR_TEST_START": str(next(self.starts)),
                "ASAN_OPTIONS": "verify_asan_link_order=0"}

    def lay_out_tables(self):
        """Comes before the server starts."""

    async def asyncSetUp(self):
        asyncio.get_running_loop().set_debug(False)
        asyncio.get_running_loop().slow_callback_duration = PATIENCE

    async def asyncTearDown(self):
        status = self.server.stop()
        for connection in self.connections:
            connection.drop()
        self.assertRegex(self.server.log.read_text(), self.expected_log)
        self.assertEqual(status, 0)

    def kill_and_restart(self):
        self.assertEqual(self.server.stop(signal.SIGKILL), -signal.SIGKILL, self.server.log.read_text())
        self.server.start()

    async def connect(self):
        self.connections.append(Connection(await open_socket(self.relay_port or self.server.port)))
        return self.connections[-1]

    async def create(self, game, seats, **fields):
        connection = await self.connect()
        reply = await connection.ok("create", protocol=1, game=game, seats=seats, **fields)
        connection.drop()
        return reply["table"]

    async def join(self, table, **fields):
        """The connection has the reply as `joined`."""
        connection = await self.connect()
        connection.joined = await connection.ok("join", protocol=1, table=table, **fields)
        return connection

    async def play(self, people):
        async with asyncio.TaskGroup() as group:
            for person in people:
                group.create_task(person.play())
