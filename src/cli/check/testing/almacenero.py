"""Almacenero as a pupil might write it from the original specification.

Where that leaves a choice it chooses otherwise than we did, so it passes only without --decisions:
a corridor is a corner, a box passes the tile that it starts on, and each box counts once.
"""

import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

drawing, script = sys.stdin.read().split("\n\n")
rows = drawing.split("\n")


def tiles_with(symbols: str) -> list[tuple[int, int]]:
    return [(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each in symbols]


walls = set(tiles_with("#"))
destinations = set(tiles_with(".*+"))
potholes = set(tiles_with("x"))
boxes = {tile: number for number, tile in enumerate(tiles_with("$*"))}
porter = tiles_with("@+")[0]
passed: dict[tuple[int, int], set[int]] = {}
status = "playing"

for line in script.splitlines():
    dx, dy = STEPS[line.split()[1]]
    ahead = (porter[0] + dx, porter[1] + dy)
    beyond = (ahead[0] + dx, ahead[1] + dy)
    if ahead in walls:
        continue
    if ahead in boxes:
        if ahead in destinations:
            continue
        if beyond in walls or beyond in boxes:
            continue
        boxes[beyond] = boxes.pop(ahead)
        passed.setdefault(ahead, set()).add(boxes[beyond])
        if len(passed[ahead]) == 3:
            potholes.add(ahead)
        walls_beside = sum((beyond[0] + x, beyond[1] + y) in walls for x, y in STEPS.values())
        if beyond in potholes or (walls_beside >= 2 and beyond not in destinations):
            status = "lost"
        elif all(box in destinations for box in boxes):
            status = "won"
    porter = ahead


def symbol_at(tile: tuple[int, int]) -> str:
    if tile in walls:
        return "#"
    if tile == porter:
        return "+" if tile in destinations else "@"
    if tile in boxes:
        return "*" if tile in destinations else "$"
    if tile in destinations:
        return "."
    return "x" if tile in potholes else "-"


for y, row in enumerate(rows):
    print("".join(symbol_at((x, y)) for x in range(len(row))))
print()
print(status)
