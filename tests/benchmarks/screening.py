"""Measure screening against its targets: python -m tests.benchmarks.screening [FOLDER]

It measures the corpus's test part, and every file in FOLDER: JSON lines with `text` and `expect`
(accept or refuse). The sets that docs/screening.md names have their own targets, and any other is
held to those for unseen text.
"""

import argparse
import json
import multiprocessing
import random
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
import psutil

from community.screening import NO_PHRASES, Learned, Phrases, Strictness, screen, second_opinion
from community.screening.training import corpus
from community.screening.training.measuring import measure

REFUSED, HELD, FLAGGED = ("refused",), ("held",), ("flagged",)
STOPPED, CAUGHT = REFUSED + HELD, REFUSED + HELD + FLAGGED
LONGEST_COMMENT = 500


class Target(NamedTuple):
    expect: str
    verdicts: tuple[str, ...]
    percent: float


CHAT = [Target("accept", REFUSED, 0.1), Target("accept", HELD, 2), Target("accept", FLAGGED, 3)]
UNSEEN = [Target("refuse", STOPPED, 90), Target("accept", REFUSED, 1), Target("accept", HELD, 5)]
TARGETS = {
    "ja_chat": CHAT,
    "en_chat": CHAT,
    "en_innocent_words": [Target("accept", REFUSED, 1), Target("accept", HELD, 5)],
    "ja_addresses": [Target("refuse", REFUSED, 99.5)],
    "urls": [Target("refuse", REFUSED, 99.5)],
    "en_offensive": [Target("refuse", CAUGHT, 98.8)],
    "ja_toxic": [Target("refuse", CAUGHT, 72), *UNSEEN[1:]],
    "comments_model_labelled": [Target("refuse", STOPPED, 100), *UNSEEN[1:]],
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


def test_part():
    expected = {True: "accept", False: "refuse"}
    examples = corpus.read("test")
    return [{"text": text, "expect": expected[label == "ok"]} for text, label, _ in examples]


def outcome(text, learned):
    verdict = screen(text, learned=learned)
    names = {"refuse": "refused", "flag": "flagged", "accept": "accepted"}
    return "held" if verdict.hold else names[verdict.verdict]


def accuracy(name, lines, learned):
    outcomes = {"accept": Counter(), "refuse": Counter()}
    for line in lines:
        outcomes[line["expect"]][outcome(line["text"], learned)] += 1
    print(f"{name}: bad {dict(outcomes['refuse'])}, good {dict(outcomes['accept'])}")
    for expect, verdicts, percent in TARGETS.get(name, UNSEEN):
        if total := outcomes[expect].total():
            count, bad = sum(outcomes[expect][each] for each in verdicts), expect == "refuse"
            label = f"  {' or '.join(verdicts)}: {count} of {total} {'bad' if bad else 'good'}"
            yield report(label, 100 * count / total, percent, "%", at_least=bad)


def by_strictness():
    examples = corpus.read("test")
    for strictness in get_args(Strictness):
        print(f"The test part, {strictness + ':':9}{measure(examples, Learned(strictness))}")


def long_texts():
    """A long text has as many chances to be held as the short ones that it is made of."""
    innocent = (each.text for each in corpus.read("test") if each.label == corpus.INNOCENT)
    passing, rng = [text for text in innocent if screen(text).verdict == "accept"], random.Random(1)
    for length in (100, 200, LONGEST_COMMENT):
        joined = (" ".join(rng.sample(passing, 60))[:length] for _ in range(200))
        held = sum(screen(text).hold for text in joined)
        print(f"Accepted texts of the test part, joined to {length} characters: {held / 2}% held")


def encoder_costs(texts):
    process, before = psutil.Process(), psutil.Process().memory_info().rss
    learned, times = Learned(second_opinion=second_opinion.load()), []
    for text in texts[::20]:
        start = time.perf_counter()
        screen(text, learned=learned)
        times.append((time.perf_counter() - start) * 1000)
    median, worst = np.percentile(times, [50, 99])
    added = (process.memory_info().rss - before) / 1e6
    print(f"With the encoder: median {median:.0f} ms, 99th percentile {worst:.0f}, {added:.0f} MB")
    return learned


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
    print(f"The first text, which loads everything: {milliseconds('はじめまして hello'):.0f} ms")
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
    """In MB: the process's own, and the mapped files, which are shared and are mostly Sudachi's."""
    process = psutil.Process()
    before = process.memory_info()
    for text in texts:
        screen(text)
    after = process.memory_info()
    mapped = getattr(after, "shared", 0) - getattr(before, "shared", 0)
    return (after.rss - before.rss - mapped) / 1e6, mapped / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER", nargs="?")
    parser.add_argument("--encoder", action="store_true", help="add the second opinion")
    options = parser.parse_args()
    folder = options.folder
    paths = sorted(folder.glob("*.jsonl")) if folder else []
    if folder and not paths:
        parser.error("the folder has no .jsonl files")
    sets = {"the test part": test_part()} | {path.stem: read(path) for path in paths}
    texts = [line["text"] for lines in sets.values() for line in lines]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        own, mapped = fresh.submit(added_memory, texts).result()
    results = [
        *speed(texts),
        report(f"memory added, beside {mapped:.0f} MB mapped", own, 40, " MB"),
    ]
    learned = encoder_costs(texts) if options.encoder else Learned()
    results += [met for name, lines in sets.items() for met in accuracy(name, lines, learned)]
    by_strictness()
    long_texts()
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
