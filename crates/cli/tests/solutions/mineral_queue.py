"""A solution that searches from the hit with a queue. Tests put mistakes into it."""

import sys
from collections import deque

Cell = tuple[int, int]

words = sys.stdin.read().split()
rows, cols = int(words[0]), int(words[1])
cave = [list(word) for word in words[2 : 2 + rows]]
heights = [int(word) for word in words[3 + rows :]]
marked: set[Cell] = set()


def minerals_beside(row: int, col: int) -> list[Cell]:
    cells = [(row + 1, col), (row, col + 1), (row, col - 1), (row - 1, col)]
    return [(r, c) for r, c in cells if 0 <= r < rows and 0 <= c < cols and cave[r][c] == "x"]


def cluster_of(first: Cell) -> list[Cell]:
    cluster: list[Cell] = []
    queue = deque([first])
    marked.add(first)
    while queue:
        cell = queue.popleft()
        cluster.append(cell)
        fresh = [other for other in minerals_beside(*cell) if other not in marked]
        marked.update(fresh)
        queue.extend(fresh)
    return cluster


def is_free(row: int, col: int) -> bool:
    return row < rows and cave[row][col] == "."


def let_fall(cluster: list[Cell]) -> None:
    for row, col in cluster:
        cave[row][col] = "."
    drop = 1
    while all(is_free(row + drop + 1, col) for row, col in cluster):
        drop += 1
    for row, col in cluster:
        cave[row + drop][col] = "x"


def throw(row: int, from_left: bool) -> None:
    line = [col for col in range(cols) if cave[row][col] == "x"]
    if not line:
        return
    hit = line[0] if from_left else line[-1]
    cave[row][hit] = "."
    marked.clear()
    for first in minerals_beside(row, hit):
        if first not in marked:
            cluster = cluster_of(first)
            if all(r < rows - 1 for r, _ in cluster):
                let_fall(cluster)
                return


for turn, height in enumerate(heights):
    throw(rows - height, turn % 2 == 0)
print("\n".join("".join(line) for line in cave))
