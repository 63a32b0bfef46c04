"""Twin rounds: the same actions on two decks that differ only in cards that a viewer never saw."""

import json
from dataclasses import replace

from games.engine.contract import IllegalAction
from games.engine.match import start
from tests.engine.matches import Played, phase_of
from tests.engine.probes import PROBES


def unseen_cards(played, step, viewer):
    """Worked out from where the cards were, not from the views, which are what is under test."""
    probe, actions = PROBES[played.setup.game.id], json.dumps(played.actions[:step])
    unseen, events = {card for card in played.setup.deck if f'"{card}"' not in actions}, []
    for match, latest in zip(played.states[: step + 1], played.events, strict=False):
        events += latest
        places = probe.places(match, events)
        unseen -= {*places.face_up, *([] if viewer is None else places.hands[viewer])}
    return sorted(unseen)


def twin_of(played, step, viewer, rng):
    """A twin up to `step`, or None if no exchange of unseen cards lets play run the same course."""
    unseen = unseen_cards(played, step, viewer)
    for count in (len(unseen), 4, 2, 2):
        chosen = rng.sample(unseen, min(count, len(unseen)))
        exchange = dict(zip(chosen, chosen[1:] + chosen[:1], strict=True))
        deck = [exchange.get(card, card) for card in played.setup.deck]
        if len(chosen) > 1 and (twin := _replay(played, deck, step, viewer)):
            return twin
    return None


def _replay(played, deck, step, viewer):
    setup = replace(played.setup, deck=deck)
    match, events = start(setup)
    twin = Played(setup, played.actions[:step], [match], [events])
    for at, (_, action) in enumerate(played.actions):
        if match.to_move is None or _course(match, viewer) != _course(played.states[at], viewer):
            return None
        if at == step:
            break
        try:
            match, events = match.apply(action)
        except IllegalAction:
            return None
        twin.states.append(match)
        twin.events.append(events)
    return twin


def _course(match, viewer):
    """What the rules make public about who decides what."""
    secret = match.decision_kind == "secret_offer" and match.to_move != viewer
    return phase_of(match), None if secret else match.to_move
