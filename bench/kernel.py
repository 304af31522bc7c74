"""Times an edited cell on the built-in kernel and on a peer, through Jupyter's own client.

Run by kernel_test.go as: kernel.py ROUNDS PEER, in a folder of the checkout, with the
kernel "dotcross" installed, and "gonb" too if PEER is GoNB. Prints the medians as JSON.
"""
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time

from jupyter_client.manager import start_new_kernel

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


class Kernel:
    def __init__(self, name):
        self.manager, self.client = start_new_kernel(kernel_name=name, stderr=subprocess.DEVNULL)
        self.run(SET_UP)
        self.run(IMPORTS)

    def run(self, code):
        """Returns the figures that the cell drew."""
        seen = []
        reply = self.client.execute_interactive(code, output_hook=seen.append, allow_stdin=False, timeout=900)
        assert reply["content"]["status"] == "ok", seen
        return [m["content"]["data"]["image/svg+xml"] for m in seen if m["msg_type"] == "display_data"]

    def draw(self, statements):
        (figure,) = self.run("%%\n" + statements)
        return figure

    def complete(self, statements):
        code = statements + "plots.Chase(result).Ti"
        assert "Title" in self.client.complete(code, reply=True, timeout=60)["content"]["matches"]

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


def main(rounds, peer_name):
    gonb = peer_name == "GoNB"
    ours, peer = Kernel("dotcross"), Kernel("gonb") if gonb else GoBuild()
    times = {"Ours": [], "Peer": [], "Completion": []}

    def timed(name, work, statements):
        start = time.perf_counter()
        result = work(statements)
        times[name].append(time.perf_counter() - start)
        return result

    try:
        for turn in range(rounds + 1):
            # A number that was never used before, so that no build cache holds this cell.
            statements = STATEMENTS % random.uniform(2, 3)
            sides = [("Ours", ours.draw), ("Peer", peer.draw)][:: 1 if turn % 2 else -1]
            first, second = (timed(name, draw, statements) for name, draw in sides)
            assert first == second, "the two drew different figures"
            timed("Completion", ours.complete, statements)
    finally:
        ours.close()
        peer.close()
    medians = {name: statistics.median(seconds[1:]) for name, seconds in times.items()}  # the first round warms up
    print(json.dumps(dict(medians, FirstCompletion=times["Completion"][0])))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
