from django.urls import path

from games.api import advice, catalogue, matches

urlpatterns = [
    path("games", catalogue.Games.as_view()),
    path("games/<slug:game>", catalogue.OneGame.as_view()),
    path("matches", matches.Matches.as_view()),
    path("matches/<uuid:id>", matches.OneMatch.as_view()),
    path("matches/<uuid:id>/actions", matches.Actions.as_view()),
    path("matches/<uuid:id>/leave", matches.Leave.as_view()),
    path("matches/<uuid:id>/record", matches.MatchRecord.as_view()),
    path("matches/<uuid:id>/hint", advice.MatchHint.as_view()),
    path("matches/<uuid:id>/review", advice.MatchReview.as_view()),
]
