"""A recursive solution."""

import sys


def stand(floating: set[tuple[int, int]], row: int, col: int) -> None:
    floating.remove((row, col))
    for cell in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if cell in floating:
            stand(floating, *cell)


def main() -> None:
    sys.setrecursionlimit(20000)
    words = sys.stdin.read().split()
    rows, cols = int(words[0]), int(words[1])
    cave = {(r, c) for r in range(rows) for c in range(cols) if words[2 + r][c] == "x"}
    for turn, height in enumerate(words[3 + rows :]):
        row = rows - int(height)
        line = [col for col in range(cols) if (row, col) in cave]
        if not line:
            continue
        cave.remove((row, line[-(turn % 2)]))
        loose = set(cave)
        for col in range(cols):
            if (rows - 1, col) in loose:
                stand(loose, rows - 1, col)
        cave -= loose
        while loose and all(r + 1 < rows and (r + 1, c) not in cave for r, c in loose):
            loose = {(r + 1, c) for r, c in loose}
        cave |= loose
    for row in range(rows):
        print("".join(".x"[(row, col) in cave] for col in range(cols)))


main()
