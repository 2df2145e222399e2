"""Many environments of one game, stepped with one message to each engine."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._batch import RENDER_MODES, Batch, Outcome, StrPath

Observations = NDArray[np.uint8]

# With fewer, a process costs more in messages than it gains.
_LEAST_ENVS_A_JOB = 64


class RecuadroVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """Takes what `RecuadroEnv` does. The results are the same for any number of `jobs`."""

    metadata = {  # noqa: RUF012 - Gymnasium's
        "render_modes": RENDER_MODES,
        "render_fps": 10,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        jobs: int | None = None,
        **options: Any,
    ) -> None:
        if jobs is None:
            jobs = max(1, min(os.cpu_count() or 1, num_envs // _LEAST_ENVS_A_JOB))
        if num_envs < 1 or jobs < 1:
            raise ValueError(f"num_envs and jobs must be 1 or more, not {num_envs} and {jobs}")
        self._batch = Batch(
            game,
            num_envs,
            min(jobs, num_envs),
            None if max_episode_steps == -1 else max_episode_steps,
            render_mode=render_mode,
            **options,
        )
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = spaces.Discrete(len(self._batch.action_names))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.channels = self._batch.channels
        self.action_names = self._batch.action_names
        self.level_count = self._batch.level_count

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observations, dict[str, Any]]:
        """One seed stands for itself and those that follow it, one for each environment."""
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(seed, seed + self.num_envs)
        else:
            seeds = seed
        if len(seeds) != self.num_envs:
            raise ValueError(f"Expected {self.num_envs} seeds, not {len(seeds)}")
        outcome = self._batch.reset(seeds, options, self.np_random)
        return outcome.observations, self._info_of(outcome)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        outcome = self._batch.step(actions)
        observations, rewards, terminated, truncated, _ = outcome
        return observations, rewards, terminated, truncated, self._info_of(outcome)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions each game would take now."""
        return self._batch.masks()

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(self._batch.render(index) for index in range(self.num_envs))

    def save_replay(self, path: StrPath, index: int = 0) -> None:
        """Writes one environment's episode. One that has just ended stays until the next step."""
        self._batch.save_replay(path, index)

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes an environment that failed to open.
        if hasattr(self, "_batch"):
            self._batch.close()

    def _info_of(self, outcome: Outcome) -> dict[str, Any]:
        # `_name` tells which environments have `name`: here, all.
        present = {f"_{name}": np.ones(self.num_envs, np.bool_) for name in outcome.info}
        return outcome.info | present
