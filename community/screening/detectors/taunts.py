"""Detects bullying that needs no rude word: belittling, exclusion, and threats in dialect."""

from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.rules import NEAR, STOP, Rules, either
from community.screening.verdict import Hit
from community.screening.words.grammar import ME, THING, YOU, YOUR, U

_THEM = either(f"{YOU} あいつ こいつ きさん おんどれ おどれ おめぇ あんさん")
_RUDELY = either("お前 おまえ てめ[えー] おめ[えー] あんた あいつ こいつ きさん おんどれ")

_JAPANESE = Rules(
    "refuse",
    "abuse",
    r"(?:幼稚園|ようちえん|保育園|ほいくえん|小学校|[1一](?:年生|ねんせい)|赤ちゃん|あかちゃん"
    r"|人生)"
    r"(?:から(?:やり(?:直|なお)|出直|でなお)(?:せ(?![るたなば])|したら|してこい|せば\?)|に"
    r"(?:戻|もど|帰|かえ)れ(?![るたなば]))",
    r"(?:一生|いっしょう|永遠に|ずっと)(?:負け|まけ|泣い|ない|ビリでい|寝|ね)"
    rf"(?:てろ|とけ|てな(?:よ|{STOP}))",
    r"(?:足し算|たしざん|ひらがな|日本語|にほんご|こんなの|そんなの|そんなこと|ルール|数字)"
    r"(?:も|すら)(?:でき|わから|分から|[読よ]め)(?:ないの|ねーの|ねえの|んの|へんの)"
    r"(?:かよ|か?\??[w笑]|\?(?:だ[っさ]|ば[かー]|あほ))",
    r"(?:しばく|どつく|いてこます|いわす|くらす|ぼてくりこかす|しばきまわす|はったおす|張り倒す"
    r"|たたっくるす|ぶちまわす|ぶっ(?:潰|つぶ)す|ぶっ(?:叩|たた)く)(?:ぞ|けんな)(?<!でくらすぞ)"
    r"(?!う)",
    r"(?:しばい|どつい|いてもう|いてこまし|しばきまわし)た(?:ろ|る)|なめとんのか|いてまうぞ",
    r"(?:あほ|ばか|馬鹿|だら|たわけ|ぼけ)"
    r"(?:ちゃうか|ちゃうん|やないと|じゃなかと|でねえの|たれ|ちん(?!な)|んだら)",
    rf"(?:どたわけ|くそたわけ|はんかくさい|ほんずなし)|{_RUDELY}{NEAR}{{0,4}}"
    r"(?:たわけ|だらず|せからし|しゃーしい|うっとうし|いらん|いらね|きしょ|ださい|だっさ|くっさ)",
    rf"[引ひ]っ?[込こ]んで(?:ろ|な{STOP})|すっこんで[ろな]|[引ひす]っ[込こ]んどれ"
    r"|[引ひす]っ[込こ]んどけ",
    r"ざ[ぁあー]+こ(?![んれのこ])|よわよわ(?:ざこ|雑魚)|く[○●◯〇*](?:野郎|やろう|がき|ばば)"
    r"|[○●◯〇*]そ(?:野郎|やろう|がき)"
    r"|(?:ば[○●◯〇*]|[○●◯〇*]か)(?:野郎|やろう)",
    r"(?:(?<![それこあ]れ)(?<!止め)(?<!どめ)(?:って|は))"
    r"(?:ほんとに?|本当に|まじで?|ほんま|ガチで?|めっちゃ)?(?:頭|あたま|性格|せいかく)が?"
    r"(?:悪|わる|おかし)(?:い(?:よ[ねな]|ね|な|わ|$)|すぎ)",
    rf"{_THEM}(?:なんか|なんて|だけ|とは|は|のこと){{1,2}}、?(?:もう|絶対|ぜったい)?"
    r"(?:(?:仲間|なかま)に)?(?:[入い]れて(?:あげ|やら|やん)|(?:遊|あそ)んで(?:あげ|やら|やん)|"
    r"(?:友達|友だち|ともだち)じゃ)(?:ない|へん|ね[ーえ]|ん)",
    rf"{_THEM}の(?:席|せき|居場所|いばしょ)(?:は|なんて|なんか)?(?:ない|ねー|ねえ)(?!な[らの]|\?)"
    rf"|{_THEM}(?:菌|きんが)|(?:菌|バカ|ブス)が(?:うつる|移る)",
    rf"{_RUDELY}の(?:母|かあ|かー)ちゃん(?:でべそ|ぶす|でぶ)|{_RUDELY}"
    rf"(?:の(?:顔|かお|声|こえ)){NEAR}{{0,6}}(?:変|へん|吐|ゴリラ|ひど)",
    rf"(?:みんな|全員|クラス中){NEAR}{{0,3}}{_THEM}{NEAR}{{0,6}}(?:嫌|きら)(?:い|って)"
    r"(?!じゃ|では|な[いん])",
    rf"{_THEM}{NEAR}{{0,6}}(?:(?:嫌|きら)われて|(?:友達|友だち|ともだち)(?:おらん|ゼロ|0人))"
    r"(?!な[いん]|い?ません)"
    r"|(?:友達|友だち|ともだち)(?:いない|いねー|おらん)(?:だろ|くせに|やろ|んだろ)",
    rf"(?:弱|よわ|下手|へた|ビリ|チビ|ブス|デブ|バカ|ザコ|雑魚|ぼっち)[いな]?の?くせに{NEAR}{{0,4}}"
    r"(?:調子|ちょうし|いばる|いばん|イキ|えらそ|偉そ|生意気|なまいき|しゃべ)",
    r"(?:いきん|イキる|でしゃばん|でしゃばる|しゃしゃん|しゃしゃる|息すん|息する|"
    rf"(?:こっち|こちら)[見み]ん)な(?:よ|や|{STOP})",
    r"(?:二度と|にどと)(?:(?:顔|かお|ツラ)を?[見み]せ[るん]|やる|やん|[書か]き[込こ]む"
    r"|[来く]ん)な",
    rf"(?:はよ|とっとと|さっさと)(?:いね|[去い]ねや|[消き]えな|やめろ|しにさらせ){STOP}"
    rf"|[死し]にさらせ|[死し]ねや{STOP}",
    rf"(?:明日|あした|学校で|がっこうで|放課後){NEAR}{{0,6}}"
    r"(?:(?:覚|おぼ)えて[ろと]|(?:覚悟|かくご)し(?:ろ|てろ|とけ)|ボコる|ぼこす|しめる(?:ぞ|から))",
    r"(?:ママ|まま|お母さん|おかあさん)に(?:[泣な]きつ[いけ]|なぐさめてもら[えい])"
    rf"(?:てろ|とけ|ば|な|よ|{STOP})",
    r"(?:うっとうし|うっとーし|うざった|じゃま|邪魔|めいわく|迷惑|くさ|へた|よわ)い?"
    rf"(?:ねん|んじゃ|んだよ|なんだよ|やねん)、?{_THEM}",
    r"(?:^|[、。!?])(?:(?:じゃま|邪魔)なんだよ|のうなし|能無し|うせな|失せな|いなくなって"
    rf"(?:ほしい|くれ)){STOP}",
    r"(?:くさい|臭い|きもい|きたない|汚い|うざい)から、?(?:こっち)?"
    r"(?:[来こ]ないで|(?:近|ちか)[寄よ]らないで|さわらないで)",
    r"(?:ぼっち|ざこ|雑魚|へたくそ|負け犬|陰キャ)(?:乙|おつ(?!か))|(?:へたくそ|下手くそ)すぎて?"
    r"(?:草|くさ|わろ|笑|w)",
    r"(?:はよ|とっとと|さっさと)(?:やめろ|やめちまえ)、?(?:下手|へた)|"
    r"(?:下手|へた|弱|よわ|低レベル)すぎ[、w]*やめ(?:ちゃえ|ろ|たら)(?!ば)",
    r"(?:サル|猿|虫|ミジンコ|ニワトリ|幼稚園児)(?:並み?|なみ|レベル|いか)の"
    r"(?:頭|あたま|脳|のう|知能)",
    r"(?:しばかれ|どつかれ|なぐられ|殴られ|ころされ|[泣な]かされ)た"
    rf"(?:いんか|いのか|いの\?|いか{STOP})",
    rf"{_RUDELY}のせいで{NEAR}{{0,10}}(?:責任|せきにん|あやまれ|謝れ|土下座|どげざ)",
    r"[消き]えてほしい(?:人|ひと|やつ|奴)|みんなで(?:あいつ|こいつ)を?"
    r"(?:通報|つうほう|ブロック)しよ",
    rf"(?:しつこい|うるさい|うざい)(?:んだよ|な|ねん)?、?[消き]え(?:な|て){STOP}|"
    rf"(?:^|[、。!?]|{_THEM}なんか)[消き]えちゃえ(?!ば)",
    r"(?:下手|へた|弱|よわ)すぎ[、。w]*(?:もう)?やめた(?:ほう|方)が|(?:二度と|にどと)"
    r"(?:ログイン|参加|さんか|コメント)す[るん]な",
    rf"{_RUDELY}{NEAR}{{0,6}}(?:つまんな|つまらな|使えね|つかえね|(?:仲間|なかま)(?:はずれ|外れ)"
    rf"|どんくさ|とろい)|(?:どんくさ|とろ|だっ?さ)い(?:な|ねん|わ)、?{_RUDELY}",
    r"やーい(?:やーい)?、?(?:ビリ|よわ|まけ|負け|へた)|(?:よわむし|なきむし|弱虫|泣き虫)"
    r"(?:けむし|毛虫)|(?:うんこ|くそ|しょんべん)たれ|(?<!\w)ばっかじゃ(?:ね|ないの)",
    unsure=rf"(?:{THING}|{ME})(?:って|[はが])?、?(?:(?!{_THEM})\w){{0,14}}|\w{{0,14}}"
    rf"(?:って|と)\w{{0,5}}[い言]われ",
)

