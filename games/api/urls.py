from django.urls import path

from games.api import advice, catalogue, guides, matches, statistics, streams, tables

urlpatterns = [
    path("players/me/stats", statistics.MyStats.as_view()),
    path("games", catalogue.Games.as_view()),
    path("games/<slug:game>", catalogue.OneGame.as_view()),
    path("games/<slug:game>/guide", guides.GameGuide.as_view()),
    path("games/<slug:game>/guide/<slug:diagram>.svg", guides.GuideDiagram.as_view()),
    path("matches", matches.Matches.as_view()),
    path("matches/<uuid:id>", matches.OneMatch.as_view()),
    path("matches/<uuid:id>/actions", matches.Actions.as_view()),
    path("matches/<uuid:id>/leave", matches.Leave.as_view()),
    path("matches/<uuid:id>/record", matches.MatchRecord.as_view()),
    path("matches/<uuid:id>/hint", advice.MatchHint.as_view()),
    path("matches/<uuid:id>/review", advice.MatchReview.as_view()),
    path("lobby", tables.Lobby.as_view()),
    path("matches/join", tables.JoinByCode.as_view()),
    path("matches/quick", tables.Quick.as_view()),
    path("matches/<uuid:id>/join", tables.Join.as_view()),
    path("matches/<uuid:id>/start", tables.Start.as_view()),
    path("matches/<uuid:id>/resume", tables.Resume.as_view()),
    path("matches/<uuid:id>/rematch", tables.Rematch.as_view()),
    path("matches/<uuid:id>/stream", streams.Stream.as_view()),
    path("matches/<uuid:id>/stream-ticket", streams.Ticket.as_view()),
]
