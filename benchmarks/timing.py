"""What the benchmarks share: interleaved timing, a process's memory, and a line of output for each target."""

import re
import statistics
import time
from pathlib import Path


def medians(times, *works):
    """The median seconds of each piece of work. They take turns, so a busy machine slows them alike."""
    taken = [[] for _ in works]
    for _ in range(times):
        for work, samples in zip(works, taken, strict=True):
            start = time.perf_counter()
            work()
            samples.append(time.perf_counter() - start)
    return [statistics.median(samples) for samples in taken]


def megabytes(process):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1e3


def report(name, ours, baseline, target, unit="ms"):
    scale = 1000 if unit == "ms" else 1
    verdict = "met" if ours / baseline <= target else "MISSED"
    print(
        f"{name}: {ours * scale:.2f} / {baseline * scale:.2f} {unit} = {ours / baseline:.2f} "
        f"(target {target:.2f}, {verdict})",
        flush=True,
    )
