"""The network of src/engine/dots/network/, in floating point, so that it has gradients."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from batches import Batch

WIDTH = 32
CLASSES = 32
COUNT_ROWS = 83
LAYERS = 4
COINS_PER_UNIT = 4
# A weight is stored as a signed byte, in which this stands for 1.
ONE = 64
# A move that is worse by this many coins should seem e times less likely to be best.
COINS_PER_MERIT = 0.6


class Layer(NamedTuple):
    links: jax.Array
    bias: jax.Array
    from_self: jax.Array
    from_neighbours: jax.Array
    to_self: jax.Array
    to_whole: jax.Array


class Summary(NamedTuple):
    matrix: jax.Array
    bias: jax.Array


class Weights(NamedTuple):
    """In the order in which they are stored."""

    link_starts: jax.Array
    count_starts: jax.Array
    layers: list[Layer]
    summaries: list[Summary]
    answers: jax.Array
    link_classes: jax.Array
    link_answer: jax.Array


def random_weights() -> Weights:
    dice = np.random.default_rng(0)

    def rows(count: int, spread: float) -> jax.Array:
        return jnp.asarray(dice.normal(0, spread, (count, WIDTH)), jnp.float32)

    def layer() -> Layer:
        matrices = [rows(WIDTH, spread) for spread in (0.15, 0.06, 0.08, 0.04)]
        return Layer(rows(CLASSES, 0.4), rows(1, 0), *matrices)

    return Weights(
        link_starts=rows(CLASSES, 0.25),
        count_starts=rows(COUNT_ROWS, 0.12),
        layers=[layer() for _ in range(LAYERS)],
        summaries=[Summary(rows(WIDTH, 0.15), rows(1, 0)) for _ in range(2)],
        answers=rows(8, 0.04),
        link_classes=rows(CLASSES, 0.3),
        link_answer=rows(1, 0.05),
    )


def kind(path: jax.tree_util.KeyPath, _: jax.Array) -> str:
    """Whether the weights at `path` are a matrix, or rows that are looked up."""
    matrices = {"from_self", "from_neighbours", "to_self", "to_whole", "matrix"}
    return "matrix" if path[-1].name in matrices else "rows"


def within_a_byte(weights: jax.Array) -> jax.Array:
    return jnp.clip(weights, -127 / ONE, 127 / ONE)


def rounded(weights: jax.Array) -> jax.Array:
    """As they will be stored, with the gradient of the weights as they are."""
    return weights + jax.lax.stop_gradient(jnp.round(weights * ONE) / ONE - weights)


def stored(weights: Weights) -> bytes:
    rows = np.concatenate(jax.tree.leaves(weights))
    return bytes(np.round(rows * ONE).astype(np.int8))


def judge(weights: Weights, batch: Batch) -> tuple[jax.Array, jax.Array, jax.Array]:
    """Each position's value, the merits of its lone moves, and the merits of each joint's links."""
    weights = jax.tree.map(rounded, weights)
    relu = jax.nn.relu
    is_link = (batch.classes < CLASSES)[..., None]

    def look_up(rows: jax.Array, places: jax.Array) -> jax.Array:
        """A place past the end, such as the ground's, has a row of zeros."""
        return rows.at[places].get(mode="fill", fill_value=0)

    whole = weights.count_starts[batch.counts].sum(1)
    joints = whole[batch.owners] + look_up(weights.link_starts, batch.classes).sum(1)
    for layer in weights.layers:
        news = look_up(joints, batch.far) + look_up(layer.links, batch.classes)
        heard = (relu(news) * is_link).sum(1)
        own = joints @ layer.from_self + layer.bias
        thought = relu(own + heard @ layer.from_neighbours + whole[batch.owners])
        joints += thought @ layer.to_self
        whole += (
            jax.ops.segment_sum(thought, batch.owners, len(whole)) / 8 @ layer.to_whole
        )

    summaries = jnp.hstack(
        [relu(whole @ matrix + bias) for matrix, bias in weights.summaries]
    )
    answers = summaries @ weights.answers.reshape(4, 2 * WIDTH).T
    ends = joints[:, None] + look_up(joints, batch.far)
    links = (
        relu(ends + look_up(weights.link_classes, batch.classes))
        @ weights.link_answer[0]
    )
    return answers[:, 0] * COINS_PER_UNIT, answers[:, 1:], links


def errors(weights: Weights, batch: Batch) -> jax.Array:
    """The mean error in the values, and in the chances of the moves."""
    values, lone_merits, link_merits = judge(weights, batch)
    count = len(batch.values)
    # A coin matters more in a close game than in a rout.
    misses = jnp.arcsinh(values / COINS_PER_UNIT) - jnp.arcsinh(
        batch.values / COINS_PER_UNIT
    )

    owners = jnp.concatenate(
        [jnp.repeat(jnp.arange(count), 3), jnp.repeat(batch.owners, 4)]
    )
    move_values = jnp.concatenate(
        [batch.lone_values.ravel(), batch.link_values.ravel()]
    )
    is_move = jnp.isfinite(move_values)

    def log_chances(merits: jax.Array) -> jax.Array:
        merits = jnp.where(is_move, merits, -1e4)
        merits -= jax.lax.stop_gradient(jax.ops.segment_max(merits, owners, count))[
            owners
        ]
        return (
            merits
            - jnp.log(jax.ops.segment_sum(jnp.exp(merits), owners, count))[owners]
        )

    wanted = log_chances(move_values / COINS_PER_MERIT)
    given = log_chances(jnp.concatenate([lone_merits.ravel(), link_merits.ravel()]))
    divergence = jnp.where(is_move, jnp.exp(wanted) * (wanted - given), 0)
    totals = [(misses**2 * batch.is_real).sum(), divergence.sum()]
    return jnp.stack(totals) / batch.is_real.sum()
