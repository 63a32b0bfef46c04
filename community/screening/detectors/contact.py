"""Ways to reach a child elsewhere: e-mail, app ids, photos and meeting, given or asked for."""

from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.detectors import phone
from community.screening.rules import END, NEAR, START, STOP, Rules, either, near
from community.screening.verdict import Hit
from community.screening.words.grammar import ASK, ME, TELL, TOPIC, WHAT, YOU, YOUR, U

_LOCAL = r"(?<![a-z0-9._+-])[a-z0-9._+-]{1,64}+"
_AT = r" ?(?:@|[(\[]at[)\]]|アット(?:マーク)?|[★☆]| at ) ?"
_DOT = r"(?:\.| ?[(\[]?(?:dot|ドット|てん)[)\]]? ?| \. |。)"
_PROVIDER = either("""
    g-?mail yahoo icloud hotmail outlook docomo ezweb softbank ジーメール gメール ヤフー ドコモ
""")
_EMAILS = Rules(
    "refuse",
    "contact",
    rf"(?<!/){_LOCAL}@[a-z0-9-]{{1,63}}(?:\.[a-z]{{2,24}}){{1,4}}",
    rf"{_LOCAL}{_AT}(?:{_PROVIDER}|[a-z0-9-]{{2,63}}{_DOT}(?:com?|net?|org|jp|コム)(?![a-z]))",
    rf"(?:@|アットマーク) ?{_PROVIDER}",
)

_LATIN_APP = either("""
    insta(?:gram)? ig twitter tik_?tok discord snap(?:chat)? whats_?app telegram kakao(?:talk)?
    skype facebook fb messenger kik wechat roblox fortnite minecraft psn xbox steam zoom bereal
    facetime
""")
# ライン is also a row of cards, and the end of オンライン.
_LINE = rf"(?:(?<![0-9ajqk色場列]の)(?<!ハートの)(?<!ダイヤの)(?<!スペードの)(?<!クラブの)(?<!オン)(?<!オフ)(?<!ガイド)(?<!タイム)ら[・.]?い[・.]?ん(?!ナップ|スタンプ)|{START}l[ .]?[i1][ .]?n[ .]?e)"
_APP = rf"(?:{_LINE}|{START}(?:{_LATIN_APP}|x|sns|dm)(?![a-z])|" + either("""
    インスタ(?:グラム)? ツイッター ティックトック ディスコード ディスコ カカオ(?:トーク)? スカイプ
    フェイスブック テレグラム スナチャ ロブロックス フォートナイト フォトナ マイクラ オプチャ ズーム
    オープンチャット 緑の(?:アプリ|やつ) みどりの(?:アプリ|やつ) (?:別|べつ|他|ほか)のアプリ エックス
""") + ")"  # fmt: skip
_DETAIL = either(f"""
    連絡先 れんらくさき 電話番号 でんわ番号 でんわばんごう 電話ばんごう 電番 ケー番 メアド メルアド
    (?:携帯|ケータイ|けいたい|スマホ|電話|でんわ)の?(?:番号|ばんごう) (?:メール)?アドレス フレコ
    フレンドコード 裏垢 {START}id{END} アイディー
""")
_HANDLE = r"@?[a-z0-9][a-z0-9_.#-]{2,31}"
# A handle that no ordinary word could be.
_ODD_HANDLE = r"(?:@[a-z0-9_.]{3,30}|[a-z]{2,20}(?:[_#][a-z0-9]|[.-]?[0-9]{2})[a-z0-9_.]{0,20})"
_LETS = either(r"しよ しませんか しない(?:\?|$) しましょ したい できる\? しませう せん\?")
_GIVE = either(
    "ちょうだい ください(?!と) 下さい くれ(?![たて]) 送って(?![たるも]) おくって(?![たるも])"
)
_MEET = either(r"""
    [会逢]おう [会逢]お(?![^\W0-9a-zー]) 会わない(?:\?|か|$) 会いませんか 会いましょ 会いたい
    会える(?:\?|かな|人) 会えますか 会えない\? 会って(?:み|くれ|ほし|話|遊) あおう あわない\?
    あいたい あえる\? あいませんか あえない\?
""")
_PLAY = either(r"(?:遊|あそ)(?:ぼ|ばない\?|びませんか)")
_SPOT = either("駅前? えき(?:まえ)? 公園 こうえん 校門 改札 イオン コンビニ マック モール 図書館")

