"""Random teams."""

import operator
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from . import _native
from ._errors import UsageError, emit_warnings
from ._sources import Path, Sources
from ._team import Team, TeamFormat, create_team

Seed: TypeAlias = int | str | Sequence[int]


def format_seed(seed: Seed | None) -> str | None:
    """Return the text of a seed."""
    if seed is None or isinstance(seed, str):
        return seed
    if isinstance(seed, bytes | bytearray | set | frozenset | dict):
        raise TypeError(f"`seed` must be an int, a str or a sequence of four ints, not {type(seed).__name__}")
    if isinstance(seed, Iterable):
        # A fifth element is enough to reject an endless iterator.
        parts = [operator.index(part) for part in islice(seed, 5)]
        if len(parts) != 4 or not all(0 <= part < 1 << 16 for part in parts):
            raise UsageError("a `seed` that is a sequence must have four integers from 0 to 65535")
        return ",".join(map(str, parts))
    number = operator.index(seed)
    if not 0 <= number < 1 << 64:
        raise UsageError("a `seed` that is one integer must be from 0 to 2**64 - 1")
    return f"gen5,{number:016x}"


def _create_generator(format: str, sources: Sources) -> _native.Generator:
    workspace = sources.open_workspace(depth=2)
    generator = _native.Generator(workspace, format)
    emit_warnings(workspace.take_warnings(), depth=2)
    return generator


def generate_team(
    format: str,
    seed: Seed | None = None,
    *,
    data: Path | None = None,
    formats: Path | None = None,
    hack: Path | None = None,
) -> Team:
    """Generate Showdown's team for a seed, or a legal team for a format such as OU.

    `seed` is one integer, four integers, or text such as `1,2,3,4` or `sodium,HEX`. The default is a random seed.
    """
    generator = _create_generator(format, Sources.from_arguments(data, formats, hack))
    return create_team(generator.generate_team(format_seed(seed)))


def generate_teams(
    format: str,
    count: int,
    seed: Seed | None = None,
    *,
    to: TeamFormat = "packed",
    jobs: int | None = None,
    data: Path | None = None,
    formats: Path | None = None,
    hack: Path | None = None,
) -> list[str]:
    """Generate the teams of `generate-team --count` as text, on all cores and without the GIL."""
    generator = _create_generator(format, Sources.from_arguments(data, formats, hack))
    return generator.generate_teams(format_seed(seed), count, to, jobs)
