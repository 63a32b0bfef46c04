"""Writes the files in data/ that are missing: `python -m tests.engine.write_data`.

A file that exists is never written again. It holds what an earlier release did or stored, and
later releases must agree with it.
"""

import json
from pathlib import Path

from games.engine.match import STATE_FORMAT
from games.engine.registry import GAMES
from tests.engine.matches import random_match

DATA = Path(__file__).parent / "data"
# Each match is the first short one under these rules in which the named things happen.
WANTED = (
    ("sevens", {"joker": "either", "ace_king": "tunnel", "pass_limit": "2"}, 1, "forced"),
    (
        "sevens",
        {"joker": "alone", "eliminated_hand": "removed", "lay_sevens": False},
        1,
        "stand_in",
    ),
    ("sevens", {"ace_king": "wrap", "pass_limit": "1", "seven_bonus": True}, 1, "finished"),
    ("dobon", {"auto_reach": False}, 1, "reshuffled missed_reach dobon_passed"),
    ("dobon", {"dobon_return": True, "dobon_payer": "caught"}, 3, "return"),
    ("dobon", {"free_draw": True}, 1, "skipped reversed penalty dobon_called"),
    ("daifugo", {"suit_lock": True, "seven_pass": True, "ten_discard": True}, 1, "give discard"),
    ("daifugo", {"eleven_back": True, "five_skip": True, "foul_finish": True}, 1, "fouled skipped"),
)
LONGEST = 90


def find_match(game_id, changes, rounds, happenings):
    game = GAMES[game_id]
    for number in range(10_000):
        played = random_match(
            game, f"{game_id} {number}", rounds=rounds, rules=game.rules(None, changes)
        )
        if len(played.actions) <= LONGEST:
            text = json.dumps([played.events, [match.table(None) for match in played.states]])
            if all(f'"{word}"' in text for word in happenings.split()):
                return played
    raise LookupError(f"No short match of {game_id} has {happenings}")


def setup_fields(setup):
    fields = {key: getattr(setup, key) for key in ("players", "rounds", "rules", "seed")}
    return {"game": setup.game.id, "rules_version": setup.game.rules_version, **fields}


def playthrough(played):
    steps = []
    for number, (seat, action) in enumerate(played.actions):
        match = played.states[number]
        step = {"seat": seat, "legal": match.legal_actions(seat), "action": action}
        steps.append(step | ({} if number % 10 else {"table": match.table(seat)}))
    last = played.states[-1]
    ending = {"steps": steps, "last_table": last.table(0), "scores": last.scores}
    return setup_fields(played.setup) | ending


def stored(played):
    """A state for each kind of decision and the end, and an event of each type."""
    kinds = {
        (match.table(None).get("phase"), match.to_move is None): step
        for step, match in enumerate(played.states)
    }
    steps = sorted({len(played.actions) // 2, *kinds.values()})
    events = {event.public["type"]: event for events in played.events for event in events}
    viewers = (None, 0)
    return setup_fields(played.setup) | {
        "actions": [action for _, action in played.actions],
        "scores": played.states[-1].scores,
        "states": [
            {"step": at, "stored": played.states[at].dump(), "table": played.states[at].table(0)}
            for at in steps
        ],
        "events": [
            {"stored": event.dump(), "seen": {str(v): event.seen_by(v) for v in viewers}}
            for event in events.values()
        ],
    }


def main():
    matches = [find_match(*wanted) for wanted in WANTED]
    files = {"playthroughs.jsonl": playthrough, f"stored-{STATE_FORMAT}.jsonl": stored}
    for name, line_of in files.items():
        if not (DATA / name).exists():
            lines = [json.dumps(line_of(played), separators=(",", ":")) for played in matches]
            (DATA / name).write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
