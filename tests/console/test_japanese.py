"""The catalogues are committed compiled, since an operator has no gettext to compile them."""

import ast
import gettext
import re
from html import unescape
from pathlib import Path

import pytest
from django.apps import apps
from django.utils import translation
from django.utils.translation.template import templatize

from config.base.counts.models import RowCount
from tests.console import rows
from tests.console.pages import html_urls
from tests.console.staff import visitor

APPS = ["community", "games"]
JAPANESE = re.compile("[ぁ-ヶ一-鿿]")
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w+\}")
CALL = re.compile(r"""(p|n)?gettext\((u'(?:\\.|[^'])*'|u"(?:\\.|[^"])*")(?:, (u'[^']*'))?""")


def folder(app):
    return Path(apps.get_app_config(app).path)


def written(app):
    """The .po file's messages, keyed as in a .mo file."""
    entries = (folder(app) / "locale/ja/LC_MESSAGES/django.po").read_text("utf-8").split("\n\n")
    messages = {}
    for entry in entries[1:]:
        assert "fuzzy" not in entry
        parts = re.findall(r'^(msg\w+)(?:\[0\])? ((?:".*"\n?)+)', entry, re.M)
        part = {name: ast.literal_eval(f"({text})") for name, text in parts}
        key = "\x04".join(part[name] for name in ("msgctxt", "msgid") if name in part)
        messages[key] = part["msgstr"]
    return messages


def used(app):
    for path in folder(app).rglob("*.html"):
        for kind, first, second in CALL.findall(templatize(path.read_text("utf-8"))):
            yield "\x04".join(map(ast.literal_eval, [first, second] if kind == "p" else [first]))
    for path in folder(app).rglob("*.py"):
        source = path.read_text("utf-8")
        for node in ast.walk(ast.parse(source)) if "gettext" in source else ():
            match node:
                case ast.Call(ast.Name("_" | "gettext" | "gettext_lazy"), [ast.Constant(text)]):
                    yield text


@pytest.mark.parametrize("app", APPS)
def test_the_compiled_catalogue_matches_its_source(app):
    with (folder(app) / "locale/ja/LC_MESSAGES/django.mo").open("rb") as file:
        catalogue = gettext.GNUTranslations(file)._catalog
    compiled = {key[0] if isinstance(key, tuple) else key: text for key, text in catalogue.items()}
    del compiled[""]
    assert compiled == written(app)


@pytest.mark.parametrize("app", APPS)
def test_every_message_is_translated_with_its_placeholders(app):
    messages = written(app)
    assert set(used(app)) == messages.keys()
    for english, japanese in messages.items():
        assert JAPANESE.search(japanese) or not re.search("[a-z]{3}", PLACEHOLDER.sub("", japanese))
        assert japanese
        assert sorted(PLACEHOLDER.findall(english)) == sorted(PLACEHOLDER.findall(japanese))


def test_every_label_of_a_model_in_the_console_is_japanese():
    hidden = {"Token", "TransferCode", "ViewMark", "Submission", "RetrainedModel", "Block"}
    hidden |= {"SecondReading", "Account", "RecoveryCode", "ServerEvent", "ServerKey", "Webhook"}
    hidden |= {"Delivery", "StudioChange", "Import", "ImportPiece", "OldTotals"}
    models = [m for m in apps.get_app_config("community").get_models() if m.__name__ not in hidden]
    models = [model for model in models if not issubclass(model, RowCount)]
    with translation.override("ja"):
        labels = [model._meta.verbose_name_plural for model in models]
        for field in (f for m in models for f in m._meta.fields if f.editable and f.name != "id"):
            labels += [field.verbose_name, field.help_text, *dict(field.choices or ()).values()]
        assert [str(label) for label in labels if label and not JAPANESE.search(str(label))] == []


def test_no_english_is_left_on_a_japanese_page(administrator):
    shown, japanese = rows.one_of_each("ぽんぽこたぬき", "たぬき"), {"Accept-Language": "ja"}
    pages = {url: administrator.get(url, headers=japanese) for url in html_urls(shown)}
    pages["login"] = visitor().post("/admin/login/", {"username": "x"}, headers=japanese)
    left = {}
    for url, page in pages.items():
        text = unescape(re.sub(r"<(code|textarea).*?</\1>|<[^>]+>", "\n", page.text, flags=re.S))
        if english := re.findall(r"[A-Za-z][a-z]+ [a-z]{2,}\b.*", text):
            left[url] = english
    assert left == {}
