"""The options and presets of Sevens."""

from config.base.text import Text
from games.engine.options import Option, Preset, switch

OPTIONS = (
    Option(
        "pass_limit",
        Text("Passes", "パスの回数"),
        Text(
            "How many times each player may pass in a round. One more and they are out.",
            "1ラウンドでパスできる回数です。これをこえてパスすると失格になります。",
        ),
        "3",
        {
            "3": Text("3 passes", "3回"),
            "1": Text("1 pass", "1回"),
            "2": Text("2 passes", "2回"),
            "5": Text("5 passes", "5回"),
            "unlimited": Text("Unlimited", "何回でも"),
        },
    ),
    switch(
        "seven_bonus",
        Text("Seven bonus", "7のボーナス"),
        Text(
            "Each seven that you lay out at the start gives you one more pass.",
            "はじめにならべた7の枚数だけ、パスできる回数がふえます。",
        ),
        default=False,
    ),
    switch(
        "blocking",
        Text("Blocking", "止め"),
        Text(
            "You may pass even when you have a card to play.",
            "出せるカードがあっても、わざとパスできます。",
        ),
        default=True,
    ),
    switch(
        "lay_sevens",
        Text("Lay out the sevens first", "はじめに7をならべる"),
        Text(
            "All four sevens go on the table before the first turn. When off, play starts from ♦7.",
            "はじめに4枚の7をすべて場に出します。「なし」のときは♦7から1枚ずつ出します。",
        ),
        default=True,
    ),
    Option(
        "eliminated_hand",
        Text("Cards of a player who is out", "失格した人の手札"),
        Text(
            "What happens to the hand of a player who runs out of passes.",
            "パスしすぎて失格になった人の手札をどうするかを決めます。",
        ),
        "laid",
        {
            "laid": Text("Laid on the table", "場にならべる"),
            "removed": Text("Removed face down", "ふせたまま取りのぞく"),
        },
    ),
    Option(
        "joker",
        Text("Joker", "ジョーカー"),
        Text(
            "The joker stands in for a card. Whoever has that card lays it and takes the joker.",
            "ジョーカーをカードの代わりに置けます。そのカードを持っている人は、"
            "すぐに出してジョーカーを受け取ります。",
        ),
        "none",
        {
            "none": Text("No joker", "なし"),
            "alone": Text("Played by itself", "1枚だけで出す"),
            "pair": Text("Played with the next card", "続きのカードといっしょに出す"),
            "either": Text("Either way", "どちらでもよい"),
        },
    ),
    switch(
        "joker_finish",
        Text("Going out with the joker", "ジョーカー上がり"),
        Text(
            "Your last play may be a joker play.",
            "最後にジョーカーを出して上がることができます。",
        ),
        default=True,
    ),
    Option(
        "ace_king",
        Text("Ace and king", "AとKのつながり"),
        Text(
            "What happens when a row reaches A or K. With the tunnel, the row goes on only from "
            "the other end. With wrap-around, it goes on from both sides.",
            "列がAかKまでとどいたあとのルールです。「トンネル」では反対のはしからしか出せなくなり、"
            "「つながる」ではどちらからでも出せます。",
        ),
        "ends",
        {
            "ends": Text("The row ends", "つながらない"),
            "tunnel": Text("Tunnel", "トンネル"),
            "wrap": Text("Wrap-around", "つながる"),
        },
    ),
    Option(
        "starter",
        Text("Who starts", "はじめに出す人"),
        Text(
            "Who takes the first turn after the sevens are laid out. If it is the last round's "
            "winner, round 1 starts with whoever had ♦7.",
            "7をならべたあと、だれから出すかを決めます。"
            "「前のラウンドの1位」のときも、1ラウンド目は♦7を持っていた人からです。",
        ),
        "diamond_seven",
        {
            "diamond_seven": Text("Whoever had ♦7", "♦7を持っていた人"),
            "last_winner": Text("The last round's winner", "前のラウンドの1位"),
            "after_dealer": Text("The player after the dealer", "配った人の次の人"),
        },
    ),
)

PRESETS = (
    Preset("basic", Text("Basic", "きほん"), {}),
    Preset("joker", Text("With a joker", "ジョーカーあり"), {"joker": "alone"}),
    Preset("tunnel", Text("Tunnel", "トンネル"), {"ace_king": "tunnel"}),
    Preset(
        "joker_tunnel",
        Text("Joker and tunnel", "ジョーカー＋トンネル"),
        {"joker": "alone", "ace_king": "tunnel"},
    ),
)
