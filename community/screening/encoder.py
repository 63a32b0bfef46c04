"""Runs a pretrained multilingual BERT, for `second_opinion`. It needs the `encoder` extra.

The forward pass is written in numpy, which spares an operator several gigabytes of PyTorch.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer, Truncation

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# `second_opinion.npz` was fitted to exactly these weights.
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
FILES = ("tokenizer.json", "model.safetensors")
_LAYERS, _HEADS, _MOST_TOKENS = 12, 12, 512
# The last layer was tuned to find paraphrases, and earlier ones keep more of a text's tone.
_LAYERS_READ = (4, 6, 8, 10, 12)
_WORDS = "embeddings.word_embeddings.weight"
_BATCH = 32


def download() -> Path:
    """The folder in Hugging Face's cache. Only the first call needs the network."""
    paths = [hf_hub_download(NAME, file, revision=REVISION) for file in FILES]
    return Path(paths[0]).parent


class Encoder:
    def __init__(self, folder: Path) -> None:
        tokenizer = Tokenizer.from_file(str(folder / FILES[0]))
        tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=_MOST_TOKENS)
        self._tokenizer = tokenizer.compile()
        file: Any = safe_open(folder / FILES[1], "np")
        # The words' vectors are four fifths of the file, so each is read only when it is needed.
        self._words = file.get_slice(_WORDS)
        self._weights = {name: file.get_tensor(name) for name in set(file.keys()) - {_WORDS}}

    def describe(self, texts: Sequence[str]) -> np.ndarray:
        """A row for each text: the mean of its tokens' vectors, after each of several layers."""
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        # Texts of one length need no padding, and so no mask.
        by_length = defaultdict(list)
        for number, ids in enumerate(tokens):
            by_length[len(ids)].append(number)
        rows: dict[int, np.ndarray] = {}
        for numbers in by_length.values():
            for start in range(0, len(numbers), _BATCH):
                batch = numbers[start : start + _BATCH]
                rows.update(zip(batch, self._run([tokens[each] for each in batch]), strict=True))
        return np.stack([rows[number] for number in range(len(texts))])

    def _run(self, batch: list[list[int]]) -> np.ndarray:
        states = np.array([[self._words[id_ : id_ + 1][0] for id_ in ids] for ids in batch])
        states += self._weights["embeddings.position_embeddings.weight"][: states.shape[1]]
        states += self._weights["embeddings.token_type_embeddings.weight"][0]
        states, means = self._normalise(states, "embeddings"), []
        for number in range(_LAYERS):
            states = self._layer(states, f"encoder.layer.{number}")
            if number + 1 in _LAYERS_READ:
                means.append(states.mean(1))
        return np.hstack(means)

    def _layer(self, states: np.ndarray, layer: str) -> np.ndarray:
        attended = self._dense(self._attend(states, layer), f"{layer}.attention.output.dense")
        states = self._normalise(states + attended, f"{layer}.attention.output")
        widened = _gelu(self._dense(states, f"{layer}.intermediate.dense"))
        states = states + self._dense(widened, f"{layer}.output.dense")
        return self._normalise(states, f"{layer}.output")

    def _attend(self, states: np.ndarray, layer: str) -> np.ndarray:
        by_head = (*states.shape[:2], _HEADS, -1)
        query, key, value = (
            self._dense(states, f"{layer}.attention.self.{part}").reshape(by_head).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) / query.shape[-1] ** 0.5
        shares = np.exp(scores - scores.max(-1, keepdims=True))
        mixed: np.ndarray = shares @ value / shares.sum(-1, keepdims=True)
        return mixed.swapaxes(1, 2).reshape(states.shape)

    def _dense(self, states: np.ndarray, name: str) -> np.ndarray:
        flat = states.reshape(-1, states.shape[-1]) @ self._weights[f"{name}.weight"].T
        result: np.ndarray = flat + self._weights[f"{name}.bias"]
        return result.reshape(*states.shape[:2], -1)

    def _normalise(self, states: np.ndarray, name: str) -> np.ndarray:
        centred = states - states.mean(-1, keepdims=True)
        scaled = centred / np.sqrt(centred.var(-1, keepdims=True) + 1e-12)
        weight, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        result: np.ndarray = scaled * weight + bias
        return result


def _gelu(values: np.ndarray) -> np.ndarray:
    """The usual approximation by tanh, since numpy has no erf."""
    inner = values * (0.7978846 + 0.0356774 * values * values)
    result: np.ndarray = values * (0.5 + 0.5 * np.tanh(inner))
    return result
