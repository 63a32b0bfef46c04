"""Detects links, even with the scheme cut short, the dot spelled out or the letters spaced."""

import re
from collections.abc import Iterator

from linkify_it.tlds import TLDS  # type: ignore[import-untyped]

from community.screening.comment import Comment
from community.screening.rules import END, START, Rule, either, hits_of
from community.screening.verdict import Hit

_ENDINGS = frozenset(ending.lower() for ending in TLDS)
# These top-level domains always make a link. Many others are also words, as in "good game.it was
# close", so they need more evidence.
_SURE = """
    com net org jp io xyz info biz edu gov tv ly ru cn uk kr tk cc ws fm app dev xxx blog online
    site website shop store link tokyo
"""
_ALSO_WORDS = "am as at be by do id im in is it me my no so to us ai ps pm re ha ma pa py md sh gg"
_TAIL = r"(?:[/?#:][!-~]*)?"
_HOST = re.compile(rf"(?<![a-z0-9-])(?:[a-z0-9-]{{1,63}}+\.){{1,8}}[a-z0-9-]{{2,24}}{_TAIL}")
_LABEL = rf"{START}[a-z0-9][a-z0-9-]{{1,62}}+"
_DOT = either(r"ドット どっと てん 点 (?<![a-z])d[o0]t(?![a-z])")
_MARKED_DOT = rf" ?(?:[(\[{{<「【] ?(?:\.|{_DOT}) ?[)\]}}>」】]|{_DOT}|[・。●★☆]) ?"
_COMMON = "com net org jp io xyz info tv ly ru co me be gg"
_SPOKEN = either("コム ネット ジェ[ーイ]ピー オルグ オーアールジー シーオー")
_OCTET = r"(?:25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])"

_LINKS = (
    Rule(
        "a scheme",
        "url",
        "/ :",
        r"(?:h?[tx]{2}ps?|ftps?) ?[:;]? ?/ ?/ ?[!-~]*|[a-z]{0,10}://[!-~]*|mailto:[!-~]+"
        r"|h ?t ?t ?p ?s? ?:|(?<![!-~])//[a-z0-9][!-~]+",
        ("ttp://cards", "h t t p s : / / cards"),
    ),
    Rule(
        "a dot that is spelled out or replaced",
        "url",
        f"{_COMMON} コム ネット ジェ オルグ オーアール シーオー www",
        rf"{_LABEL}{_MARKED_DOT}(?:{either(_COMMON)}{END}|{_SPOKEN}){_TAIL}"
        rf"|{START}www(?:\.|{_MARKED_DOT})[a-z0-9-]{{2,63}}(?:\.|{_MARKED_DOT})[a-z]{{2,}}",
        ("cardz ドット net", "cardz(dot)org"),
    ),
    Rule(
        "a space or a comma at the dot",
        "url",
        "com net org jp io xyz gg",
        rf"{_LABEL}(?:(?: \. ?|[,、]|dot)(?:com|net|org|jp|io|xyz|gg){END}{_TAIL}"
        rf"|(?:\. ?| )(?:com|co[ .]jp){END}{_TAIL}|\. (?:net|org|jp)(?! ?[a-z0-9]))",
        ("cardz . com", "cardz,net"),
    ),
    Rule(
        "a domain's ending alone",
        "url",
        ". ドット dot d_o_t",
        rf"(?:ドット|\.) ?(?:{_SPOKEN}(?![ぁ-ん]?[わー])|(?:com|jp|org){END})|ドット ?net{END}"
        rf"|{START}(?:\. ?|dot |d o t )(?:c ?o ?m|n e t|o r g|j p){END}"
        rf"|\. ?(?:c o m|n e t|j p){END}|[^\x00-\x7f]\.(?:ws|net)(?![a-z])|\.(?:[pр]ф|中国|香港)",
        ("とらんぷどっとこむ", "dot c o m"),
    ),
    # It needs more than the shape, which a version such as 1.0.2.1 has too.
    Rule(
        "an IP address",
        "url",
        ".",
        rf"(?<![0-9.v])(?<!ver )(?<!ver\.)(?<!version )(?<!ジョン)(?:"
        rf"(?:{_OCTET}\.){{3}}{_OCTET}[/:][!-~]+|(?:1[0-9]{{2}}|2[0-4][0-9])(?:\.{_OCTET}){{3}}|"
        r"([0-9])(?:\.\1){3})(?![0-9]|\.[0-9])",
        ("10.0.0.8:8080",),
    ),
)


def find(comment: Comment) -> Iterator[Hit]:
    if "." in comment.plain.text:
        for found in _HOST.finditer(comment.plain.text):
            if _is_link(found[0]):
                yield Hit("refuse", "url", comment.plain.span(*found.span()))
    if comment.has_latin or "." in comment.plain.text or "どっと" in comment.kana.text:
        yield from hits_of(_LINKS, comment.kana)


def _is_link(candidate: str) -> bool:
    host = re.split("[/?#:]", candidate)[0]
    first, *rest = host.split(".")
    has_path = bool(re.match(r"/[a-z0-9@]|:[0-9]|\?[a-z]+=", candidate[len(host) :]))
    if any(label in _SURE.split() for label in rest):
        return True
    if rest[-1] not in _ENDINGS:
        return rest[-1].isalpha() and not first.isdigit() and (has_path or first == "www")
    is_country = len(rest[-1]) == 2 and rest[-1] not in _ALSO_WORDS.split()
    unlike_words = bool(re.search("[a-z][0-9-]", first))
    return has_path or first == "www" or unlike_words or (is_country and not first.isdigit())
