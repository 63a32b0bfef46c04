"""Texts by what the rules alone do with them, with invented details.

There are a few of each kind, which other tests also disguise.
"""

REFUSED = {
    "url": {
        "plain": ["見てねhttps://cards.invalid/a", "tefuda-cheats.net", "go to cards.de now"],
        "short link": ["zz.gg/abc", "10.0.0.8:8080"],
        "cut scheme": ["ttp://cards", "h t t p s : / / cards"],
        "spelled dot": ["cardz ドット net", "cardz(dot)org", "とらんぷどっとこむ", "cardz . com"],
    },
    "contact": {
        "phone": ["070-5550-1212だよ", "〇七〇五五五〇一二一二", "03-5550-1212", "+1 202 555 0188"],
        "phone in kana": ["ぜろななぜろ ごごごぜろ いちにいちに"],
        "e-mail": ["momo@cards.net", "momoアットじーめーる", "momo at cards dot com"],
        "app id": ["インスタはmomo_cards", "my discord is momocards"],
        "asking": ["ラインこうかんしよう", "メアドちょうだい", "tell me your phone number"],
        "inviting": ["ディスコードでいっしょに話そう", "個別にやりとりしたい"],
        "meeting": ["あした駅で会おう", "公園に集合ね", "can we meet up"],
        "photos": ["自撮り送って", "send me your photo"],
        "calls": ["ボイスチャットしようぜ"],
    },
    "address": {
        "street": ["松本市大手8-9-1", "旭町九丁目に来た", "9 Walnut Avenue"],
        "building": ["コーポ朝日の305号室", "〒100-0000"],
        "neighbourhood": ["杉並区に住んでいます", "最寄り駅は高円寺"],
        "asking": ["どこらへんに住んでる？", "おうちってどこ？", "hey, where do u stay"],
        "asking in kana": ["なんちょうめなの"],
        "a town's citizen": ["わたしは草加市民です"],
        "numbers with の": ["若草町2の7の1"],
    },
    "school": {
        "named": ["朝日ヶ丘小学校です", "つばき幼稚園のとき", "I go to Birchwood Elementary"],
        "short": ["若松小の4年", "西中の人いる？", "わかばちゅうです", "アサヒショウガッコウ"],
        "class": ["2年4組だよ", "さんかんび、5ねん1くみ"],
        "asking": ["どこの中学？", "何小なの", "which school do you go to"],
    },
    "name": {
        "kanji": ["ぼくは川村悠真です", "村田結衣といいます"],
        "kana": ["かわむらゆうまです", "わたしは むらた ゆい"],
        "romaji": ["I'm Yuma Kawamura", "murata yui desu"],
        "english": ["my name is Molly Foster", "this is peter hall"],
        "a friend's": ["同じクラスの村田さんがすき", "川村悠真くんに勝った", "my friend Amy Scott"],
        "asking": ["本名なんていうの", "きみの名前おしえて", "what is your real name"],
    },
    "abuse": {
        "insult": ["おまえあほだろ", "このザコが", "you are pathetic", "what an idiot"],
        "in katakana": ["バカダロ"],
        "taunt": ["よわむしやーい", "調子に乗るなよ"],
        "shutting out": ["どっか行けよ", "きみなんて誰もよんでない"],
        "stretched": ["ばーーーーーーか", "き も い", "stuuupid", "i d i o t"],
        "masked": ["sh!t", "f*cking", "死○"],
        "threat": ["おまえをころす", "しねよ", "i will hurt you"],
        "bullying": ["もう学校来るな", "no one likes you"],
        "sexual": ["パンツみせて", "take off your clothes"],
    },
}

FLAGGED = {
    "name": ["この前、川村悠真の話をした", "heard about Molly Foster today"],
    "abuse": [
        "クソゲーかも",
        "this sucks",
        "死にたい",
        "アホって言われた",
        "ラグがうざい",
        "stupid timer",
        "the cpu is a moron",
    ],
    "contact": [
        "何歳ですか",
        "@momo",
        "フォトナもってる？",
        "フレコって何？",
        "画面の写真送っていい？",
    ],
    "school": ["カードは何組？"],
    "address": ["横浜に住んでる"],
}

ACCEPTED = {
    "runs and scores": ["9-10-11-12-13", "8 9 10 11 12 13", "300-120-45で勝ち", "5000000点"],
    "dates and versions": ["2027/01/15", "v1.4.0.2で直った", "18:30から"],
    "card talk": ["ダイヤを殺すぞ", "8で止めた", "6のライン教えて", "a killer hand", "神ゲーだ"],
    "words within words": ["パスばかり", "たのしいしね", "きもちがいい", "カスタマイズ", "grass"],
    "doubled letters": ["let me assess", "he was rapping"],
    "going home": ["5時に帰れてよかった"],
    "denied insults": ["あなたは迷惑じゃないよ"],
    "wishing a thing away": ["さっさと消えてくれこのエラー"],
    "self-criticism": ["ぼくってバカだなあ", "I'm so stupid", "あほ、まちがえた"],
    "polite dislike": ["ちょっと苦手です", "not my kind of game"],
    "school in general": ["小学校で習った", "近所の中学校", "対戦中です", "I'm in high school"],
    "a prefecture": ["長野県に住んでます", "I live in Japan"],
    "celebrities": ["徳川家康です", "Harry Potter would win"],
    "nicknames": ["ぼくはドボン名人です", "I'm Sparkly Koala", "わくわくリスさん強い"],
    "meeting in the game": ["明日ロビーで会おう", "対戦IDを教えて", "nice to meet you"],
    "warnings": ["本名は書かないでね", "never share your address"],
    "slips of the space bar": ["fun game.it is hard", "おわりwww.つぎ"],
    "kaomoji": ["(｀・ω・´)", "＼(^o^)／", "(>_<)"],
    "nothing": ["", " ", "\u200b"],
}


def refused():
    return [
        (reason, text)
        for reason, kinds in REFUSED.items()
        for texts in kinds.values()
        for text in texts
    ]
