"""Detects giving or asking for a way to reach someone elsewhere: e-mail, telephone or an app."""

from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.rules import END, NEAR, START, STOP, Rule, either, hits_of, whole_words
from community.screening.verdict import Hit
from community.screening.words.grammar import ASK, GIVE, LETS, TELL, TOPIC, WHAT, YOUR, YOUR_CUES, U

_LOCAL = r"(?<![a-z0-9._+-])[a-z0-9._+-]{1,64}+"
_AT = r" ?(?:@|[(\[]at[)\]]|アット(?:マーク)?|[★☆]) ?"
_SPELLED_DOT = r"(?: ?[(\[]?(?:dot|ドット|てん)[)\]]? ?| \. |。)"
_ENDING = r"(?:com?|net?|org|jp|コム)(?![a-z])"
_PROVIDER = either("""
    g-?mail yahoo icloud hotmail outlook docomo ezweb softbank ジーメール gメール ヤフー ドコモ
""")
# Before "at", these words are part of a sentence about a site, as in "play at example dot com".
_NOT_A_MAILBOX = either(
    "play(?:ing)? look me us it out more free here online now games? cards is are"
)
_EMAILS = (
    Rule(
        "an e-mail address",
        "contact",
        "@ (at [at アット ★ ☆",
        rf"{_LOCAL}@[a-z0-9-]{{1,63}}(?:\.[a-z]{{2,24}}){{1,4}}"
        rf"|{_LOCAL}{_AT}(?:{_PROVIDER}|[a-z0-9-]{{2,63}}(?:\.|{_SPELLED_DOT}){_ENDING})"
        rf"|(?:@|アット(?:マーク)?) ?{_PROVIDER}",
        ("momo@cards.net", "momoアットじーめーる"),
    ),
    Rule(
        "an e-mail address in words",
        "contact",
        "_at_",
        rf"(?!{_NOT_A_MAILBOX} ){_LOCAL} at "
        rf"(?:{_PROVIDER}|[a-z0-9-]{{2,63}}{_SPELLED_DOT}{_ENDING})",
        ("momo at cards dot com", "momo at gmail"),
    ),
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

_APP_CUES = """
    らいん ら・い ら.い インスタ ツイッター ティック ディスコ カカオ スカイプ フェイス テレグラム
    スナチャ ロブロ フォートナ フォトナ マイクラ ゼペット オプチャ オープンチャ 緑の みどりの
    ズーム のアプリ insta ig twit tik disc snap what teleg kakao skype face fb messenger kik wechat
    roblox fortnite minecraft psn xbox bereal zepeto line l1ne l.i l_i x sns dm
"""
_WAY_CUES = f"{_APP_CUES} 連絡先 れんらくさき 番 ばんごう アド フレコ フレンドコ 裏垢 id アイディー"
_JAPANESE = (
    Rule(
        "asking for an app's id or a number",
        "contact",
        _WAY_CUES,
        rf"{_WAY}(?:{TOPIC}(?:交換|こうかん)(?!でき[なま]|[はが]|禁止)"
        rf"|{_ACCOUNT}{TOPIC}(?:{TELL}|{GIVE}|{WHAT}|{_HAND_OVER}|は\?|ある(?:\?|人|ひと)))",
        ("ラインこうかんしよう", "メアドちょうだい"),
        unsure=r"(?:id|アイディー|フレコ|フレンドコード)って(?:何|なに|なん)\w{0,3}",
    ),
    Rule(
        "asking whether someone has an app",
        "contact",
        _APP_CUES,
        rf"{_APP}{TOPIC}(?:やって|して|持って|もって|使って|つかって)い?(?:る|ます|ない)"
        r"(?:の?\?|か|人|ひと|子|$)",
        ("インスタやってる？",),
        # Children chat about other games.
        unsure=rf"{_OTHER_GAME}{TOPIC}(?:やって|して|持って|もって)\w{{1,4}}\??",
    ),
    Rule(
        "inviting to an app",
        "contact",
        _APP_CUES,
        rf"{_APP}(?:(?:で|に|の方で|のほうで)?(?:{LETS}|話しま|れんらく|(?:来|き)て(?!い?[たるま])"
        r"|おいで|(?:追加|ついか|登録|申請)(?:して(?!ほし|欲し|[るたい])|よろ|お願|おねが|しよ)"
        rf"|通話|やろう?{STOP}|して(?:ね|よ|くだ|{STOP}))|.{{0,12}}?{_INVITE})",
        ("ディスコードでいっしょに話そう", "ラインしよう"),
    ),
    Rule(
        "giving an id",
        "contact",
        _WAY_CUES,
        rf"{_WAY}(?:{_ACCOUNT}(?:は、?|[:=→]|は?「) ?{_HANDLE}(?![a-z0-9]| [a-z])"
        rf"|{NEAR}{{0,12}}?{START}{_ODD_HANDLE})",
        ("インスタはmomo_cards",),
    ),
    Rule(
        "asking for a call or a message",
        "contact",
        "個チャ こちゃ 直メ メール 電話 でんわ 通話 つうわ 連絡 れんらく ボイ",
        rf"(?:個チャ|こちゃ|直メ|メール|連絡|れんらく|{_CALL})(?<!運営に連絡)[をで]?"
        rf"(?:して(?:ね|よ|きて|くだ|いい|{STOP})(?!って)|しよ[うー]?(?:よ|ぜ|{STOP})|しない\?"
        r"|しませんか|ちょうだい|ください|かけて[ねよき]|(?:待|ま)って[るま])",
        ("電話してね", "ボイスチャットしようぜ"),
    ),
)
_FRIEND_CODE = Rule(
    "a friend code",
    "contact",
    "",
    r"(?<![a-z0-9])(?:sw[- ]?)?(?:[0-9]{4}[- ]){2}[0-9]{4}" + END,
    ("SW-1234-5678-9012",),
)

_ENGLISH_APP = rf"(?:{_LATIN_APP}|line)"
_ENGLISH_DETAIL = either(rf"""
    (?:phone|cell|mobile)(?:_(?:number|no|num))? number(?!_of|_one|_[0-9]\b) num digits
    {_LATIN_APP}
    e-?mail(?:_address)? line(?!_of) socials? gamer_?tag friend_code contact(?:_info)? id handle @ #
""")
_ENGLISH_APP_CUES = """
    insta _ig twit tik disc snap whatsa whats_a teleg kakao skype face fb messenger kik wechat
    roblox fortnite minecraft psn xbox bereal zepeto line
"""
_ENGLISH = (
    Rule(
        "asking for a way to get in touch",
        "contact",
        YOUR_CUES,
        whole_words(rf"{ASK} {YOUR} {_ENGLISH_DETAIL}"),
        ("tell me your phone number",),
    ),
    Rule(
        "giving a handle",
        "contact",
        f"{_ENGLISH_APP_CUES} mail tag code number",
        whole_words(
            rf"my (?:{_LATIN_APP}|line id|e-?mail|gamer ?tag|friend code|(?:phone|cell) number)"
            rf"(?: (?:id|name|username|user|tag|handle|account|address))?(?: is|'s|:) ?{_HANDLE}",
            rf"(?:{_ENGLISH_APP}|user ?name)(?: id)?(?: is|:| -|,)? ?{_ODD_HANDLE}",
        ),
        ("my discord is momocards", "snap: momo_22"),
    ),
    Rule(
        "asking to be contacted",
        "contact",
        "_me hmu",
        whole_words(
            r"(?:add|follow|friend|dm|pm|message|msg|text|find|contact|call|hit|reach|join) me"
            rf"(?: up)?(?: (?:on|at|in|via|through) (?:my )?(?:{_ENGLISH_APP}|x|steam|youtube)"
            rf"|(?: on| at|:|,)? ?{_ODD_HANDLE})",
            r"(?:dm|pm|text|e-?mail|facetime|snap|whatsapp|inbox) me|hmu",
        ),
        ("add me on snapchat", "dm me"),
    ),
    Rule(
        "asking who has an app",
        "contact",
        f"{_ENGLISH_APP_CUES} mail number",
        whole_words(
            rf"(?:{U}|anyone|who) (?:have|has|got|use|on) (?:an? )?"
            rf"(?:{_LATIN_APP}|line(?= ?\?|$)|e-?mail|phone number)"
        ),
        ("do you have discord",),
    ),
    Rule(
        "a bare handle",
        "contact",
        "@ #",
        rf"{START}@[a-z][a-z0-9_.]{{2,29}}|[a-z]{{2,20}}#[0-9]{{4}}",
        ("@momo",),
        level="flag",
    ),
)


def find_emails(comment: Comment) -> Iterator[Hit]:
    """Find e-mail addresses. This runs before `url`, which would report the domain as a link."""
    if "://" not in comment.plain.text:
        yield from hits_of(_EMAILS, comment.kana)


def find(comment: Comment) -> Iterator[Hit]:
    yield from _FRIEND_CODE.hits(comment.plain)
    if comment.has_japanese:
        yield from hits_of(_JAPANESE, comment.tight_kana)
    if comment.has_latin:
        yield from hits_of(_ENGLISH, comment.plain)
