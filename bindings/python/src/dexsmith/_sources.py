"""The paths of the game data that a call uses."""

import os
from typing import NamedTuple, TypeAlias

from . import _native
from ._errors import DataError, emit_warnings

Path: TypeAlias = str | os.PathLike[str]


def _resolve_path(path: Path | None) -> str | None:
    try:
        return None if path is None else os.path.abspath(path)
    except OSError as error:
        raise DataError(f"cannot resolve {path} against the working directory: {error}") from error


class Sources(NamedTuple):
    """Absolute paths, which keep their meaning in another process. Pickles refer to this class by name."""

    data: str | None
    formats: str | None
    hack: str | None

    @classmethod
    def from_arguments(
        cls, data: Path | None = None, formats: Path | None = None, hack: Path | None = None
    ) -> "Sources":
        """Resolve the paths. The default for `data` is DEXSMITH_DATA, then the data of `update-data`."""
        if data is None:
            data = os.environ.get("DEXSMITH_DATA") or None
        data_path = "builtin" if data == "builtin" else _resolve_path(data)
        return cls(data_path, _resolve_path(formats), _resolve_path(hack))

    def open_workspace(self, depth: int = 1) -> _native.Workspace:
        """Return the game data, which the extension module caches. `depth` is as for `emit_warnings`."""
        workspace = _native.Workspace(*self)
        emit_warnings(workspace.take_warnings(), depth=depth + 1)
        return workspace

    def format_arguments(self) -> str:
        """Return the keyword arguments for a repr."""
        return "".join(f", {name}={path!r}" for name, path in zip(self._fields, self, strict=True) if path)
