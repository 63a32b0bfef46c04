"""Corrects children's spellings and dialect, so that rules need only the standard form."""

import re

from community.screening.normalise import View, hiragana

_JAPANESE = {
    "は": "(?<=なまえ|わたし|あたし|みょう|みょー|っこう|っこー|うしょ|おうち)わ(?![たかる])"
    "|(?<=ぼく|おれ|名前|本名|学校|住所)わ(?![たかるりらすくざがけ])",
    "う": "(?<=がっこ|んみょ|ばんご)[ーお]|(?<=こ)ー(?=かん|えん)|(?<=しょ|ちゅ)[ーお]"
    "(?=がっこ|に[通か行い]|の[1-6])"
    "|(?<=じゅ)ー(?=しょ)|(?<=みょ)[ーお](?=じ)",
    "じ": "ぢ(?=ゅうしょ)|(?<=みょう)ぢ",
    "校": "(?<=学)[佼效较較挍]",
    "でる": "(?<=[住す]ん)(?:ど[るん]|でん|ではる|じょる|ぢょる)",
    "てる": "(?:(?<=[通行]っ)|(?<=かよっ|[にこ]いっ)|(?<=[やも持]っ))"
    "(?:と[るん]|てん|てはる|ちょる|とう)",
    "ない": "(?<=[会あ]わ|[話]さ|[遊]ば)(?:へん|ん)(?=\\?)|(?<=はなさ|あそば)(?:へん|ん)(?=\\?)",
    "みせて": "(?<=顔|真)[み見]して|(?<=かお)みして|(?<=しゃしん)みして",
    "おしえて": "お[せし][ーぇ]て|おせ[えぇ]て|おちえて",
}
_ENGLISH = {
    "school": "sk[ou]o?le?|skewl|sch?ool|shcool|schol|schoo+l",
    "school is": "(?<=my )school'?s(?= called)",
    "address": "ad+res+|addr",
    "elementary": "elem|element[ae]?ry|elimentary",
    "name is": "(?:(?<=my )|(?<=my real )|(?<=my full )|(?<=my last ))(?:names(?! are)|name iz)",
    "name": "naem|nmae",
    "where": "wher|whr|(?:were|wear|ware)(?= do (?:you|u) live| u live)",
    "what": "wh?ut|wot|wht",
    "whats": "wh?uts|wots|whts|watz|whatz",
    "which": "wich|witch(?= school)",
    "live": "liv",
    "text": "txt(?= me)",
    "you're": "your(?= (?:so|such an?|an?|the) )",
    "number": "numbr|nmbr|numba",
    "friend": "freind|frend",
    "stupid": "st[ue]pid|stupd|stupit|stoopit",
    "loser": "looser(?! than)|luser",
}


class _Spellings:
    """`opening` matches where a misspelling can start, so that few places are tried in full."""

    def __init__(self, standards: dict[str, str], opening: str, closing: str = "") -> None:
        self._standards = list(standards)
        groups = "|".join(f"({pattern})" for pattern in standards.values())
        self._pattern = re.compile(f"(?={opening})(?:{groups}){closing}")

    def corrected(self, view: View, text: str) -> View:
        """Correct the view. `text` is its text in the patterns' script: hiragana, for Japanese."""
        matches = list(self._pattern.finditer(text))
        if not matches:
            return view
        parts: list[str] = []
        places: list[int] = []
        done = 0
        for found in matches:
            start, end = found.span()
            standard = self._standards[(found.lastindex or 1) - 1]
            parts += view.text[done:start], standard
            places += range(done, start)
            places += [*(min(start + i, end - 1) for i in range(len(standard) - 1)), end - 1]
            done = end
        places += range(done, len(text))
        starts, ends = ([edges[at] for at in places] for edges in (view.starts, view.ends))
        return View("".join(parts) + view.text[done:], starts, ends)


_IN_JAPANESE = _Spellings(_JAPANESE, "[わーおぢ佼效较較挍どでじとてちへんみ見]")
_IN_ENGLISH = _Spellings(_ENGLISH, r"\b[a-z]", r"\b")
_LATIN_CUE = re.compile("[a-z]{3}")


def standard_japanese(view: View) -> View:
    return _IN_JAPANESE.corrected(view, hiragana(view.text))


def standard_english(view: View) -> View:
    return _IN_ENGLISH.corrected(view, view.text) if _LATIN_CUE.search(view.text) else view
