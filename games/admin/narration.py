"""Events as sentences."""

from django.utils.translation import gettext_lazy as _

from community.admin.pages import language
from games.engine import cards
from games.engine.events import Json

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
    "seven_laid": _("{seat} laid {card}."),
    "card_played": _("{seat} played {card}."),
    "joker_played": _("{seat} put the joker on {slot}."),
    "eliminated": _("{seat} is out of passes, and takes place {rank}."),
    "finished": _("{seat} finished in place {rank}."),
    "cards_played": _("{seat} played {card}."),
    "cards_drawn": _("{seat} drew {count} from the stock."),
    "reshuffled": _("The discards became a new stock."),
    "skipped": _("{seat} was skipped."),
    "reversed": _("The direction of play turned."),
    "reach_declared": _("{seat} called reach."),
    "dobon_passed": _("{seat} let a dobon go."),
    "dobon_called": _("{seat} called dobon."),
}
_CARDS_IN_BRACKETS = ("cards_drawn", "joker_played")


def sentence(event: Json, names: list[str]) -> str:
    seat, slot = event.get("seat"), event.get("slot")
    shown = event.get("cards") if event["type"].startswith("cards_") else [event.get("card")]
    labels = " ".join(_label(card) for card in shown or () if card)
    values = {
        "seat": _("Someone") if seat is None else names[seat],
        "card": labels,
        "slot": slot and _label(slot),
    }
    text = str(SENTENCES.get(event["type"], event["type"])).format_map(event | values)
    return f"{text} ({labels})" if labels and event["type"] in _CARDS_IN_BRACKETS else text


def _label(card: str) -> str:
    return cards.label(card).into(language())
