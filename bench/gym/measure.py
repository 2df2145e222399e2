"""Prints a line of JSON for each case: steps a second under random play, resets included."""

import importlib
import importlib.util
import json
import os
import sys
import time
from typing import Any

import gymnasium
import numpy as np

import recuadro

ENVS = 256
WARM_UP_SECONDS = 2
MINATAR_GAMES = ("asterix", "breakout", "freeway", "seaquest", "space_invaders")
EXPERT = {"mode": "classic", "level": 3}
CASES: list[tuple[str, str, dict[str, Any], int | None]] = [
    *((each.split("/")[1], each, {}, 50_000) for each in recuadro.ENV_IDS),
    ("expert mines", "recuadro/Zapador-v0", EXPERT, 10_000),
    ("expert mines, random deal", "recuadro/Zapador-v0", {**EXPERT, "deal": "random"}, 10_000),
]


def measure(env_id: str, options: dict[str, Any], seconds: float) -> dict[str, float]:
    """Times `step` alone. One that only begins the next episode takes time and is not counted."""
    envs = gymnasium.make_vec(env_id, ENVS, **options)
    random = np.random.default_rng(0)
    _, info = envs.reset(seed=0)
    ended = np.zeros(ENVS, np.bool_)
    for duration in (WARM_UP_SECONDS, seconds):
        steps, episodes, spent = 0, 0, 0.0
        while spent < duration:
            mask = info["action_mask"]
            actions = ((1 + random.random(mask.shape, np.float32)) * mask).argmax(axis=1)
            began = time.perf_counter()
            _, _, terminated, truncated, info = envs.step(actions)
            spent += time.perf_counter() - began
            steps += ENVS - int(ended.sum())
            ended = terminated | truncated
            episodes += int(ended.sum())
    envs.close()
    return {"rate": steps / spent, "length": steps / max(1, episodes)}


def measure_minatar(game: str, seconds: float) -> dict[str, float]:
    """One environment with its observation, as MinAtar has no batch."""
    env = importlib.import_module("minatar").Environment(game)
    env.seed(0)
    env.reset()
    actions = np.random.default_rng(0).integers(env.num_actions(), size=1000).tolist()
    steps, episodes, began = 0, 0, time.perf_counter()
    while time.perf_counter() - began < seconds:
        for action in actions:
            _, has_ended = env.act(action)
            env.state()
            if has_ended:
                env.reset()
                episodes += 1
        steps += len(actions)
    return {"rate": steps / (time.perf_counter() - began), "length": steps / max(1, episodes)}


def main(seconds: float) -> None:
    jobs = min(os.cpu_count() or 1, 4)
    for name, env_id, options, target in CASES:
        result = measure(env_id, {**options, "jobs": jobs}, seconds)
        print(json.dumps({"name": name, "jobs": jobs, "target": target, **result}))
    if importlib.util.find_spec("minatar"):
        for game in MINATAR_GAMES:
            print(json.dumps({"name": f"MinAtar {game}", "jobs": 1, **measure_minatar(game, 1)}))


if __name__ == "__main__":
    main(float(sys.argv[1]))
