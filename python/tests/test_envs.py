import json
import runpy
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import recuadro

ROOT = Path(__file__).parents[2]
ONE_PUSH = "#####\n#@$.#\n#####\n"
TWO_PUSHES = "######\n#@$ .#\n#    #\n######\n"


@contextmanager
def made(name: str, **options: Any) -> Iterator[recuadro.RecuadroEnv]:
    with gymnasium.make(name if "/" in name else f"recuadro/{name}-v0", **options) as env:
        assert isinstance(env.unwrapped, recuadro.RecuadroEnv)
        yield env.unwrapped


def verify(path: Path) -> Any:
    command = ["node", str(ROOT / "dist/node/cli/bin.js"), "verify", "--json", str(path)]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


@pytest.mark.parametrize("env_id", recuadro.ENV_IDS)
def test_passes_check_env(env_id: str) -> None:
    with made(env_id) as env:
        check_env(env)


@pytest.mark.parametrize("env_id", recuadro.ENV_IDS)
def test_saves_a_replay_that_verifies(env_id: str, tmp_path: Path) -> None:
    with made(env_id, render_mode="ansi", reward="score") as env:
        _, info = env.reset(seed=7)
        env.action_space.seed(0)
        total = 0.0
        for _ in range(200):
            assert (env.action_masks() == info["action_mask"]).all()
            action = env.action_space.sample(info["action_mask"])
            _, reward, terminated, _, info = env.step(action)
            total += reward
            if terminated:
                break
        env.save_replay(tmp_path / "game.json")
        seen = verify(tmp_path / "game.json")
        assert seen["score"] == info["score"] == total
        assert env.render().startswith("\n".join(seen["board"]))


def test_shows_the_board_in_channels_and_in_a_picture() -> None:
    with made("Almacenero", board=ONE_PUSH, render_mode="rgb_array") as env:
        observation, info = env.reset()
        for name, column in [("porter", 1), ("box", 2), ("destination", 3)]:
            places = np.argwhere(observation[..., env.channels.index(name)])
            assert places.tolist() == [[1, column]]
        assert env.action_names == ("move up", "move down", "move left", "move right")
        assert info["action_mask"].tolist() == [0, 0, 0, 1]
        picture = env.render()
        assert picture.shape == (3 * 16, 5 * 16, 3)
        assert len({tuple(picture[24, 8 + 16 * column]) for column in range(4)}) == 4


def test_a_masked_action_changes_nothing_and_an_ended_episode_needs_a_reset() -> None:
    with made("Almacenero", board=ONE_PUSH) as env:
        with pytest.raises(ResetNeeded):
            env.step(0)
        first, _ = env.reset()
        observation, *rest, _ = env.step(0)
        assert (observation == first).all()
        assert rest == [0, False, False]
        assert env.step(3)[1:4] == (11, True, False)
        with pytest.raises(ResetNeeded):
            env.step(0)


def test_plays_the_levels_of_a_sokoban_file(tmp_path: Path) -> None:
    path = tmp_path / "two.sok"
    path.write_text(f"{ONE_PUSH}\n{TWO_PUSHES}")
    with made("Almacenero", level_file=path) as env:
        assert (env.level_count, env.observation_space.shape) == (2, (4, 6, 8))
        env.reset(seed=0)
        assert env.step(3)[2]
        env.reset(seed=0, options={"level": 2})
        assert [env.step(3)[2], env.step(3)[2]] == [False, True]
        env.save_replay(tmp_path / "game.json")
    seen = verify(tmp_path / "game.json")
    assert (seen["status"], seen["detail"]["classic"]) == ("won", True)


def test_warns_of_a_level_that_it_leaves_out(tmp_path: Path) -> None:
    path = tmp_path / "bad.sok"
    path.write_text(f"{ONE_PUSH}\n#####\n# $.#\n#####\n")
    with pytest.warns(UserWarning, match="no player"), made("Almacenero", level_file=path) as env:
        assert env.level_count == 1


def test_takes_the_games_options() -> None:
    with made("Zapador", mode="classic", width=np.int64(7), height=6, first_open="tile") as env:
        assert env.observation_space.shape == (6, 7, 12)
        with pytest.raises(recuadro.RecuadroError, match="other spaces"):
            env.reset(options={"width": 8})


@pytest.mark.parametrize(
    ("name", "options", "code", "words"),
    [
        ("Gloton", {"level": 9}, "invalid-option", "from 1 to 2, not 9"),
        ("Gloton", {"colour": "red"}, "unknown-option", "colour"),
        ("Gloton", {"mode": "adventure"}, "invalid-option", "one of original"),
        ("Gloton", {"ticks": 0}, "invalid-option", "ticks"),
        ("Gloton", {"reward": "big"}, "invalid-option", "dense, score"),
        ("Gloton", {"seed": 3}, "unknown-option", "reset"),
        ("Gloton", {"level_file": "a.sok"}, "unknown-option", "no level file"),
        ("Almacenero", {"level_file": "absent.sok"}, "unreadable-file", "no such file"),
        ("Lumbricina", {"board": "#?#"}, "board-unknown-symbol", "line 1"),
    ],
)
def test_names_what_is_wrong(name: str, options: dict[str, Any], code: str, words: str) -> None:
    with pytest.raises(recuadro.RecuadroError, match=words) as caught:
        gymnasium.make(f"recuadro/{name}-v0", **options)
    assert caught.value.code == code


def test_refuses_an_action_outside_the_space_and_goes_on() -> None:
    with made("Gloton") as env:
        env.reset(seed=0)
        bad: Any
        for bad in (-1, 5, 1.5, "up"):
            with pytest.raises(ValueError, match="from 0 to 4"):
                env.step(bad)
        assert not env.step(4)[2]


@pytest.mark.parametrize("name", ["Zapador", "Lumbricina"])
def test_the_vector_is_gymnasiums_own_on_any_number_of_jobs(name: str, tmp_path: Path) -> None:
    env_id = f"recuadro:recuadro/{name}-v0"
    native = gymnasium.make_vec(env_id, 3, max_episode_steps=6, jobs=2)
    plain = gymnasium.make_vec(env_id, 3, "sync", max_episode_steps=6)
    assert isinstance(native, recuadro.RecuadroVectorEnv)
    assert native.observation_space == plain.observation_space
    assert data_equivalence(native.reset(seed=5), plain.reset(seed=5), exact=True)
    native.action_space.seed(0)
    seeds = set()
    for _ in range(40):
        actions = native.action_space.sample()
        outcome = native.step(actions)
        assert data_equivalence(outcome, plain.step(actions), exact=True)
        seeds.update(outcome[4]["seed"])
    assert len(seeds) >= 3 * 6
    native.save_replay(tmp_path / "game.json", 2)
    saved = json.loads((tmp_path / "game.json").read_text())
    assert saved["options"]["seed"] == outcome[4]["seed"][2]
    native.close()
    plain.close()


def test_the_example_learns_lumbricina() -> None:
    learnt, by_chance = runpy.run_path(str(ROOT / "python/examples/learn_lumbricina.py"))["main"]()
    assert learnt >= max(500, 3 * by_chance)
