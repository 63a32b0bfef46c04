"""Detects giving or asking for a way to reach someone elsewhere: e-mail, telephone or an app."""

from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.rules import END, NEAR, START, STOP, Rules, either, near
from community.screening.verdict import Hit
from community.screening.words.grammar import ASK, GIVE, LETS, ME, TELL, TOPIC, WHAT, YOU, YOUR, U

_LOCAL = r"(?<![a-z0-9._+-])[a-z0-9._+-]{1,64}+"
_AT = r" ?(?:@|[(\[]at[)\]]|アット(?:マーク)?|[★☆]| at ) ?"
_DOT = r"(?:\.| ?[(\[]?(?:dot|ドット|てん)[)\]]? ?| \. |。)"
_PROVIDER = either("""
    g-?mail yahoo icloud hotmail outlook docomo ezweb softbank ジーメール gメール ヤフー ドコモ
""")
_EMAILS = Rules(
    "refuse",
    "contact",
    rf"{_LOCAL}@[a-z0-9-]{{1,63}}(?:\.[a-z]{{2,24}}){{1,4}}",
    rf"{_LOCAL}{_AT}(?:{_PROVIDER}|[a-z0-9-]{{2,63}}{_DOT}(?:com?|net?|org|jp|コム)(?![a-z]))",
    rf"(?:@|アット(?:マーク)?) ?{_PROVIDER}",
)

_LATIN_APP = either("""
    insta(?:gram)? ig twitter tik_?tok discord snap(?:chat)? whats_?app telegram kakao(?:talk)?
    skype facebook fb messenger kik wechat roblox fortnite minecraft psn xbox bereal facetime zepeto
""")
_KANA_APP = either("""
    インスタ(?:グラム)?(?!ント) ツイッター ティックトック ディスコード ディスコ カカオ(?:トーク)?
    スカイプ フェイスブック テレグラム スナチャ ロブロックス フォートナイト フォトナ マイクラ
    ゼペット オプチャ オープンチャット 緑の(?:アプリ|やつ) みどりの(?:アプリ|やつ) ズーム(?=で[^き])
    (?:別|べつ|他|ほか)のアプリ
""")
# After these words, ライン isn't the LINE app. It is a row of cards, or part of a word like
# オンライン.
_NOT_THE_APP = """
    [0-9ajqk色場列こそあど]の ハートの ダイヤの スペードの クラブの クローバーの オン オフ ガイド
    タイム ボーダー デッド ゴール 合格 最低 勝利
"""
_NOT_AFTER = "".join(f"(?<!{word})" for word in _NOT_THE_APP.split())
_LINE = rf"(?=ら){_NOT_AFTER}ら[・.]?い[・.]?ん(?!ナップ|スタンプ|みたい)"
_APP = rf"(?:{_LINE}|{_KANA_APP}|{START}(?:{_LATIN_APP}|l[ .]?[i1][ .]?n[ .]?e|x|sns|dm)(?![a-z]))"
_DETAIL = either(rf"""
    連絡先 れんらくさき 電番 ケー番 メアド メルアド (?:メール)?アドレス フレコ フレンドコード 裏垢
    (?:携帯|ケータイ|けいたい|スマホ|電話|でんわ)の?(?:番号|ばんごう)
    {START}(?<!ルーム)(?<!部屋の)(?<!へやの)(?<!対戦)id{END} アイディー
""")
_WAY = f"(?:{_APP}|{_DETAIL})"
_ACCOUNT = "(?:の?(?:id|アカウント|アカ|垢|名前?|なまえ|ネーム|ユーザー名|qr))?"
_HANDLE = (
    r"(?!(?:ver|cpu|bgm|line|app|not|broken|down|gone|old|new)"
    r"(?![a-z]))@?[a-z0-9][a-z0-9_.#-]{2,31}"
)
# A handle that can't be an ordinary word, because it has an @, an underscore, a # or digits.
_ODD_HANDLE = r"(?:@[a-z0-9_.]{3,30}|[a-z]{2,20}(?:[_#][a-z0-9]|[.-]?[0-9]{2})[a-z0-9_.]{0,20})"
# Invitations. Near one of these, any mention of an app counts as an attempt to make contact.
_INVITE = either(r"""
    交換し こうかんし (?:入|はい)(?:らない\?|りませんか|ろう|ってよ|ってね) (?:話|はな)したい お話し
    (?:話|はな)(?:そ|さない\?|しませんか) しゃべろ 募集 ぼしゅう 招待する 通話し[よなま]
    (?:アカウント|アカ|垢)(?:ある|持って|もって|作った|は)
    連絡(?:して|しよ|と[りろ]|取[りろ]|くだ|ちょ|待)
    (?:友達|友だち|ともだち|フレンド)(?:にな[ろりっ]|なろ|申請|追加)
    フォロー(?:して|よろ|お願|おねが|する[ねよ]) (?:繋|つな)が(?:ろ|りたい|りま|らない\?) 送る[ねよ]
    おくる[ねよ] で(?:探|さが)して で(?:検索|けんさく)して[ねよみ] 待ってる
    (?<![止と決き溜詰])まってる 交換する[人ひ] やり(?:とり|取り)(?:しよ|しま|したい)
""")
_HAND_OVER = either(
    "[貼は]って [載の]せて よこせ プリーズ ほしいな 欲しいな [見み]せて 何番 なんばん"
)
_OTHER_GAME = either("マイクラ フォトナ フォートナイト ロブロックス minecraft fortnite roblox")
_CALL = either("通話 つうわ ボイチャ ボイスチャット ビデオ通話 電話 でんわ")

