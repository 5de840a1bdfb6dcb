"""The tables on disk: those that a release left, damaged ones, and a disk that is full."""
import contextlib
import json
import resource
import shutil
import sqlite3
import unittest
from pathlib import Path

from audit import audit
from clients import Person, ServerTest

FIXTURE = Path(__file__).parent.parent / "fixtures/tables/v1"
# For each table: its `code`, and for each of its `people` their `token` and the last `update` that they had.
TABLES = json.loads((FIXTURE / "told.json").read_text())


class StoredTest(ServerTest):
    def lay_out_tables(self):
        self.server.tables.mkdir(exist_ok=True)
        shutil.copy(FIXTURE / "tables.sqlite", self.server.tables)
        # A server deletes the tables that have long been idle.
        self.sql("UPDATE rooms SET changed = unixepoch()")

    def sql(self, statement, *values):
        with contextlib.closing(sqlite3.connect(self.server.tables / "tables.sqlite")) as database, database:
            return database.execute(statement, values).fetchall()

    async def rejoin(self, name, person=0, **fields):
        return await self.join(TABLES[name]["code"], token=TABLES[name]["people"][person]["token"], **fields)


class ReleasedTest(StoredTest):
    def assert_has(self, now, then):
        """A message may gain fields."""
        if isinstance(then, dict):
            for key in then:
                self.assert_has(now[key], then[key])
        elif isinstance(then, list):
            self.assertEqual(len(now), len(then))
            for pair in zip(now, then):
                self.assert_has(*pair)
        else:
            self.assertEqual(now, then)

    async def play_on(self, name):
        """Everyone finds the question that they left, and they finish the game. Returns the next steps."""
        table = TABLES[name]
        people = [Person(self, table["code"], token=each["token"], seed=seed)
                  for seed, each in enumerate(table["people"])]
        for at, each in enumerate(table["people"]):
            connection = await self.rejoin(name, at)
            self.assert_has(await connection.until("update"), each["update"])
            connection.drop()
        await self.play(people)
        moments = await audit(self, table["code"], people)
        return [moment.step for moment in moments[table["people"][0]["update"]["revision"] + 1:]]

    async def test_a_lobby(self):
        ada = await self.rejoin("lobby")
        self.assert_has(await ada.until("room"), TABLES["lobby"]["room"])
        cy = await self.join(TABLES["lobby"]["code"], name="Cy")
        await cy.ok("ready", ready=True)
        await ada.ok("start")
        self.assertEqual((await cy.until("update"))["revision"], 0)

    async def test_held_answers_are_played(self):
        for name in ("catan-offer", "catan-discard"):
            with self.subTest(name):
                held = TABLES[name]["held"]
                steps = await self.play_on(name)
                self.assertEqual(next(step for step in steps if step.get("seat") == held["seat"]), held)

    async def test_a_standing_order_bids(self):
        order = TABLES["monopoly-auction"]["order"]
        connection = await self.rejoin("monopoly-auction", order["seat"], view="page")
        self.assertEqual((await connection.until("waiting"))["orders"], [order])
        steps = await self.play_on("monopoly-auction")
        first = next(step for step in steps if step.get("seat") == order["seat"])
        self.assertEqual(first["action"]["type"], "bid")

    async def test_a_finished_game_is_whole_and_can_have_a_rematch(self):
        self.assertEqual(await self.play_on("catan-over"), [])
        people = [await self.rejoin("catan-over", seat) for seat in range(3)]
        for connection in people:
            await connection.ok("ready", ready=True)
        last = people[0].joined["revision"]
        await people[0].until("update", lambda update: update["revision"] == last + 1 and update["restart"])


