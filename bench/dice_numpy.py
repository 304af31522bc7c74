"""Plays games into a histogram with NumPy, for dice_test.go.

Each line of input names a form, a generator, a chunk size and a number of trials.
The answer is a line of JSON with the seconds taken and the count of each result.
"""
import json
import sys
import time

import numpy as np

# until(0.6%, pity=90, soft=74, step=6%): the chance of each try, in thousandths.
PITY, SOFT = 90, 74
THOUSANDTHS = np.minimum(1000, 6 + 60 * np.maximum(0, np.arange(1, PITY + 1) - SOFT + 1))
CHANCES = THOUSANDTHS / 1000


def dice(rng, players, counts):
    faces = rng.integers(1, 101, (10, players), dtype=np.uint16)
    counts += np.bincount(faces.sum(axis=0, dtype=np.uint16), minlength=len(counts))


def matrix(rng, players, counts):
    """Every player makes all 90 tries, and the first success counts."""
    wins = rng.integers(0, 1000, (players, PITY), dtype=np.uint16) < THOUSANDTHS.astype(np.uint16)
    counts += np.bincount(wins.argmax(axis=1) + 1, minlength=len(counts))


def try_by_try(successes):
    """Only those who still wait make each try. They are all alike, so they are only counted."""

    def play(rng, players, counts, first=1):
        for attempt in range(first, PITY):
            lucky = successes(rng, players, CHANCES[attempt - 1])
            counts[attempt] += lucky
            players -= lucky
        counts[PITY] += players

    return play


def with_floats(rng, players, chance):
    return np.count_nonzero(rng.random(players, dtype=np.float32) < np.float32(chance))


def with_bytes(rng, players, chance):
    """Eight tries from each raw word. Those that tie with the chance's first byte draw a float too."""
    first, rest = divmod(chance * 256, 1)
    tries = rng.bit_generator.random_raw(players // 8 + 1).view(np.uint8)[:players]
    return np.count_nonzero(tries < np.uint8(first)) + with_floats(rng, np.count_nonzero(tries == np.uint8(first)), rest)


def geometric(rng, players, counts):
    """Does not play the first 73 tries, but draws their wait from its known distribution."""
    waits = np.bincount(np.minimum(rng.geometric(CHANCES[0], players), SOFT), minlength=SOFT + 1)
    counts[:SOFT] += waits[:SOFT]
    try_by_try(with_bytes)(rng, waits[SOFT], counts, SOFT)


FORMS = {"dice": dice, "matrix": matrix, "floats": try_by_try(with_floats), "bytes": try_by_try(with_bytes), "geometric": geometric}

for line in sys.stdin:
    form, generator, chunk, trials = line.split()
    chunk, trials = int(chunk), int(trials)
    rng = np.random.Generator(getattr(np.random, generator)(1))
    start = time.perf_counter()
    counts = np.zeros(1001, np.int64)
    for done in range(0, trials, chunk):
        FORMS[form](rng, min(chunk, trials - done), counts)
    seconds = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "counts": counts.tolist(), "version": np.__version__}), flush=True)
