"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ._batch import RENDER_MODES, Batch, Outcome, StrPath

Observation = NDArray[np.uint8]


class RecuadroEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """Takes `level_file`, `reward`, `ticks`, and the game's own options."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 10}  # noqa: RUF012 - Gymnasium's

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        self._batch = Batch(game, 1, 1, None, render_mode=render_mode, **options)
        self._has_ended = False
        self.render_mode = render_mode
        self.observation_space = self._batch.observation_space
        self.action_space = spaces.Discrete(len(self._batch.action_names))
        #: The name of each of the observation's channels, and of each action.
        self.channels = self._batch.channels
        self.action_names = self._batch.action_names
        #: How many levels its level file has.
        self.level_count = self._batch.level_count

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        outcome = self._batch.reset([seed], options, self.np_random)
        self._has_ended = False
        return outcome.observations[0], _info_of(outcome)

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._has_ended:
            raise ResetNeeded("The episode is over: call reset()")
        outcome = self._batch.step(np.asarray([action]))
        terminated, truncated = bool(outcome.terminated[0]), bool(outcome.truncated[0])
        self._has_ended = terminated or truncated
        reward = float(outcome.rewards[0])
        return outcome.observations[0], reward, terminated, truncated, _info_of(outcome)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions the game would take now."""
        return self._batch.masks().reshape(-1)

    def render(self) -> Any:
        return self._batch.render(0)

    def save_replay(self, path: StrPath) -> None:
        """Writes the episode so far, for `recuadro verify` and the browser."""
        self._batch.save_replay(path, 0)

    def close(self) -> None:
        self._batch.close()


def _info_of(outcome: Outcome) -> dict[str, Any]:
    return {name: rows[0] if rows.ndim > 1 else int(rows[0]) for name, rows in outcome.info.items()}
