"""Measures the kernels through Jupyter's own client.

Run by kernel_test.go, in a folder of the checkout, with the kernels "dotcross-live" and
"dotcross" installed, and "gonb" too if PEER is GoNB. Prints its figures as JSON, by unit.

    kernel.py cell ROUNDS PEER     an edited cell that draws a chase
    kernel.py start ROUNDS PEER    from starting a kernel to its first chase
    kernel.py memory CELLS         the live kernel's memory after many such cells
    kernel.py loop ROUNDS NAME     a loop from kernel_loops.py, beside CPython
    kernel.py turns 0 PEER         for each line read, draws a chase at that speed, and prints the seconds and the figure
"""
import contextlib
import functools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time

from jupyter_client.manager import start_new_kernel

from kernel_loops import LOOPS

KERNELS = {"live": "dotcross-live", "compiled": "dotcross", "GoNB": "gonb"}

SET_UP = """!*rm -f go.work; go work init . "$(go -C "$GONB_DIR" list -m -f '{{.Dir}}' example.com/dotcross)"
%noautoget"""

IMPORTS = """import (
	"example.com/dotcross/display"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/plots"
)
"""

STATEMENTS = """result, err := chase.Simulate(chase.Setup{
	Hunter:         chase.Actor{Velocity: mathkit.V2(5, 0)},
	Prey:           chase.Actor{Position: mathkit.V2(10, 0), Velocity: mathkit.V2(0, %.9f)},
	HunterStrategy: chase.ByEstimate(5),
	Step:           0.2,
	Radius:         0.05,
})
if err != nil {
	panic(err)
}
display.Show(plots.Chase(result))
"""


def edited_chase():
    """Returns the statements with a number never used before, so that no cache holds them."""
    return STATEMENTS % random.uniform(2, 3)


class Kernel:
    def __init__(self, side):
        self.manager, self.client = start_new_kernel(900, KERNELS[side], stderr=subprocess.DEVNULL)
        try:
            self.run(SET_UP)
            self.run(IMPORTS)
        except BaseException:
            self.close()
            raise

    def run(self, code):
        """Returns the contents of the messages that the cell caused."""
        seen = []
        reply = self.client.execute_interactive(code, output_hook=seen.append, allow_stdin=False, timeout=900)
        assert reply["content"]["status"] == "ok", seen
        return [m["content"] for m in seen]

    def draw(self, statements):
        (figure,) = (c["data"]["image/svg+xml"] for c in self.run("%%\n" + statements) if "data" in c)
        return figure

    def printed(self, code):
        return "".join(c["text"] for c in self.run(code) if c.get("name") == "stdout")

    def complete(self, statements):
        code = statements + "plots.Chase(result).Ti"
        assert "Title" in self.client.complete(code, reply=True, timeout=60)["content"]["matches"]

    def resident(self):
        """Returns the resident megabytes of the kernel's process and of each of its descendants."""
        listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], encoding="ascii")
        rows = [[int(field) for field in line.split()] for line in listing.splitlines()]
        family = [self.manager.provisioner.pid]
        for member in family:
            family.extend(pid for pid, parent, _ in rows if parent == member)
        return [kilobytes / 1024 for pid, _, kilobytes in rows if pid in family]

    def close(self):
        self.client.stop_channels()
        self.manager.shutdown_kernel()


class GoBuild:
    """Builds and runs the same code as a plain program, which saves its figure."""

    def __init__(self):
        self.folder = tempfile.TemporaryDirectory()
        self.env = dict(os.environ, TMPDIR=self.folder.name, TMP=self.folder.name)

    def draw(self, statements):
        source, program = (os.path.join(self.folder.name, name) for name in ("main.go", "main.exe"))
        with open(source, "w") as file:
            file.write("package main\n%s\nfunc main() {\n%s}\n" % (IMPORTS, statements))
        subprocess.run(["go", "build", "-o", program, source], check=True)
        printed = subprocess.check_output([program], env=self.env, encoding="utf-8")
        with open(printed.rpartition("saved as ")[2].strip(), encoding="utf-8") as file:
            return file.read()

    def close(self):
        self.folder.cleanup()


