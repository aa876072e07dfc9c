"""Importing game data and generating JSON Schemas."""

import json
from typing import Any, Literal

from . import _native
from ._records import convert_keys
from ._sources import Path, Sources


def generate_schema(
    kind: Literal["team", "species", "sprite", "replay"],
    checkout: Path | None = None,
    *,
    data: Path | None = None,
    hack: Path | None = None,
) -> str:
    """Return a JSON Schema as text. A species or sprite schema lists the constants and limits of `checkout`."""
    return _native.generate_schema(Sources.from_arguments(data, hack=hack).open_workspace(), kind, checkout)


def import_data(showdown_directory: Path, out_dir: Path) -> dict[str, Any]:
    """Extract game data from a built copy of Showdown, whose code is run with the `node` on PATH. Return a summary."""
    return convert_keys(json.loads(_native.import_data(showdown_directory, out_dir)))
