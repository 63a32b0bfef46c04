import io
import json
import sys

import pytest
from django.core.management import CommandError, call_command

from community.management.commands.screen import Command

LINES = '{"text": "たのしい"}\n{"text": "ばーか", "id": 2}\n{"text": "ママにはないしょにしてね"}\n'
VERDICTS = [
    {"verdict": "accept", "reason": None, "hold": False},
    {"verdict": "refuse", "reason": "abuse", "hold": False},
    {"verdict": "flag", "reason": "contact", "hold": True},
]


@pytest.fixture
def run(monkeypatch, capsys):
    def run(content, path="-"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        call_command(Command(), path)
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp932"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\n \n"])
def test_files_as_people_save_them(run, encoding, ending):
    assert run(LINES.replace("\n", ending).encode(encoding)) == VERDICTS


def test_a_path(run, tmp_path):
    (tmp_path / "a").write_bytes(LINES.encode())
    assert run(b"", str(tmp_path / "a")) == VERDICTS
    with pytest.raises(CommandError, match="can't read"):
        run(b"", str(tmp_path / "b"))


def test_a_line_separator_within_a_text_does_not_end_the_line(run):
    assert run('{"text": "a\u2028b"}'.encode()) == VERDICTS[:1]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b'{"text": "a', "line 4 is not valid JSON"),
        (b'{"text": 5}', 'line 4 must be an object with a string "text"'),
        (b'["a"]', "line 4 must be an object"),
        (b"[" * 100_000, "line 4 is nested too deeply"),
        (b"\x81", "not text in UTF-8"),
    ],
    ids=["cut", "number", "list", "deep", "binary"],
)
def test_a_bad_file_names_its_cause_and_prints_nothing(run, capsys, bad, cause):
    with pytest.raises(CommandError, match=cause):
        run(b'{"text": "a"}\n\n{"text": "b"}\n' + bad)
    assert capsys.readouterr().out == ""
