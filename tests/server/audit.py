"""Holds all that people were told in a game to its record, which `parlor-cli engine` plays again."""
import json
import re
import subprocess
from dataclasses import dataclass

from clients import Person
from support.programs import BIN

# A field that is added to an update must be audited too. `page` and `log` are, by secrets_test.py.
IN_EVERY_VIEW = {"type", "revision", "events", "state", "seconds", "undone", "restart"}
FIELDS = {"plain": IN_EVERY_VIEW | {"actions", "asked"}, "steps": IN_EVERY_VIEW | {"step"},
          "page": IN_EVERY_VIEW | {"actions", "asked", "page", "log"}}
UNDO = {"undo": True}


@dataclass
class Moment:
    """What the engine says at a revision."""

    step: dict
    events: list
    legal: list
    states: list  # As each seat knows it.

    @property
    def pending(self):
        return self.states[0]["pending"]

    def state_for(self, seat):
        if seat is not None:
            return self.states[seat]
        first, second = self.states[:2]
        return {**first, **{key: second[key][:1] + first[key][1:]
                            for key in ("hands", "development", "points") if key in first}}

    def events_for(self, seat):
        def seen(event):
            if event["type"] == "stolen" and seat not in (event["seat"], event["victim"]):
                return {**event, "resource": None}
            if event["type"] == "card_drawn" and "deck" not in event and seat != event["seat"]:
                return {**event, "card": None}
            return event
        return [seen(event) for event in self.events]


def steps_by_revision(test, record, witness):
    """The record's steps, with those that were undone. The witness has watched with the view "steps"."""
    steps, kept = [], []
    for update in witness.updates[1:]:
        if "undone" in update:
            steps.append(UNDO)
            kept.pop()
        else:
            steps.append(record["log"][len(kept)] if update["step"] == {"chance": None} else update["step"])
            kept.append(steps[-1])
    test.assertEqual(kept, record["log"])
    return steps


def replayed(test, record, steps):
    seats = range(len(record["seats"]))
    start = {"cmd": "new", "game": record["game"], "players": len(seats), "options": record["options"],
             "chance": "manual", "position": record["data"].get("island", {})}
    moves = [{"cmd": "undo"} if step is UNDO
             else {"cmd": "chance", "outcome": step["chance"]} if "chance" in step
             else {"cmd": "act", "seat": step["seat"], "action": step["action"]} for step in steps]
    questions = [{"cmd": "legal"}, *({"cmd": "state", "seat": seat} for seat in seats)]
    lines = "".join(json.dumps(request) + "\n" for move in (start, *moves) for request in (move, *questions))
    output = subprocess.run([BIN / "parlor-cli", "engine"], input=lines, capture_output=True, text=True,
                            check=True)
    replies = map(json.loads, output.stdout.splitlines())
    moments = []
    for step in (None, *steps):
        played, legal, *states = (next(replies) for _ in range(1 + len(questions)))
        test.assertTrue(played["ok"], (step, played))
        moments.append(Moment(step, played["events"] if step else [], legal["actions"],
                              [reply["state"] for reply in states]))
    return moments


def allowed_actions(moments, revision, seat):
    """Each value that `actions` may have."""
    now = moments[revision]
    prompt = now.pending.get("prompt")
    if "hands" not in now.states[0] or prompt not in ("discard", "trade"):
        return [now.legal if seat is not None and now.pending.get("seat") == seat else []]
    # Everyone is asked at once, and after that a seat may have answered.
    opens = moments[revision - 1].pending.get("prompt") != prompt
    for later in moments[revision:]:
        if later.pending.get("prompt") != prompt:
            break
        if later.pending["seat"] == seat:
            return [later.legal] if opens else [later.legal, []]
    return [[]]


def check_updates(test, person, moments):
    test.assertEqual(len(person.updates), len(moments))
    for update, moment in zip(person.updates, moments):
        where = f"revision {update['revision']}, for seat {person.seat} with the view {person.view}"
        test.assertLessEqual(set(update), FIELDS[person.view], where)
        events = moment.events_for(person.seat)
        test.assertEqual(update["events"], events, where)
        if person.view != "steps" or "state" in update:
            test.assertEqual(update["state"], moment.state_for(person.seat), where)
        if person.view != "steps":
            test.assertIn(update["actions"], allowed_actions(moments, update["revision"], person.seat), where)
        elif moment.step not in (None, UNDO):
            is_hidden = events != moment.events
            test.assertEqual(update["step"], {"chance": None} if is_hidden else moment.step, where)


def check_acknowledged(test, person, moments):
    for update, action in person.acknowledged:
        played = next(moment.step["action"] for moment in moments[update["revision"] + 1:]
                      if moment.step.get("seat") == person.seat)
        test.assertEqual({key: played.get(key) for key in action}, action, f"asked at {update['revision']}")


def check_secrets(test, people):
    files = [test.server.log, *test.server.tables.iterdir()]
    kept = b"".join(file.read_bytes() for file in files if file.is_file())
    tokens = {person.token for person in people}
    for person in people:
        test.assertRegex(person.token, "^[0-9a-f]{32}$")
        test.assertFalse(person.token.encode() in kept or bytes.fromhex(person.token) in kept, "it is kept")
        heard = "".join(person.texts)
        test.assertEqual({token for token in tokens if token in heard}, {person.token})
        test.assertLessEqual(set(re.findall(r'seed\\?": ?(\d+)', heard)), {"0"})


async def audit(test, table, people):
    """The people must have played or watched to the end. Returns the moments."""
    witness = Person(test, table, "steps")
    await witness.arrive(watch=True)
    # What a seat is told in the view "steps" is the same after the game as during it.
    again = [Person(test, table, "steps", person.token) for person in people if person.seat is not None]
    await test.play([witness, *again])
    reader = await test.join(table, token=witness.token)
    record = json.loads((await reader.ok("record"))["record"])
    moments = replayed(test, record, steps_by_revision(test, record, witness))
    for person in (witness, *people, *again):
        check_updates(test, person, moments)
        check_acknowledged(test, person, moments)
    check_secrets(test, [witness, *people, *again])
    return moments
