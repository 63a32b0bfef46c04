from dataclasses import replace

import pytest

from games.guides import reading
from games.guides.registry import GUIDES

GUIDE = GUIDES["dobon"]
TEXT = (GUIDE.folder / "ja.md").read_text("utf-8-sig")


def read_from(folder, text):
    (folder / "ja.md").write_bytes(text.encode())
    return reading.sections(replace(GUIDE, folder=folder), "ja", str)


@pytest.mark.parametrize(
    "saved",
    ["\ufeff" + TEXT, TEXT.replace("\n", "\r\n"), TEXT.replace("\n", " \n"), f"\n{TEXT.strip()}"],
    ids=["byte order mark", "CRLF", "trailing spaces", "other blank lines"],
)
def test_how_a_file_was_saved_makes_no_difference(tmp_path, saved):
    assert read_from(tmp_path, saved) == reading.sections(GUIDE, "ja", str)


def test_text_before_the_first_section_is_not_lost_silently(tmp_path):
    with pytest.raises(ValueError, match=r"ja\.md must start with a heading"):
        read_from(tmp_path, f"まえがき\n\n{TEXT}")
