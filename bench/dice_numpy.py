"""Rolls 10d100 into a histogram with NumPy, for dice_test.go.

Each line of input names a generator, a chunk size and a number of trials. The
answer is a line of JSON with the seconds taken and the count of each sum.
"""
import json
import sys
import time

import numpy as np

for line in sys.stdin:
    generator, chunk, trials = line.split()
    chunk, trials = int(chunk), int(trials)
    rng = np.random.Generator(getattr(np.random, generator)(1))
    start = time.perf_counter()
    counts = np.zeros(1001, np.int64)
    for first in range(0, trials, chunk):
        faces = rng.integers(1, 101, (10, min(chunk, trials - first)), dtype=np.uint16)
        counts += np.bincount(faces.sum(axis=0, dtype=np.uint16), minlength=1001)
    seconds = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "counts": counts.tolist(), "version": np.__version__}), flush=True)
