"""Learns Lumbricina by Q-learning on a small table, then plays seeds that it has never seen.

Run it with: python python/examples/learn_lumbricina.py
"""

from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import recuadro

Array = NDArray[Any]
Policy = Callable[[Array, Array], Array]

ENVS = 200
STEPS = 1500
LEARNING_RATE = 0.05
DISCOUNT = 0.9
TEST_SEED = 1_000_000
# Up, down, left and right, as a row and a column.
WAYS = np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])
# Danger each way, the heading, the side of the red pill, and whether left and right are swapped.
STATES = (2, 2, 2, 2, 3, 3, 3, 3, 2)


def states_of(observations: Array, channels: tuple[str, ...]) -> Array:
    """Sums up each board as one row of the table."""
    envs, _, width, _ = observations.shape

    def place_of(name: str) -> Array:
        tiles = observations[..., channels.index(name)].reshape(envs, -1).argmax(axis=1)
        return np.stack(np.divmod(tiles, width), axis=1)

    head = place_of("head")
    deadly = [channels.index(name) for name in ("wall", "obstacle", "body", "black")]
    dangers = [observations[np.arange(envs), *(head + way).T][:, deadly].max(1) for way in WAYS]
    heading = np.sign(place_of("ahead") - head) + 1
    side = np.sign(place_of("red") - head) + 1
    inverted = observations[:, 0, 0, channels.index("inverted")]
    return np.asarray(np.ravel_multi_index((*dangers, *heading.T, *side.T, inverted), STATES))


def best(values: Array, masks: Array) -> Array:
    """The allowed action of the highest value, in each row."""
    return np.asarray(np.where(masks, values, -np.inf).argmax(axis=1))


def train(envs: recuadro.RecuadroVectorEnv, random: np.random.Generator) -> tuple[Array, set[int]]:
    table = np.zeros((np.prod(STATES), len(envs.action_names)))
    observations, info = envs.reset(seed=0)
    states, seeds = states_of(observations, envs.channels), set(info["seed"].tolist())
    playing = np.ones(ENVS, np.bool_)
    for step in range(STEPS):
        explores = random.random((ENVS, 1)) < max(0.02, 1 - 2 * step / STEPS)
        noise = random.random((ENVS, table.shape[1]))
        actions = best(np.where(explores, noise, table[states]), info["action_mask"])
        observations, rewards, terminated, truncated, info = envs.step(actions)
        following = states_of(observations, envs.channels)
        future = table[following, best(table[following], info["action_mask"])]
        targets = np.where(terminated, -1, np.sign(rewards) + DISCOUNT * future)
        # The step after an episode's end only begins the next, and teaches nothing.
        cells = states[playing], actions[playing]
        table[cells] += LEARNING_RATE * (targets[playing] - table[cells])
        states, playing = following, ~(terminated | truncated)
        seeds.update(info["seed"].tolist())
    return table, seeds


def mean_score(envs: recuadro.RecuadroVectorEnv, policy: Policy) -> float:
    """Of one episode in each environment."""
    observations, info = envs.reset(seed=TEST_SEED)
    scores, playing = np.zeros(ENVS), np.ones(ENVS, np.bool_)
    while playing.any():
        actions = policy(observations, info["action_mask"])
        observations, _, terminated, truncated, info = envs.step(actions)
        scores[playing] = info["score"][playing]
        playing &= ~(terminated | truncated)
    return float(scores.mean())


def main() -> tuple[float, float]:
    random = np.random.default_rng(0)
    envs = gymnasium.make_vec("recuadro/Lumbricina-v0", ENVS, max_episode_steps=1000)
    assert isinstance(envs, recuadro.RecuadroVectorEnv)
    table, seeds = train(envs, random)
    assert seeds.isdisjoint(range(TEST_SEED, TEST_SEED + ENVS))
    learnt = mean_score(envs, lambda seen, mask: best(table[states_of(seen, envs.channels)], mask))
    by_chance = mean_score(envs, lambda _, mask: best(random.random(mask.shape), mask))
    envs.close()
    print(f"Trained for {ENVS * STEPS:,} steps, on {len(seeds):,} seeds.")
    print(f"Mean score on {ENVS} other seeds: {learnt:.0f}. Random play: {by_chance:.0f}.")
    return learnt, by_chance


if __name__ == "__main__":
    main()
