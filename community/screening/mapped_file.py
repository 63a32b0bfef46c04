"""Keeps a large read-only mapped file from filling the process's resident memory."""

import ctypes
import mmap
import sys
from pathlib import Path


class MappedFile:
    """Limits how much of a library's memory-mapped file stays resident. It works only on Linux.

    Linux maps the neighbours of each page that is touched, so a few thousand comments would make
    nearly all of a 110 MB dictionary resident, and count against a limit on the process's size.
    """

    def __init__(self, name: str, limit: int) -> None:
        self._limit, self._others = limit, 0
        self._ranges = _read_only_ranges(name) if sys.platform == "linux" else []
        if self._ranges:
            self._madvise = ctypes.CDLL(None).madvise
            self._madvise.argtypes = (ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int)
            self.release()

    def trim(self) -> None:
        """Release the pages only if they exceed the limit, since mapping them again takes time."""
        if self._ranges and _resident_file_bytes() - self._others > self._limit:
            self.release()

    def release(self) -> None:
        """Hand the pages back to the system's cache. The next read maps them again, unchanged."""
        for start, end in self._ranges:
            self._madvise(start, end - start, mmap.MADV_DONTNEED)
        self._others = _resident_file_bytes()


def _resident_file_bytes() -> int:
    """The resident size of all mapped files. The figure for one file is far slower to read."""
    try:
        with open("/proc/self/statm", "rb", buffering=0) as statm:
            return int(statm.read(256).split()[2]) * mmap.PAGESIZE
    except OSError:
        return 0


def _read_only_ranges(name: str) -> list[tuple[int, int]]:
    try:
        lines = Path("/proc/self/maps").read_text(errors="replace").splitlines()
    except OSError:
        return []
    ranges = []
    for line in lines:
        addresses, access = line.split()[:2]
        # Only a shared, read-only mapping is sure to hold nothing but the file's own bytes.
        if line.endswith(f"/{name}") and access == "r--s":
            start, end = addresses.split("-")
            ranges.append((int(start, 16), int(end, 16)))
    return ranges
