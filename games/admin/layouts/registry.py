"""Every game's layout, by the game's id."""

from games.admin.layouts.contract import Layout
from games.admin.layouts.daifugo import DAIFUGO_LAYOUT
from games.admin.layouts.dobon import DOBON_LAYOUT
from games.admin.layouts.sevens import SEVENS_LAYOUT

LAYOUTS: dict[str, Layout] = {
    "sevens": SEVENS_LAYOUT,
    "dobon": DOBON_LAYOUT,
    "daifugo": DAIFUGO_LAYOUT,
}
