import json
import re

import pytest

from tests.demo.site import DEMO

SCRIPTS = {path: path.read_text(encoding="utf-8") for path in DEMO.rglob("*.js")}


def strings(language):
    text = "".join(SCRIPTS[path] for path in DEMO.glob(f"js/strings/*{language}.js"))
    entries = re.findall(r'^  (".+?": ".*"),$', text, re.M)
    return json.loads("{" + ",".join(entries) + "}")


def test_the_demo_is_served(http):
    page = http.get("/demo/")
    assert page.status_code == 200
    assert "default-src 'none'" in page.text
    for path in SCRIPTS:
        script = http.get(f"/demo/{path.relative_to(DEMO).as_posix()}")
        assert "javascript" in script.headers["Content-Type"], path


def test_both_languages_have_the_same_strings_and_blanks():
    def blanks(language):
        return {key: set(re.findall(r"{\w+}", text)) for key, text in strings(language).items()}

    assert blanks("ja") == blanks("en")


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_string_that_a_script_names_exists(language):
    calls = re.findall(r"\bt\(([^,)]*)", "".join(SCRIPTS.values()))
    named = {key for call in calls for key in re.findall(r'(?:^|[?:] )"([\w.]+)"', call)}
    assert len(named) > 100
    assert named - strings(language).keys() == set()


def test_every_string_is_named_by_a_script():
    code = "".join(text for path, text in SCRIPTS.items() if path.parent.name != "strings")
    templates = re.findall(r"\bt\(`(.+?)`", code)
    families = [re.sub(r"\$\{.+?\}", r"\\w+", each.replace(".", "[.]")) for each in templates]
    unnamed = [key for key in strings("en") if f'"{key}"' not in code]
    assert [key for key in unnamed if not re.fullmatch("|".join(families), key)] == []
