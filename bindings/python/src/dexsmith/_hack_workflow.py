"""Editing, checking and documenting a pokeplatinum checkout."""

import os
from collections.abc import Iterable
from typing import Literal

from . import _native
from ._errors import emit_warnings
from ._native import Problem
from ._sources import Path, Sources


def _list_paths(paths: Path | Iterable[Path]) -> list[Path]:
    return [paths] if isinstance(paths, (str, os.PathLike)) else list(paths)


def export_species(checkout: Path, out_dir: Path, *, jobs: int | None = None) -> list[str]:
    """Write a checkout's species as CSV tables, and return the tables' names."""
    names, warnings = _native.export_species(checkout, out_dir, jobs)
    emit_warnings(warnings)
    return names


def import_species(
    checkout: Path, tables: Path | Iterable[Path], *, check: bool = False, jobs: int | None = None
) -> list[str]:
    """Apply tables, or directories of them, and return the changed paths. With `check`, write nothing."""
    workspace = Sources.from_arguments(None).open_workspace()
    paths, warnings = _native.import_files(workspace, "tables", checkout, _list_paths(tables), check, jobs)
    emit_warnings(warnings)
    return paths


def unpack_species(checkout: Path, archive_dir: Path, *, check: bool = False, jobs: int | None = None) -> list[str]:
    """Apply built archives, and return the changed paths. With `check`, write nothing."""
    workspace = Sources.from_arguments(None).open_workspace()
    paths, warnings = _native.import_files(workspace, "archives", checkout, [archive_dir], check, jobs)
    emit_warnings(warnings)
    return paths


def import_trainers(
    checkout: Path,
    files: Path | Iterable[Path],
    *,
    check: bool = False,
    jobs: int | None = None,
    data: Path | None = None,
) -> list[str]:
    """Apply files of export text to the trainers, and return the changed paths. With `check`, write nothing."""
    workspace = Sources.from_arguments(data).open_workspace()
    paths, warnings = _native.import_files(workspace, "trainers", checkout, _list_paths(files), check, jobs)
    emit_warnings(warnings)
    return paths


def export_trainers(
    checkout: Path,
    names: str | Iterable[str] = (),
    to: Literal["export", "json", "calc"] = "export",
    *,
    jobs: int | None = None,
    data: Path | None = None,
) -> str:
    """Return the parties of the trainers `names`, or of all trainers, as the game builds them."""
    workspace = Sources.from_arguments(data).open_workspace()
    text, warnings = _native.export_trainers(workspace, checkout, names, to, jobs)
    emit_warnings(warnings)
    return text


def check_hack(
    checkout: Path, base: Path | None = None, *, jobs: int | None = None, data: Path | None = None
) -> list[Problem]:
    """Return the warnings about a checkout, except those that `base` also has. Raises InputError for errors."""
    return _native.check_hack(Sources.from_arguments(data).open_workspace(), checkout, base, jobs)


def document_hack(
    checkout: Path,
    out_dir: Path,
    base: Path | None = None,
    *,
    title: str | None = None,
    jobs: int | None = None,
    data: Path | None = None,
) -> list[str]:
    """Write a static site for a hack's players, and return the pages' names."""
    workspace = Sources.from_arguments(data).open_workspace()
    names, warnings = _native.document_hack(workspace, checkout, out_dir, base, title, jobs)
    emit_warnings(warnings)
    return names
