"""A Lumbricina bot that plays through `recuadro env`, with nothing but Python's own library.

    python3 examples/bot.py [COMMAND THAT RUNS RECUADRO]

It prints the score of three games of a minute. The command is `npx recuadro` unless another is given.
"""

import json
import math
import shutil
import subprocess
import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SWAPPED = {"left": "right", "right": "left"}
DEADLY = "#XH*k"


def distances_to(goal, board):
    """How many steps each safe tile is from the goal."""
    distances = {goal: 0}
    queue = [goal]
    for x, y in queue:
        for dx, dy in STEPS.values():
            tile = (x + dx, y + dy)
            if tile not in distances and board[y + dy][x + dx] not in DEADLY:
                distances[tile] = distances[x, y] + 1
                queue.append(tile)
    return distances


def decide(observation):
    """The next step on the shortest safe way to the red pill."""
    if observation["status"] == "cleared":
        return {"type": "step", "action": {"type": "next"}}
    detail, stats = observation["detail"], observation["stats"]
    head, pill = detail["body"][0], detail["red"]
    distances = distances_to((pill["x"], pill["y"]), observation["board"])

    def distance_after(direction):
        dx, dy = STEPS[direction]
        return distances.get((head["x"] + dx, head["y"] + dy), math.inf)

    best = min(STEPS, key=distance_after)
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
    command = [*recuadro, "env", "lumbricina", "--max-ticks", "6000"]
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
