"""Team repair, and the legal values of a field."""

import json
from dataclasses import dataclass
from typing import Literal, TypeAlias

from . import _native
from ._errors import emit_warnings
from ._generate import Seed, format_seed
from ._native import Problem
from ._records import convert_keys
from ._sources import Path, Sources
from ._team import Team, create_team, serialize_team

OptionField: TypeAlias = Literal["species", "item", "ability", "move", "nature", "tera-type"]


@dataclass(frozen=True)
class Change:
    """One changed field, with the `code` and `message` of its reason. `index` is that of a move in the input."""

    slot: int
    field: str
    index: int | None
    old: str | None
    new: str | None
    code: str
    message: str


@dataclass(frozen=True)
class Repair:
    """The result of a repair. It is truthy if `team` is a legal team; otherwise `problems` says why there is none."""

    legal: bool
    team: Team | None
    changes: list[Change]
    problems: list[Problem]

    def __bool__(self) -> bool:
        return self.legal


@dataclass(frozen=True)
class Fix:
    """An edit that resolves a problem. It is `safe` if the rules determine the new value."""

    field: str
    index: int | None
    new: str | None
    safe: bool
    description: str


@dataclass(frozen=True)
class RejectedOption:
    """A value, with the `code` and `message` of the problem that it adds."""

    name: str
    code: str
    message: str


@dataclass(frozen=True)
class Options:
    """The values of one field, in Showdown's order."""

    allowed: list[str]
    rejected: list[RejectedOption]


class Repairer:
    """Repairs and completes teams for one format, and lists the legal values of a field. No method changes its team.

    The arguments are those of `Validator`.
    """

    def __init__(
        self, format: str, *, data: Path | None = None, formats: Path | None = None, hack: Path | None = None
    ) -> None:
        self.__setstate__((format, Sources.from_arguments(data, formats, hack)))

    def __getstate__(self) -> tuple[str, Sources]:
        return self._state

    def __setstate__(self, state: tuple[str, Sources]) -> None:
        self._state = state
        format, sources = state
        workspace = sources.open_workspace(depth=2)
        self._repairer = _native.Repairer(workspace, format)
        emit_warnings(workspace.take_warnings(), depth=2)

    def __repr__(self) -> str:
        format, sources = self._state
        return f"Repairer({format!r}{sources.format_arguments()})"

    def fix_team(self, team: Team | str, *, complete: bool = False, seed: Seed | None = None) -> Repair:
        """Return a legal team that differs little from `team`, and each change with its reason.

        `complete` also fills in missing moves, abilities, items, natures, EVs and members. `seed` selects other values
        for them; the default is a constant.
        """
        (team_arguments, changes, problems), warnings = self._repairer.fix_team(
            serialize_team(team), isinstance(team, str), complete, format_seed(seed)
        )
        emit_warnings(warnings)
        repaired_team = None if team_arguments is None else create_team(team_arguments)
        if repaired_team is not None and isinstance(team, Team):
            repaired_team = Team(repaired_team.sets, team.name, team.folder, team.format)
        return Repair(not problems, repaired_team, [Change(**change) for change in json.loads(changes)], problems)

    def suggest_fixes(self, team: Team | str) -> list[tuple[Problem, Fix | None]]:
        """Return each problem with an edit that resolves it, unless it concerns the team or needs another species."""
        entries = json.loads(self._repairer.suggest_fixes(serialize_team(team), isinstance(team, str)))
        return [(Problem(**convert_keys(entry["problem"])), entry["fix"] and Fix(**entry["fix"])) for entry in entries]

    def list_options(
        self, team: Team | str, slot: int, field: OptionField, *, index: int | None = None, rejected: bool = False
    ) -> Options:
        """List the values of `field` in the set at `slot` that add no problem to `team`.

        A move is appended, or replaces the move at `index`. For the species, `slot` may be `len(team)`, a new set.
        `rejected` also lists each other value with its problem.
        """
        is_empty = isinstance(team, Team) and not team.sets
        response, warnings = self._repairer.list_options(
            "" if is_empty else serialize_team(team), is_empty or isinstance(team, str), slot, field, index, rejected
        )
        emit_warnings(warnings)
        options = json.loads(response)
        return Options(options["allowed"], [RejectedOption(**option) for option in options["rejected"]])
