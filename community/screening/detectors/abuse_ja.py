"""Insults, slurs, threats, bullying and sexual talk in Japanese."""

import re
from collections.abc import Iterator

from community.screening.comment import Comment
from community.screening.normalise import hiragana
from community.screening.rules import (
    KANJI,
    NEAR,
    STOP,
    Rule,
    before,
    by_first_letter,
    either,
    hits_of,
    kana_pattern,
)
from community.screening.verdict import Hit, Level
from community.screening.words import abuse_ja as words
from community.screening.words.grammar import ME, TELL, THING, TOPIC, YOU, YOU_CUES

_FILLER = r"[-ー~ぁぃぅぇぉ ・.,、*_/☆★♡○●◯〇×\U0001f300-\U0001faff]{0,4}"


def _loose(listed: str) -> re.Pattern[str]:
    """A pattern for any of the words, even if stretched or spaced out, as in ばーーか or し ね."""
    unique = sorted(set(hiragana(listed).split()), key=lambda word: (-len(word), word))
    return re.compile(by_first_letter(_FILLER.join(word) for word in unique))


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
    rf"|な(?:質問|しつもん)|って(?:自分|じぶん)|でも|なりに|{ME}|ほど|にされ|ですね|な(?:夢|話)|みたい[にな]|ばかし|らしい|馬鹿し"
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
    出て[い行]?け(?![なまるばた]) (?:来|く)[るん]な(?![らぁあどんーりい~]|って|と)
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
_PHRASES = (
    Rule(
        "telling someone to go away",
        "abuse",
        "消 きえ 帰れ かえれ 出て 来 くる くん 黙 だま"
        " うっせ うるせ 目障 めざわ 引っ込 ひっこ やめちま あっち どっか 調子 ちょうし",
        rf"(?<![がもを])(?<!バグ)(?<!広告){_GET_OUT}(?<!くるな)(?<!来るな)"
        rf"|(?:二度と|にどと|もう|学校に?|がっこうに?|ここに?|こっち|{_THEM}は?)(?:来|く)るな(?![らどん])",
        ("どっか行けよ", "もう学校来るな"),
    ),
    Rule(
        "wishing someone dead",
        "abuse",
        "死 しん しねば タヒ 氏 4ね 逝 しne shiね",
        r"(?:死|(?<![一-鿿の])し|タヒ)"
        r"(?:んで(?:しまえ|くれ(?![たて])|ほしい|欲しい|詫び|こい)|んじゃえ|んじまえ|ねばいい)"
        r"|死んで(?:ください|よ|どうぞ|ろ|みろ|みて)|[死し]んど[けき]|死にな(?:よ|さい)|死にやがれ"
        r"|逝ってよし|死んだ(?:ほう|方)が[いま]|(?<![必即])死ね(?![なまるずた]|ば[なよっ])"
        r"|(?<![0-9])4ね(?![んえばら])|shiね|しne",
        ("死んでくれ", "4ね"),
    ),
    Rule(
        "urging suicide, or denying the right to live",
        "abuse",
        "自殺 じさつ 首 飛び降 とびお 生き いきて 存在 まれて",
        r"自殺(?:しろ|すれば|して[よね])|じさつしろ|首を?[吊つ](?:れ|って)|飛び降りろ|とびおりろ"
        r"|[生い]き(?:てい?る|てく|る)(?:価値|かち|意味|いみ|資格)[がもは]?(?:な|無|ある|ね)"
        r"|存在(?:価値[がはも]?な|が(?:邪魔|迷惑|無駄))|[生う]まれて[こ来]な(?:ければ|きゃ)",
        ("自殺しろ", "生きてる価値ない"),
    ),
    Rule(
        "a rude word with a letter masked",
        "abuse",
        "○ ● ◯ 〇 *",
        rf"(?:[死氏][○●◯〇*]|[○●◯〇*](?:ね|すぞ)){STOP}|[まち][○●◯〇*]こ|ちん[○●◯〇*]",
        ("死○",),
    ),
    Rule(
        "cursing someone with クソ",
        "abuse",
        "クソ 糞 ゴミ カス",
        rf"(?:クソ|糞)(?:が{STOP}|ったれ|くらえ|食らえ|やろ|ども)"
        rf"|(?:クソ|糞|ゴミ|カス)ゲー?{NEAR}{{0,4}}(?:作[るん]な|つくるな|作った|消せ)",
        ("くそったれ",),
    ),
    Rule(
        "a threat",
        "abuse",
        "殺 ころ 爆破 殴 なぐ 刺 さす 燃や しば 潰 いじめ ボコ 特定 とくてい 飛ばす とばす 夜道",
        r"(?:殺|ころ)(?:すぞ|したろ|しに[い行]く|してやる|されたい(?:の|か))|殺害予告"
        r"|爆破(?:する|して|予告)|(?:殴|なぐ)(?:るぞ|ってやる|らせろ)|しばくぞ|刺すぞ|刺してやる"
        r"|(?:家|住所|学校)を?(?:特定|とくてい|燃や)|(?:特定|とくてい)(?:するぞ|してやる)"
        rf"|(?:{YOU}|こいつ|あいつ|作者|運営|家族|全員)ら?"
        rf"(?:を|は|も|のこと|なんか|、|まじで?|絶対|ぜったい|いつか){{0,3}}{_HARM}",
        ("おまえをころす", "なぐるぞ"),
    ),
    Rule(
        "an insult aimed at someone",
        "abuse",
        f"{YOU_CUES} こいつ あいつ 作者 運営",
        rf"(?:お前|おまえ|てめ[えー]|あんた|こいつ|貴様)ら?{NEAR}{{0,10}}?{_BAD}{_MEANT}"
        rf"|(?:{YOU}|作者|運営|あいつ)(?:は|って|なんか|のこと|、|まじで?){{1,3}}大?{_BAD}(?!な[^ん])"
        + _MEANT,
        ("あんたほんと迷惑",),
    ),
    Rule(
        "saying that nobody wants someone",
        "abuse",
        YOU_CUES,
        rf"(?:誰|だれ)も{YOU}{NEAR}{{0,10}}ない"
        rf"|{YOU}(?:(?:なんか|なんて|のこと|を){{1,2}}、?(?:誰|だれ)も{NEAR}{{0,8}}ない"
        rf"|と(?:は|なんか)?(?:遊|あそ|やり|話し|はなし){NEAR}?たくない)",
        ("きみなんて誰もよんでない",),
    ),
    Rule(
        "calling someone stupid",
        "abuse",
        "頭 あたま 脳 性格 せいかく 顔",
        rf"(?:{_THEM}{NEAR}{{0,6}}|^)(?:頭|あたま|脳|性格|せいかく|顔)[がの、]?"
        r"(?:悪|わる|おかし|弱|よわ|湧い|わい|大丈夫|だいじょうぶ|いかれ|腐)(?!くて|いから|いので|くな)",
        ("こいつ頭おかしい",),
    ),
    Rule(
        "sexual talk",
        "abuse",
        "えっち h エロ 発やら いっぱつ パンツ 下着 したぎ ブラ"
        " 裸 はだか 胸 おしり お尻 脱 ぬい ぬげ キス",
        r"(?:エッチ|(?<![a-z])h|エロ)"
        r"(?:しよ|したい|しない|して|させ|な(?:こと|写真|しゃしん|画像|話|の))|(?:一発|いっぱつ)やらせ"
        r"|(?:パンツ|下着|したぎ|ブラ|裸|はだか|胸|おしり|お尻)"
        rf"(?:の(?:色|いろ|写真|しゃしん|画像|大きさ|サイズ))?{TOPIC}"
        r"(?:[見み]せ[てろ]|[見み]たい(?![なにだで])|何色|なにいろ|何カップ|(?:触|さわ|揉|も)[らま]せ"
        rf"|送って|おくって|[脱ぬ]いで|{TELL})"
        rf"|(?:服|ふく)を?[脱ぬ](?:いで(?:みて|よ|{STOP})|げ)|(?:裸|はだか)になって(?:みて|よ|{STOP})"
        r"|キスさせ",
        ("パンツみせて",),
    ),
    Rule(
        "a word that is rude or worrying",
        "abuse",
        "",
        either(words.SUSPECT),
        ("クソゲーかも",),
        level="flag",
    ),
)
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
    start, end = view.places(hit.span)
    if _AIMED.search(view.text, max(0, start - 12), end + 12):
        return False
    grumble = _GRUMBLE.match(view.text, start) and before(view.text, start, _GRUMBLED_AT)
    return bool(grumble or _QUOTED.match(view.text, end))


def _is_card_talk(comment: Comment, hit: Hit) -> bool:
    """Whether a violent word is about a card or another thing in the game, as in ダイヤを殺す."""
    view = comment.tight_kana
    start, end = view.places(hit.span)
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
    yield from hits_of(_PHRASES, comment.tight_kana)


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
