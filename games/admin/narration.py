"""Events as sentences."""

from django.utils.translation import gettext_lazy as _

from community.admin.pages import language
from games.admin.layouts.contract import Layout, suit_signs
from games.engine import cards
from games.engine.events import Json

# These cover the events of every match, and the events that most card games have.
SENTENCES = {
    "seat_taken": _("{seat} sat down."),
    "seat_left": _("{seat} left."),
    "seat_away": _("{seat} is away, and a CPU plays on."),
    "seat_back": _("{seat} came back."),
    "timed_out": _("{seat} ran out of time."),
    "match_started": _("The match started."),
    "match_ended": _("The match ended."),
    "match_abandoned": _("The match was abandoned."),
    "rematch_offered": _("A rematch was offered."),
    "round_started": _("Round {round} was dealt."),
    "round_ended": _("Round {round} ended."),
    "passed": _("{seat} passed."),
    "card_played": _("{seat} played {card}."),
    "finished": _("{seat} finished in place {rank}."),
    "cards_played": _("{seat} played {card}."),
    "cards_drawn": _("{seat} drew {count} from the stock."),
    "reshuffled": _("The discards became a new stock."),
    "skipped": _("{seat} was skipped."),
    "reversed": _("The direction of play turned."),
}


def sentence(event: Json, names: list[str], layout: Layout) -> str:
    seat, slot = event.get("seat"), event.get("slot")
    shown = event.get("cards") if event["type"].startswith("cards_") else [event.get("card")]
    labels = " ".join(_label(card) for card in shown or () if card)
    values = {
        "seat": _("Someone") if seat is None else names[seat],
        "card": labels,
        "slot": slot and _label(slot),
        "suits": suit_signs(event.get("suits", ())),
    }
    values |= {key: names[event[key]] for key in layout.seat_fields if key in event}
    text = str(_template(event, layout)).format_map(event | values)
    if labels and event["type"] in layout.cards_in_brackets:
        return f"{text} ({labels})"
    if suit := _chosen_suit(event):
        return f"{text} ({_('Suit to follow')}: {cards.SUIT_SIGNS[suit]})"
    return text


def _template(event: Json, layout: Layout) -> object:
    type_, sentences = event["type"], {**SENTENCES, **layout.sentences}
    return sentences.get(f"{type_}:{event.get('reason')}") or sentences.get(type_, type_)


def _chosen_suit(event: Json) -> str | None:
    """The suit that a wild card called for, if it isn't the card's own."""
    played, suit = event.get("cards"), event.get("suit")
    return suit if played and suit != cards.SUIT.get(played[-1]) else None


def _label(card: str) -> str:
    return cards.label(card).into(language())