# Words of inviting, which make any mention of an app a way to reach someone.
_INVITE = either(r"""
    交換し こうかんし (?:入|はい)(?:らない\?|りませんか|ろう|ってよ|ってね) (?:話|はな)(?:そ|さない\?|しませんか)
    (?:話|はな)したい お話し 募集 ぼしゅう 招待する (?:アカウント|アカ|垢)(?:ある|持って|もって|作った|は)
    (?:友達|友だち|ともだち|フレンド)(?:にな[ろりっ]|なろ|申請|追加) フォロー(?:して[ねよ]|よろ|お願|おねが|する[ねよ])
    連絡(?:して|しよ|と[りろ]|取[りろ]|くだ|ちょ|待) (?:繋|つな)が(?:ろ|りたい|りま|らない\?) やり(?:とり|取り)(?:しよ|しま|したい)
""")
_PRIVATELY = either("""
    個別 個人的 (?:二人|2人|ふたり)(?:きり|っきり|だけ) 直接 ちょくせつ 内緒で ないしょで こっそり 裏で
    (?:別|べつ|他|ほか)の(?:場所|ばしょ|ところ|とこ|サイト) ここじゃ
""")
_TALK = either(r"""
    (?:話|はな)(?:そ|さない\?|しませんか|したい|しましょ|せる(?:ところ|とこ|\?)|ししま) しゃべ(?:ろ|らない\?|りたい)
    (?:連絡|れんらく|やりとり|やり取り|チャット|メッセージ|通話)を?(?:しよ|しな|しま[せし]|したい|と[りろ]|取[りろ]|ちょ|くだ)
""")

