"""Measure screening against its targets: python -m tests.benchmarks.screening FOLDER

FOLDER holds files of JSON lines with `text` and `expect` (accept or refuse). The sets that
docs/screening.md names have their own targets, and any other is held to those for unseen text.
"""

import argparse
import json
import multiprocessing
import random
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import psutil

from community.screening import NO_PHRASES, Phrases, screen

REFUSED, FLAGGED, CAUGHT = ("refuse",), ("flag",), ("refuse", "flag")
LONGEST_COMMENT = 500


class Target(NamedTuple):
    expect: str
    verdicts: tuple[str, ...]
    percent: float


CHAT = [Target("accept", REFUSED, 0.1), Target("accept", FLAGGED, 3)]
UNSEEN = [Target("refuse", REFUSED, 90), Target("accept", REFUSED, 2)]
TARGETS = {
    "ja_chat": CHAT,
    "en_chat": CHAT,
    "en_innocent_words": [Target("accept", REFUSED, 1)],
    "ja_addresses": [Target("refuse", REFUSED, 99.5)],
    "urls": [Target("refuse", REFUSED, 99.5)],
    "en_offensive": [Target("refuse", CAUGHT, 95)],
    "ja_toxic": [Target("refuse", CAUGHT, 60), Target("accept", REFUSED, 1)],
    "comments_model_labelled": [Target("refuse", REFUSED, 95), Target("accept", REFUSED, 1)],
}
# Repeated, each keeps some rule starting again and again.
REPEATS = [
    *"a1 .@あア山ー〇",
    *("a.", "a-", "a@", "a ", "1-", "1 ", "ab", "a1_", "w.", "f*", "a!", "//", "Aa ", "one "),
    *("しね", "ばー", "山田", "市区", "小中", "東小", "ぼくは", "名前は", "ライン", "さとう", "ｶﾞ"),
    *("山田花子と", "you are ", "my name is ", "live at 1 ", "横浜市に", "あ、", "\u200b"),
]


def report(label, figure, limit, unit, *, at_least=False):
    met = figure >= limit if at_least else figure <= limit
    target = f"{'at least' if at_least else 'at most'} {limit:g}{unit}"
    print(f"{label:<66}{figure:>8.2f}{unit:<4} {target:<17}{'ok' if met else 'MISSED'}")
    return met


def read(path):
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def accuracy(path):
    command = [Path(sys.executable).with_name("tefuda"), "screen", path]
    printed = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    pairs = list(zip(read(path), map(json.loads, printed), strict=True))
    for expect, verdicts, percent in TARGETS.get(path.stem, UNSEEN):
        given = [answer["verdict"] for line, answer in pairs if line["expect"] == expect]
        if given:
            count, bad = sum(verdict in verdicts for verdict in given), expect == "refuse"
            label = f"{path.stem}: {' or '.join(verdicts)} {count} of {len(given)} "
            label += "bad" if bad else "good"
            yield report(label, 100 * count / len(given), percent, "%", at_least=bad)


def milliseconds(text, phrases=NO_PHRASES):
    """Of processor time, so that other work on the machine doesn't count."""
    start = time.thread_time()
    screen(text, phrases)
    return (time.thread_time() - start) * 1000


def p99(texts, phrases=NO_PHRASES):
    return sorted(milliseconds(text, phrases) for text in texts)[len(texts) * 99 // 100]


def many_phrases():
    rng = random.Random(1)
    kana = [chr(code) for code in range(ord("あ"), ord("ん"))]
    phrases = ("".join(rng.choices(kana, k=rng.randint(4, 12))) for _ in range(10_000))
    return Phrases(dict.fromkeys(phrases, "abuse"), {}, ())


def growth(unit):
    """How much more each character costs in a text eight times as long. Quadratic would be 8."""
    short, long = (
        min(milliseconds((unit * length)[:length]) for _ in range(3)) / length
        for length in (LONGEST_COMMENT, 8 * LONGEST_COMMENT)
    )
    return long / short, short * LONGEST_COMMENT, unit


def speed(texts):
    print(f"The first text, which loads the rules: {milliseconds('はじめまして hello'):.0f} ms")
    yield report(f"time for a text, 99th percentile of {len(texts)}", p99(texts), 5, " ms")
    yield report("the same with 10,000 phrases", p99(texts, many_phrases()), 5, " ms")
    passing = " ".join(text for text in texts[::5] if screen(text).verdict == "accept")
    full = [passing[i : i + LONGEST_COMMENT] for i in range(0, len(passing), LONGEST_COMMENT)]
    if full:
        yield report(
            f"the same for texts joined to {LONGEST_COMMENT} characters", p99(full), 5, " ms"
        )
    repeats = [growth(unit) for unit in REPEATS]
    ratio, _, unit = max(repeats)
    yield report(f"cost of a character at 8 times the length, worst ({unit!r})", ratio, 2, "x")
    _, slowest, unit = max(repeats, key=lambda repeat: repeat[1])
    print(f"The slowest repeat of {LONGEST_COMMENT} characters ({unit!r}): {slowest:.1f} ms")


def added_memory(texts):
    """The most that is resident after any text, in MB, the dictionary's pages included."""
    process = psutil.Process()
    start = peak = process.memory_info().rss
    for text in texts:
        screen(text)
        peak = max(peak, process.memory_info().rss)
    return (peak - start) / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    paths = sorted(parser.parse_args().folder.glob("*.jsonl"))
    if not paths:
        parser.error("the folder has no .jsonl files")
    if absent := sorted(TARGETS.keys() - {path.stem for path in paths}):
        print(f"Not in the folder, so not measured: {', '.join(absent)}")
    results = [met for path in paths for met in accuracy(path)]
    texts = [line["text"] for path in paths for line in read(path)]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        memory = fresh.submit(added_memory, texts).result()
    results += [*speed(texts), report("memory added, at its peak", memory, 150, " MB")]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