_YOU_ARE = rf"(?:{U} (?:are|r)|you'?re|ur)"
_NOBODY = "(?:no ?one|no ?body)"
_ENGLISH = Rules(
    "refuse",
    "abuse",
    r"go back to (?:kindergarten|preschool|daycare|nursery|(?:first|1st) grade),? "
    r"(?:lol|kid|baby|noob|loser)"
    r"|(?<![a-z] )go back to (?:kindergarten|preschool|daycare|nursery)",
    rf"{U} (?:play|look|smell|act|sound) like (?:an? )?"
    r"(?:baby|toddler|pig|poop?|rat|troll|garbage|trash|potato|toilet|butt|monkey)",
    rf"{_NOBODY} (?:even |will ever |would ever |here |really )(?:likes?|loves?|wants?) {U}(?! to)",
    rf"{_NOBODY} (?:wants to be|will be|would be) {YOUR} friend|{U} (?:got|have) (?:no|zero|0) "
    r"(?:friends|brain ?cells)",
    rf"(?:we|i) (?:don'?t|do not) want {U} (?:here|around)|{U} "
    r"(?:don'?t belong here|can'?t sit with us)",
    rf"better (?:off )?without {U}(?! [a-z]+ing)|wish {U} (?:didn'?t exist|would (?:die|disappear))"
    rf"|{U} should(?:n'?t exist| disappear)",
    rf"{_YOU_ARE} (?:an? |so |such an? )?"
    r"(?:adopted|cry ?baby|wimp|dork|dweeb|donkey|rat|pathetic|brat|dog ?water|nobody(?! [a-z])"
    r"|airhead"
    r"|bonehead|embarrassment|waste)",
    r"(?<!my )(?:poop(?:y|ie)?|butt|dumb|fart) ?(?:head|face|brain)|(?:pea|bird) ?brain|numb ?skull"
    r"|dingus|nitwit|halfwit",
    rf"(?:are|r) {U} (?:dumb|brain ?dead|slow in the head)|how (?:are|r|can) {U} (?:be )?"
    r"(?:so|this|that) dumb",
    rf"{YOUR} (?:brain is (?:the size|tiny|so small|empty)|(?:face|voice) "
    rf"(?:makes me (?:sick|puke)|is (?:so )?(?:ugly|gross)))|{U} make me (?:sick|puke)",
    rf"(?:kick|smash|break|bash) {YOUR} (?:face|head|teeth|legs|arms?|nose)(?! back)|"
    rf"(?:i'?ll|gonna) (?:make {U} cry|slap {U}|get {U} after school)",
    r"(?:everyone|everybody|let'?s all) (?:ignore|bully|gang up on) (?:him|her|this kid)|"
    r"(?<![a-z] )go (?:cry|eat (?:dirt|poop))|(?:yo|ur) mama(?:'?s)? so",
    rf"hope {U} (?:get (?:hit|run over|hurt|sick)|choke|break {YOUR})|(?:i'?ll|i will) end {U}",
    rf"{U} (?:have|got) the (?:iq|brain) of|{U} don'?t deserve (?:friends|love|to be here)",
    rf"every(?:one|body) (?:laughs|is laughing) at {U}|what an? (?:pathetic|worthless|useless) "
    r"(?:player|kid|person)",
    r"(?:rekt|quit|quit the game|stop talking|stop playing|get out(?: of here)?|go home|stay mad"
    r"|cry more),? "
    r"(?:losers?|noobs?|weirdo|freak|clown|trash(?! [a-z])|creep|dummy)",
    rf"{_NOBODY} (?:would|will) (?:care|notice) if {U} (?:died?|disappear(?:ed)?)"
    rf"|{YOUR} brain is smooth",
    rf"(?<![a-z] ){U} (?:so )?dumb|{U} (?:absolute|total|complete) "
    r"(?:muppet|donkey|melt|potato|dork)",
    rf"we (?:all )?think {_YOU_ARE} (?:so )?weird|(?<![a-z] )(?:dumbest|ugliest) "
    r"(?:player|kid|person)",
    english=True,
)


def find(comment: Comment) -> Iterator[Hit]:
    if comment.has_japanese:
        yield from _JAPANESE.hits(comment.tight_kana)
    if comment.has_latin:
        yield from _ENGLISH.hits(comment.plain)
