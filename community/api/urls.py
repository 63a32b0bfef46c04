from django.urls import path

from community.api import players

urlpatterns = [
    path("players", players.Players.as_view()),
    path("players/me", players.Me.as_view()),
]
