"""What a server keeps from people: hidden cards, and the chance that is to come."""
import itertools
import json
import shutil
import unittest

from clients import Person, ServerTest
from stored_test import TABLES, StoredTest

TABLE = TABLES["catan-over"]
CHOICES = {"card": ["knight", "victory_point", "road_building", "year_of_plenty", "monopoly"],
           "stolen": ["brick", "lumber", "wool", "grain", "ore"]}


class SecretsTest(StoredTest):
    """Two tables that differ only in a hidden card must send the same bytes to whoever may not know it."""

    codes = map("".join, itertools.product("BCDFG", repeat=8))

    def chance(self):
        return {}

    def store_twin(self, revision, entry):
        """The finished game, paused after another step at that revision."""
        code = next(self.codes)
        self.sql("INSERT INTO rooms SELECT ?1, 1, changed, json_set(room, '$.table', ?1, "
                 "'$.phase', 'playing', '$.settings.paused', json('true')) FROM rooms WHERE code = ?2",
                 code, TABLE["code"])
        self.sql("INSERT INTO games SELECT ?, beginning FROM games WHERE code = ?", code, TABLE["code"])
        self.sql("INSERT INTO entries SELECT ?, revision, entry FROM entries WHERE code = ? AND revision < ?",
                 code, TABLE["code"], revision)
        self.sql("INSERT INTO entries VALUES (?, ?, ?)", code, revision, json.dumps(entry))
        return code

    async def all_that_is_sent(self, code, revision, token):
        """In every view. It is empty if the table's last step is impossible."""
        texts = []
        for view, after in [*((view, revision - 1) for view in ("plain", "steps", "page")), ("page", None)]:
            connection = await self.connect()
            reply = await connection.request("join", protocol=1, table=code, token=token, view=view,
                                             after=after)
            if not reply["ok"]:
                self.assertEqual(reply["error"]["code"], "damaged")
                break
            await connection.until("update" if view == "plain" else "waiting")
            texts += connection.texts
            await connection.socket.close()
        return "\n".join(texts).replace(code, "")

    async def test_a_drawn_or_stolen_card_changes_only_what_its_insiders_get(self):
        self.expected_log = r"^(A table could not be read: .+\n)*$"
        self.server.stop()
        entries = self.sql("SELECT revision, entry FROM entries WHERE code = ?", TABLE["code"])
        twins = []
        for kind, cards in CHOICES.items():
            hidden = [revision for revision, entry in entries if kind in json.loads(entry).get("chance", {})]
            for revision in hidden[-3:]:
                codes = [self.store_twin(revision, {"chance": {kind: card}}) for card in cards]
                twins.append((kind, revision, codes))
        self.server.start()

        compared = set()
        for kind, revision, codes in twins:
            for at, person in enumerate(TABLE["people"]):
                told = [text for code in codes
                        if (text := await self.all_that_is_sent(code, revision, person["token"]))]
                connection = await self.rejoin("catan-over", at, after=revision - 1)
                event = (await connection.until("update"))["events"][0]
                connection.drop()
                seat = connection.joined["seat"]
                knows = seat is not None and seat in (event["seat"], event.get("victim"))
                self.assertEqual(len(set(told)), len(told) if knows else 1, (revision, seat))
                if len(told) > 1:
                    compared.add((kind, "insider" if knows else "watcher" if seat is None else "rival"))
        self.assertEqual(compared, set(itertools.product(CHOICES, ["insider", "rival", "watcher"])))


class ChanceTest(ServerTest):
    async def first_table_with(self, chance):
        """The code, the token and the throws that a server gives when it starts with no tables."""
        self.server.stop()
        shutil.rmtree(self.server.tables)
        self.server.environment = lambda: chance
        self.server.start()
        watcher = Person(self, await self.create("monopoly", ["easy", "easy"], options={"round_limit": 8}))
        connection = await self.join(watcher.table, watch=True)
        await connection.until("room", lambda room: room["phase"] == "over")
        watcher.token = connection.joined["token"]
        await watcher.play()
        return watcher.table, watcher.token, [update["state"]["dice"] for update in watcher.updates]

    def assert_nothing_repeats(self, first, second):
        for pair in zip(first, second):
            self.assertNotEqual(*pair)

    async def test_nothing_repeats_by_itself(self):
        self.assert_nothing_repeats(await self.first_table_with({}), await self.first_table_with({}))

    async def test_the_seed_of_the_other_tests_repeats_a_game(self):
        chance = self.chance()
        first = await self.first_table_with(chance)
        self.assertEqual(await self.first_table_with(chance), first)
        self.assert_nothing_repeats(await self.first_table_with(self.chance()), first)


if __name__ == "__main__":
    unittest.main()
