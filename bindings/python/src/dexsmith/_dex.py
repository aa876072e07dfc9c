"""Game data lookup, and computed stats."""

import json

from . import _native
from ._errors import emit_warnings
from ._records import Ability, Format, FormeRequirements, Item, Move, Nature, Rule, Species, convert_keys
from ._sources import Path, Sources
from ._team import STAT_KEYS, Set, Team, serialize_team


class Dex:
    """The data of a format's game, or of the current game if there is no format."""

    def __init__(
        self,
        format: str | None = None,
        *,
        data: Path | None = None,
        formats: Path | None = None,
        hack: Path | None = None,
    ) -> None:
        self.__setstate__((format, Sources.from_arguments(data, formats, hack)))

    def __getstate__(self) -> tuple[str | None, Sources]:
        return self._state

    def __setstate__(self, state: tuple[str | None, Sources]) -> None:
        self._state = state
        format, sources = state
        self._workspace = sources.open_workspace(depth=2)
        self._view = _native.DexView(self._workspace, format)
        emit_warnings(self._workspace.take_warnings(), depth=2)

    def __repr__(self) -> str:
        format, sources = self._state
        return f"Dex({format!r}{sources.format_arguments()})"

    @property
    def origin(self) -> str:
        """The version of Showdown that the data was extracted from."""
        return self._workspace.get_data_version()

    def species(self, name: str) -> Species:
        """Look up a species by its name, ID or alias. Raises UnknownNameError."""
        return Species(**convert_keys(json.loads(self._view.get_species(name))))

    def move(self, name: str) -> Move:
        """Look up a move by its name, ID or alias. Raises UnknownNameError."""
        return Move(**convert_keys(json.loads(self._view.get_move(name))))

    def get_item(self, name: str) -> Item:
        """Look up an item by its name, ID or alias. Raises UnknownNameError."""
        return Item(**convert_keys(json.loads(self._view.get_item(name))))

    def get_ability(self, name: str) -> Ability:
        """Look up an ability by its name, ID or alias. Raises UnknownNameError."""
        return Ability(**convert_keys(json.loads(self._view.get_ability(name))))

    def get_nature(self, name: str) -> Nature:
        """Look up a nature by its name, ID or alias. Raises UnknownNameError."""
        return Nature(**convert_keys(json.loads(self._view.get_nature(name))))

    def get_forme_requirements(self, name: str) -> FormeRequirements:
        """Look up the requirements of a forme by its name, ID or alias. Raises UnknownNameError."""
        return FormeRequirements(**convert_keys(json.loads(self._view.get_forme_requirements(name))))

    def compute_stats(self, member: Set) -> dict[str, int]:
        """Return the stats that a set has in battle, at the format's level. Raises UnknownNameError for its species."""
        return self._compute_stats(Team([member]))[0]

    def compute_team_stats(self, team: Team | str) -> list[dict[str, int]]:
        """Return the stats of each set. In Godly Gift, they depend on the rest of the team."""
        return self._compute_stats(team)

    def _compute_stats(self, team: Team | str) -> list[dict[str, int]]:
        team_stats, warnings = self._view.compute_stats(serialize_team(team), isinstance(team, str))
        emit_warnings(warnings, depth=2)
        return [dict(zip(STAT_KEYS, stats, strict=True)) for stats in team_stats]

    def allowed_species(self) -> list[str]:
        """Return the names of the species that the format allows. The format must not supply its teams."""
        return self._view.list_allowed_species()

    def allowed_moves(self, species: str | None = None) -> list[str]:
        """Return the names of the moves that the format allows, or only those that `species` can have."""
        return self._view.list_allowed_moves(species)


def list_formats(*, data: Path | None = None, formats: Path | None = None, hack: Path | None = None) -> list[Format]:
    """Return every format, in Showdown's order."""
    workspace = Sources.from_arguments(data, formats, hack).open_workspace()
    records = json.loads(workspace.list_formats())
    emit_warnings(workspace.take_warnings())
    return [Format(**convert_keys(record)) for record in records]


def list_rules(
    format: str, *, data: Path | None = None, formats: Path | None = None, hack: Path | None = None
) -> list[Rule]:
    """Return the rules and bans of a format, including the inherited ones."""
    workspace = Sources.from_arguments(data, formats, hack).open_workspace()
    records = json.loads(workspace.list_rules(format))
    emit_warnings(workspace.take_warnings())
    return [Rule(**record) for record in records]
