"""Coming to a table, going away, and what the server does meanwhile."""
import asyncio
import json
import socket
import time
import unittest

from audit import audit
from clients import Person, ServerTest
from relay import open_relay
from websockets.exceptions import ConnectionClosed

ROLL = {"type": "roll"}


def rolls_for(seat):
    return lambda update: any(each["type"] == "rolled" and each["seat"] == seat for each in update["events"])


class JoiningTest(ServerTest):
    async def test_a_wrong_protocol_is_refused_with_both_versions(self):
        table = await self.create("catan", ["human", "easy"])
        connection = await self.connect()
        for error in (await connection.refusal("create", protocol=47, game="catan", seats=["human", "easy"]),
                      await connection.refusal("join", protocol=47, table=table, name="Ada")):
            self.assertEqual(error["code"], "bad_protocol")
            self.assertRegex(error["message"], r"\b1\b.*\b47\b")

    async def test_a_code_may_be_typed_in_any_way(self):
        table = await self.create("catan", ["human"] * 4)
        spoken = f" {table[:4]}-{table[4:].lower()} "
        for seat, typed in enumerate([table, table.lower(), table.capitalize(), spoken]):
            self.assertEqual((await self.join(typed, name="Ada")).joined["seat"], seat)

    async def test_a_second_connection_takes_over(self):
        table = await self.create("monopoly", ["human", "easy"])
        first = await self.join(table, name="Ada")
        question = await first.until("update")
        second = await self.join(table, token=first.joined["token"])
        self.assertEqual(await second.until("update"), question)
        await first.until("replaced")
        with self.assertRaises(ConnectionClosed):
            await first.request("act", revision=0, action=ROLL)
        await second.ok("act", revision=0, action=ROLL)
        self.assertEqual((await second.refusal("act", revision=0, action=ROLL))["code"], "stale")

    async def test_a_whole_game_through_a_slow_relay(self):
        table = await self.create("monopoly", ["human", "medium", "human"], options={"round_limit": 2})
        people = [Person(self, table, view, seed=seed) for seed, view in enumerate(["plain", "page"])]
        for person in people:
            await person.arrive(name="Ada")
        async with await open_relay(self.server.port, 0.2) as relay:
            self.relay_port = relay.sockets[0].getsockname()[1]
            connection = await self.connect()
            sent = time.monotonic()
            await connection.ok("ping")
            self.assertGreaterEqual(time.monotonic() - sent, 0.4)
            connection.drop()
            await self.play(people)
        self.relay_port = None
        await audit(self, table, people)


class AwayTest(ServerTest):
    async def test_a_bot_stands_in_after_the_grace_until_its_owner_is_back(self):
        table = await self.create("monopoly", ["human", "human"], grace_seconds=0.3)
        ada = await self.join(table, name="Ada")
        ben = await self.join(table, name="Ben")
        left = time.monotonic()
        ada.drop()
        await ben.until("room", lambda room: room["stand_ins"] == [0])
        self.assertGreaterEqual(time.monotonic() - left, 0.3)
        await ben.until("update", rolls_for(0))

        back = Person(self, table, token=ada.joined["token"])
        playing = asyncio.create_task(self.play([back, Person(self, table, token=ben.joined["token"])]))
        while not back.acknowledged and not playing.done():
            await asyncio.sleep(0.01)
        playing.cancel()
        self.assertTrue(back.acknowledged)

    async def test_a_bot_stands_in_when_the_turn_clock_runs_out(self):
        # At its normal pace, the game is far from over when the test ends.
        table = await self.create("monopoly", ["human", "easy"], turn_seconds=0.3, speed=100)
        ada = await self.join(table, name="Ada")
        await ada.until("room", lambda room: room["stand_ins"] == [0])
        await ada.until("update", rolls_for(0))
        await ada.ok("set", turn_seconds=0)
        await ada.ok("back")
        await ada.until("room", lambda room: room["stand_ins"] == [])

    async def test_the_table_waits_while_nobody_is_connected(self):
        table = await self.create("monopoly", ["human", "easy"], grace_seconds=0)
        ada = await self.join(table, name="Ada")
        question = await ada.until("update")
        ada.drop()
        await asyncio.sleep(0.3)
        self.kill_and_restart()
        watcher = await self.join(table, watch=True)
        await watcher.until("room", lambda room: room["waiting"])
        await asyncio.sleep(0.3)
        ada = await self.join(table, token=ada.joined["token"])
        self.assertEqual(await ada.until("update"), question)


class DeafClientTest(ServerTest):
    def deafen(self, connection):
        transport = connection.socket.transport
        transport.pause_reading()
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)

    async def test_clients_that_never_read_delay_nobody_and_cost_little(self):
        host = await self.connect()
        # With this much cash nobody goes bankrupt, so the game is long.
        table = (await host.ok("create", protocol=1, game="monopoly", seats=["easy"] * 4, lobby=True,
                               options={"round_limit": 150, "starting_cash": 20000}))["table"]
        await host.ok("join", protocol=1, table=table, watch=True)
        deaf = [await self.join(table, watch=True) for _ in range(15)]
        for connection in deaf:
            self.deafen(connection)
        before = self.server.megabytes("VmRSS")
        await host.ok("start")
        await host.until("room", lambda room: room["phase"] == "over")
        owed = len(deaf) * sum(map(len, host.texts)) / 2**20
        self.assertLess(self.server.megabytes("VmRSS") - before, owed / 8)

        late = Person(self, table, token=deaf[0].joined["token"])
        await late.play()
        self.assertEqual(late.updates, [json.loads(text) for text in host.texts if '"type":"update"' in text])


if __name__ == "__main__":
    unittest.main()
