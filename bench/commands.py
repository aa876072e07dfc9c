"""Times each command as a whole process on a small input, a large input and ten times the large input.

usage: python3 bench/commands.py DEXSMITH_BINARY [FILTER]

FILTER selects the commands that contain it. Requires GNU time.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import inputs

RUN_COUNT = 3


class Suite(NamedTuple):
    """Commands that share their inputs. Each takes its input as the last argument, and writes under `out`."""

    unit: str
    sizes: tuple[int, int, int]
    write_inputs: Callable[[str, int, Path], None]
    commands: list[str]


class Measurement(NamedTuple):
    """The minimum run time and the peak resident memory of a command."""

    milliseconds: float
    peak_megabytes: float


SUITES = [
    Suite(
        "teams",
        (1, 20_000, 200_000),
        inputs.write_teams,
        [
            "pack-team export",
            "pack-team json",
            "json-team packed",
            "export-team packed",
            "validate-team gen9ou --json packed",
            "validate-team gen1ou --json packed",
            "validate-team gen1ou packed",
            "validate-team auto backup",
            "generate-team gen9randombattle 1,2,3,4 --count={size}",
            "generate-team gen9randombattle sodium,01 --count={size}",
            "generate-team gen9ou 1,2,3,4 --count={size}",
        ],
    ),
    Suite("teams", (1, 100, 1000), inputs.write_teams, ["list-formats --team packed"]),
    Suite(
        "turns",
        (10, 1000, 10_000),
        inputs.write_battle,
        ["build-replay --to=log script", "build-replay script", "build-replay --to=text script", "import-replay log"],
    ),
    Suite(
        "species",
        (1, 500, 5000),
        inputs.write_checkouts,
        [
            "build-species -M out/depfile -o out new",
            "diff-species old new",
            "export-mod --out-dir out/mod new",
            "validate-team gen4ou team --hack new",
        ],
    ),
]


def measure_command(arguments: list[str], directory: Path) -> Measurement:
    """Run `arguments` in `directory` several times, each time with an empty `out` subdirectory."""
    output_path = directory / "out/output"
    expected_statuses = (0, 1) if "validate-team" in arguments else (0,)

    def measure_run(*wrapper_command: str) -> float:
        shutil.rmtree(directory / "out", ignore_errors=True)
        (directory / "out").mkdir()
        with output_path.open("wb") as output:
            start_time = time.perf_counter()
            process = subprocess.run([*wrapper_command, *arguments], cwd=directory, stdout=output, stderr=output)
            elapsed_seconds = time.perf_counter() - start_time
        if process.returncode not in expected_statuses:
            sys.exit(f"{arguments} exited with status {process.returncode}: {output_path.read_text()[:1000]}")
        return elapsed_seconds * 1000

    measure_run("time", "--quiet", "--format=%M", "--output=peak")
    peak_kilobytes = int((directory / "peak").read_text())
    return Measurement(min(measure_run() for _ in range(RUN_COUNT)), peak_kilobytes / 1024)


def measure_io_baseline(input_path: Path, directory: Path) -> float:
    """Return the minimum milliseconds to read `input_path` and write a copy of the files under `out`."""
    input_files = [path for path in (input_path, *input_path.rglob("*")) if path.is_file()]
    outputs = [path.read_bytes() for path in (directory / "out").rglob("*") if path.is_file()]

    def measure_run() -> float:
        with tempfile.TemporaryDirectory(dir=directory) as output_directory:
            start_time = time.perf_counter()
            for path in input_files:
                path.read_bytes()
            for index, contents in enumerate(outputs):
                Path(output_directory, str(index)).write_bytes(contents)
            return (time.perf_counter() - start_time) * 1000

    return min(measure_run() for _ in range(RUN_COUNT))


def benchmark_command(binary: str, command: str, suite: Suite, directories: dict[int, Path]) -> str:
    """Measure `command` at each input size of `suite`, and return its Markdown table row."""
    small, large, tenfold = (
        measure_command([binary, "--jobs=1", *command.format(size=size).split()], directory)
        for size, directory in directories.items()
    )
    large_directory = directories[suite.sizes[1]]
    io_milliseconds = measure_io_baseline(large_directory / command.split()[-1], large_directory)
    cells = [
        f"`{command.replace('={size}', '')}`",
        " / ".join(f"{size:,}" for size in suite.sizes) + f" {suite.unit}",
        f"{small.milliseconds:.1f}",
        f"{large.milliseconds:.0f}",
        f"{io_milliseconds:.1f}",
        f"{tenfold.milliseconds:.0f}",
        f"{large.peak_megabytes:.0f}, {tenfold.peak_megabytes:.0f}",
    ]
    return f"| {' | '.join(cells)} |"


def main(binary: str, command_filter: str = "") -> None:
    """Print a Markdown table with a row for each command that contains `command_filter`."""
    binary = str(Path(binary).resolve())
    print("| Command | Sizes | Small, ms | Large, ms | Large, I/O only, ms | 10x large, ms | Peak MB |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for suite in SUITES:
        commands = [command for command in suite.commands if command_filter in command]
        if not commands:
            continue
        with tempfile.TemporaryDirectory() as temporary_directory:
            directories = {size: Path(temporary_directory, str(size)) for size in suite.sizes}
            for size, directory in directories.items():
                directory.mkdir()
                suite.write_inputs(binary, size, directory)
            for command in commands:
                print(benchmark_command(binary, command, suite, directories), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
