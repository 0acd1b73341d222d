"""Prints the number of pieces in a gravity input, and the seconds OpenCV takes to label them."""

import statistics
import sys
import timeit
from pathlib import Path

import cv2
import numpy as np


def main() -> None:
    rows = Path(sys.argv[1]).read_bytes().split()[2:]
    cells = np.frombuffer(b"".join(rows), dtype=np.uint8).reshape(len(rows), -1)
    image = (cells == ord("#")).astype(np.uint8)
    labels = np.zeros(image.shape, dtype=np.int32)
    cv2.setNumThreads(1)

    def count_pieces() -> int:
        with_background, _ = cv2.connectedComponents(image, labels, connectivity=4)
        return with_background - 1

    print(count_pieces(), statistics.median(timeit.repeat(count_pieces, number=1, repeat=21)))


if __name__ == "__main__":
    main()
