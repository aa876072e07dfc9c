"""Exceptions and warnings."""

import warnings
from collections.abc import Iterable
from itertools import zip_longest

from ._native import Problem


class Error(Exception):
    """The base class of dexsmith's exceptions. `problems` lists the errors in the input."""

    def __init__(self, message: str, problems: Iterable[Problem] = ()) -> None:
        super().__init__(message)
        self.problems = list(problems)


class InputError(Error, ValueError):
    """A team, battle script, replay, formats file or checkout is invalid."""


class FormatError(Error, ValueError):
    """A format is unknown or not supported, or no team can be generated for it."""


class UnknownNameError(Error, LookupError):
    """The dex has no species or move with this name."""


class DataError(Error):
    """Game data cannot be used, or a file cannot be read or written."""


class UsageError(Error, ValueError):
    """An argument has an invalid value."""


class DexsmithWarning(UserWarning):
    """Part of the input was omitted or assumed. In a batch call, `team_index` identifies the team."""

    def __init__(self, problem: Problem, team_index: int | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.team_index = team_index

    def __str__(self) -> str:
        return str(self.problem) if self.team_index is None else f"team {self.team_index}: {self.problem}"


def emit_warnings(problems: list[Problem], team_indexes: Iterable[int] = (), *, depth: int = 1) -> None:
    """Attribute each warning to the user's line, which is `depth` frames above the caller."""
    if problems:
        for problem, team_index in zip_longest(problems, team_indexes):
            warnings.warn(DexsmithWarning(problem, team_index), stacklevel=depth + 2)
