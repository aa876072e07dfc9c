"""Team validation."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from . import _native
from ._errors import emit_warnings
from ._native import Problem
from ._records import Explanation, Format, convert_keys
from ._sources import Path, Sources
from ._team import Set, Team, check_team_iterable, create_team, serialize_labeled_team, serialize_team


@dataclass(frozen=True)
class Verdict:
    """The result of validation. It is truthy if the team is legal, and `team` is then what a battle receives."""

    legal: bool
    problems: list[Problem]
    warnings: list[Problem]
    team: Team | None

    def __bool__(self) -> bool:
        return self.legal


class Validator:
    """Validates teams for one format, which is an ID, name or alias, optionally with `@@@` rules.

    The format `auto` uses the format in each team's header, or its `Team.format`.

    With `sheet`, teams are open team sheets, which may omit EVs, IVs and natures. `data` is a directory written by
    `dexsmith import-data`, `formats` a TOML file of custom formats, and `hack` a pokeplatinum checkout. Raises
    FormatError if the format is unknown or not supported.
    """

    def __init__(
        self,
        format: str,
        *,
        sheet: bool = False,
        data: Path | None = None,
        formats: Path | None = None,
        hack: Path | None = None,
    ) -> None:
        self.__setstate__((format, sheet, Sources.from_arguments(data, formats, hack)))

    def __getstate__(self) -> tuple[str, bool, Sources]:
        return self._state

    def __setstate__(self, state: tuple[str, bool, Sources]) -> None:
        self._state = state
        format, sheet, sources = state
        workspace = sources.open_workspace(depth=2)
        self._validator = _native.Validator(workspace, format, sheet)
        self._serialize_team = serialize_labeled_team if self._validator.uses_team_labels() else serialize_team
        emit_warnings(workspace.take_warnings(), depth=2)

    def __repr__(self) -> str:
        format, sheet, sources = self._state
        return f"Validator({format!r}{', sheet=True' if sheet else ''}{sources.format_arguments()})"

    @property
    def format(self) -> Format:
        """The format."""
        return Format(**convert_keys(json.loads(self._validator.get_format())))

    def validate(self, team: Team | str) -> list[Problem]:
        """Return the team's problems, including parse errors. The list is empty if the team is legal."""
        problems, warnings = self._validator.list_problems(self._serialize_team(team), isinstance(team, str))
        emit_warnings(warnings)
        return problems

    def validate_set(self, member: Set | str) -> list[Problem]:
        """Return the problems of one set, without the team size and the team-wide clauses."""
        text = member if isinstance(member, str) else serialize_team(Team([member]))
        problems, warnings = self._validator.list_set_problems(text, isinstance(member, str))
        emit_warnings(warnings)
        return problems

    def validate_many(self, teams: Iterable[Team | str], *, jobs: int | None = None) -> list[list[Problem]]:
        """Return each team's problems, using all cores and without the GIL. Text is much faster than Team objects."""
        problem_lists, warnings = self._validator.validate_teams(check_team_iterable(teams), self._serialize_team, jobs)
        emit_warnings(*warnings)
        return problem_lists

    def validate_text(self, text: str | bytes, *, lines: bool = False, jobs: int | None = None) -> str:
        """Return the output of `validate-team --json` for a text or file of any number of teams."""
        output, warnings = self._validator.validate_text(text, lines, jobs)
        emit_warnings(warnings)
        return output

    def judge(self, team: Team | str) -> Verdict:
        """Return the problems, the warnings, and a legal team as a battle receives it."""
        team_arguments, problems, warnings = self._validator.validate_team(
            self._serialize_team(team), isinstance(team, str)
        )
        normalized_team = None if team_arguments is None else create_team(team_arguments)
        if normalized_team is not None and isinstance(team, Team):
            normalized_team = Team(normalized_team.sets, team.name, team.folder, team.format)
        return Verdict(not problems, problems, warnings, normalized_team)


def learn(
    format: str,
    species: str,
    moves: str | Iterable[str],
    *,
    data: Path | None = None,
    formats: Path | None = None,
    hack: Path | None = None,
) -> Explanation:
    """Explain how a species can have one move, or several together, or why it cannot."""
    workspace = Sources.from_arguments(data, formats, hack).open_workspace()
    response = json.loads(workspace.explain_moves(format, species, moves))
    emit_warnings(workspace.take_warnings())
    messages = {
        key: [Problem(**convert_keys(problem)) for problem in response[key]] for key in ("problems", "warnings")
    }
    return Explanation(**response | messages)


def legal_formats(
    team: Team | str,
    *,
    sheet: bool = False,
    data: Path | None = None,
    formats: Path | None = None,
    hack: Path | None = None,
) -> list[str]:
    """Return the IDs of the formats in which `team` is legal."""
    workspace = Sources.from_arguments(data, formats, hack).open_workspace()
    format_ids, warnings = workspace.list_legal_formats(serialize_team(team), isinstance(team, str), sheet)
    emit_warnings(workspace.take_warnings() + warnings)
    return format_ids
