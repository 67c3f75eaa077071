"""The examples that src/engine/dots/training/example.rs writes, in batches of one size."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

# The most joints and positions in a batch. The last position is never real: spare joints are its.
JOINTS = 4096
POSITIONS = 384
NO_JOINT = 64
NO_CLASS = 32
NO_MOVE = -32768

Lines: TypeAlias = NDArray[np.int16]


class Batch(NamedTuple):
    """The joints of many positions, in one list."""

    # For each position:
    is_real: NDArray[np.bool_]
    values: NDArray[np.float32]
    guesses: NDArray[np.float32]
    lone_values: NDArray[np.float32]
    counts: NDArray[np.int32]
    # For each joint, its position:
    owners: NDArray[np.int32]
    # For each link of each joint:
    far: NDArray[np.int32]
    classes: NDArray[np.int32]
    link_values: NDArray[np.float32]


def read(path: Path) -> Lines:
    return np.fromfile(path, "<i2").reshape(-1, 13)


def at_random(lines: Lines, dice: np.random.Generator) -> Iterator[Batch]:
    """Random batches, without end."""
    starts = np.flatnonzero(lines[:, 0] < 0)
    sizes = np.diff(starts, append=len(lines)) - 1
    while True:
        drawn = dice.integers(len(starts), size=POSITIONS - 1)
        drawn = drawn[np.cumsum(sizes[drawn]) <= JOINTS]
        yield batch(lines, starts[drawn], sizes[drawn])


def batch(lines: Lines, starts: NDArray[np.intp], sizes: NDArray[np.intp]) -> Batch:
    owners = np.repeat(np.arange(len(starts)), sizes)
    first_joints = (np.cumsum(sizes) - sizes)[owners]
    positions = lines[starts]
    joints = lines[starts[owners] + 1 + np.arange(len(owners)) - first_joints]
    far = np.where(
        joints[:, 1:5] == NO_JOINT, JOINTS, joints[:, 1:5] + first_joints[:, None]
    )
    return Batch(
        is_real=np.arange(POSITIONS) < len(starts),
        values=coins(padded(positions[:, 1], POSITIONS, 0)),
        guesses=coins(padded(positions[:, 2], POSITIONS, 0)),
        lone_values=coins(padded(positions[:, 3:6], POSITIONS, NO_MOVE)),
        counts=padded(positions[:, 6:], POSITIONS, 0),
        owners=padded(owners, JOINTS, POSITIONS - 1),
        far=padded(far, JOINTS, JOINTS),
        classes=padded(joints[:, 5:9], JOINTS, NO_CLASS),
        link_values=coins(padded(joints[:, 9:], JOINTS, NO_MOVE)),
    )


def padded(numbers: NDArray[np.integer], length: int, filler: int) -> NDArray[np.int32]:
    result = np.full((length, *numbers.shape[1:]), filler, np.int32)
    result[: len(numbers)] = numbers
    return result


def coins(written: NDArray[np.int32]) -> NDArray[np.float32]:
    return np.where(written == NO_MOVE, -np.inf, written / 256).astype(np.float32)
