"""How the people of the benchmark and the tests play: at random, but so that a game gets on."""
from random import Random
from typing import Any

Json = dict[str, Any]

# Any other type of action weighs 1.
WEIGHTS = {"resign": 0, "declare_bankruptcy": 1e-6, "sell_all": 0.001, "sell_building": 0.01,
           "mortgage": 0.01, "offer": 0.25, "counter": 0.3, "unmortgage": 0.3, "bank_trade": 2, "build": 2,
           "buy": 4, "buy_development": 4, "build_settlement": 50, "build_city": 50, "pay_debt": 50}


def trade(update: Json, random: Random) -> Json | None:
    """The terms of an offer or a counter, which `actions` never lists."""
    state, seat = update["state"], update["asked"]["seat"]
    if "hands" in state:
        held = [kind for kind, count in enumerate(state["hands"][seat]) if count > 0]
        if not held:
            return None
        give = random.choice(held)
        get = (give + random.randint(1, 4)) % 5
        return {"give": [int(kind == give) for kind in range(5)],
                "get": [int(kind == get) for kind in range(5)]}
    deeds = state["deeds"]
    wanted = [int(square) for square, deed in deeds.items()
              if deed["owner"] not in (None, seat) and not deed["mortgaged"]]
    built = any(deed["houses"] or deed["hotel"] for deed in deeds.values())
    cash = state["players"][seat]["cash"]
    if not wanted or built or cash == 0:
        return None
    square = random.choice(wanted)
    return {"to": deeds[str(square)]["owner"], "give": {"cash": min(cash, 200), "deeds": [], "jail_cards": 0},
            "get": {"cash": 0, "deeds": [square], "jail_cards": 0}}


def choose(update: Json, random: Random) -> Json:
    """A legal action, for an update that has some."""
    by_type: dict[str, list[Json]] = {}
    for action in update["actions"]:
        by_type.setdefault(action["type"], []).append(action)
    offers = "end_turn" in by_type
    counters = update["asked"]["prompt"] == "trade" and "hands" in update["state"]
    if (offers or counters) and (terms := trade(update, random)):
        name = "offer" if offers else "counter"
        by_type[name] = [{"type": name, **terms}]
    names = list(by_type)
    return random.choice(by_type[random.choices(names, [WEIGHTS.get(name, 1) for name in names])[0]])
