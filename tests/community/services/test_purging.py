import pytest

from community.models import Comment, Player, Refusal, Token, TransferCode, ViewCount, ViewMark
from community.services import comments, erasing, players, tokens, transfers, view_counts
from community.services.purging import purge


@pytest.fixture
def author(database):
    return Player.objects.create(name="Ace")


def test_refusals_go_after_seven_days(database, clock):
    Refusal.objects.create(kind="name", text="admin", reason="name")
    clock.skip(days=6, hours=23)
    purge()
    assert Refusal.objects.exists()
    clock.skip(hours=1)
    purge()
    assert not Refusal.objects.exists()


def test_view_marks_go_with_their_day_and_the_counts_stay(database, clock):
    view_counts.count("sevens", "someone")
    clock.skip(days=1)
    view_counts.count("sevens", "someone")
    purge()
    assert (ViewMark.objects.count(), ViewCount.objects.count()) == (1, 2)


def test_an_expired_code_goes_and_its_tokens_stay(database, clock):
    _, secret = players.create(None, "en")
    transfers.redeem(transfers.new_code(tokens.find(secret))[0])
    purge()
    assert TransferCode.objects.exists()
    clock.skip(days=30)
    purge()
    assert (TransferCode.objects.count(), Token.objects.count()) == (0, 2)


def test_an_erased_comment_goes_once_nothing_needs_it(author, clock):
    answered, emptied = (comments.post(author.id, "sevens", body) for body in ("Fun", "Hard"))
    kept, reply = (comments.post(author.id, "sevens", "Yes", c.id) for c in (answered, emptied))
    for comment in (answered, emptied, reply):
        erasing.delete_comment(comment.id, author.id)
    purge()
    assert Comment.objects.count() == 4
    clock.skip(days=3)
    purge()
    assert set(Comment.objects.all()) == {answered, kept}
