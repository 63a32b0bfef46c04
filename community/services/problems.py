"""The errors of the community's routes."""

from community.screening import REASONS
from config.base.newer import Newer
from config.base.problems import ProblemKind
from config.base.text import Text

TEXT_REFUSED = ProblemKind(
    "text_refused",
    422,
    Text("Text refused", "この内容は使えません"),
    Text("Please try saying that another way.", "ほかの言い方にしてみてね。"),
    reasons=REASONS,
)
MUTED = ProblemKind(
    "muted",
    403,
    Text("Muted", "書きこみはお休み中です"),
    Text(
        "You can't comment or change your name for a while. You can still play!",
        "しばらくの間、コメントを書いたり名前を変えたりできません。ゲームは今までどおり遊べます。",
    ),
)
COMMENTS_CLOSED = ProblemKind(
    "comments_closed",
    403,
    Text("Comments closed", "コメントはお休み中です"),
    Text(
        "This game isn't taking new comments just now.",
        "このゲームのコメントは、いまお休みしています。",
    ),
)
NOT_YOUR_COMMENT = ProblemKind(
    "not_your_comment",
    403,
    Text("Not your comment", "あなたのコメントではありません"),
    Text("You can only delete your own comments.", "消せるのは、自分のコメントだけです。"),
)
RESTRICTED = ProblemKind(
    "restricted",
    403,
    Text("Turned off", "オフになっています"),
    Text("That is turned off just now.", "この機能は、いまオフになっています。"),
    newer=Newer(2, COMMENTS_CLOSED),
)
WRONG_PIN = ProblemKind(
    "wrong_pin",
    403,
    Text("Wrong PIN", "暗証番号がちがいます"),
    Text(
        "That isn't the right PIN. Ask your grown-up.",
        "暗証番号がちがいます。おうちの人にたしかめてください。",
    ),
)
TOO_MANY_BLOCKS = ProblemKind(
    "too_many_blocks",
    409,
    Text("Too many blocks", "ブロックが多すぎます"),
    Text(
        "Your block list is full. Unblock someone first.",
        "ブロックできる人数がいっぱいです。だれかのブロックをやめてから、もう一度ためしてください。",
    ),
)
ALREADY_LINKED = ProblemKind(
    "already_linked",
    409,
    Text("Already linked", "すでにつながっています"),
    Text(
        "This account already has another player.",
        "このアカウントには、すでに別のプレイヤーがいます。",
    ),
)
