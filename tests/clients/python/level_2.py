"""What a client of API level 2 knows."""

from tefuda_client import models

Match = models.SevensMatch | models.DobonMatch | models.DaifugoMatch
NewMatch = models.NewSevensMatch | models.NewDobonMatch | models.NewDaifugoMatch

HEADERS = {"Tefuda-Api-Level": "2"}
STARTER = models.SevensRuleChanges(starter=models.SevensStarterOption.AFTER_DEALER)
MATCHES: list[NewMatch] = [
    models.NewSevensMatch(game="sevens", rules=STARTER, seed="python"),
    models.NewDobonMatch(game="dobon", preset=models.DobonPresetOption.HOUSE, seed="python"),
    models.NewDaifugoMatch(game="daifugo", preset=models.DaifugoPresetOption.PARTY, seed="python"),
]
