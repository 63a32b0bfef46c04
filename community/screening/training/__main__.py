"""Trains the shipped model on the corpus, and rewrites community/screening/model.npz."""

import argparse
import sys
from pathlib import Path

import numpy as np

from community.screening import model, second_opinion
from community.screening.judge import Learned
from community.screening.second_opinion import SecondOpinion
from community.screening.training import corpus, heads
from community.screening.training.measuring import measure
from community.screening.training.training import Checked, train_and_check


def main() -> None:
    parser = argparse.ArgumentParser("python -m community.screening.training", description=__doc__)
    parser.add_argument("--corpus", type=Path, default=corpus.FOLDER, help="with train/ and test/")
    parser.add_argument("--out", type=Path, default=model.SHIPPED)
    parser.add_argument(
        "--encoder", action="store_true", help="also rewrite second_opinion.npz, beside the model"
    )
    options = parser.parse_args()
    try:
        examples, unseen = corpus.read("train", options.corpus), corpus.read("test", options.corpus)
    except corpus.BadCorpus as error:
        sys.exit(str(error))
    print(f"Training on {len(examples)} comments, which takes a few minutes.", flush=True)
    trained, checked = train_and_check(examples)
    options.out.write_bytes(trained.to_bytes())
    print("On the test part:", measure(unseen, Learned("normal", trained)))
    if options.encoder:
        opinion = _train_second_opinion(examples, checked)
        opinion.head.save(options.out.with_name(second_opinion.SHIPPED.name))
        print("With the encoder:", measure(unseen, Learned("normal", trained, opinion)))


def _train_second_opinion(examples: list[corpus.Example], checked: Checked) -> SecondOpinion:
    # It is imported here, because it needs the `encoder` extra.
    from community.screening.encoder import Encoder, download

    encoder = Encoder(download())
    described = encoder.describe([each.text for each in examples])
    is_bad = np.array([each.label != corpus.INNOCENT for each in examples])
    return SecondOpinion(encoder, heads.fit(described, is_bad, checked, print))


if __name__ == "__main__":
    main()