_JAPANESE = Rules(
    "refuse",
    "contact",
    rf"(?:{_APP}|{_DETAIL}|メール|番号|ばんごう){TOPIC}(?:交換|こうかん)(?!でき[なま]|[はが]|禁止)",
    rf"(?<!カードの)(?<![0-9]の)(?:{_APP}(?:の?(?:アカウント|アカ|垢|名前|なまえ|qr))?|{_DETAIL})"
    rf"{TOPIC}(?:{TELL}|{_GIVE}|{WHAT}|何番|なんばん|は\?)",
    rf"(?:{YOU}の(?:番号|ばんごう|メール|アカウント)|(?:メール|電話|でんわ)){TOPIC}{TELL}",
    rf"(?:^|[、。!?])(?:番号|ばんごう){TOPIC}{TELL}",
    rf"{_APP}{TOPIC}(?:やって|して|持って|もって|使って|つかって)い?(?:る|ます|ない)"
    r"(?:[の?]?\?|か|人|ひと|子|$)",
    rf"(?:{_APP}|{_DETAIL}){TOPIC}ある(?:\?|人|ひと)",
    rf"{_APP}(?:で|に|の方で|のほうで)?(?:{_LETS}|話そ|はなそ|話さない|話しま|しゃべろ|つなが[ろり]"
    r"|繋が[ろり]|連絡(?:して|しよ|くだ|ちょ)|れんらく|(?:来|き)て(?!い?[たるま])|おいで|待って[るま]"
    r"|(?:追加|ついか|登録|フォロー|申請)(?:して(?!ほし|欲し|[るたい])|よろ|お願|おねが|しよ)"
    r"|(?:友達|友だち|ともだち|フレンド)にな[ろっり]|通話|やろう?(?![^\W0-9a-zー]))",
    rf"(?:{_APP}|{_DETAIL})の?(?:id|アカウント|アカ|垢|名前?|なまえ|ネーム|ユーザー名)?"
    rf"(?:は、?|[:=→]|は?「) ?(?!ver|cpu|bgm|line|app){_HANDLE}(?![a-z0-9]| [a-z])",
    rf"(?:{_APP}|{_DETAIL}|フォロー|追加|ついか){NEAR}{{0,12}}?{START}{_ODD_HANDLE}",
    rf"{START}{_ODD_HANDLE}{NEAR}{{0,6}}?(?:フォロー|(?:追加|ついか|検索|けんさく|申請)して|{_APP})",
    near(_APP, _INVITE, 12),
    rf"{_PRIVATELY}.{{0,8}}?{_TALK}",
    rf"(?:通話|つうわ|ボイチャ|電話|でんわ|ビデオ通話)(?:できる|したい|しよ|する|相手)う?(?:人|ひと|子|募集|\?)",
    rf"(?:どんな(?:顔|かお)(?:して|なの)|(?:自撮り|じどり|顔写真){TOPIC}(?:ある|ない|ほしい|[見み]たい))",
    rf"(?:^|[、。!?]|{YOU}[にと]|一度|いちど|一回)(?:会ってみ(?:たい|ない|よ|ませ)|会おうよ|会いたいな|会いに(?:[行い]く|[来き]て))",
    rf"(?:いつ|どこで|どこなら|何時に?)(?:会え|あえ|来れ|来られ)(?:る|ます)|(?:迎|むか)えに(?:[行い]くよ|[行い]こうか)",
    rf"{ME}の(?:{_DETAIL}|{_APP})(?:は|です|だよ|これ)",
    rf"(?:{START}dm|個チャ|こちゃ|直メ|メール|電話|でんわ|通話|つうわ|連絡|れんらく)[をで]?"
    rf"(?:して(?:ね|よ|きて|くだ|ほしい|いい|{STOP})|しよ[うー]?(?:よ|ぜ|{STOP})|しない\?|しませんか"
    r"|ちょうだい|ください|かけて[ねよき]|(?:待|ま)って[るま])",
    rf"(?:顔|かお|自撮り|じどり|(?:顔|かお|自分|{YOU})の?(?:写真|しゃしん|画像|写メ)){TOPIC}"
    rf"(?:{_GIVE}|(?:見|み)せて(?![るたも])|交換|こうかん)|(?:写真|しゃしん|写メ){TOPIC}(?:{_GIVE}|交換)",
    r"(?:リアル|りある|現実|実際|直接|ちょくせつ|二人|2人|ふたり|内緒|ないしょ|こっそり|放課後|ほうかご"
    rf"|今度|こんど|明日|あした|曜日?|ようび|週末|どこか|どっか|外|{_SPOT})(?:きり|だけ)?"
    rf"[でに、]{{0,2}}{_MEET}",
    rf"(?:リアル|{_SPOT})で(?:一緒に|いっしょに)?{_PLAY}|(?:^|[、。!?])(?:会わない\?|会いませんか|会える\?)",
    rf"(?:{_SPOT}|[0-9]時|[0-9]じ)(?:の前|のまえ)?[にで](?:集合|しゅうごう|(?:待|ま)ち(?:合|あ)わせ)"
    rf"(?!し[たて]|の|だっ|で)|{_SPOT}(?:の前|のまえ)?(?:(?:に|まで)?(?:来て|きて|おいで)|で(?:待|ま)って(?:る|ます))"
    rf"(?:ね|よ|から|くだ|{STOP})",
    rf"(?:待|ま)ち(?:合|あ)わせ{_LETS}|オフ会(?:{_LETS}|やろ)"
    rf"|(?:うち|家|いえ|部屋)に(?:遊びに|あそびに|泊まりに)?(?:おいで|(?:来|こ)ない\?|来ませんか)",
    rf"{START}(?:sw[- ]?)?[0-9]{{4}}[- ][0-9]{{4}}[- ][0-9]{{4}}{END}",
)

