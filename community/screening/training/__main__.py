"""Trains the shipped model on the corpus, and rewrites community/screening/model.npz."""

import argparse
import sys
from pathlib import Path

from community.screening import model
from community.screening.judge import Learned
from community.screening.training import corpus
from community.screening.training.measuring import measure
from community.screening.training.training import train


def main() -> None:
    parser = argparse.ArgumentParser("python -m community.screening.training", description=__doc__)
    parser.add_argument("--corpus", type=Path, default=corpus.FOLDER, help="with train/ and test/")
    parser.add_argument("--out", type=Path, default=model.SHIPPED)
    options = parser.parse_args()
    try:
        examples, unseen = corpus.read("train", options.corpus), corpus.read("test", options.corpus)
    except corpus.BadCorpus as error:
        sys.exit(str(error))
    print(f"Training on {len(examples)} comments, which takes a few minutes.", flush=True)
    trained = train(examples)
    options.out.write_bytes(trained.to_bytes())
    print("On the test part:", measure(unseen, Learned("normal", trained)))


if __name__ == "__main__":
    main()
