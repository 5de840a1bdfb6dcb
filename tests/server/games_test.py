"""Whole games, through dropped sockets and a server that is killed. tools/sanitize runs this too."""
import asyncio
import unittest
from collections import Counter
from random import Random

from audit import audit
from clients import Person, ServerTest, is_early

SEATS = ["human", "human", "medium", "human"]


class GamesTest(ServerTest):
    async def play_through_mishaps(self, game, options, seed):
        """Returns how often each thing happened."""
        table = await self.create(game, SEATS, options=options, grace_seconds=3600)
        people = []
        for view, name in [("plain", None), ("page", None), ("steps", None),
                           ("plain", "Ada"), ("page", "Ben"), ("plain", "Cy")]:
            people.append(Person(self, table, view, seed=seed * 10 + len(people)))
            await people[-1].arrive(name=name, watch=name is None)

        random = Random(seed)
        seen = Counter()
        kills = set()

        async def kill_soon():
            # The wait lets it fall anywhere, such as between a commit and its reply.
            await asyncio.sleep(random.random() / 200)
            self.kill_and_restart()
            seen["kill"] += 1

        def mishap(connection):
            if random.random() < 1 / 60:
                seen["drop"] += 1
                connection.drop()
            elif random.random() < 1 / 400:
                kills.add(asyncio.create_task(kill_soon()))

        for person in people:
            person.on_message = mishap
        await self.play(people)
        await asyncio.gather(*kills)

        for moment in await audit(self, table, people):
            seen.update(event["type"] for event in moment.events)
            seen["undo"] += "undo" in (moment.step or {})
        for person in people:
            seen["update sent again"] += person.repeats
            seen.update(f"early {update['asked']['prompt']}" for update, _ in person.acknowledged
                        if is_early(update))
        return seen

    async def play_until_seen(self, game, options, wanted):
        """Where a mishap falls depends on timing, so a game may happen to lack something."""
        seen = Counter()
        wanted |= {"drop", "kill", "undo", "update sent again", "offered", "traded", "card_drawn"}
        for seed in range(12):
            seen += await self.play_through_mishaps(game, options, seed)
            if wanted <= set(seen):
                print(game, {name: seen[name] for name in sorted(wanted)})
                return
        self.fail(f"these never happened: {wanted - set(seen)}")

    async def test_catan(self):
        await self.play_until_seen("catan", {"points_to_win": 6, "discard_limit": 3},
                                   {"early discard", "early trade", "stolen"})

    async def test_monopoly(self):
        await self.play_until_seen("monopoly", {"round_limit": 20, "starting_cash": 800, "auctions": True},
                                   {"bid", "paid"})


if __name__ == "__main__":
    unittest.main()
