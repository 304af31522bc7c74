"""Runs KERNELS built-in kernels at once, each through CELLS cells that no build cache has met.

Run by stress_loads_test.go as: stress_kernels.py KERNELS CELLS. Fails if a cell prints the
wrong thing or a kernel grows between an early cell and its last. Prints its figures as JSON.
"""
import asyncio
import glob
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time

from jupyter_client.manager import start_new_async_kernel

PATIENCE = 900  # seconds


def holdings(pid):
    with open(f"/proc/{pid}/status") as file:
        status = dict(line.split(":", 1) for line in file)
    children = 0
    for path in glob.glob(f"/proc/{pid}/task/*/children"):
        with open(path) as file:
            children += len(file.read().split())
    return {
        "MB": int(status["VmRSS"].split()[0]) / 1024,
        "fds": len(os.listdir(f"/proc/{pid}/fd")),
        "children": children,
        "temp-files": sum(len(files) for _, _, files in os.walk(tempfile.gettempdir())),
    }


async def run(client, turn):
    """Runs a cell that declares a function again and prints; every tenth then panics."""
    number, seen, fails = random.getrandbits(60), [], turn % 10 == 5
    code = f"func own() int {{ return {number} }}\n%%\nfmt.Println(own())\n" + ("panic(0)" if fails else "")
    start = time.perf_counter()
    reply = await client.execute_interactive(code, output_hook=seen.append, allow_stdin=False, timeout=PATIENCE)
    printed = "".join(m["content"]["text"] for m in seen if m["msg_type"] == "stream")
    assert printed.startswith(f"{number}\n") and reply["content"]["status"] == ("error" if fails else "ok"), seen
    return time.perf_counter() - start


async def student(manager, client, cells):
    seconds = []
    for turn in range(cells):
        seconds.append(await run(client, turn))
        if turn == cells // 10:
            early = holdings(manager.provisioner.pid)
    return seconds, early, holdings(manager.provisioner.pid)


async def main(kernels, cells):
    started = []
    try:
        for _ in range(kernels):  # in turn, since Jupyter may pick the same free port for two at once
            started.append(await start_new_async_kernel(PATIENCE, "dotcross", stderr=subprocess.DEVNULL))
        results = await asyncio.gather(*(student(*kernel, cells) for kernel in started))
    finally:
        for manager, client in started:
            client.stop_channels()
            await manager.shutdown_kernel()
    for _, early, late in results:
        assert late["fds"] <= early["fds"] + 2 and late["children"] <= early["children"], (early, late)
        assert late["MB"] <= early["MB"] + 20, (early, late)
        assert kernels > 1 or late["temp-files"] <= early["temp-files"] + 2, (early, late)
    seconds = [s for times, _, _ in results for s in times]
    figures = {"s/cell": statistics.median(seconds), "slowest-s": max(seconds)}
    for when, index in (("early", 1), ("late", 2)):
        for what in ("MB", "fds"):
            figures[f"{when}-{what}/kernel"] = max(result[index][what] for result in results)
    print(json.dumps(figures))


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]), int(sys.argv[2])))
