"""Building and importing replays."""

import json
from typing import Any, Literal

from . import _native
from ._errors import InputError, emit_warnings
from ._native import Problem
from ._sources import Path, Sources

_MAX_DOCUMENT_LENGTH = 64 << 20


def _create_input_error(code: str, message: str) -> InputError:
    return InputError(message, [Problem(code, message)])


def _serialize_document(parameter: str, document: str | dict[str, Any]) -> str:
    if isinstance(document, str):
        return document
    if not isinstance(document, dict):
        raise TypeError(f"`{parameter}` must be a str or a dict, not {type(document).__name__}")
    # Shared references can expand exponentially, so encoding stops at the limit. The default output is ASCII.
    encoded = bytearray()
    try:
        for chunk in json.JSONEncoder(indent=2).iterencode(document):
            encoded += chunk.encode()
            if len(encoded) > _MAX_DOCUMENT_LENGTH:
                break
    except (ValueError, RecursionError) as error:
        raise _create_input_error("bad-json", f"`{parameter}` cannot be serialized as JSON: {error}") from error
    if len(encoded) > _MAX_DOCUMENT_LENGTH:
        raise _create_input_error("over-limit", f"`{parameter}` exceeds {_MAX_DOCUMENT_LENGTH >> 20} MiB as JSON")
    return encoded.decode()


def build_replay(
    script: str | dict[str, Any],
    to: Literal["html", "log", "json", "text", "bbcode", "markdown", "script"] | None = None,
    *,
    offline: bool = False,
    turn: int | None = None,
    data: Path | None = None,
    hack: Path | None = None,
) -> str:
    """Compile a battle script, by default to a page. Raises InputError with every error.

    An `offline` page makes no network requests. `turn` selects the post for one turn; 0 is the start of the battle.
    """
    workspace = Sources.from_arguments(data, hack=hack).open_workspace()
    replay, warnings = _native.build_replay(workspace, _serialize_document("script", script), to, offline, turn)
    emit_warnings(warnings)
    return replay


def import_replay(replay: str | dict[str, Any], *, data: Path | None = None, hack: Path | None = None) -> str:
    """Convert a Showdown replay's log, JSON or page to the text of a battle script."""
    workspace = Sources.from_arguments(data, hack=hack).open_workspace()
    script, warnings = _native.import_replay(workspace, _serialize_document("replay", replay))
    emit_warnings(warnings)
    return script
