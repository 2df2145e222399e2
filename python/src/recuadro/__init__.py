"""Recuadro's eight games as Gymnasium environments. Importing it registers them."""

import gymnasium

from ._engine import EngineError, RecuadroError
from ._env import RecuadroEnv
from ._vector import RecuadroVectorEnv

__all__ = ["ENV_IDS", "EngineError", "RecuadroEnv", "RecuadroError", "RecuadroVectorEnv"]

# Each game's id, and the steps after which an episode is cut off.
_GAMES = {
    "recuadro/Lumbricina-v0": ("lumbricina", 10_000),
    "recuadro/BlockPuzzle-v0": ("block-puzzle", 10_000),
    "recuadro/Zapador-v0": ("zapador", 10_000),
    "recuadro/Burbujas-v0": ("burbujas", 10_000),
    "recuadro/Bombardero-v0": ("bombardero", 10_000),
    "recuadro/Gloton-v0": ("gloton", 10_000),
    "recuadro/Almacenero-v0": ("almacenero", 1_000),
    "recuadro/Caputxeta-v0": ("caputxeta", 10_000),
}

ENV_IDS = tuple(_GAMES)

for _id, (_game, _steps) in _GAMES.items():
    gymnasium.register(
        _id,
        entry_point="recuadro:RecuadroEnv",
        vector_entry_point="recuadro:RecuadroVectorEnv",
        max_episode_steps=_steps,
        kwargs={"game": _game},
    )