class DamageTest(StoredTest):
    def assert_does_not_start(self, cause):
        file = self.server.tables / "tables.sqlite"
        before = file.read_bytes()
        with self.assertRaisesRegex(RuntimeError, f"ended with 1: .*tables.sqlite.*{cause}"):
            self.server.start()
        self.assertEqual(file.read_bytes(), before)
        self.server.log.unlink()
        file.unlink()
        self.server.start()

    async def test_a_newer_format_is_left_alone(self):
        self.server.stop()
        self.sql("PRAGMA user_version = 999")
        self.assert_does_not_start("newer Parlor, in format 999")

    async def test_another_kind_of_file_is_left_alone(self):
        self.server.stop()
        (self.server.tables / "tables.sqlite").write_text("My shopping list\n" * 100)
        self.assert_does_not_start("not a database")

    async def test_a_damaged_table_harms_no_other(self):
        self.expected_log = r"^(A table could not be read: .+\n)+$"
        table = TABLES["catan-over"]
        for damage in ["UPDATE rooms SET room = substr(room, 1, 100) WHERE code = ?",
                       "UPDATE rooms SET room = json_set(room, '$.table', 'BCDFGHJK') WHERE code = ?",
                       "UPDATE rooms SET room = json_set(room, '$.game', 'monopoly') WHERE code = ?",
                       "UPDATE rooms SET room = json_remove(room, '$.setup.seats[#-1]') WHERE code = ?",
                       "UPDATE rooms SET room = json_set(room, '$.first_revision', 9) WHERE code = ?",
                       "UPDATE games SET beginning = "
                       "(SELECT beginning FROM games WHERE beginning LIKE '%Quay%') WHERE code = ?",
                       "DELETE FROM games WHERE code = ?",
                       "DELETE FROM entries WHERE code = ? AND revision = 50",
                       "DELETE FROM entries WHERE code = ? AND revision > 50",
                       "UPDATE entries SET entry = '{\"undo\":true}' WHERE code = ? AND revision = 1",
                       "UPDATE entries SET entry = x'ff00' WHERE code = ? AND revision = 50"]:
            with self.subTest(damage):
                self.server.stop()
                self.lay_out_tables()
                self.sql(damage, table["code"])
                stored = self.sql("SELECT * FROM rooms WHERE code = ?", table["code"])
                self.server.start()
                connection = await self.connect()
                error = await connection.refusal("join", protocol=1, table=table["code"], watch=True)
                self.assertEqual(error, {"code": "damaged",
                                         "message": "The host cannot read this table from its disk."})
                revision = TABLES["catan-offer"]["people"][0]["update"]["revision"]
                self.assertEqual((await self.rejoin("catan-offer")).joined["revision"], revision)
                self.assertEqual(self.sql("SELECT * FROM rooms WHERE code = ?", table["code"]), stored)


class FullDiskTest(ServerTest):
    """A write past the limit on files fails, as it does on a full disk. That holds for the log too."""

    def limit_files_to(self, size):
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    async def roll_on_a_full_disk(self):
        self.table = await self.create("monopoly", ["human", "easy"], options={"round_limit": 3})
        ada = await self.join(self.table, name="Ada")
        await ada.until("update")
        await ada.until("chat")
        self.limit_files_to(0)
        await ada.send("act", revision=0, action={"type": "roll"})
        self.assertRegex((await ada.next())["text"], "cannot write to its disk")
        return ada

    async def finish(self, ada):
        person = Person(self, self.table, token=ada.joined["token"])
        await person.play()
        await audit(self, self.table, [person])
        return person.updates

    async def test_play_waits_and_then_goes_on(self):
        ada = await self.roll_on_a_full_disk()
        newcomer = await self.connect()
        self.assertRegex((await newcomer.until("trouble"))["text"], "cannot write to its disk")
        await newcomer.ok("ping")
        error = await newcomer.refusal("join", protocol=1, table=self.table, watch=True)
        self.assertEqual(error["code"], "not_saved")

        self.limit_files_to(resource.RLIM_INFINITY)
        self.assertEqual(await ada.next(), {"type": "trouble", "text": None})
        self.assertEqual(await ada.next(), {"ok": True})
        rolled = await ada.until("update", lambda update: update["revision"] == 2)
        self.kill_and_restart()
        self.assertEqual((await self.finish(ada))[2], rolled)

    async def test_a_kill_meanwhile_loses_nothing_that_was_told(self):
        ada = await self.roll_on_a_full_disk()
        self.kill_and_restart()
        self.assertEqual((await self.join(self.table, token=ada.joined["token"])).joined["revision"], 0)
        await self.finish(ada)


if __name__ == "__main__":
    unittest.main()
