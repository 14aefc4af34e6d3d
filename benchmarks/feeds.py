"""Seeded inputs for each family of corpus models. ``size`` is 0 or 1."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

Feed = dict[str, np.ndarray]

_BATCH_AND_LENGTH = ((1, 32), (3, 19))


def _normal(rng: Generator, *shape: int) -> np.ndarray:
    return rng.standard_normal(shape, dtype=np.float32)


def _tokens(rng: Generator, size: int) -> np.ndarray:
    return rng.integers(1000, 30000, _BATCH_AND_LENGTH[size], dtype=np.int64)


def _mask(batch: int, length: int) -> np.ndarray:
    """Every row but the first is padded, so a rewrite that drops the mask shows."""
    return (np.arange(length) < length - 3 * np.arange(batch)[:, None]).astype(np.int64)


def image(name: str, shapes: Sequence[tuple[int, ...]], rng: Generator, size: int) -> Feed:
    return {name: _normal(rng, *shapes[size])}


def page(name: str, rng: Generator, size: int) -> Feed:
    """Lines of dark strokes on white. On plain noise, a text detector answers 0 everywhere."""
    batch, height, width = ((1, 320, 320), (2, 160, 224))[size]
    pixels = np.ones((batch, 3, height, width), np.float32)
    for top in range(16, height - 32, 40):
        strokes = rng.choice([-1.0, 1.0], (batch, 1, 4, (width - 32) // 2))
        pixels[:, :, top : top + 16, 16:-16] = strokes.repeat(4, axis=2).repeat(2, axis=3)
    return {name: pixels}


def decoder(rng: Generator, size: int) -> Feed:
    tokens = _tokens(rng, size)
    return {"input_ids": tokens, "attention_mask": _mask(*tokens.shape)}


def bert(rng: Generator, size: int) -> Feed:
    segments = rng.integers(0, 2, _BATCH_AND_LENGTH[size], dtype=np.int64)
    return {**decoder(rng, size), "token_type_ids": segments}


def cached_decoder(rng: Generator, size: int) -> Feed:
    """One new token after a long past, or several after a short one, at distilgpt2's widths."""
    batch, length, past = ((1, 1, 31), (3, 8, 5))[size]
    feed = {
        "input_ids": rng.integers(1000, 30000, (batch, length), dtype=np.int64),
        "attention_mask": _mask(batch, past + length),
    }
    for layer in range(6):
        for part in ("key", "value"):
            feed[f"past.{layer}.{part}"] = _normal(rng, batch, 12, past, 64)
    return feed


def whisper_decoder(rng: Generator, size: int) -> Feed:
    tokens = _tokens(rng, size)
    frames = (1500, 200)[size]
    return {"input_ids": tokens, "encoder_hidden_states": _normal(rng, len(tokens), frames, 384)}


def piper(rng: Generator, size: int) -> Feed:
    """Both noise scales are 0, which makes the voice deterministic."""
    length = (24, 41)[size]
    return {
        "input": rng.integers(3, 120, (1, length), dtype=np.int64),
        "input_lengths": np.array([length], np.int64),
        "scales": np.array([0, 1, 0], np.float32),
    }


def kokoro(rng: Generator, size: int) -> Feed:
    phonemes = rng.integers(43, 69, (1, (8, 15)[size]), dtype=np.int64)
    return {
        "input_ids": np.pad(phonemes, ((0, 0), (1, 1))),
        "style": 0.1 * _normal(rng, 1, 256),
        "speed": np.ones(1, np.float32),
    }
