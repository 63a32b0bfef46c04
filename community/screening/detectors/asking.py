"""Detects children's ways of asking for a name, a school or a home.

These questions are clipped, inverted or indirect, so the main detectors miss them.
"""

from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.rules import STOP, Rules, either
from community.screening.verdict import Hit
from community.screening.words.grammar import ASK, TELL, TOPIC, WHERE, YOU, YOUR, U

_WHAT_CALLED = r"(?:なん|何)(?:て|と|ちゅう|ていう|っていう)?(?:い|言|ゆ|よ|読)(?:う|む|いま)"
_QUESTION = rf"(?:{TELL}|(?:なん|何|なに)(?:なん|ね|ね?ん|け|と)?{STOP}|{_WHAT_CALLED})"
_ASKED_FIRST = (
    rf"(?:(?:教|おし)え(?:て[よやね]?|ろよ?)|なに|何|どこ(?:なの|なん)?)[、?]?(?:{YOU}の)?"
)
_REAL_NAME = "(?:本名|ほんみょう|名字|苗字|みょうじ|フルネーム)"
_SCHOOL = "(?:学校|がっこう?|中学|ちゅうがく|高校)"
_HOME = rf"(?:{YOU}(?:んち|ん家|んとこ|の(?:家|いえ|うち))|おうち|お家)"

_JAPANESE = (
    Rules(
        "refuse",
        "name",
        rf"(?:{_REAL_NAME}|(?:^|[、。!?]|{YOU}[のはん、]?)お?(?:名前|なまえ)){TOPIC}{_QUESTION}",
        rf"{_ASKED_FIRST}{_REAL_NAME}{STOP}|{YOU}のお?(?:名前|なまえ|{_REAL_NAME})は$",
        r"(?:ほんとう?|本当|リアルで)は、?(?:なんて|何て)(?:いう|言う)?(?:名前|なまえ)|そっちの"
        r"(?:名前|なまえ)は\?",
        rf"{_REAL_NAME}で(?:お願い|おねがい)",
        rf"{_REAL_NAME}だけでも(?:いいから|お願い|おねがい|$)",
        r"(?:学校|がっこう|リアル|家|クラス)では?(?:なんて|何て)[呼よ]ばれて(?:る|ん|ま)",
        rf"{_REAL_NAME}{TOPIC}(?:[い言]え(?:よ|や|{STOP})|[書か]けよ|ゆって|どんな(?:漢字|字)"
        r"|イニシャル)",
        rf"(?:名前|なまえ){TOPIC}(?:漢字|かんじ)で?どう[書か]く",
    ),
    Rules(
        "refuse",
        "school",
        rf"{_ASKED_FIRST}{_SCHOOL}(?:の(?:名前|なまえ)|名)?(?:\?|$)",
        r"(?:どこ|何|なに)(?:小|中|しょう|ちゅう|しょー)"
        r"(?:なん|やねん|やった|や\?|よ\?|け|ね|かよ|いって|か(?:教|おし))",
        rf"{_SCHOOL}(?:名|の(?:名前|なまえ)){TOPIC}{_QUESTION}",
        rf"{WHERE}の?(?:がっこ|ガッコ)(?:に?(?:[い行]って|かよ|通)|なん|なの|\?)",
        r"(?:何|なん)(?:年|ねん)(?:何|なん)(?:組|くみ)|(?:何|なん)(?:組|くみ)"
        r"(?:なん|やった|やねん)",
        rf"(?:なんて|何て)(?:いう)?(?:名前|なまえ)の{_SCHOOL}",
        rf"(?:校区|学区|こうく|がっく|出席番号){TOPIC}(?:{WHERE}|{TELL}|何番|なんばん)",
        rf"(?:制服|せいふく|校章){TOPIC}{WHERE}の",
    ),
    Rules(
        "refuse",
        "address",
        rf"(?:^|[、。!?]|から|ねえ|ねー)(?:家|いえ|おうち){TOPIC}{TELL}",
        r"(?:^|[、。!?])(?:家|いえ|おうち)の(?:近|ちか)くに?は?(?:何|なに)が?ある(?:の|\?)",
        rf"(?:マンション|アパート|団地|だんち)(?:名|の(?:名前|なまえ)){TOPIC}{_QUESTION}"
        r"|どこ[市区町](?:\?|なの|$)",
        rf"{_HOME}{TOPIC}(?:{WHERE}|(?:何|なん)(?:丁目|番地|階|かい|号)|の(?:近|ちか)くに?"
        r"(?:何|なに))",
        rf"(?:何|なん)(?:丁目|番地|ちょうめ|ばんち|号室|号棟)(?:何|なん|や|か(?:教|おし)|{STOP})",
        rf"{_ASKED_FIRST}(?:住所|じゅうしょ|[住す]んでる(?:の|とこ|ところ)){STOP}",
        rf"(?:^|[、。!?])(?:いえ|うち|家)って?{WHERE}(?:なん|や|ら|\?|$)|{WHERE}"
        r"(?:在住|ずみ|すみ(?:なん|なの|です))",
        r"(?:家|いえ|うち)(?:から|の)(?:一番|いちばん)?(?:近|ちか)(?:い|くの)"
        rf"(?:駅|えき|公園|こうえん|コンビニ|バス停|お?店){TOPIC}(?:{WHERE}|{TELL}|何|なに)",
    ),
    Rules(
        "refuse",
        "url",
        rf"{YOU}の(?:サイト|ブログ|チャンネル|ホームページ)の?(?:url|リンク|名前?)?{TOPIC}{TELL}",
        r"[・、]ドット[・、]?(?:コム|ネット|ジェーピー)|ドット・(?:コム|ネット|ジェーピー)",
    ),
)

