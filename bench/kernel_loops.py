"""A student's own loops, in Go and in Python, for kernel.py. Each leaves a number in "answer"."""
import dataclasses


@dataclasses.dataclass
class Loop:
    go: str
    python: str
    tolerance: float  # between Go's answer and Python's

    def cell(self):
        """Returns a cell that prints the seconds that the loop took, and its answer."""
        return f"begun := time.Now()\n{self.go}\nfmt.Println(time.Since(begun).Seconds(), answer)"

    def in_python(self):
        names = {}
        exec(self.python, names)
        return names["answer"]


LOOPS = {}

LOOPS["arithmetic"] = Loop(
    """
func checksum(n int) int {
	total := 0
	for i := range n {
		if i%3 == 0 {
			total += i * i % 7
		} else {
			total += i % 5
		}
	}
	return total
}
answer := checksum(3_000_000)
""",
    """
def checksum(n):
    total = 0
    for i in range(n):
        if i % 3 == 0:
            total += i * i % 7
        else:
            total += i % 5
    return total
answer = checksum(3_000_000)
""",
    tolerance=0,
)

# The same at the top of a cell, where the total is a variable that the notebook keeps.
LOOPS["top-level"] = Loop(
    """
answer := 0
for i := range 3_000_000 {
	if i%3 == 0 {
		answer += i * i % 7
	} else {
		answer += i % 5
	}
}
""",
    """
answer = 0
for i in range(3_000_000):
    if i % 3 == 0:
        answer += i * i % 7
    else:
        answer += i % 5
""",
    tolerance=0,
)

# The mean gap between a hunter and faster prey that runs in a circle.
LOOPS["chase"] = Loop(
    """
func meanGap(steps int) float64 {
	const dt = 1.0 / 60
	hunter, prey, total := mathkit.V2(0, 0), mathkit.V2(10, 0), 0.0
	for range steps {
		prey = prey.Add(prey.Perp().Scale(5 * dt / prey.Len()))
		gap := prey.Sub(hunter)
		distance := gap.Len()
		hunter = hunter.Add(gap.Scale(4 * dt / distance))
		total += distance
	}
	return total / float64(steps)
}
answer := meanGap(200_000)
""",
    """
import math
class Vec2:
    __slots__ = ("x", "y")
    def __init__(self, x, y): self.x, self.y = x, y
    def add(self, w): return Vec2(self.x + w.x, self.y + w.y)
    def sub(self, w): return Vec2(self.x - w.x, self.y - w.y)
    def scale(self, k): return Vec2(self.x * k, self.y * k)
    def perp(self): return Vec2(-self.y, self.x)
    def len(self): return math.hypot(self.x, self.y)
def mean_gap(steps):
    dt = 1 / 60
    hunter, prey, total = Vec2(0.0, 0.0), Vec2(10.0, 0.0), 0.0
    for _ in range(steps):
        prey = prey.add(prey.perp().scale(5 * dt / prey.len()))
        gap = prey.sub(hunter)
        distance = gap.len()
        hunter = hunter.add(gap.scale(4 * dt / distance))
        total += distance
    return total / steps
answer = mean_gap(200_000)
""",
    tolerance=1e-6,
)

# The mean number of kills until a drop of one in four. An experiment uses every core, and
# CPython one. They draw different numbers, so the tolerance is five standard errors of the
# difference between two means: the variance of one wait is (1 - p) / p² = 12.
LOOPS["trials"] = Loop(
    """
sample, err := prob.Experiment{Trials: 500_000, Seed: 1}.Run(func(r *rand.Rand) float64 {
	kills := 1
	for r.Float64() >= 0.25 {
		kills++
	}
	return float64(kills)
})
if err != nil {
	panic(err)
}
answer := sample.Mean()
""",
    """
import collections, random
def trial(r):
    kills = 1
    while r.random() >= 0.25:
        kills += 1
    return kills
r = random.Random(1)
counts = collections.Counter(trial(r) for _ in range(500_000))
answer = sum(kills * count for kills, count in counts.items()) / 500_000
""",
    tolerance=5 * (2 * 12 / 500_000) ** 0.5,
)