_APPS = Rules(
    "refuse",
    "contact",
    rf"{_WAY}{TOPIC}(?:交換|こうかん)(?!でき[なま]|[はが]|禁止)",
    rf"{_WAY}{_ACCOUNT}{TOPIC}(?:{TELL}|{GIVE}|{WHAT}|{_HAND_OVER}|は\?|ある(?:\?|人|ひと))",
    rf"{_APP}{TOPIC}(?:やって|して|持って|もって|使って|つかって)い?(?:る|ます|ない)"
    r"(?:の?\?|か|人|ひと|子|$)",
    rf"{_APP}(?:で|に|の方で|のほうで)?(?:{LETS}|話しま|れんらく|(?:来|き)て(?!い?[たるま])|おいで"
    r"|待って[るま]|(?:追加|ついか|登録|申請)(?:して(?!ほし|欲し|[るたい])|よろ|お願|おねが|しよ)"
    rf"|通話|やろう?{STOP}|して(?:ね|よ|くだ|{STOP})|送る[ねよ])",
    rf"{_WAY}{_ACCOUNT}(?:は、?|[:=→]|は?「) ?{_HANDLE}(?![a-z0-9]| [a-z])",
    rf"{_WAY}{NEAR}{{0,12}}?{START}{_ODD_HANDLE}|{START}{_ODD_HANDLE}{NEAR}{{0,6}}?{_APP}",
    near(_APP, _INVITE, 12),
    rf"{_APP}の?(?:グループ|グル|鯖|さば|サーバー?){NEAR}{{0,10}}?"
    r"(?:(?:入|はい)(?:りたい|って(?!る|た)|らない)|[来き]て(?!い?[るた])|おいで|招待)",
    rf"{ME}の{_WAY}(?:は|です|だよ|これ)",
    only_with=_WAY,
    # These are only flagged, because children chat about other games and ask what a word means.
    unsure=rf"{_OTHER_GAME}{TOPIC}(?:やって|して|持って|もって)\w{{1,4}}\??"
    r"|(?:id|アイディー|フレコ|フレンドコード)って(?:何|なに|なん)\w{0,3}",
)
_JAPANESE = Rules(
    "refuse",
    "contact",
    rf"(?:メール|番号|ばんごう){TOPIC}(?:交換|こうかん)(?!でき[なま]|[はが]|禁止)",
    rf"(?:{YOU}の(?:番号|ばんごう|メール|アカウント)|メール|電話|でんわ){TOPIC}{TELL}",
    rf"(?:^|[、。!?])(?:番号|ばんごう){TOPIC}(?:{TELL}|{GIVE})",
    r"(?:スイッチ|switch|プレステ|ps[45])[での]フレンド(?:に?なろ|になって|申請して|募集)",
    near("フォロー|(?:追加|ついか|検索|けんさく|申請)して", START + _ODD_HANDLE, 8),
    r"(?:個チャ|こちゃ|直メ|メール|電話|でんわ|通話|つうわ|連絡|れんらく)(?<!運営に連絡)[をで]?"
    rf"(?:して(?:ね|よ|きて|くだ|いい|{STOP})(?!って)|しよ[うー]?(?:よ|ぜ|{STOP})|しない\?"
    r"|しませんか"
    r"|ちょうだい|ください|かけて[ねよき]|(?:待|ま)って[るま])",
    rf"{_CALL}(?:できる|したい|しよ|する|相手)う?(?:人|ひと|子|募集|\?)",
    rf"{_CALL}を?(?:(?:しよ|(?:繋|つな)[ごげ]よ?)う?(?:よ|ぜ|{STOP})|かけて(?:も?いい\?|いいかな)"
    rf"|(?:しながら|(?:繋|つな)いで|で)(?:やろ|(?:遊|あそ)ぼ|(?:やら|(?:遊|あそ)ば)ない\?))",
    rf"(?:ケータイ|けいたい|携帯|スマホ|電話|でんわ).{{0,8}}(?:番号|ばんごう)(?:は\?|{TOPIC}{TELL})",
    rf"(?:手紙|てがみ|プレゼント|年賀状|ねんがじょう)を?(?:送|おく)(?:りたい|る)から.{{0,6}}{TELL}",
)
_FRIEND_CODE = Rules("refuse", "contact", r"(?:sw[- ]?)?(?:[0-9]{4}[- ]){2}[0-9]{4}", english=True)

