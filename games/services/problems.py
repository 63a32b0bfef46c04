"""The errors of the match routes."""

from community.services.problems import RESTRICTED
from config.base.problems import NOT_FOUND, ProblemKind
from config.base.text import Text
from games.engine.registry import GAMES

_EVERY_VERSION = [version for game in GAMES.values() for version in game.versions.values()]

NOT_SEATED = ProblemKind(
    "not_seated",
    403,
    Text("Not seated", "この対戦に参加していません"),
    Text(
        "Only the players of this match can do that.",
        "この操作ができるのは、対戦に参加している人だけです。",
    ),
)
NOT_HOST = ProblemKind(
    "not_host",
    403,
    Text("Not the host", "ホストではありません"),
    Text("Only the host can start the match.", "対戦をはじめられるのは、ホストだけです。"),
)
HINT_NOT_ALLOWED = ProblemKind(
    "hint_not_allowed",
    403,
    Text("Hint not allowed", "ヒントは使えません"),
    Text(
        "Hints are only for matches where you play alone against CPUs.",
        "ヒントが使えるのは、ひとりでCPUと対戦しているときだけです。",
    ),
)
MATCH_NOT_PLAYING = ProblemKind(
    "match_not_playing",
    409,
    Text("Match not in play", "対戦中ではありません"),
    Text(
        "This match hasn't started yet, or is already over.",
        "この対戦は、まだはじまっていないか、もう終わっています。",
    ),
)
MATCH_NOT_WAITING = ProblemKind(
    "match_not_waiting",
    409,
    Text("Match not waiting", "もう待ち合わせ中ではありません"),
    Text(
        "This match has already started, or is over.",
        "この対戦は、もうはじまっているか、終わっています。",
    ),
)
MATCH_FULL = ProblemKind(
    "match_full",
    409,
    Text("No open seat", "空いている席がありません"),
    Text("This match has no open seat any more.", "この対戦には、もう空いている席がありません。"),
)
MATCH_NOT_OVER = ProblemKind(
    "match_not_over",
    409,
    Text("Match not over", "対戦が終わっていません"),
    Text("You can see this once the match is over.", "対戦が終わると見られるようになります。"),
)
STALE_VERSION = ProblemKind(
    "stale_version",
    409,
    Text("Stale version", "場が変わりました"),
    Text(
        "The table has changed. Have another look and choose again.",
        "場のようすが変わりました。もう一度見てから、えらんでください。",
    ),
)
NOT_YOUR_TURN = ProblemKind(
    "not_your_turn",
    409,
    Text("Not your turn", "あなたの番ではありません"),
    Text("It isn't your turn right now.", "今はあなたの番ではありません。"),
)
TOO_MANY_MATCHES = ProblemKind(
    "too_many_matches",
    409,
    Text("Too many matches", "対戦が多すぎます"),
    Text(
        "You have too many unfinished matches. Finish or leave one first.",
        "とちゅうの対戦が多すぎます。どれかを終わらせるか、やめてからはじめてください。",
    ),
)
ILLEGAL_ACTION = ProblemKind(
    "illegal_action",
    422,
    Text("Illegal action", "ルールに合わない操作です"),
    Text("The rules don't allow that.", "ルールでは、その操作はできません。"),
    reasons=sorted({reason for game in _EVERY_VERSION for reason in game.reasons}),
)

# What `admission` may raise. A client of level 1 gets `not_seated` in place of `restricted`.
NOT_ADMITTED = (NOT_FOUND, RESTRICTED, NOT_SEATED)
