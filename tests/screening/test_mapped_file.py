import mmap
import sys

import psutil
import pytest

from community.screening.mapped_file import MappedFile


@pytest.mark.skipif(sys.platform != "linux", reason="it acts only on Linux")
@pytest.mark.parametrize(("limit", "kept"), [(2_000_000, False), (50_000_000, True)])
def test_pages_leave_memory_only_past_the_limit_and_read_the_same(tmp_path, limit, kept):
    path, content = tmp_path / "words.dic", b"tefuda" * 1_000_000
    path.write_bytes(content)

    def resident():
        return sum(each.rss for each in psutil.Process().memory_maps() if each.path == str(path))

    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
        capped = MappedFile(path.name, limit)
        assert mapped[:] == content
        assert resident() >= len(content)
        capped.trim()
        assert bool(resident()) == kept
        assert mapped[:] == content
