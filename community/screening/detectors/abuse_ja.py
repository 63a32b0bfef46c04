"""Insults, slurs, threats, bullying and sexual talk in Japanese."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.normalise import hiragana
from community.screening.rules import KANJI, NEAR, STOP, Rules, before, either, kana_pattern, near
from community.screening.verdict import Hit, Level
from community.screening.words import abuse_ja as words
from community.screening.words.grammar import ME, TELL, THING, TOPIC, YOU

_FILLER = r"[-ー~ぁぃぅぇぉ ・.,、*_/☆★♡○●◯〇×\U0001f300-\U0001faff]{0,4}"


def _loose(listed: str) -> re.Pattern[str]:
    """A pattern for any of the words, even if stretched or spaced out, as in ばーーか or し ね."""
    unique = sorted(set(hiragana(listed).split()), key=lambda word: (-len(word), word))
    return re.compile("|".join(_FILLER.join(word) for word in unique))


_ANYWHERE = _loose(words.ANYWHERE)
_WORDS = _loose(words.WORDS + " ばあか")
_INSULTS = _loose(words.INSULTS)
_EVERYDAY = _loose(words.EVERYDAY)
_INNOCENT = kana_pattern(either(words.INNOCENT))

_THEM = either(
    f"{YOU} こいつ そいつ あいつ 作者 さくしゃ 運営 うんえい 作った"
    "(?:やつ|人) 開発者 やつ 奴 プレイヤー 連中"
)
_LEADS_IN = kana_pattern(
    rf"(?:{_THEM}ら?(?:は|が|も|って|なんか)?|まじで?|ほんとに?|ほんま|本当に|ガチで?|この|くそ|超"
    r"|めっちゃ"
    r"|はやく|早く|はよ|さっさと|もう|全員|ぜんいん|みんな|いいから|ばか|あほ|かす|ざこ|しね|きもい"
    r"|うざい"
    r"|ぶす|でぶ|ごみ|くず|だまれ|うるさい|ちんこ|うんこ|ただの)$"
)
_LEADS_OUT = kana_pattern(
    r"[ー~っぁぃぅぇぉ]*+(?:(?![ぁ-ん])|だ|です|じゃ|か[よな?]|か$|すぎ|やろ|やん|やな|ども|ばっか"
    r"|なの|なん"
    r"|よ|ね|な(?![いかくっ])|め(?![ぁ-ん])|[はがも]|ぞ|わ(?![ぁ-ん])|から|って|みたい|のくせ|には"
    r"|に(?![ぁ-ん])"
    r"|ばか|あほ|かす|ざこ|しね|きも|うざ|ぶす|でぶ|ごみ|くず|ぼけ|はげ|ちんこ|んだ|んじゃ|んよ"
    r"|んで|んか|ちゃう|しかい|おつ|くん|ちゃん|さん|おまえ|みせ|まるだし|やー+い|やろう)"
)
# More katakana after a match usually means a longer, innocent word, unless it is one of these
# sentence endings.
_SENTENCE_END = kana_pattern("じゃ[ねなん]|だろ|かよ|すぎ|やろ|だな|なの")
_QUOTED = kana_pattern(
    r"[」』]?(?:って|とか?|なんて)(?:[い言]われ|[書か]かれ|(?:[い言]っ|[書か]い)(?:ちゃ[だい]|たら[だい]"
    r"|てくる|てきた)|(?:[い言]う|[書か]く)(?:のは|人|ひと)|(?:[い言]わ|[書か]か)ないで)"
)
_AIMED = kana_pattern(_THEM)
_OWN = kana_pattern(rf"(?:{ME}|我ながら|われながら)(?!より|以外){NEAR}{{0,12}}$")
_OWN_AFTER = kana_pattern(
    rf"な(?:{ME}|ミス|こと|手)|(?:すぎ|過ぎ)(?:て|る{ME})"
    r"|だった|でした|(?:だ|です)(?:けど|が)|なので|だから"
    rf"|でも|なりに|{ME}|ほど|にされ|ですね|な(?:夢|話)|みたい[にな]|ばかし|らしい|馬鹿し"
    r"|(?:ばか)?[、!]?(?:ミスっ|まちがえ|間違え)"
)
_SCORNED = kana_pattern(
    r"[ー~っ]*(?:[!w]|$|ども|め|野郎|やろ|すぎ|かよ|が[!w]|が$|は(?:帰|かえ|黙|だま|消|来|くん)"
    r"|が(?:なに|何|ちょうし|調子|えらそ|偉そ)|やー+い)"
)
# After a predicate, しね is a harmless sentence ending and not "die", as in むずかしいしね.
_PREDICATE = re.compile("[いだるたすんなうくつむぶぐぬ]$")

_GET_OUT = either("""
    消えろ きえろ [消き]え(?:失|う)せ 消えてくれ
    (?:帰|かえ)れ(?![なまるばたずてそん]|って言われ)
    出て[い行]?け(?![なまるばた]) (?:来|く)[るん]な(?![らぁあどんーり~]|って|と)
    (?:黙|だま)っ(?:てろ|とけ|とれ) うっせ[ーえぇ]な うるせ[ーえぇ](?:な|よ|んだ) 目障り めざわり
    引っ込[めん] ひっこんでろ やめちまえ (?:あっち|どっか)[にへ]?[い行]け(?![なまるばたずてそ])
    (?:調子|ちょうし)に?[乗の][るん]な(?![らどんぁあーと]|って)
