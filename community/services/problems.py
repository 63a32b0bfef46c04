"""The errors of the community's routes."""

from community.screening import REASONS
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
