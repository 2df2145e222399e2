"""A Lumbricina bot that plays through `recuadro env`, with nothing but Python's own library.

    python3 examples/bot.py [COMMAND THAT RUNS RECUADRO]

It prints the score of three games. The command is `npx recuadro` unless another is given.
"""

import json
import math
import shutil
import subprocess
import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SWAPPED = {"left": "right", "right": "left"}
DEADLY = "#X*k"


def decide(observation):
    """The next step: towards the red pill, and never onto anything deadly."""
    board, detail, stats = observation["board"], observation["detail"], observation["stats"]
    head = detail["body"][0]
    pill = detail["red"] or head

    def cost(direction):
        x, y = head["x"] + STEPS[direction][0], head["y"] + STEPS[direction][1]
        return math.inf if board[y][x] in DEADLY else abs(pill["x"] - x) + abs(pill["y"] - y)

    best = min(STEPS, key=cost)
    key = SWAPPED.get(best, best) if stats["inverted"] else best  # a green pill swaps them
    return {
        "type": "step",
        "action": None if best == detail["heading"] else {"type": "move", "dir": key},
        # Until just after the worm's next step.
        "ticks": detail["banner"] + math.ceil((100 - detail["progress"]) / stats["speed"]),
    }


def ask(env, request):
    print(json.dumps(request), file=env.stdin, flush=True)
    answer = json.loads(env.stdout.readline())
    if "error" in answer:
        raise RuntimeError(answer["error"]["message"])
    return answer


def main():
    recuadro = sys.argv[1:] or [shutil.which("npx"), "recuadro"]
    command = [*recuadro, "env", "lumbricina"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as env:
        for seed in range(3):
            answer = ask(env, {"type": "reset", "seed": seed})
            total = 0
            while not (answer["terminated"] or answer["truncated"]):
                answer = ask(env, decide(answer["observation"]))
                total += answer["reward"]
            print(f"seed {seed}: {total}")


if __name__ == "__main__":
    main()