""")
_HARM = either("""
    殺す ころす 殺して ころして 殴る なぐる 刺す さす(?!が) 燃やす しばく 潰す いじめ[るて] ボコる
""")
_BAD = either("""
    嫌い きらい 臭い くさい くせ[えー] 気持ち悪 きもちわる 邪魔 じゃま いらない 要らない 迷惑 最低
    さいてい 下手 へた 弱すぎ よわすぎ センスな 才能な 終わって おわってる 消えて きえて 死んで
    しんで 豚 ぶた 使えな つかえな 役に立たな むかつく ムカつ (?:調子|ちょうし)に?[乗の] 何様
    なにさま 卑怯 ひきょう やめろ 無理 価値な 頭悪 気色 最悪 さいあく 醜 みにくい きも(?!ち) うざ
    友達いな 友だちいな ともだちいな うるさい 病気 障害 しょうがい ゴミ クズ クソ 糞 チビ
""")
# Rules out an insult that is negated or about the writer, as in へたじゃないよ or へたなぼく.
_MEANT = rf"(?!い?(?:じゃ|では|なんかじゃ|く)な[いく](?![?のか])|な{ME})"
_PHRASES = Rules(
    "refuse",
    "abuse",
    rf"(?<![がはもを])(?<!バグ)(?<!広告){_GET_OUT}(?<!くるな)(?<!来るな)",
    rf"(?:二度と|にどと|もう|学校に?|がっこうに?|ここに?|こっち|{_THEM}は?)(?:来|く)るな"
    rf"(?![らどん])|は{_GET_OUT}",
    r"(?:死|(?<![一-鿿の])し|タヒ)"
    r"(?:んで(?:しまえ|くれ(?![たて])|ほしい|欲しい|詫び|こい)|んじゃえ|んじまえ|ねばいい)",
    r"(?:死んで(?:ください|よ|どうぞ|ろ|みろ|みて)|[死し]んど[けき]|死にな(?:よ|さい)|死にやがれ"
    r"|[逝]ってよし)|死んだ(?:ほう|方)が[いま]|(?<![必即])死ね(?![なまるずた]|ば[なよっ])"
    r"|(?<![0-9])4ね(?![んえばら])",
    r"(?:[死氏][○●◯〇*]|[○●◯〇*](?:ね|すぞ))(?![^\W0-9a-zー])|(?:ま|ち)[○●◯〇*]こ|ちん[○●◯〇*]"
    r"|shiね|しne",
    r"(?:殺|ころ)(?:すぞ|したろ|しに[い行]く|してやる|されたい(?:の|か))|殺害予告"
    r"|爆破(?:する|して|予告)",
    rf"(?:{YOU}|こいつ|あいつ|作者|運営|家族|全員)ら?"
    rf"(?:を|は|も|のこと|なんか|、|まじで?|絶対|ぜったい|いつか){{0,3}}{_HARM}",
    r"(?:殴|なぐ)(?:るぞ|ってやる|らせろ)|ぶん(?:殴|なぐ)|ぶっ(?:飛|と)ばす|しばくぞ|刺すぞ"
    r"|刺してやる"
    r"|ボコボコにしてやる|(?:家|住所|学校)を?(?:特定|とくてい|燃や)"
    r"|(?:特定|とくてい)(?:するぞ|してやる)|夜道に",
    rf"(?:お前|おまえ|てめ[えー]|あんた|こいつ|貴様)ら?{NEAR}{{0,10}}?{_BAD}{_MEANT}",
    rf"(?:{YOU}|作者|運営|あいつ)(?:は|って|なんか|のこと|、|まじで?){{1,3}}大?{_BAD}(?!な[^ん])"
    + _MEANT,
    rf"{YOU}(?:なんか|なんて|のこと|を){{1,2}}、?(?:誰|だれ)も{NEAR}{{0,8}}ない",
    near(YOU, "いなくていい|いないほうが(?:いい|まし|たのし|楽し)|(?:話|はなし)にならん", 4),
    rf"(?:センス|才能|さいのう)が?ない[よわなね]?、?{YOU}|{YOU}みたいな(?:の|やつ|奴)がいるから",
    r"(?:嫌い|きらい|迷惑|めいわく|邪魔|じゃま)だから、?(?:もう)?[来こ]ないで",
    rf"(?:誰|だれ)も{YOU}{NEAR}{{0,10}}ない"
    rf"|{YOU}と(?:は|なんか)?(?:遊|あそ|やり|話し|はなし){NEAR}?たくない",
    r"(?:知能|ちのう|iq|民度|偏差値|育ち|そだち)が?(?:低|ひく|悪|わる)|親の顔が見|小学生以下"
    r"|(?:猿|サル|虫|幼稚園児)以下",
    r"(?:障害者|しょうがいしゃ|障がい者|知的障害|発達障害|猿|サル|ゴリラ|豚|ブタ)"
    r"(?:かよ|だろ|め[!w]|ども|じゃね)",
    rf"(?:クソ|糞)(?:が{STOP}|ったれ|くらえ|食らえ|[やヤ]ろ|ども)"
    rf"|(?:クソ|糞|ゴミ|カス)ゲー?{NEAR}{{0,4}}(?:作るな|作んな|つくるな|作った|消せ)",
    r"(?:きも|うざ|きしょ)(?<!ときも)(?<!おうざ)(?:すぎ|過ぎ|杉)"
    r"|(?:ぼこぼこ|ボコ|半殺し|はんごろし)に(?:する[ぞよか]|すんぞ|してやろ|した[ろる])",
    r"(?:いい[か加][げ減]ん?|早く|はやく|さっさと|もう|まじで?|頼むから|お願いだから"
    r"|おねがいだから|今すぐ|いますぐ)、?(?:[消き]えて|[死し]んで|いなくなって)"
    rf"(?:よ|くれ|ほしい|{STOP})",
    rf"(?:こいつ|あいつ|この人|この子|みんなで){NEAR}{{0,8}}?"
    r"(?:(?:無視|むし|シカト|ハブに?|仲間はずれに|通報しまくろ)しよ|いじめよ|[叩]こう|追い出そ)",
    r"(?:下手|へた|弱|よわ)(?:すぎ|い|くそ)?(?:なん|なやつ|やつ|奴|な奴)?(?:だから|なら|は|、|w+)"
    r"(?:もう)?(?:やめろ|やめたら|やめれば|やるな|やんな|引退しろ|[来く][るん]な)",
    r"(?:[生い]きる(?:価値|かち|資格)|[生い]きてて(?:恥|はずかし|楽しい\?))"
    r"|人間(?:失格|以下|じゃない(?:な|だろ))|(?:臭|くさ|くせー|くせえ)い?んだよ"
    r"|(?:近寄|ちかよ|話しかけ|はなしかけ|しゃべ|喋)(?:るな|んな)(?![らんど])",
    r"(?:痛|いた)い目に?(?:[あ遭合]わせ|[見み]せ)|覚悟しとけ|ただじゃ(?:おかな|すまな|済まな)"
    r"|[泣な]かす(?:ぞ|から)|(?:殴|なぐ|刺し)り?に[行い]く|(?:蹴|け)るぞ|(?:埋|沈|しず)めるぞ",
    r"(?:^|[、。!?]|まじで?|絶対|ぜったい|ぜってー|いつか|次は?|本気で)(?:殺|ころ)す"
    rf"(?:よ|わ|から|ね|{STOP})",
    r"(?:頭|あたま|脳)の?(?:中|なか)?[がは]?"
    r"(?:空っぽ|からっぽ|お花畑|スカスカ|沸いて|いって|イカれ)"
    r"(?:かよ|だろ|なの|じゃ|[るん][のだ]|$)",
    rf"(?:才能|さいのう|センス|向いて)[がも]?(?:な[いさ]|ゼロ|皆無){NEAR}{{0,6}}"
    r"(?:[や辞]め(?:たら|ろ|れば|な|ちま))",
    r"(?:いじめ|泣かし|泣かせ|晒し|さらし|苦しめ)て(?:やる|やろ)",
    r"(?:人生|人間|にんげん)(?:やめ[ろたれち]|辞め|終わって[るん]な)|才能ないから"
    r"|(?:ハブ|はぶ)(?:ろ|るぞ)|晒すぞ|さらすぞ|呪ってやる",
    rf"(?:{_THEM}{NEAR}{{0,6}}|^)(?:頭|あたま|脳|性格|せいかく|顔)[がの、]?"
    r"(?:悪|わる|おかし|弱|よわ|湧い|わい|大丈夫|だいじょうぶ|いかれ|腐)"
    r"(?!くて|いから|いので|くな)",
    r"(?:頭|あたま)が?(?:悪|わる|おかし)いん(?:じゃ|か|ちゃ)|脳みそ(?:ない|入って|腐|あるの|空)"
    r"|のうみそ(?:ない|はいって)",
    r"(?:生|い)きて(?:い?る|く)(?:価値|かち|意味|いみ|資格)[がもは]?(?:な|無|ある|ね)"
    r"|存在(?:価値[がはも]?な|が(?:邪魔|迷惑|無駄))",
    r"(?:生|う)まれて(?:こ|来)な(?:ければ|きゃ)|いなくな(?:れ(?![なまるた])|ればいい)"
    r"|(?:消|き)えれば(?:いい|\?)",
    r"自殺(?:しろ|すれば|して[よね])|じさつしろ|首を?[吊つ](?:れ|って)|飛び降りろ|とびおりろ"
    r"|地獄に[落お]ちろ|国[にへ]帰れ",
    r"(?:学校|がっこう)に?(?:来|こ)なくていい|(?:無視|むし|仲間はずれに|ハブに?)しようぜ"
    r"|みんなで(?:無視|むし|いじめ)(?:しよ|よう)",
    r"(?:エッチ|えっち|(?<![a-z])h|エロ)"
    r"(?:しよ|したい|しない|して|させ|な(?:こと|写真|しゃしん|画像|話|の))"
    r"|(?:一発|いっぱつ)やらせ",
    r"(?:パンツ|ぱんつ|下着|したぎ|ブラ|裸|はだか|胸|おしり|お尻)"
    rf"(?:の(?:色|いろ|写真|しゃしん|画像|大きさ|サイズ))?{TOPIC}"
    r"(?:[見み]せ[てろ]|[見み]たい(?![なにだで])|何色|なにいろ|何カップ|(?:触|さわ|揉|も)[らま]せ"
    rf"|送って|おくって|[脱ぬ]いで|{TELL})",
    rf"(?:服|ふく)を?[脱ぬ](?:いで(?:みて|よ|{STOP})|げ)|(?:裸|はだか)になって(?:みて|よ|{STOP})"
    r"|キスさせ",
    # These are often harmless: beating a CPU or a card, and a figure of speech.
    unsure=rf"{THING}(?<![0-9ajqk])を?(?:ぼこぼこに|ボコに|ぶっ[飛と]ば)\w{{1,4}}"
    r"|ぶっ[飛と]ばす(?:くらい|ぐらい|ほど|勢い|いきおい)",
)
_SUSPECT = Rules("flag", "abuse", either(words.SUSPECT))
_ADJECTIVE = re.compile("きもい|うざい|きしょい|うぜ[えぇ]|きめぇ")
_CARDS = kana_pattern("(?:札|カード|引き|運|配牌)[がは]?$")
_DONE_TO_THINGS = re.compile("殺|ころ[すし]|[消き]え|[来く][るん]な|(?:あっち|どっか).?[い行]け")
_THING_BEFORE = kana_pattern(f"{THING}(?:[をはも]|だけは?)?$")
_GRUMBLED_AT = kana_pattern(f"{THING}(?<![0-9ajqk])(?:[がはも]|って)?(?:まじで?|ほんと|めっちゃ)?$")
_GRUMBLE = kana_pattern(
    "う[っー]?[ざぜ]|き[っー]?(?:も|しょ)|ごみ|かす|くず|ざこ|雑魚|ばか|馬鹿|あほ"
)
_THING_AFTER = kana_pattern(f"い?{THING}[がをはも]|よ?、?(?:この{THING}|{THING}$)")
_SCRIPTS = (re.compile("[ぁ-ん]"), re.compile("[ァ-ヶ]"), re.compile(f"[{KANJI}]"))


def find(comment: Comment) -> Iterator[Hit]:
    if not comment.has_japanese:
        return
    view = comment.kana
    innocent = {
        i for found in _INNOCENT.finditer(view.text) for i in range(*view.span(*found.span()))
    }
    for hit in _hits(comment):
        if not innocent.issuperset(range(*hit.span)) and not _is_card_talk(comment, hit):
            yield hit._replace(level="flag") if _may_be_harmless(comment, hit) else hit


def _may_be_harmless(comment: Comment, hit: Hit) -> bool:
    """Whether the word is only quoted, or aimed at the game. A moderator judges such hits."""
    view = comment.tight_kana
    start, end = (bisect_left(view.starts, place) for place in hit.span)
    if _AIMED.search(view.text, max(0, start - 12), end + 12):
        return False
    grumble = _GRUMBLE.match(view.text, start) and before(view.text, start, _GRUMBLED_AT)
    return bool(grumble or _QUOTED.match(view.text, end))


def _is_card_talk(comment: Comment, hit: Hit) -> bool:
    """Whether a violent word is about a card or another thing in the game, as in ダイヤを殺す."""
    view = comment.tight_kana
    start, end = (bisect_left(view.starts, place) for place in hit.span)
    if not _DONE_TO_THINGS.search(view.text, start, end) or _AIMED.search(view.text, start, end):
        return False
    return before(view.text, start, _THING_BEFORE) or bool(_THING_AFTER.match(view.text, end))


def _hits(comment: Comment) -> Iterator[Hit]:
    view = comment.kana
    for found in _ANYWHERE.finditer(view.text):
        yield Hit("refuse", "abuse", view.span(*found.span()))
    for found in _WORDS.finditer(view.text):
        if _stands_alone(comment, found) and not _is_grammar(comment, found):
            yield Hit("refuse", "abuse", view.span(*found.span()))
    for found in _INSULTS.finditer(view.text):
        if _stands_alone(comment, found) and (level := _insult_level(view.text, found)):
            yield Hit(level, "abuse", view.span(*found.span()))
    yield from _PHRASES.hits(comment.tight_kana)
    yield from _SUSPECT.hits(comment.tight_kana)


def _script(text: str, place: int) -> int | None:
    if not 0 <= place < len(text):
        return None
    return next((i for i, script in enumerate(_SCRIPTS) if script.match(text, place)), None)


def _stands_alone(comment: Comment, found: re.Match[str]) -> bool:
    """Whether the match is a word of its own, and not part of a longer one.

    Japanese has no spaces, so a boundary is inferred from a change of script, from a known
    neighbouring word, or from the dictionary.
    """
    text, kana, (start, end) = comment.plain.text, comment.kana.text, found.span()
    own, previous = _script(text, start), _script(text, start - 1)
    if previous is None:
        opens = not (text[start - 1 : start] == "ー" and own == _script(text, start - 2) == 1)
    else:
        # Hiragana after kanji is usually the ending of that word, as かす is in 生かす.
        opens = (own != 0 and own != previous) or before(kana, start, _LEADS_IN)
        ends_run = own == 1 and _script(text, end) != 1 and before(kana, start, _AIMED, reach=10)
        opens = opens or ends_run or _starts_word(comment, start)
    if _script(text, end - 1) == 1 and _script(text, end) != 1:
        return opens and not re.match("ー[ァ-ヶ]", text[end : end + 2])
    if opens and _ADJECTIVE.fullmatch(kana, start, end):
        return True
    runs_on = _script(text, end - 1) == _script(text, end) == 1
    if runs_on and not any(each.match(kana, end) for each in (_INSULTS, _WORDS, _SENTENCE_END)):
        return False
    return opens and bool(_LEADS_OUT.match(kana, end))


def _starts_word(comment: Comment, place: int) -> bool:
    """Whether the dictionary begins a noun or an adjective at this place of `plain`."""
    typed_at = comment.plain.starts[place]
    word = comment.word_typed_at(typed_at)
    return (
        word is not None and len(word.text) > 1 and bool(word.tags & {"名詞", "形容詞", "形状詞"})
    )


def _is_grammar(comment: Comment, found: re.Match[str]) -> bool:
    text, start = comment.kana.text, found.start()
    if found[0] == "死ね":
        return bool(re.match("[なまるずば]", text[found.end() : found.end() + 1]))
    if found[0] == "ころす":
        return text[max(0, start - 2) : start].strip().endswith("を")
    joins = comment.plain.text[start : found.end()] == "しね"
    previous = start - (text[start - 1 : start] == " ")
    return joins and before(text, previous, _PREDICATE) and not before(text, previous, _LEADS_IN)


def _insult_level(text: str, found: re.Match[str]) -> Level | None:
    start, end = found.span()
    if _AIMED.search(text, max(0, start - 12), end + 10):
        return "refuse"
    if before(text, start, _CARDS) or before(text, start, _OWN) or _OWN_AFTER.match(text, end):
        return None
    if _EVERYDAY.fullmatch(found[0]) and not _SCORNED.match(text, end):
        return "flag"
    return "refuse"