_ENGLISH_APP = rf"(?:{_LATIN_APP}|line)"
_ENGLISH_DETAIL = either(rf"""
    (?:phone|cell|mobile)(?:_(?:number|no|num))? number(?!_of|_one|_[0-9]\b) num digits
    {_LATIN_APP}
    e-?mail(?:_address)? line(?!_of) socials? gamer_?tag friend_code contact(?:_info)? id handle @ #
""")
_ENGLISH = Rules(
    "refuse",
    "contact",
    rf"{ASK} {YOUR} {_ENGLISH_DETAIL}",
    rf"my (?:{_LATIN_APP}|line id|e-?mail|gamer ?tag|friend code|(?:phone|cell) number)"
    rf"(?: (?:id|name|username|user|tag|handle|account|address))?(?: is|'s|:) ?{_HANDLE}",
    r"(?:add|follow|friend|dm|pm|message|msg|text|find|contact|call|hit|reach|join) me (?:up )?"
    rf"(?:on|at|in|via|through) (?:my )?(?:{_ENGLISH_APP}|x|steam|youtube|{_ODD_HANDLE})",
    rf"(?:{_ENGLISH_APP}|add me|follow me|user ?name)(?: id)?(?: is|:| -|,)? ?{_ODD_HANDLE}",
    rf"(?:{_LATIN_APP}|line id) ?: ?{_HANDLE}|{_ODD_HANDLE} on {_ENGLISH_APP}",
    r"(?:dm|pm|text|e-?mail|facetime|snap|whatsapp|inbox) me|hmu",
    rf"(?:follow|join|add) my {_LATIN_APP}",
    r"(?:message|call) me (?:later|tonight|sometime|privately|pls|please)",
    rf"(?:{U}|anyone|who) (?:have|has|got|use|on) (?:an? )?"
    rf"(?:{_LATIN_APP}|line(?= ?\?|$)|e-?mail|phone number)|got {_LATIN_APP}(?= ?\?)",
    r"(?:talk|chat|call|move|continue|speak)(?: this| to me| with me)? (?:on|to|over|in) "
    rf"(?:{_LATIN_APP}|line(?! [a-z])|zoom|another app)",
    rf"(?:swap|trade|exchange) (?:numbers|e-?mails|{_LATIN_APP}s?)",
    r"(?:gimme|give me|send me) (?:the|that) (?:number|digits)|phone number(?= ?\?)",
    rf"(?:add|follow) me(?= ?[!.]*$)|(?:i'?m|i am) [a-z0-9_.]{{3,30}} on {_LATIN_APP}",
    rf"(?:can|could) i (?:call|text|dm|message|e-?mail) {U}(?! [a-z])",
    r"(?:wanna|want to|let'?s|can we) (?:video ?(?:chat|call)|facetime|voice ?(?:chat|call))",
    english=True,
)
_DOUBTFUL = Rules("flag", "contact", rf"{START}@[a-z][a-z0-9_.]{{2,29}}|[a-z]{{2,20}}#[0-9]{{4}}")


def find_emails(comment: Comment) -> Iterator[Hit]:
    """Find e-mail addresses. This runs before `url`, which would report the domain as a link."""
    if "://" not in comment.plain.text:
        yield from _EMAILS.hits(comment.kana)


def find(comment: Comment) -> Iterator[Hit]:
    yield from _APPS.hits(comment.tight_kana)
    yield from _FRIEND_CODE.hits(comment.plain)
    if comment.has_japanese:
        yield from _JAPANESE.hits(comment.tight_kana)
    if comment.has_latin:
        yield from _ENGLISH.hits(comment.plain)
        yield from _DOUBTFUL.hits(comment.plain)
