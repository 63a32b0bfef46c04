"""What a client of the first release knows. `run` copies one level's file to `level.py`."""

from tefuda_client import models

Match = models.SevensMatch | models.DobonMatch
NewMatch = models.NewSevensMatch | models.NewDobonMatch

HEADERS: dict[str, str] = {}
JOKER = models.SevensRuleChanges(joker=models.SevensJokerOption.EITHER)
MATCHES: list[NewMatch] = [
    models.NewSevensMatch(game="sevens", rules=JOKER, seed="python"),
    models.NewDobonMatch(game="dobon", preset=models.DobonPresetOption.HOUSE, seed="python"),
]
