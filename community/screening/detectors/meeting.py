"""Detects plain requests to meet, to talk in private, or for photos."""

from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.rules import END, STOP, Rule, either, hits_of, whole_words
from community.screening.verdict import Hit
from community.screening.words.grammar import ASK, GIVE, THING, TOPIC, YOU, YOUR, U

_MEET = either(rf"""
    [会逢]おう [会逢]お{STOP} 会わない(?:\?|か|$) 会いませんか 会いましょ 会いたい
    会える(?:\?|かな|人) 会えますか 会えない\? 会って(?:み|くれ|ほし|話|遊) あおう あわない\?
    あいたい あえる\? あいませんか あえない\?
""")
_PLAY = r"(?:遊|あそ)(?:ぼ|ばない\?|びませんか|べる\?|びに[行い]こ)"
_SPOT = either("""
    駅前? えき(?:まえ)? 公園 こうえん 校門 改札 イオン コンビニ マック マクド モール 図書館 児童館
    ゲーセン カラオケ ホテル
""")
_IN_PERSON = "(?:リアル|現実|実際|直接|ちょくせつ)"
_PRIVATELY = either("""
    個別 個人的 (?:二人|2人|ふたり)(?:きり|っきり|だけ) 直接 ちょくせつ 内緒で ないしょで こっそり
    裏で (?:別|べつ|他|ほか)の(?:場所|ばしょ|ところ|とこ|サイト) ここじゃ
""")
_TALK = either(r"""
    (?:話|はな)(?:そ|さない\?|しませんか|したい|しましょ|せる(?:ところ|とこ|\?)|しし[まよな])
    しゃべ(?:ろ|らない\?|りたい)
    (?:連絡|れんらく|やりとり|やり取り|チャット|メッセージ|通話)を?(?:しよ|しな|しま[せし]|したい|[と取][りろ])
""")
_FACE = rf"(?:顔|かお|自撮り|じどり|(?:顔|かお|自分|制服|水着|{YOU})の?(?:写真|しゃしん|画像|写メ))"

_JAPANESE = (
    Rule(
        "asking for a photo",
        "contact",
        "顔 かお 自撮り じどり 写 しゃしん 画像",
        rf"{_FACE}{TOPIC}(?:{GIVE}|(?:見|み)せて(?![るたも])|交換|こうかん)"
        rf"|(?:写真|しゃしん|写メ){TOPIC}(?:{GIVE}|交換|こうかん)",
        ("自撮り送って", "顔見せて"),
        # It may be a picture of the game.
        unsure=rf"(?:{THING}|画面|がめん|結果|けっか)の(?:写真|しゃしん|顔|かお)\w{{0,8}}",
    ),
    Rule(
        "asking to talk in private",
        "contact",
        "個別 個人 二人 2人 ふたり 直接 ちょくせつ 内緒"
        " ないしょ こっそり 裏で 別の べつの 他の ほかの ここじゃ",
        rf"{_PRIVATELY}.{{0,8}}?{_TALK}",
        ("個別にやりとりしたい",),
    ),
    Rule(
        "asking to meet at a place",
        "contact",
        "会お 会わ 会い 会え 会っ 逢 あお あわな"
        " あいた あいま あえ 遊 あそ 集合 しゅうごう 合わせ あわせ",
        rf"(?:{_IN_PERSON}|{_SPOT})(?:で|に)?(?:一緒に|いっしょに)?(?:{_MEET}|{_PLAY})"
        rf"|{_SPOT}(?:の前|のまえ)?[にで]?(?:集合|しゅうごう|[待ま]ち[合あ]わせ)(?!し[たて]|の|だっ|で)",
        ("あした駅で会おう", "公園に集合ね"),
        # A plan may be described and not proposed.
        unsure=rf"{_SPOT}で{_PLAY}うと(?:思|おも|し)",
    ),
)

_PICTURE = either("pics? pictures? photos? selfies?")
_ENGLISH = (
    Rule(
        "asking for a picture",
        "contact",
        "pic photo selfie face",
        whole_words(
            rf"{ASK} {YOUR} (?:{_PICTURE}|face)",
            rf"send (?:me )?(?:an? |some )?{_PICTURE}(?! of (?:the|your (?:hand|score|cards)))",
        ),
        ("send me your photo",),
    ),
    Rule(
        "asking to meet in person",
        "contact",
        "meet hang",
        whole_words(
            r"(?:meet|hang)(?: up| out| me| you| u)? (?:irl|in real life|in person|after school)",
            r"(?:wanna|want to|let'?s|can we|we should|should we|shall we) meet up"
            r"(?! in the lobby)",
        ),
        ("can we meet up", "lets meet irl"),
    ),
)
_ASKING_AGE = Rule(
    "asking someone's age",
    "contact",
    "何歳 なんさい 何才 何年生 なんねんせい old",
    rf"(?:何歳|なんさい|何才|何年生|なんねんせい)(?:ですか|なの|\?|$)|how old (?:are|r) {U}{END}",
    ("何歳ですか", "how old are you"),
    level="flag",
)


def find(comment: Comment) -> Iterator[Hit]:
    yield from _ASKING_AGE.hits(comment.tight_kana)
    if comment.has_japanese:
        yield from hits_of(_JAPANESE, comment.tight_kana)
    if comment.has_latin:
        yield from hits_of(_ENGLISH, comment.plain)
