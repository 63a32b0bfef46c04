"""Screens an old site's comments. What would have been refused is held."""

from functools import lru_cache, partial

from community.models import Comment
from community.screening import Verdict, screen, screen_name
from community.screening.verdict import ACCEPT
from community.services import doubts, gravity, learned, phrases, switches
from community.services.importing.old_comments import from_html

_NAMES_REMEMBERED = 5000


class Judge:
    def __init__(self) -> None:
        switched = switches.current()
        listed, model = phrases.current(switched), learned.current(switched)
        self._screen = partial(screen, phrases=listed, learned=model)
        remembering = lru_cache(_NAMES_REMEMBERED)
        self._screen_name = remembering(partial(screen_name, phrases=listed, learned=model))

    def mark(self, comment: Comment, *, hidden: bool) -> None:
        """Nothing is saved. One that the old site had `hidden` needs no moderator."""
        name = from_html(comment.old_name)
        of_name = self._screen_name(name)._replace(doubt=None) if name else ACCEPT
        comment.old_name_refused = of_name.verdict == "refuse"
        if hidden:
            comment.status = Comment.Status.REMOVED
            return
        # The queue gives the first reason, and marks places only in the text as it is stored.
        verdicts = [self._screen(comment.body), self._behind_html(comment.body), of_name]
        if doubted := [each for each in verdicts if each.verdict != "accept"]:
            doubts.note(comment, doubted[0])
            if any(each.verdict == "refuse" or each.hold for each in doubted):
                doubts.hold(comment, Comment.Attention.FILTER)
            comment.gravity = gravity.of_imported(comment.gravity)

    def _behind_html(self, body: str) -> Verdict:
        """Tags and entities that stay in a text could hide its words from the filter."""
        plain = from_html(body)
        return self._screen(plain)._replace(doubt=None) if plain != body else ACCEPT
