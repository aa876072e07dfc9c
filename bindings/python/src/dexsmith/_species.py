"""Compiling, comparing and exporting the species of pokeplatinum checkouts."""

from collections.abc import Iterable
from typing import Literal

from . import _native
from ._errors import emit_warnings
from ._sources import Path, Sources


def build_species(
    checkout: Path,
    out_dir: Path | None = None,
    *,
    depfile: Path | None = None,
    tutors: Path | None = None,
    regional: Path | None = None,
    species_list: str | None = None,
    jobs: int | None = None,
) -> dict[str, bytes]:
    """Compile the species of a pokeplatinum checkout, and return each output by its name.

    With `out_dir`, the outputs that have changed are written there, and the inputs are listed in `depfile`.
    `tutors` and `regional` replace the checkout's files, and `species_list` is the value of the build's `SPECIES`
    variable. Raises InputError with every error.
    """
    outputs, warnings = _native.build_species(checkout, (out_dir, depfile, tutors, regional), species_list, jobs)
    emit_warnings(warnings)
    return dict(outputs)


def diff_species(
    old_checkout: Path,
    new_checkout: Path,
    to: Literal["markdown", "json", "html"] = "markdown",
    *,
    jobs: int | None = None,
    data: Path | None = None,
) -> str:
    """Return the list of changes between two checkouts."""
    workspace = Sources.from_arguments(data).open_workspace()
    text, warnings = _native.diff_species(workspace, old_checkout, new_checkout, to, jobs)
    emit_warnings(warnings)
    return text


def export_mod(
    checkout: Path,
    out_dir: Path,
    base_formats: str | Iterable[str] = "gen4ou",
    *,
    jobs: int | None = None,
    data: Path | None = None,
    formats: Path | None = None,
) -> list[str]:
    """Write a hack as a mod for a Showdown server, and return the names of the mod's formats.

    The mod is named after `out_dir`. Its formats use the rules of the Gen 4 formats `base_formats`.
    """
    workspace = Sources.from_arguments(data, formats).open_workspace()
    format_names, warnings = _native.export_mod(workspace, checkout, out_dir, base_formats, jobs)
    emit_warnings(warnings)
    return format_names
