import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, final

__all__ = [
    "VERSION",
    "Converter",
    "DexView",
    "Generator",
    "Problem",
    "Repairer",
    "Validator",
    "Workspace",
    "build_replay",
    "build_species",
    "check_hack",
    "diff_species",
    "document_hack",
    "export_mod",
    "export_species",
    "export_trainers",
    "generate_schema",
    "import_data",
    "import_files",
    "import_replay",
    "run_bulk_command",
    "run_command_line",
    "serialize_sets",
]

_Path: TypeAlias = str | os.PathLike[str]
_TeamArguments: TypeAlias = tuple[list[tuple[Any, ...]], str, str, str]
_IndexedWarnings: TypeAlias = tuple[list[Problem], list[int]]

VERSION: str

@final
class Problem:
    """An error or a warning."""

    def __new__(
        cls,
        code: str,
        message: str,
        slot: int | None = None,
        hint: str | None = None,
        line: int | None = None,
        file: str | None = None,
        field: str | None = None,
        index: int | None = None,
        column: int | None = None,
        end_line: int | None = None,
        end_column: int | None = None,
        severity: str = "error",
    ) -> Problem: ...
    @property
    def code(self) -> str:
        """A code that is stable between releases, such as `banned-move`."""
    @property
    def message(self) -> str:
        """The description."""
    @property
    def slot(self) -> int | None:
        """The zero-based index of the set; None for the whole team."""
    @property
    def field(self) -> str | None:
        """The field of that set, such as `ability` or `tera-type`."""
    @property
    def index(self) -> int | None:
        """The zero-based index of the move, if `field` is `move`."""
    @property
    def hint(self) -> str | None:
        """A suggested fix."""
    @property
    def file(self) -> str | None:
        """The path of the input, if it has one."""
    @property
    def line(self) -> int | None:
        """The one-based line on which the source range starts, if the input was text."""
    @property
    def column(self) -> int | None:
        """The one-based column at which the source range starts."""
    @property
    def end_line(self) -> int | None:
        """The line on which the source range ends."""
    @property
    def end_column(self) -> int | None:
        """The column after the last character of the source range."""
    @property
    def severity(self) -> str:
        """`error` or `warning`."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Workspace:
    def __new__(cls, data: _Path | None, formats: _Path | None, hack: _Path | None) -> Workspace: ...
    def take_warnings(self) -> list[Problem]: ...
    def get_data_version(self) -> str: ...
    def parse_team(self, text: str) -> tuple[_TeamArguments, list[Problem]]: ...
    def parse_teams(self, text: str) -> tuple[list[_TeamArguments], list[Problem]]: ...
    def list_formats(self) -> str: ...
    def list_rules(self, format: str) -> str: ...
    def list_legal_formats(self, text: str, is_user_text: bool, is_sheet: bool) -> tuple[list[str], list[Problem]]: ...
    def explain_moves(self, format: str, species: str, moves: str | Iterable[str]) -> str: ...

@final
class Converter:
    def __new__(
        cls,
        workspace: Workspace,
        to: str,
        ids: bool = False,
        pretty: bool = False,
        backup: bool = False,
        sheet: bool = False,
        language: str = "en",
    ) -> Converter: ...
    def convert_team(self, json: str) -> tuple[str, list[Problem]]: ...
    def convert_teams(
        self, teams: Iterable[Any], serialize_team: Callable[[Any], str], is_strict: bool, jobs: int | None
    ) -> tuple[list[str | None], _IndexedWarnings]: ...
    def convert_text(self, text: str | bytes, lines: bool, jobs: int | None) -> tuple[str, list[Problem]]: ...

@final
class Validator:
    def __new__(cls, workspace: Workspace, format: str, is_sheet: bool) -> Validator: ...
    def uses_team_labels(self) -> bool: ...
    def get_format(self) -> str: ...
    def list_set_problems(self, text: str, is_user_text: bool) -> tuple[list[Problem], list[Problem]]: ...
    def list_problems(self, text: str, is_user_text: bool) -> tuple[list[Problem], list[Problem]]: ...
    def validate_team(
        self, text: str, is_user_text: bool
    ) -> tuple[_TeamArguments | None, list[Problem], list[Problem]]: ...
    def validate_teams(
        self, teams: Iterable[Any], serialize_team: Callable[[Any], str], jobs: int | None
    ) -> tuple[list[list[Problem]], _IndexedWarnings]: ...
    def validate_text(self, text: str | bytes, lines: bool, jobs: int | None) -> tuple[str, list[Problem]]: ...

@final
class Repairer:
    def __new__(cls, workspace: Workspace, format: str) -> Repairer: ...
    def fix_team(
        self, text: str, is_user_text: bool, complete: bool, seed: str | None
    ) -> tuple[tuple[_TeamArguments | None, str, list[Problem]], list[Problem]]: ...
    def suggest_fixes(self, text: str, is_user_text: bool) -> str: ...
    def list_options(
        self, text: str, is_user_text: bool, slot: int, field: str, index: int | None, includes_rejected: bool
    ) -> tuple[str, list[Problem]]: ...

@final
class Generator:
    def __new__(cls, workspace: Workspace, format: str) -> Generator: ...
    def generate_team(self, seed: str | None) -> _TeamArguments: ...
    def generate_teams(self, seed: str | None, count: int, to: str, jobs: int | None) -> list[str]: ...

@final
class DexView:
    def __new__(cls, workspace: Workspace, format: str | None) -> DexView: ...
    def get_species(self, name: str) -> str: ...
    def get_move(self, name: str) -> str: ...
    def get_item(self, name: str) -> str: ...
    def get_ability(self, name: str) -> str: ...
    def get_nature(self, name: str) -> str: ...
    def get_forme_requirements(self, name: str) -> str: ...
    def compute_stats(self, text: str, is_user_text: bool) -> tuple[list[list[int]], list[Problem]]: ...
    def list_allowed_species(self) -> list[str]: ...
    def list_allowed_moves(self, species: str | None) -> list[str]: ...

def build_replay(
    workspace: Workspace, script: str, to: str | None, offline: bool, turn: int | None
) -> tuple[str, list[Problem]]: ...
def run_bulk_command(
    workspace: Workspace, contents: bytes | None, paths: Sequence[_Path], request: str, jobs: int | None
) -> tuple[str, int, int, list[Problem], list[Problem]]: ...
def import_replay(workspace: Workspace, replay: str) -> tuple[str, list[Problem]]: ...
def build_species(
    checkout: _Path, paths: Sequence[_Path | None], species_list: str | None, jobs: int | None
) -> tuple[list[tuple[str, bytes]], list[Problem]]: ...
def diff_species(
    workspace: Workspace, old_checkout: _Path, new_checkout: _Path, to: str, jobs: int | None
) -> tuple[str, list[Problem]]: ...
def export_mod(
    workspace: Workspace, checkout: _Path, output_directory: _Path, base_formats: str | Iterable[str], jobs: int | None
) -> tuple[list[str], list[Problem]]: ...
def export_species(checkout: _Path, output_directory: _Path, jobs: int | None) -> tuple[list[str], list[Problem]]: ...
def import_files(
    workspace: Workspace, kind: str, checkout: _Path, inputs: Sequence[_Path], is_dry_run: bool, jobs: int | None
) -> tuple[list[str], list[Problem]]: ...
def check_hack(workspace: Workspace, checkout: _Path, base: _Path | None, jobs: int | None) -> list[Problem]: ...
def export_trainers(
    workspace: Workspace, checkout: _Path, names: str | Iterable[str], to: str, jobs: int | None
) -> tuple[str, list[Problem]]: ...
def document_hack(
    workspace: Workspace,
    checkout: _Path,
    output_directory: _Path,
    base: _Path | None,
    title: str | None,
    jobs: int | None,
) -> tuple[list[str], list[Problem]]: ...
def generate_schema(workspace: Workspace, kind: str, checkout: _Path | None) -> str: ...
def import_data(showdown_directory: _Path, output_directory: _Path) -> str: ...
def serialize_sets(sets: Sequence[tuple[Any, ...]]) -> str: ...
def run_command_line(arguments: Sequence[str]) -> int: ...
