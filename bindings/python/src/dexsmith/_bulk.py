"""The commands over many submissions, teams or replays."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict

from . import _native
from ._errors import emit_warnings
from ._native import Problem
from ._sources import Path, Sources

if TYPE_CHECKING:
    from typing_extensions import Unpack

BulkInput: TypeAlias = str | bytes | os.PathLike[str] | Sequence[Path]
"""The contents of one file as `str` or `bytes`; or a path object, or a list of paths, of files and directories."""

UsageCategory: TypeAlias = Literal["species", "item", "ability", "move", "tera-type", "teammate"]


class BulkOptions(TypedDict, total=False):
    """The command line's options of the same names."""

    team_field: str | None
    name_field: str | None
    keep_fields: str | Sequence[str]
    jobs: int | None
    data: Path | None
    formats: Path | None
    hack: Path | None


@dataclass(frozen=True)
class BulkResult:
    """The command line's output. An invalid team or file is counted and reported, and is not raised."""

    text: str
    team_count: int
    failure_count: int
    problems: list[Problem]


def _to_list(values: str | Sequence[str]) -> list[str]:
    return [values] if isinstance(values, str) else list(values)


def _run_bulk_command(command: dict[str, object], source: BulkInput, options: BulkOptions) -> BulkResult:
    if unknown_names := options.keys() - BulkOptions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown_names)!r}")
    sources = Sources.from_arguments(options.get("data"), options.get("formats"), options.get("hack"))
    workspace = sources.open_workspace(depth=2)
    records = {
        "teamField": options.get("team_field"),
        "nameField": options.get("name_field"),
        "keepFields": _to_list(options.get("keep_fields", ())),
    }
    contents = None
    paths: Sequence[Path] = []
    if isinstance(source, str | bytes):
        contents = source.encode() if isinstance(source, str) else source
    else:
        paths = [source] if isinstance(source, os.PathLike) else source
    text, team_count, failure_count, problems, warnings = _native.run_bulk_command(
        workspace, contents, paths, json.dumps(command | records), options.get("jobs")
    )
    emit_warnings(workspace.take_warnings() + warnings, depth=2)
    return BulkResult(text, team_count, failure_count, problems)


def validate_entries(
    format: str,
    source: BulkInput,
    *,
    sheet: bool = False,
    report_dir: Path | None = None,
    **options: "Unpack[BulkOptions]",
) -> BulkResult:
    """Return a JSON verdict line for each entry. `format` can be "auto" or "roster"."""
    directory = None if report_dir is None else os.fspath(report_dir)
    command = {"command": "validate-entries", "format": format, "sheet": sheet, "reportDir": directory}
    return _run_bulk_command(dict(command), source, options)


def export_sheets(
    source: BulkInput,
    to: Literal["text", "html"] = "text",
    *,
    format: str | None = None,
    closed: bool = False,
    language: str = "en",
    **options: "Unpack[BulkOptions]",
) -> BulkResult:
    """Return a team sheet for each entry, named after it."""
    command: dict[str, object] = {"command": "export-sheets", "format": format, "to": to, "closed": closed}
    command["language"] = language
    return _run_bulk_command(command, source, options)


def tabulate_teams(
    source: BulkInput,
    to: Literal["csv", "jsonl"] = "csv",
    *,
    format: str | None = None,
    **options: "Unpack[BulkOptions]",
) -> BulkResult:
    """Return a table with one row for each set."""
    return _run_bulk_command({"command": "tabulate-teams", "format": format, "to": to}, source, options)


def count_usage(
    source: BulkInput,
    to: Literal["markdown", "csv", "json", "html"] = "markdown",
    *,
    by: UsageCategory | Sequence[UsageCategory] = (),
    **options: "Unpack[BulkOptions]",
) -> BulkResult:
    """Return usage statistics. With no `by`, species are counted, each with a breakdown."""
    return _run_bulk_command({"command": "count-usage", "by": _to_list(by), "to": to}, source, options)


def pack_canonical(
    source: BulkInput, *, unique: bool = False, ids: bool = False, **options: "Unpack[BulkOptions]"
) -> BulkResult:
    """Return one packed line for each team, which is the same for teams that play alike."""
    return _run_bulk_command({"command": "pack-canonical", "unique": unique, "ids": ids}, source, options)


def extract_teams(
    source: BulkInput, to: Literal["export", "packed", "jsonl"] = "export", **options: "Unpack[BulkOptions]"
) -> BulkResult:
    """Return each player's team in each replay."""
    return _run_bulk_command({"command": "extract-teams", "to": to}, source, options)
