import mmap
import sys

import psutil
import pytest

from community.screening.mapped_file import MappedFile


@pytest.mark.skipif(sys.platform != "linux", reason="it acts only on Linux")
def test_released_pages_leave_memory_and_read_the_same(tmp_path):
    path, content = tmp_path / "words.dic", b"tefuda" * 200_000
    path.write_bytes(content)

    def resident():
        return sum(each.rss for each in psutil.Process().memory_maps() if each.path == str(path))

    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
        assert mapped[:] == content
        assert resident() >= len(content)
        MappedFile(path.name).release()
        assert resident() == 0
        assert mapped[:] == content
