"""Fits the network with Adam, and writes it as `scanning.glyphs` reads it."""

import struct
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from castlewall.scanning.glyphs import LAYERS

Array: TypeAlias = NDArray[np.float32]
Network: TypeAlias = list[Array]  # weights and biases, in turn

_BATCH = 256
_RATE = 0.003
_DECAY = 0.05


def _scaled(rows: NDArray[np.uint8]) -> Array:
    return (rows / np.float32(255)).astype(np.float32)


def _values(network: Network, inputs: Array) -> list[Array]:
    values = [inputs]
    for weights, biases in zip(network[::2], network[1::2], strict=True):
        sums = values[-1] @ weights + biases
        values.append(sums if weights is network[-2] else np.maximum(sums, 0))
    return values


def errors(network: Network, rows: NDArray[np.uint8], labels: NDArray[np.int64]) -> float:
    return float((_values(network, _scaled(rows))[-1].argmax(1) != labels).mean())


def train(rows: NDArray[np.uint8], labels: NDArray[np.int64], seed: int, epochs: int) -> Network:
    random = np.random.default_rng(seed)
    network: Network = []
    for inputs, outputs in pairwise(LAYERS):
        weights = random.normal(0, (2 / inputs) ** 0.5, (inputs, outputs))
        network += [weights.astype(np.float32), np.zeros(outputs, np.float32)]
    means, squares = ([np.zeros_like(part) for part in network] for _ in range(2))
    batches = len(rows) // _BATCH
    for step in range(epochs * batches):
        if step % batches == 0:
            order = random.permutation(len(rows))[: batches * _BATCH].reshape(batches, -1)
        chosen, done = order[step % batches], step / (epochs * batches)
        rate = _RATE * min(done * 30 + 0.01, 1 - done)
        slopes = _slopes(network, _scaled(rows[chosen]), labels[chosen])
        for part, slope, mean, square in zip(network, slopes, means, squares, strict=True):
            # The small constants keep a dead unit's numbers from sinking to where they are slow.
            mean += 0.1 * (slope - mean + 1e-20)
            square += 0.01 * (slope * slope - square + 1e-14)
            part -= rate * (mean / np.sqrt(square) + _DECAY * part)
    return network


def _slopes(network: Network, inputs: Array, labels: NDArray[np.int64]) -> Network:
    *values, scores = _values(network, inputs)
    error = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -20))
    error /= error.sum(1, keepdims=True)
    error[np.arange(len(labels)), labels] -= 1
    error /= len(labels)
    slopes: Network = []
    for layer in reversed(range(len(values))):
        slopes[:0] = values[layer].T @ error, error.sum(0)
        if layer:
            error = error @ network[2 * layer].T * (values[layer] > 0)
    return slopes


def packed(network: Network) -> bytes:
    data = b""
    for weights, biases in zip(network[::2], network[1::2], strict=True):
        unit = float(np.abs(weights).max()) / 127
        data += struct.pack(f"<{len(biases) + 1}f", unit / 255, *biases)
        data += np.rint(weights / unit).astype(np.int8).tobytes()
    return data
