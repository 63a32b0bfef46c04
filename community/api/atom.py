"""A game's releases as an Atom feed (RFC 4287)."""

import re
from datetime import datetime, time
from xml.etree.ElementTree import Element, SubElement, tostring

from django.utils import timezone

from community.models import Release
from community.models.games import GAME_NAMES
from config.base.text import Language, Text

_TITLE = Text("{game}: what's new", "{game}の更新情報")
# XML has no way to write these, even escaped.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def feed(game: str, releases: list[Release], url: str, language: Language) -> bytes:
    name = GAME_NAMES[game]
    root = Element("feed", {"xmlns": "http://www.w3.org/2005/Atom", "xml:lang": language})
    updated = max((release.updated_at for release in releases), default=timezone.now())
    _add(root, id=url, title=_TITLE.fill(game=name).into(language), updated=_time(updated))
    SubElement(root, "link", rel="self", href=url)
    _add(SubElement(root, "author"), name="Tefuda")
    for release in releases:
        midnight = timezone.make_aware(datetime.combine(release.date, time()))
        _add(
            SubElement(root, "entry"),
            id=release.id.urn,
            title=f"{name.into(language)} {release.version or release.date}",
            published=_time(midnight),
            updated=_time(release.updated_at),
            content=Text(release.notes_en, release.notes_ja).into(language),
        )
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document


def _add(parent: Element, **children: str) -> None:
    """With no `type`, a reader takes each as plain text."""
    for tag, text in children.items():
        SubElement(parent, tag).text = _NOT_XML.sub("", text)


def _time(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds")
