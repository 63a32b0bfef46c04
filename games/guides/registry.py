"""Every game's guide, by the game's id."""

from games.guides.contract import Guide
from games.guides.daifugo.guide import DAIFUGO_GUIDE
from games.guides.dobon.guide import DOBON_GUIDE
from games.guides.sevens.guide import SEVENS_GUIDE

GUIDES: dict[str, Guide] = {"sevens": SEVENS_GUIDE, "dobon": DOBON_GUIDE, "daifugo": DAIFUGO_GUIDE}
