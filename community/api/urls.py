from django.urls import path

from community.api import (
    blocks,
    bug_reports,
    comments,
    notices,
    players,
    ratings,
    releases,
    safety,
    transfers,
    view_counts,
)
from community.api.server import events
from community.api.server import players as server_players

urlpatterns = [
    path("players", players.Players.as_view()),
    path("players/me", players.Me.as_view()),
    path("players/me/transfer-code", transfers.TransferCodes.as_view()),
    path("players/me/recovery-code", transfers.RecoveryCodes.as_view()),
    path("players/me/comments", comments.MyComments.as_view()),
    path("players/me/blocks", blocks.Blocks.as_view()),
    path("players/me/blocks/<uuid:player>", blocks.OneBlock.as_view()),
    path("players/me/safety", safety.MySafety.as_view()),
    path("players/transfer", transfers.Transfer.as_view()),
    path("players/me/other-tokens", transfers.OtherTokens.as_view()),
    path("players/<uuid:id>/flags", players.NameFlags.as_view()),
    path("games/<slug:game>/views", view_counts.ViewCounts.as_view()),
    path("games/<slug:game>/rating", ratings.GameRating.as_view()),
    path("games/<slug:game>/comments", comments.Comments.as_view()),
    path("comments/<uuid:id>", comments.OneComment.as_view()),
    path("comments/<uuid:id>/replies", comments.Replies.as_view()),
    path("comments/<uuid:id>/flags", comments.CommentFlags.as_view()),
    path("games/<slug:game>/bug-reports", bug_reports.BugReports.as_view()),
    path("games/<slug:game>/releases", releases.Releases.as_view()),
    path("games/<slug:game>/releases.atom", releases.ReleaseFeed.as_view()),
    path("notices", notices.Notices.as_view()),
    path("notices/<slug:slug>", notices.OneNotice.as_view()),
    path("server/sessions", server_players.Sessions.as_view()),
    path("server/players/<uuid:id>", server_players.OnePlayer.as_view()),
    path("server/players/<uuid:id>/safety", server_players.PlayerSafety.as_view()),
    path("server/events", events.Events.as_view()),
]
