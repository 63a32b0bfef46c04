"""Links, also with the scheme cut short, the dot spelled out or the letters spaced."""

import re
from collections.abc import Iterator

from linkify_it.tlds import TLDS  # type: ignore[import-untyped]

from community.screening.comment import Comment
from community.screening.rules import END, START, Rules, either
from community.screening.verdict import Hit

_ENDINGS = frozenset(TLDS)
# These make a link whatever stands before them. The other endings are also words or slips
# of the space bar, as in "good game.it was close", and need more evidence.
_SURE = "com net org jp io xyz info biz edu gov tv ly gg ru cn uk kr tk cc ws fm app dev xxx blog"
_WORDS = frozenset(
    """
    am as at be by do id im in is it me my no so to us ok ai al an ad ps pm re oh ah ha ma pa py md
    sh love play game games best cool fun win wow lol one now new how you here top day life live
    next today hot great like free help call data mom dad red black blue green cards run team show
    got buy man meet read save select total work world plus final fast fail deal kids family club
    """.split()  # noqa: SIM905
)
_TAIL = r"(?:[/?#:][!-~]*)?"
_HOST = re.compile(rf"(?<![a-z0-9-])(?:[a-z0-9-]{{1,63}}+\.){{1,8}}[a-z0-9-]{{2,24}}{_TAIL}")
_LABEL = rf"{START}[a-z0-9][a-z0-9-]{{1,62}}+"
_DOT = either(r"ドット どっと てん 点 (?<![a-z])d[o0]t(?![a-z])")
_MARKED_DOT = rf" ?(?:[(\[{{<「【] ?(?:\.|{_DOT}) ?[)\]}}>」】]|{_DOT}|[・。●★☆]) ?"
_SPOKEN = either("コム ネット ジェ[ーイ]ピー オルグ オーアールジー シーオー")
_OCTET = r"(?:25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])"

_RULES = Rules(
    "refuse",
    "url",
    r"(?:h?[tx]{2}ps?|ftps?) ?[:;]? ?/ ?/ ?[!-~]*|[a-z]{0,10}://[!-~]*|mailto:[!-~]+",
    r"h ?t ?t ?p ?s? ?:|エイチティーティーピー",
    rf"{START}www [a-z0-9-]{{2,63}} {either(_SURE)}{END}",
    r"(?<![!-~])//[a-z0-9][!-~]+",
    rf"{START}www(?:\.|{_MARKED_DOT})[a-z0-9-]{{2,63}}(?:\.|{_MARKED_DOT})[a-z]{{2,}}",
    rf"{_LABEL}{_MARKED_DOT}(?:{either(_SURE + ' co me be')}{END}|{_SPOKEN}){_TAIL}",
    rf"{_LABEL}(?: \. ?|[,、]|dot)(?:com|net|org|jp|io|xyz|gg){END}{_TAIL}",
    rf"{_LABEL}(?:\. ?| )(?:com|co[ .]jp){END}{_TAIL}|{_LABEL}\. (?:net|org|jp)(?! ?[a-z0-9])",
    rf"(?:ドット|\.) ?(?:{_SPOKEN}(?![ぁ-ん]?[わー])|(?:com|jp|org){END})|ドット ?net{END}",
    rf"{START}(?:\. ?|dot |d o t )(?:c ?o ?m|n e t|o r g|j p){END}|\. ?(?:c o m|n e t|j p){END}",
    r"[^\x00-\x7f]\.(?:ws|net)(?![a-z])|\.(?:[pр]ф|中国|香港)",
    # A version, such as 1.0.2.1, has the same shape.
    rf"(?<![0-9.v])(?<!ver )(?<!ver\.)(?<!version )(?<!ジョン)(?:"
    rf"(?:{_OCTET}\.){{3}}{_OCTET}[/:][!-~]+|(?:1[0-9]{{2}}|2[0-4][0-9])(?:\.{_OCTET}){{3}}|"
    r"([0-9])(?:\.\1){3})(?![0-9]|\.[0-9])",
)
_SEARCH = Rules(
    "flag",
    "url",
    r"(?:で|って|と)(?:検索|けんさく|ググ)(?:して|って)(?:ね|みて|くだ|$)",
    r"(?:チャンネル登録|ちゃんねるとうろく)(?:して|よろ|お願|おねが)",
    rf"{START}(?:sub(?:scribe)? to|check out|visit) my (?:channel|site|website|blog|page|server)",
)


def find(comment: Comment) -> Iterator[Hit]:
    for found in _HOST.finditer(comment.plain.text):
        if _is_link(found[0]):
            yield Hit("refuse", "url", comment.plain.span(*found.span()))
    yield from _RULES.hits(comment.kana)
    yield from _SEARCH.hits(comment.tight_kana)


def _is_link(candidate: str) -> bool:
    host = re.split("[/?#:]", candidate)[0]
    first, *rest = host.split(".")
    has_path = bool(re.match(r"/[a-z0-9@]|:[0-9]|\?[a-z]+=", candidate[len(host) :]))
    if any(label in _SURE.split() for label in rest):
        return True
    if rest[-1] not in _ENDINGS:
        return rest[-1].isalpha() and not first.isdigit() and (has_path or first == "www")
    return has_path or first == "www" or (rest[-1] not in _WORDS and not first.isdigit())
