#!/usr/bin/env python3
"""A bot outside Parlor. It plays seat 0 of Magpie Isle through `parlor-cli engine`, against built-in bots."""
import argparse
import json
import subprocess
from typing import Any

Json = dict[str, Any]

ME = 0
# Best first. Of the rest it takes only what it must: an opening's road, a discard, the Magpie's move.
WISHES = ["build_city", "build_settlement", "play_knight", "play_road_building", "play_year_of_plenty",
          "play_monopoly", "roll", "buy_development", "build_road", "bank_trade", "end_turn", "reject"]
RESOURCES = ["brick", "lumber", "wool", "grain", "ore"]


def pips(view: Json, corner: str) -> int:
    """How many of the 36 rolls pay a building on this corner."""
    q, r, point = corner.split(",")
    around = [(0, 0), (0, -1), (1, -1)] if point == "N" else [(0, 0), (0, 1), (-1, 1)]
    hexes = [[int(q) + dq, int(r) + dr] for dq, dr in around]
    numbers = [tile["number"] for tile in view["hexes"] if tile["at"] in hexes and tile["number"]]
    return sum(6 - abs(7 - number) for number in numbers)


def choose(view: Json, actions: list[Json]) -> Json:
    def appeal(action: Json) -> tuple[int, int]:
        rank = -WISHES.index(action["type"]) if action["type"] in WISHES else -len(WISHES)
        if "corner" in action:
            return rank, pips(view, action["corner"])
        if action["type"] == "bank_trade":
            return rank, -view["hands"][ME][RESOURCES.index(action["get"])] - action["count"]
        return rank, action.get("victim") is not None
    return max(actions, key=appeal)


def play(program: str, rivals: str, seed: int) -> Json:
    """Gives the last state."""
    pipe = subprocess.PIPE
    with subprocess.Popen([program, "engine"], stdin=pipe, stdout=pipe, text=True) as engine:
        def ask(cmd: str, **fields: Any) -> Json:
            assert engine.stdin and engine.stdout
            print(json.dumps({"cmd": cmd, **fields}), file=engine.stdin, flush=True)
            reply: Json = json.loads(engine.stdout.readline())
            if not reply["ok"]:
                raise SystemExit(reply["error"]["message"])
            return reply

        state: Json = ask("new", game="catan", seed=seed)["state"]
        while state["pending"]["kind"] != "over":
            seat = state["pending"]["seat"]
            if seat == ME:
                # Other replies show every hand, so a fair bot decides from its own seat's state.
                action = choose(ask("state", seat=ME)["state"], ask("legal")["actions"])
            else:
                action = ask("bot", level=rivals)["action"]
            state = ask("act", seat=seat, action=action)["state"]
        return state


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of parlor-cli")
    parser.add_argument("--rivals", default="easy", help="random, easy, medium, hard or expert")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    last = play(flags.program, flags.rivals, flags.seed)
    print(f"Seat {last['pending']['winner']} won in round {last['round']}. Points: {last['points']}")