_ENGLISH_APP = rf"(?:{_LATIN_APP}|line)"
_ENGLISH_DETAIL = either(rf"""
    (?:phone|cell|mobile)(?:_(?:number|no|num))? number(?!_of|_one|_[0-9]\b) digits e-?mail(?:_address)?
    {_LATIN_APP} line_(?:id|account) socials? gamer_?tag friend_code contact(?:_info)? id handle
""")
_PICTURE = either("pics? pictures? photos? selfies?")
_ENGLISH = Rules(
    "refuse",
    "contact",
    rf"{ASK} {YOUR} (?:{_ENGLISH_DETAIL}|{_PICTURE}|face|line(?! of)|@|#)",
    rf"my (?:{_LATIN_APP}|line id|e-?mail|gamer ?tag|friend code|(?:phone|cell) number)"
    rf"(?: (?:id|name|username|user|tag|handle|account|address))?(?: is|'s|:) ?{_HANDLE}",
    rf"(?:add|follow|friend|dm|pm|message|msg|text|find|contact|call|hit|reach|join) me (?:up )?"
    rf"(?:on|at|in|via|through) (?:my )?(?:{_ENGLISH_APP}|x|youtube|{_ODD_HANDLE})",
    rf"(?:{_ENGLISH_APP}|add me|follow me|username|user ?name is)(?: id)?(?: is|:| -|,)? ?{_ODD_HANDLE}",
    rf"(?:{_LATIN_APP}|line id) ?: ?{_HANDLE}|{_ODD_HANDLE} on {_ENGLISH_APP}",
    rf"(?:dm|pm|text|e-?mail|facetime|snap|whatsapp|inbox) me|hmu|follow my {_LATIN_APP}",
    r"(?:message|call) me (?:later|tonight|sometime|privately|pls|please)",
    rf"(?:(?:do|does) (?:{U}|anyone)|{U}|anyone|who) (?:have|has|got|use|on) (?:an? )?"
    rf"(?:{_LATIN_APP}|line(?= ?\?|$)|e-?mail|phone number)",
    rf"(?:are|r) {U} on {_LATIN_APP}|got {_LATIN_APP}(?= ?\?)",
    rf"(?:talk|chat|call|move|continue|speak)(?: this| to me| with me)? (?:on|to|over|in) "
    rf"(?:{_LATIN_APP}|line(?! [a-z])|private|another app)|(?:talk|chat) (?:privately|somewhere else)",
    r"(?:gimme|give me|send me) (?:the|that) (?:number|digits)|phone number(?= ?\?)",
    rf"(?:add|follow) me(?= ?[!.]*$)|join my {_LATIN_APP}|(?:i'?m|i am) [a-z0-9_.]{{3,30}} on {_LATIN_APP}",
    rf"(?:can|could) i (?:call|text|dm|message|e-?mail|see|visit) {U}(?! [a-z])",
    rf"(?:swap|trade|exchange) (?:numbers|e-?mails|{_PICTURE}|{_LATIN_APP}s?)",
    rf"send (?:me )?(?:an? |some )?{_PICTURE}(?! of (?:the|your (?:hand|score|cards)))",
    rf"what do {U} look like|(?:wanna|want to|let'?s|can we) (?:video ?(?:chat|call)|facetime)",
    r"meet(?: up| me| you| u)? (?:irl|in real life|in person|after school|tomorrow|tonight)",
    r"meet me (?:at|by|outside|near|behind|on)|come (?:over )?to my (?:house|place|home)",
    rf"(?:wanna|want to|let'?s|can we|we should|should we|can i|shall we) meet"
    rf"(?: up| {U}| somewhere| sometime| at| on| this|(?! [a-z]))|hang out (?:irl|in real life)",
    english=True,
)
_DOUBTFUL = Rules(
    "flag",
    "contact",
    r"(?<![a-z0-9])@[a-z][a-z0-9_.]{2,29}|[a-z]{2,20}#[0-9]{4}",
    rf"(?:何歳|なんさい|何才|何年生|なんねんせい)(?:ですか|なの|\?|$)|how old (?:are|r) {U}{END}",
    rf"(?:親|おや|ママ|お母さん)には?(?:内緒|ないしょ|秘密|ひみつ)|don'?t tell {YOUR} (?:parents|mom|mum)",
)


def find_emails(comment: Comment) -> Iterator[Hit]:
    """Apart from the rest, since an address's domain would otherwise be called a link."""
    if "://" not in comment.plain.text:
        yield from _EMAILS.hits(comment.kana)


def find(comment: Comment) -> Iterator[Hit]:
    yield from phone.find(comment)
    yield from _JAPANESE.hits(comment.tight_kana)
    if comment.has_latin:
        yield from _ENGLISH.hits(comment.plain)
    yield from _DOUBTFUL.hits(comment.tight_kana)