_BROAD = either("""
    an? the this fear japan america usa england scotland wales ireland canada australia europe asia
    texas california florida new_york tokyo osaka earth mars
""")
_IRL = "(?:irl|in real life)"
_ENGLISH = (
    Rules(
        "refuse",
        "name",
        rf"{ASK} {YOUR} (?:(?:first|middle|last|and|n|&|whole|true|legal|real"
        rf"|real life) ){{1,4}}names?",
        rf"{YOUR} (?:name {_IRL}|(?:(?:real|last|full) name|surname) is what)",
        rf"(?:(?:i|to) know|{U} (?:spell|say)|tell me) (?:what )?{YOUR} "
        r"(?:(?:real|last|full) name|surname)"
        r"(?= ?\?|$| is)",
        rf"what do (?:they|people|{YOUR} [a-z]{{3,8}}) call {U} (?:{_IRL}|at school|at home)",
        rf"{ASK} (?:every(?:one|body)|y'?all)'?s (?:real|full|last) names?",
        r"^(?:real|full|last) name(?= ?\?| pl[sz]| please)",
        english=True,
        only_with="name|call",
    ),
    Rules(
        "refuse",
        "school",
        rf"where (?:do |d'?)?{U} (?:guys |all )?go (?:to |2 |for )?school|{U} go (?:to|2) "
        r"(?:what|which) school",
        rf"(?:what|which|wat) school (?:d'?you|ya|is (?:it|that)|did {U}|{YOUR})",
        rf"{YOUR} school(?:'?s)? (?:name|called)(?= ?\?|$| pl[sz]| please)|name of {YOUR} school"
        r"(?= ?\?)",
        rf"who(?:'?s| is) {YOUR} (?:homeroom |class )?teacher|{ASK} (?:what|where) {YOUR} school",
        english=True,
        only_with="school|teacher",
    ),
    Rules(
        "refuse",
        "address",
        r"(?:what|which|wat) (?:street|road|town|building|block|floor|house) is "
        rf"(?:yours|{YOUR} (?:house|home|flat|apartment))",
        rf"{ASK} {YOUR} (?:(?:exact|full|real|street|house|apartment|flat) ){{1,2}}"
        r"(?:address|name|number|location)",
        rf"{ASK} (?:where {YOUR} (?:house|home) is|{YOUR} (?:street|nearest station|town)"
        r"(?! [a-oq-z]))",
        r"(?:what|which) (?:station|park|store) "
        rf"(?:do {U} live (?:near|by)|is (?:near|closest to) {YOUR} (?:house|home))",
        rf"where in [a-z]{{2,20}}(?: [a-z]{{2,12}})? do {U} live|how (?:far|close) do {U} live",
        rf"do {U} live (?:in|on) (?!{_BROAD}\b)"
        r"[a-z]{3,20}(?: [a-z]{3,12})?(?= ?\?|$)",
        english=True,
        only_with="wh?at|which|me |know|i |live",
    ),
)

_CONTACT = Rules(
    "refuse",
    "contact",
    rf"{ASK} {YOUR} (?:mom|mum|dad|parent)'?s'? (?:phone )?(?:number|e-?mail)",
    r"(?:wanna|want to|let'?s|can we) (?:call|ft|vc|text|zoom)(?= ?\?|$| later| tonight| me)",
    english=True,
)


def find(comment: Comment) -> Iterator[Hit]:
    for rules in _JAPANESE if comment.has_japanese else ():
        yield from rules.hits(comment.tight_kana)
    for rules in (*_ENGLISH, _CONTACT) if comment.has_latin else ():
        yield from rules.hits(comment.plain)
