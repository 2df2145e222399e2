"""Environments of one game, shared out among engines, with their records as arrays."""

import json
import os
import re
import warnings
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from ._engine import BATCH, Engine, exchange, request
from ._picture import Painter

RENDER_MODES = ["ansi", "rgb_array"]
StrPath = str | os.PathLike[str]

_SEEDS = 2**32


class Outcome(NamedTuple):
    """What came of a reset or a step, with a row for each environment."""

    observations: NDArray[np.uint8]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    info: dict[str, NDArray[Any]]


class Batch:
    def __init__(
        self,
        game: str,
        count: int,
        jobs: int,
        max_steps: int | None,
        /,
        *,
        render_mode: str | None,
        level_file: StrPath | None = None,
        reward: str | None = None,
        ticks: int | None = None,
        **options: Any,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be one of {RENDER_MODES}, not {render_mode!r}")
        self._render_mode = render_mode
        self._count = count
        bounds = [count * job // jobs for job in range(jobs + 1)]
        self._shares = [slice(start, stop) for start, stop in pairwise(bounds)]
        self._engines = [Engine() for _ in self._shares]
        self._last: NDArray[np.void] | None = None
        opening = {
            "game": game,
            "options": _engine_options(options),
            "levelFile": None if level_file is None else os.fspath(level_file),
            "maxSteps": max_steps,
            "reward": reward,
            "ticks": ticks,
        }
        try:
            self._open(opening)
        except BaseException:
            self.close()
            raise

    def _open(self, opening: dict[str, Any]) -> None:
        requests = [request(type="open", count=s.stop - s.start, **opening) for s in self._shares]
        told = json.loads(exchange(self._engines, requests)[0])
        for warning in told["warnings"]:
            warnings.warn(warning, stacklevel=2)
        self.channels: tuple[str, ...] = tuple(channel["name"] for channel in told["channels"])
        self.action_names: tuple[str, ...] = tuple(told["actions"])
        self.level_count: int | None = told["levels"]
        self._shape = (told["height"], told["width"], len(self.channels))
        self._bits = told["height"] * told["width"] * len(self.channels)
        self.observation_space = spaces.Box(0, 1, self._shape, np.uint8)
        self._painter = Painter([channel["look"] for channel in told["channels"]])
        self._record = np.dtype(
            [
                ("reward", "<f8"),
                ("score", "<f8"),
                ("seed", "<u4"),
                ("level", "<u4"),
                ("terminated", "?"),
                ("truncated", "?"),
                ("mask", "u1", ((len(self.action_names) + 7) // 8,)),
                ("observation", "u1", ((self._bits + 7) // 8,)),
            ]
        )

    def reset(
        self,
        seeds: Sequence[int | None],
        options: Mapping[str, Any] | None,
        random: np.random.Generator,
    ) -> Outcome:
        """A missing seed follows from the last episode's, or at first comes from `random`."""
        if self._last is None:
            seeds = [int(random.integers(_SEEDS)) if seed is None else seed for seed in seeds]
        seeds = [None if seed is None else int(seed) % _SEEDS for seed in seeds]
        given = _engine_options(options or {})
        requests = [request(type="reset", seeds=seeds[s], options=given) for s in self._shares]
        return self._outcome(exchange(self._engines, requests))

    def step(self, actions: ArrayLike) -> Outcome:
        self._records()
        numbers = np.asarray(actions)
        limit = len(self.action_names)
        if numbers.shape != (self._count,):
            raise ValueError(f"Expected {self._count} action(s), not the shape {numbers.shape}")
        if numbers.dtype.kind not in "iu" or numbers.min() < 0 or numbers.max() >= limit:
            raise ValueError(f"An action is a whole number from 0 to {limit - 1}; got {numbers}")
        packed = numbers.astype("<u2")
        requests = [(BATCH, packed[share].tobytes()) for share in self._shares]
        return self._outcome(exchange(self._engines, requests))

    def masks(self) -> NDArray[np.bool_]:
        return _unpack(self._records()["mask"], len(self.action_names)).view(np.bool_)

    def render(self, index: int) -> str | NDArray[np.uint8] | None:
        if self._render_mode == "ansi":
            return f"{json.loads(self._ask('text', index))}\n"
        if self._render_mode == "rgb_array":
            return self._painter.paint(self._observations(self._records()[[index]])[0])
        return None

    def save_replay(self, path: StrPath, index: int) -> None:
        Path(path).write_bytes(self._ask("replay", index))

    def close(self) -> None:
        for engine in self._engines:
            engine.close()

    def _ask(self, what: str, index: int) -> bytes:
        self._records()
        for engine, share in zip(self._engines, self._shares, strict=True):
            if share.start <= index < share.stop:
                return exchange([engine], [request(type=what, index=index - share.start)])[0]
        raise IndexError(f"index must be from 0 to {self._count - 1}, not {index}")

    def _records(self) -> NDArray[np.void]:
        if self._last is None:
            raise ResetNeeded("There is no episode yet: call reset() first")
        return self._last

    def _observations(self, records: NDArray[np.void]) -> NDArray[np.uint8]:
        return _unpack(records["observation"], self._bits).reshape(-1, *self._shape)

    def _outcome(self, answers: list[bytes]) -> Outcome:
        records = self._last = np.frombuffer(b"".join(answers), self._record)
        info: dict[str, NDArray[Any]] = {
            name: records[name].astype(np.int64) for name in ("score", "level", "seed")
        }
        info["action_mask"] = self.masks().view(np.int8)
        return Outcome(
            self._observations(records),
            records["reward"].astype(np.float64),
            records["terminated"].copy(),
            records["truncated"].copy(),
            info,
        )


def _unpack(rows: NDArray[Any], bits: int) -> NDArray[np.uint8]:
    return np.unpackbits(rows, axis=1, count=bits, bitorder="little")


def _engine_options(options: Mapping[str, Any]) -> dict[str, Any]:
    """`first_open` is the engine's `firstOpen`, and None is an option left out."""
    return {
        re.sub(r"(?<=[a-z])_([a-z])", lambda match: match[1].upper(), name): value
        for name, value in options.items()
        if value is not None
    }
