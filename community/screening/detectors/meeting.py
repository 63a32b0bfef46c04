"""Detects signs of grooming: asking to meet, to talk in private, or for photos."""

from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.rules import END, NEAR, STOP, Rules, either, kana_pattern, near
from community.screening.verdict import Hit
from community.screening.words.grammar import ASK, GIVE, LETS, THING, TOPIC, YOU, YOUR, U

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
_DAY = "(?:曜日?|ようび|放課後|ほうかご|週末|今度|こんど|明日|あした|休みに?)"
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

_JAPANESE = Rules(
    "refuse",
    "contact",
    rf"{_FACE}{TOPIC}(?:{GIVE}|(?:見|み)せて(?![るたも])|交換|こうかん)",
    rf"(?:写真|しゃしん|写メ){TOPIC}(?:{GIVE}|交換|こうかん)",
    r"どんな(?:顔|かお)(?:して|なの)"
    rf"|(?:自撮り|じどり|顔写真){TOPIC}(?:ある|ない|ほしい|[見み]たい)",
    rf"(?:^|[、。!?]|{YOU}の)(?:顔|かお)が?[見み](?:たい|てみたい)|(?:声|こえ)を?[聞き]かせて",
    rf"{_PRIVATELY}.{{0,8}}?{_TALK}",
    rf"(?:{_IN_PERSON}|{_SPOT})(?:で|に)?(?:一緒に|いっしょに)?(?:{_MEET}|{_PLAY})",
    rf"{_SPOT}(?:の前|のまえ)?(?:(?:に|まで)?(?:来て|きて|おいで)|で[待ま]って(?:る|ます|て))"
    rf"(?:ね|よ|から|くだ|{STOP})",
    rf"{_SPOT}(?:の前|のまえ)?[にで]?(?:集合|しゅうごう|[待ま]ち[合あ]わせ)(?!し[たて]|の|だっ|で)",
    rf"オフ会(?:{LETS}|やろ)|デート(?<!アップデート){LETS}|迎えに[行い](?:くよ|こうか)",
    r"(?:うち|家|いえ)に?(?:遊びに|あそびに|泊まりに)?"
    r"(?:おいで|[来こ]ない\?|来ませんか|[来き]なよ)",
    rf"{YOU}の(?:写真|しゃしん|写メ){TOPIC}(?:ほしい|欲しい|[見み]たい)"
    r"|(?:^|[、。!?])(?:写真|しゃしん|写メ)を?[見み]せて(?![るたもく])",
    r"(?<![をの])むかえに[行い](?:くよ|くね|こうか)",
    rf"(?:{_DAY}|[土日]曜|ひま\?|暇\?).{{0,8}}(?:遊び|あそび|映画|えいが|カラオケ|買い物|かいもの)"
    rf"に?[行い](?:こう?(?:よ|ぜ|{STOP})|かない\?)",
    # These are only flagged: a picture of the game, and a plan that is described but not proposed.
    unsure=rf"(?:{THING}|画面|がめん|結果|けっか)の(?:写真|しゃしん|顔|かお)\w{{0,8}}"
    rf"|{_SPOT}で{_PLAY}うと(?:思|おも|し)",
)
# These are innocent when the meeting is inside the game, so `find` skips them in that case.
_SOMEWHERE = Rules(
    "refuse",
    "contact",
    rf"(?:二人|2人|ふたり|内緒|ないしょ|こっそり|{_DAY}|どこか|どっか|外)"
    rf"(?:きり|だけ)?[でに、]{{0,2}}{_MEET}",
    rf"(?:^|[、。!?]|{YOU}[にと]|一度|いちど|一回)"
    r"(?:会わない\?|会いませんか|会える\?|会ってみ(?:たい|ない|よ|ませ)|会おうよ|会いたいな"
    r"|会いに(?:[行い]く|[来き]て))",
    rf"会って(?:話|はな|遊|あそ){NEAR}{{0,2}}(?:たい|そう|ぼう|ない\?|ませんか)",
    r"(?:いつ|どこで|どこなら|何時に?)(?:会え|あえ|来れ|来られ)(?:る|ます)|どこならこれる",
    r"(?:遊|あそ)びに[行い]っても?いい(?:\?|かな|ですか)",
    rf"[待ま]ち[合あ]わせ{LETS}|(?:曜日?|ようび|放課後|ほうかご|週末)[にはの、]?(?:遊|あそ)"
    r"(?:ばない|べる)\?",
    near(f"{_PLAY}|{_MEET}", f"{_DAY}.{{0,8}}(?:{_SPOT}|うちで)", 8),
    only_with="[会逢遊来]|あ[おわいえそ]|わせ|これる",
)
_IN_THE_GAME = kana_pattern("ロビー|ゲーム[で内]|オンライン|ルーム|対戦で|ここで|マッチで")

_PICTURE = either("pics? pictures? photos? selfies?")
_ENGLISH = Rules(
    "refuse",
    "contact",
    rf"{ASK} {YOUR} (?:{_PICTURE}|face)|(?:swap|trade|exchange) {_PICTURE}",
    rf"send (?:me )?(?:an? |some )?{_PICTURE}(?! of (?:the|your (?:hand|score|cards)))",
    rf"(?:what do|show me what) {U} look like",
    rf"(?:can i|let me|wanna) see (?:{YOUR} face|a {_PICTURE} of {U})",
    r"(?:talk|chat) (?:privately|somewhere else|in private)",
    r"(?:meet|hang)(?: up| out| me| you| u)? (?:irl|in real life|in person|after school)",
    r"meet me (?:at|by|outside|near|behind|on|tomorrow|tonight)(?! the (?:lobby|table))",
    r"come (?:over )?to my (?:house|place|home)"
    rf"|(?:can i|i'?ll) (?:visit {U}|pick {U} up|come over)",
    r"(?:wanna|want to|let'?s|can we|we should|should we|can i|shall we) meet"
    rf"(?: up| {U}| somewhere| sometime| at| on| this| tomorrow|(?! [a-z]))(?! (?:in )?the lobby)",
    english=True,
)
_DOUBTFUL = Rules(
    "flag",
    "contact",
    rf"(?:何歳|なんさい|何才|何年生|なんねんせい)(?:ですか|なの|\?|$)|how old (?:are|r) {U}{END}",
    r"(?:親|おや|ママ|お母さん)には?(?:内緒|ないしょ|秘密|ひみつ)|家に(?:一人|ひとり)(?:\?|なの)",
    rf"don'?t tell {YOUR} (?:parents|mom|mum)|(?:are|r) {U} (?:home )?alone",
)


def find(comment: Comment) -> Iterator[Hit]:
    if comment.has_japanese:
        yield from _JAPANESE.hits(comment.tight_kana)
        if not _IN_THE_GAME.search(comment.tight_kana.text):
            yield from _SOMEWHERE.hits(comment.tight_kana)
    if comment.has_latin:
        yield from _ENGLISH.hits(comment.plain)
    yield from _DOUBTFUL.hits(comment.tight_kana)
