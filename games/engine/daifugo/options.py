"""The options and presets of Daifugō."""

from config.base.text import Text
from games.engine.options import OFF, ON, Option, Preset, switch

OPTIONS = (
    Option(
        "jokers",
        Text("Joker", "ジョーカー"),
        Text(
            "The joker is the strongest single card, and stands in for any card in a set or a run.",
            "ジョーカーは1枚で出すといちばん強く、ほかのカードの代わりにもなります。",
        ),
        1,
        {1: ON, 0: OFF},
    ),
    switch(
        "runs",
        Text("Runs", "階段"),
        Text(
            "Three or more cards in a row, all of one suit, can be played together.",
            "同じマークで数字が続くカードを、3枚以上まとめて出せます。",
        ),
        default=True,
    ),
    Option(
        "revolution",
        Text("Revolution", "革命"),
        Text(
            "Playing four or more cards at once turns the order of strength upside down.",
            "4枚以上まとめて出すと、カードの強さが反対になります。",
        ),
        "set",
        {
            "set": Text("Same rank only", "同じ数字のときだけ"),
            "set_or_run": Text("Runs too", "階段でもおこる"),
            "none": OFF,
        },
    ),
    Option(
        "eight_cut",
        Text("Eight cut", "8切り"),
        Text(
            "An 8 clears the pile, and whoever played it leads.",
            "8を出すと場が流れて、もう一度自分から出せます。",
        ),
        "set",
        {
            "set": Text("Not in a run", "階段ではおこらない"),
            "set_or_run": Text("In a run too", "階段でもおこる"),
            "none": OFF,
        },
    ),
    switch(
        "spade_three",
        Text("Three of spades", "スペ3返し"),
        Text(
            "♠3 beats a joker that was played by itself.",
            "1枚で出されたジョーカーに、♠3で勝てます。",
        ),
        default=True,
    ),
    switch(
        "exchange",
        Text("Card exchange", "カード交換"),
        Text(
            "From round 2, the losers hand their best cards to the winners, and get others back.",
            "2ラウンド目から、負けた人は強いカードを勝った人にわたし、代わりのカードをもらいます。",
        ),
        default=True,
    ),
    switch(
        "pass_locks",
        Text("A pass lasts", "パスしたら休み"),
        Text(
            "Once you pass, you sit out until the pile is cleared.",
            "一度パスすると、場が流れるまで出せません。",
        ),
        default=True,
    ),
    switch(
        "suit_lock",
        Text("Suit lock", "しばり"),
        Text(
            "After two plays in a row of the same suits, only those suits can follow.",
            "同じマークが2回続くと、場が流れるまでそのマークしか出せません。",
        ),
        default=False,
    ),
    switch(
        "foul_finish",
        Text("Foul finish", "反則上がり"),
        Text(
            "You come last if you go out with the joker, a 2 (a 3 in a revolution), an eight cut, "
            "or a three of spades that beats the joker.",
            "ジョーカー、2（革命中は3）、8切り、スペ3返しで上がると、反則でいちばん下の順位になります。",
        ),
        default=False,
    ),
    switch(
        "capital_fall",
        Text("Fall from the top", "都落ち"),
        Text(
            "The last round's winner comes last if someone else goes out first.",
            "大富豪は、ほかの人に先に上がられると、いちばん下の順位になります。",
        ),
        default=False,
    ),
    switch(
        "eleven_back",
        Text("Jack back", "11バック"),
        Text(
            "A jack turns the order of strength upside down until the pile is cleared.",
            "Jを出すと、場が流れるまでカードの強さが反対になります。",
        ),
        default=False,
    ),
    switch(
        "five_skip",
        Text("Five skip", "5飛ばし"),
        Text(
            "Each 5 that you play skips one player.",
            "5を出すと、出した枚数だけ次の人の番を飛ばします。",
        ),
        default=False,
    ),
    switch(
        "seven_pass",
        Text("Seven gift", "7渡し"),
        Text(
            "For each 7 that you play, you give a card to the next player.",
            "7を出すと、出した枚数だけ手札を次の人にわたします。",
        ),
        default=False,
    ),
    switch(
        "ten_discard",
        Text("Ten discard", "10捨て"),
        Text(
            "For each 10 that you play, you throw a card away.",
            "10を出すと、出した枚数だけ手札をすてます。",
        ),
        default=False,
    ),
)

PRESETS = (
    Preset("basic", Text("Basic", "きほん"), {}),
    Preset(
        "simple",
        Text("Simple", "かんたん"),
        {
            "runs": False,
            "revolution": "none",
            "eight_cut": "none",
            "spade_three": False,
            "exchange": False,
        },
    ),
    Preset(
        "strict",
        Text("Strict", "きびしめ"),
        {"suit_lock": True, "foul_finish": True, "capital_fall": True},
    ),
    Preset(
        "party",
        Text("Party", "パーティー"),
        {
            "suit_lock": True,
            "eleven_back": True,
            "five_skip": True,
            "seven_pass": True,
            "ten_discard": True,
        },
    ),
)
