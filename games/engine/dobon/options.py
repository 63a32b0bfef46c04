"""The options and presets of Dobon."""

from config.base.text import Text
from games.engine.options import Option, Preset, switch

OPTIONS = (
    switch(
        "auto_reach",
        Text("Automatic reach", "自動リーチ"),
        Text(
            "Reach is called for you at one card left. When off, call it in time or draw a card.",
            "手札が残り1枚になると、自動でリーチします。"
            "「なし」のときは、時間内にリーチしないと1枚引きます。",
        ),
        default=True,
    ),
    switch(
        "free_draw",
        Text("Free draw", "いつでも引ける"),
        Text(
            "You may draw even when you could play, and keep the card that you drew.",
            "出せるカードがあっても山札から引けます。引いたカードは出さなくてもかまいません。",
        ),
        default=False,
    ),
    switch(
        "dobon_return",
        Text("Dobon return", "ドボン返し"),
        Text(
            "If you are caught and your hand adds up to the same number, you may call dobon back.",
            "ドボンされたとき、自分の手札の合計も同じ数なら、ドボンを返して勝てます。",
        ),
        default=False,
    ),
    Option(
        "dobon_payer",
        Text("Who pays for a dobon", "ドボンの点をはらう人"),
        Text(
            "Who loses points when a round ends with a dobon.",
            "ドボンで勝負がついたとき、だれの点がへるかを決めます。",
        ),
        "everyone",
        {
            "everyone": Text("Everyone, for their own hand", "全員が自分の手札の分"),
            "caught": Text("The player who was caught, for all", "ドボンされた人が全員の分"),
        },
    ),
    Option(
        "hand_size",
        Text("Cards in a hand", "はじめの手札"),
        Text("How many cards each player is dealt.", "はじめに1人に何枚ずつ配るかを決めます。"),
        5,
        {count: Text(f"{count} cards", f"{count}枚") for count in (5, 3, 4, 7)},
    ),
)

PRESETS = (
    Preset("basic", Text("Basic", "きほん"), {}),
    Preset(
        "house",
        Text("House rules", "ローカルルール"),
        {"free_draw": True, "dobon_return": True, "dobon_payer": "caught"},
    ),
)
