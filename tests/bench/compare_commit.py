#!/usr/bin/env python3
"""Times whole frames in a commit and in the working tree, by turns, and prints the ratios.

Both are built alike, in build-compare/. Mesa's drawing is switched off, so only the processor's
work counts.
"""

import argparse
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
Figures = dict[str, float]


def git(*arguments: str) -> bytes:
    return subprocess.run(["git", "-C", ROOT, *arguments], check=True, stdout=subprocess.PIPE).stdout


def unpack(commit: str) -> Path:
    name = git("rev-parse", "--short=12", f"{commit}^{{commit}}").decode().strip()
    source = ROOT / "build-compare" / "source" / name
    if not source.exists():
        partial = source.with_suffix(".partial")
        partial.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x", "-C", partial], input=git("archive", name), check=True)
        partial.rename(source)
    return source


def build(source: Path, name: str) -> Path:
    subprocess.run([source / "scripts/setup.sh", "build", "test"], check=True, stdout=2)
    folder = ROOT / "build-compare" / name
    for step in (
        ["-S", ROOT / "tests/bench/commit", "-B", folder, "-G", "Ninja", f"-DMOTE_SOURCE={source}",
         "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=40"],
        ["--build", folder, "--parallel", str(os.cpu_count())],
    ):
        subprocess.run(["cmake", *step], check=True, stdout=2)
    return folder / "frames"


def measure(program: Path, scenes: str) -> dict[str, Figures]:
    output = subprocess.run(
        ["xvfb-run", "-a", program, "--benchmark_format=json", f"--benchmark_filter={scenes}"],
        env=os.environ | {"GALLIUM_NOOP": "1"}, check=True, stdout=subprocess.PIPE,
    ).stdout
    return {row["name"].split("/")[1]: row for row in json.loads(output)["benchmarks"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--scenes", default=".", help="a regular expression")
    parser.add_argument("--rounds", type=int, default=5, help="of which the best counts")
    options = parser.parse_args()
    source = unpack(options.commit)
    programs = [build(source, source.name), build(ROOT, "tree")]
    rounds = [[measure(program, options.scenes) for program in programs] for _ in range(options.rounds)]

    print("| Scene | Live | ms before, now | Times faster | Calls before, now | Bytes each before, now |")
    print("|---|---|---|---|---|---|")
    for scene in rounds[0][0]:
        old, new = (min((one[side][scene] for one in rounds), key=lambda row: row["real_time"]) for side in (0, 1))
        print(f"| {scene} | {new['live']:,.0f} | {old['real_time']:.2f}, {new['real_time']:.2f}"
              f" | {old['real_time'] / new['real_time']:.1f} | {old['calls']:,.0f}, {new['calls']:,.0f}"
              f" | {old['bytes_each']:.0f}, {new['bytes_each']:.0f} |")


if __name__ == "__main__":
    main()
