"""The start of a game for `recuadro check`. Copy it, write the rules in `Game.act`, and run:

    npx recuadro check almacenero -- python3 starter.py

It reads a case and prints an answer, for any of the five games. docs/check.md (docs/check.es.md in
Spanish) gives each game's symbols and actions.
"""

from __future__ import annotations

import sys
from dataclasses import dataclass

STEPS: dict[str, tuple[int, int]] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass
class Game:
    board: list[list[str]]  # board[y][x] is the symbol at column x of row y
    status: str = "playing"  # or "won", or "lost"

    def act(self, verb: str, words: list[str]) -> None:
        """Plays one line. For `move left`, verb is "move" and words is ["left"].

        An action that the rules refuse changes nothing.
        """
        # Your rules go here. In Almacenero, begin with a step: dx, dy = STEPS[words[0]]
        # To see what happens, print with file=sys.stderr: a failing case shows it.

    def rows(self) -> list[str]:
        """The board as the player sees it."""
        return ["".join(row) for row in self.board]


def read_case(text: str) -> tuple[list[str], list[str]]:
    """The rows of the board, and the actions that follow the empty line."""
    lines = text.splitlines() + [""]
    gap = lines.index("")
    return lines[:gap], [line for line in lines[gap:] if line]


def main() -> None:
    rows, actions = read_case(sys.stdin.read())
    game = Game([list(row) for row in rows])
    for action in actions:
        verb, *words = action.split()
        game.act(verb, words)
    print("\n".join(game.rows()))
    print()
    print(game.status)


if __name__ == "__main__":
    main()
