"""Learns the weights of the Dots network from nothing: `train.py PLAYER FOLDER WEIGHTS`.

In each round the program PLAYER writes examples into FOLDER, using the weights so far. Meanwhile
the weights are fitted to the examples of the rounds before. `make weights` runs this.
"""

import subprocess
import sys
from pathlib import Path

import batches
import jax
import model
import numpy as np
import optax
from batches import Batch
from model import Weights

ROUNDS = 32
EXAMPLES_PER_ROUND = 40_000
STEPS_PER_ROUND = 3_000
# Older examples came from worse weights, so only those of the latest rounds are used.
ROUNDS_KEPT = 12
# How much an error in the moves' chances counts, beside one in the value.
MOVES_SHARE = 0.25


def schedule(peak: float) -> optax.Schedule:
    return optax.linear_schedule(peak, peak / 100, ROUNDS * STEPS_PER_ROUND)


OPTIMISER = optax.partition(
    {
        "matrix": optax.contrib.muon(schedule(0.006), weight_decay=0.01),
        "rows": optax.adamw(schedule(0.003), b2=0.99, weight_decay=0.01),
    },
    lambda weights: jax.tree.map_with_path(model.kind, weights),
)


def loss(weights: Weights, batch: Batch) -> jax.Array:
    in_values, in_moves = model.errors(weights, batch)
    return in_values + MOVES_SHARE * in_moves


def step(
    weights: Weights, state: optax.OptState, batch: Batch
) -> tuple[Weights, optax.OptState]:
    changes, state = OPTIMISER.update(jax.grad(loss)(weights, batch), state, weights)
    return jax.tree.map(
        model.within_a_byte, optax.apply_updates(weights, changes)
    ), state


def start_games(
    player: str, weights: Weights, number: int, path: Path
) -> subprocess.Popen[bytes]:
    """The first two rounds have only proofs. Each later one searches from earlier in the game."""
    most_moves = 16 if number < 2 else round(17 * 1.13**number)
    stored = path.with_suffix(".weights")
    stored.write_bytes(model.stored(weights))
    arguments = [stored, number, EXAMPLES_PER_ROUND, most_moves, path]
    return subprocess.Popen([player, *map(str, arguments)])


def check_agreement(weights: Weights, batch: Batch) -> None:
    """The engine made the batch's guesses with these weights, so it must be the same network."""
    gaps = abs(jax.jit(model.judge)(weights, batch)[0] - batch.guesses)[batch.is_real]
    if gaps.mean() > 0.2:
        sys.exit(
            f"the engine and model.py differ by {gaps.mean():.2f} coins on average"
        )


def main(player: str, folder: Path, output: Path) -> None:
    # In a thread of its own, each step would get its buffers afresh from the system.
    jax.config.update("jax_cpu_enable_async_dispatch", False)
    folder.mkdir(parents=True, exist_ok=True)
    weights, dice = model.random_weights(), np.random.default_rng(0)
    state, quick_step = OPTIMISER.init(weights), jax.jit(step)
    kept: list[batches.Lines] = []
    for number in range(ROUNDS + 1):
        path, playing = folder / f"{number}.examples", weights
        games = start_games(player, playing, number, path)
        if kept:
            drawn = batches.at_random(np.concatenate(kept), dice)
            for _ in range(STEPS_PER_ROUND):
                weights, state = quick_step(weights, state, next(drawn))
        if games.wait() != 0:
            sys.exit(f"{player} failed")

        fresh = batches.read(path)
        kept = [*kept, fresh][-min(ROUNDS_KEPT, 2 + number // 2) :]
        drawn = batches.at_random(fresh, dice)
        check_agreement(playing, next(drawn))
        errors = np.mean(
            [jax.jit(model.errors)(weights, next(drawn)) for _ in range(50)], 0
        )
        print(
            f"round {number} of {ROUNDS}: errors in unseen values and moves {errors}",
            flush=True,
        )
    output.write_bytes(model.stored(weights))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
