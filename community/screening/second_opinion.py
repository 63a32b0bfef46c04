"""The optional last stage: a linear classifier on a pretrained `encoder`, beside the model.

It only ever holds more. It is too slow for a request, so a worker asks it about posted comments.
"""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from community.screening.model import STRICTNESSES

if TYPE_CHECKING:
    from community.screening.encoder import Encoder

SHIPPED = Path(__file__).with_name("second_opinion.npz")


class Head(NamedTuple):
    """What `training` fits. The encoder's own weights stay as they were published."""

    weights: np.ndarray
    # For each strictness, the lowest sum of this classifier's margin and the model's that is held.
    thresholds: np.ndarray

    def save(self, path: Path) -> None:
        np.savez_compressed(path, weights=self.weights, thresholds=self.thresholds)


class SecondOpinion(NamedTuple):
    encoder: "Encoder"
    head: Head

    def holds(self, text: str, margin: float, strictness: str) -> bool:
        """`margin` is the model's, for the same text."""
        own = self.encoder.describe([text])[0] @ self.head.weights
        return bool(margin + own >= self.head.thresholds[STRICTNESSES.index(strictness)])


def load(folder: Path | None = None) -> SecondOpinion:
    """With no folder, the encoder is downloaded. Raises ImportError without the `encoder` extra."""
    from community.screening import encoder

    with np.load(SHIPPED, allow_pickle=False) as arrays:
        head = Head(arrays["weights"], arrays["thresholds"])
    return SecondOpinion(encoder.Encoder(folder or encoder.download()), head)