def opened(side):
    return contextlib.closing(GoBuild() if side == "go-build" else Kernel(side))


def timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def take_turns(rounds, sides, new_task, check):
    """Returns each side's median time and the ratios of the times, by unit.

    In each round every side is given the same task, and returns its seconds and its result.
    A different side goes first each time, and an extra round at the start warms up.
    """
    names, times = list(sides), {name: [] for name in sides}
    for turn in range(rounds + 1):
        task, results, first = new_task(), {}, turn % len(names)
        for name in names[first:] + names[:first]:
            seconds, results[name] = sides[name](task)
            times[name].append(seconds)
        check(results)
    medians = {name: statistics.median(seconds[1:]) for name, seconds in times.items()}
    figures = {f"{name}-ms": 1000 * median for name, median in medians.items()}
    for i, name in enumerate(names):
        figures.update({f"{name}/{other}": medians[name] / medians[other] for other in names[i + 1 :]})
    return figures


def same_figure(results):
    for name, figure in results.items():
        assert figure == results["compiled"], f"{name} and compiled drew different figures"


def cell(rounds, peer):
    with opened("live") as live, opened("compiled") as compiled, opened(peer) as other:
        sides = {"live": live, "compiled": compiled, peer: other}
        draws = {name: functools.partial(timed, side.draw) for name, side in sides.items()}
        figures = take_turns(rounds, draws, edited_chase, same_figure)
        for name in ("live", "compiled"):
            first, *rest = (timed(sides[name].complete, edited_chase())[0] for _ in range(rounds + 1))
            figures[f"{name}-first-completion-ms"] = 1000 * first
            figures[f"{name}-completion-ms"] = 1000 * statistics.median(rest)
    return figures


def start(rounds, peer):
    """The times include the client's wait for a kernel to be ready, and Go's build cache is warm."""

    def first_figure(name, statements):
        begun = time.perf_counter()
        with opened(name) as side:
            figure = side.draw(statements)
            return time.perf_counter() - begun, figure

    sides = {name: functools.partial(first_figure, name) for name in ("live", "compiled", peer)}
    return take_turns(rounds, sides, edited_chase, same_figure)


def memory(cells):
    """Pages that the processes share are counted once for each, so the sums err on the high side."""
    seconds, tenth = [], max(cells // 10, 1)
    with opened("live") as live:
        for turn in range(1, cells + 1):
            seconds.append(timed(live.draw, edited_chase())[0])
            if turn == tenth:
                early = sum(live.resident())
        late = live.resident()
    return {
        "MB": sum(late),
        "processes": len(late),
        f"MB-after-{tenth}": early,
        "late/early-MB": sum(late) / early,
        "late/early-time": statistics.median(seconds[-tenth:]) / statistics.median(seconds[:tenth]),
    }


def loop(rounds, name):
    """Each side times the loop itself, so building and messages are left out."""
    program = LOOPS[name]

    def in_go(kernel, _):
        seconds, result = kernel.printed(program.cell()).split()
        return float(seconds), float(result)

    def check(results):
        assert abs(results["live"] - results["compiled"]) <= 1e-9 * abs(results["compiled"]), results
        assert abs(results["CPython"] - results["compiled"]) <= program.tolerance, results

    with opened("live") as live, opened("compiled") as compiled:
        sides = {
            "live": functools.partial(in_go, live),
            "compiled": functools.partial(in_go, compiled),
            "CPython": lambda _: timed(program.in_python),
        }
        return take_turns(rounds, sides, lambda: None, check)


def turns(_, peer):
    """Lets site_test.go take turns with the peer. The first line printed has the code that both run."""
    with opened(peer) as side:
        print(json.dumps({"Imports": IMPORTS, "Statements": STATEMENTS}), flush=True)
        for line in sys.stdin:
            seconds, figure = timed(side.draw, STATEMENTS % float(line))
            print(json.dumps({"Seconds": seconds, "Figure": figure}), flush=True)


if __name__ == "__main__":
    measure = {"cell": cell, "start": start, "memory": memory, "loop": loop, "turns": turns}[sys.argv[1]]
    print(json.dumps(measure(int(sys.argv[2]), *sys.argv[3:])))
