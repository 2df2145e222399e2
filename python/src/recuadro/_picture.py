"""Paints an observation, each channel in the shape and colour that its game gives it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

TILE = 16
_BACKGROUND = (38, 42, 48)
# The columns of a panel beside the board: as many as the longest of the usual pieces has.
_ASIDE = 5

# 1 to 8, each 3 pixels by 5 with an octal digit a row.
_DIGITS = ("26227", "71747", "71717", "55711", "74717", "74757", "71111", "75757")

Look = tuple[str | int, str]


def _stamp(shape: str | int) -> NDArray[np.bool_]:
    if isinstance(shape, int):
        rows = [[int(row) >> bit & 1 for bit in (2, 1, 0)] for row in _DIGITS[shape - 1]]
        return np.pad(np.kron(rows, np.ones((2, 2))), ((3, 3), (5, 5))).astype(np.bool_)
    y, x = np.indices((TILE, TILE)) - (TILE - 1) / 2
    radius = np.hypot(x, y)
    round_ones = {"disc": radius < 7, "dot": radius < 2.5, "ring": (radius > 3) & (radius < 6)}
    square = (x < 7) & (y < 7)
    return np.asarray(round_ones.get(shape, square))


class Painter:
    def __init__(self, looks: Sequence[Look | None]) -> None:
        self._layers = [
            (channel, look[0] == "aside", _stamp(look[0]), tuple(bytes.fromhex(look[1][1:])))
            for channel, look in enumerate(looks)
            if look is not None
        ]

    def paint(self, observation: NDArray[np.uint8]) -> NDArray[np.uint8]:
        height, width, _ = observation.shape
        board = np.full((height * TILE, width * TILE, 3), _BACKGROUND, np.uint8)
        panels = [board]
        for channel, is_aside, stamp, colour in self._layers:
            target = board
            if is_aside:
                target = np.zeros_like(board)
                panels += [np.zeros_like(board[:, :TILE]), target[:, : _ASIDE * TILE]]
            target[np.kron(observation[:, :, channel], stamp) > 0] = colour
        return np.concatenate(panels, axis=1)
