"""Checks gridfall's verdicts on sgu125 boards of side 6 to 30 against the CaDiCaL baseline.

Each board is a solvable one with a count or two changed, so that both verdicts are common.
"""

import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

BASELINE = Path(__file__).parent.parent / "baselines" / "sgu125_cadical.py"
SHAPES = [
    "values-3",
    "values-10",
    "hills-1",
    "hills-3",
    "ramp",
    "sawtooth",
    "waves",
    "cone",
    "spiral",
    "tiles",
]
BOARDS = 200


def run(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def main() -> None:
    gridfall, chance = sys.argv[1], random.Random(1)
    verdicts: Counter[bool] = Counter()
    for seed in range(BOARDS):
        side, shape = 6 + seed // 8, SHAPES[seed % len(SHAPES)]
        request = f"gen sgu125 --shape {shape} --size {side} --flaws {seed % 3} --seed {seed}"
        counts = [int(word) for word in run([gridfall, *request.split()]).split()[1:]]
        for _ in range(chance.randint(1, 3)):
            cell = chance.randrange(1, side - 1) * side + chance.randrange(1, side - 1)
            counts[cell] = min(4, abs(counts[cell] + chance.choice([-1, 1])))
        board = " ".join(map(str, [side, *counts]))
        ours = run([gridfall, "sgu125"], board).startswith("NO")
        theirs = run([sys.executable, str(BASELINE)], board).startswith("NO")
        if ours != theirs:
            sys.exit(f"the solvers disagree on this board:\n{board}")
        verdicts[ours] += 1
    print(f"both solvers find {verdicts[False]} boards solvable, and {verdicts[True]} not")
    if min(verdicts[False], verdicts[True]) < BOARDS // 5:
        sys.exit("one verdict is too rare for the check to mean much")


if __name__ == "__main__":
    main()
