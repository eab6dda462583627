#!/usr/bin/env python3
"""Installs LÖVE and OGRE, plays the same fountain in both and in Mote, and prints the ratios.

Each figure is nanoseconds of processor time for a particle and a frame, in the best of five rounds.
Mote's is an update and a collect; the peers' is their update alone.
"""
import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"


class Size(NamedTuple):
    particles: int
    instances: int

    def __str__(self) -> str:
        return f"{self.particles:,}" if self.instances == 1 else f"{self.instances:,} x {self.particles}"


class Cost(NamedTuple):
    live: float
    nanoseconds: float


SIZES = [Size(10_000, 1), Size(100_000, 1), Size(1_000_000, 1), Size(50, 2000)]


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True).stdout


def run_mote(name: str) -> Cost:
    report = output_of(BUILD / "mote_bench", f"--benchmark_filter=^{name}$", "--benchmark_format=json",
                       "--benchmark_repetitions=5", "--benchmark_min_time=0.15")
    rounds = [row for row in json.loads(report)["benchmarks"] if row["run_type"] == "iteration"]
    return Cost(rounds[0]["live"], min(row["per_particle"] for row in rounds) * 1e9)


def run_peer(*command: object) -> Cost:
    live, nanoseconds = output_of(*command).split()[-2:]
    return Cost(float(live), float(nanoseconds))


def measure(size: Size) -> dict[str, float]:
    arguments = f"{size.particles}/{size.instances}"
    fountains = {
        "LÖVE": run_peer("xvfb-run", "-a", "love", ROOT / "tests/bench/peers/love", *size),
        "Mote": run_mote(f"play/fountain/{arguments}"),
        "OGRE": run_peer(BUILD / "ogre_peer", *size),
    }
    for engine, cost in fountains.items():
        if abs(cost.live / (size.particles * size.instances) - 1) > 0.03:
            sys.exit(f"{engine} has {cost.live:.0f} particles alive, not {size}")
    column = {engine: cost.nanoseconds for engine, cost in fountains.items()}
    column["Plain copy"] = run_mote(f"plain_copy/{arguments}").nanoseconds
    column["LÖVE / Mote"] = column["LÖVE"] / column["Mote"]
    column["OGRE / Mote"] = column["OGRE"] / column["Mote"]
    column["Mote, heavy"] = run_mote(f"heavy/{arguments}").nanoseconds
    return column


def main() -> None:
    output_of(ROOT / "scripts/setup.sh", "build", "test", "peers")
    output_of(ROOT / "scripts/build.sh", "build", "mote_bench", "-DMOTE_TESTS=ON")
    output_of(ROOT / "scripts/build.sh", "build", "ogre_peer")
    columns = [measure(size) for size in SIZES]
    print(f"{'':12}" + "".join(f"{str(size):>12}" for size in SIZES))
    for row in columns[0]:
        print(f"{row:12}" + "".join(f"{column[row]:12.1f}" for column in columns))


if __name__ == "__main__":
    main()
