"""Benchmarks the batch calls against the command line.

python scripts/speed.py DEXSMITH_BINARY TEAMS_FILE, where the file has one packed gen9ou team on each line.
"""

import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from pathlib import Path

import dexsmith

binary, file = sys.argv[1:]
teams = Path(file).read_text("utf-8").splitlines()
validator = dexsmith.Validator("gen9ou")


def measure_microseconds(function: Callable[[], object], count: int = len(teams)) -> float:
    """Return the best time per item, with the garbage collector enabled."""
    return min(timeit.repeat(function, "import gc; gc.enable()", number=1, repeat=5)) * 1e6 / count


def print_comparison(name: str, function: Callable[[], object], *args: str) -> None:
    """Print one comparison."""

    def run_command() -> None:
        if subprocess.run([binary, *args, "-o", Path(temporary_directory, "out")]).returncode > 1:
            sys.exit("the command failed")

    with tempfile.TemporaryDirectory() as temporary_directory:
        command_time = measure_microseconds(run_command)
    package_time = measure_microseconds(function)
    print(f"| {name} | {command_time:.2f} | {package_time:.2f} | {command_time / package_time:.2f} |")


print("| Batch call | Command | Package | Relative throughput |\n|---|--:|--:|--:|")
print_comparison(
    "`convert_teams` to export", lambda: dexsmith.convert_teams(teams, "export"), "export-team", "--lines", file
)
print_comparison(
    "`validate_many`", lambda: validator.validate_many(teams), "validate-team", "gen9ou", "--lines", "--json", file
)
generate = ["generate-team", "gen9randombattle", "--count", str(len(teams))]
print_comparison("`generate_teams`", lambda: dexsmith.generate_teams("gen9randombattle", len(teams)), *generate)

sample = teams[:2000]
parsed = [dexsmith.Team.parse(team) for team in sample]
single_calls: dict[str, Callable[[], object]] = {
    "`Team.parse`": lambda: [dexsmith.Team.parse(team) for team in sample],
    "`team.pack`": lambda: [team.pack() for team in parsed],
    "`validate` on text": lambda: [validator.validate(team) for team in sample],
    "`validate` on a `Team`": lambda: [validator.validate(team) for team in parsed],
    "`generate_team`": lambda: [dexsmith.generate_team("gen9randombattle") for _ in sample],
}
print("\n| Call | Microseconds |\n|---|--:|")
for name, function in single_calls.items():
    print(f"| {name} | {measure_microseconds(function, len(sample)):.1f} |")
