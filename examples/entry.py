"""A Lumbricina bot as a program: it reads a line of JSON, and prints an action.

    npx recuadro bot lumbricina --bot examples/entry.py --games 5 --max-ticks 6000

Put it in a tournament's folder to enter it. Print anything else to stderr.
"""

import json
import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
DEADLY = "#XH*k"


def decide(observation):
    """The safe step that comes nearest to the red pill."""
    head, pill = observation["detail"]["body"][0], observation["detail"]["red"]

    def cost(direction):
        x, y = head["x"] + STEPS[direction][0], head["y"] + STEPS[direction][1]
        distance = abs(x - pill["x"]) + abs(y - pill["y"]) if pill else 0
        return observation["board"][y][x] in DEADLY, distance

    return "move " + min(STEPS, key=cost)


for line in sys.stdin:
    print(decide(json.loads(line)["observation"]), flush=True)
