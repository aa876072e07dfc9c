"""Teams and their sets."""

import json
import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeAlias, overload

from ._errors import emit_warnings
from ._native import Converter, serialize_sets
from ._sources import Path, Sources

TeamFormat: TypeAlias = Literal["packed", "export", "json"]

STAT_KEYS = ("hp", "atk", "def", "spa", "spd", "spe")
# The parser rejects a team of this many sets, so further sets are not serialized.
_OVER_LIMIT_SET_COUNT = 1001


@dataclass(slots=True, repr=False)
class Set:
    """One Pokémon. Any field can be changed: only a validator checks names and numbers.

    `evs` and `ivs` have the keys hp, atk, def, spa, spd and spe. An omitted EV is 0, and an omitted IV is 31.
    """

    species: str
    nickname: str | None = None
    item: str | None = None
    ability: str | None = None
    moves: list[str] = field(default_factory=list)
    nature: str | None = None
    evs: dict[str, int] = field(default_factory=lambda: dict.fromkeys(STAT_KEYS, 0))
    ivs: dict[str, int] = field(default_factory=lambda: dict.fromkeys(STAT_KEYS, 31))
    gender: str | None = None
    shiny: bool = False
    level: int = 100
    happiness: int = 255
    ball: str | None = None
    hidden_power: str | None = None
    gigantamax: bool = False
    dynamax_level: int = 10
    tera_type: str | None = None
    # Pickles from release 0.1.0 assign this attribute.
    _slot = property(fset=lambda _set, _value: None)

    def export(self, *, data: Path | None = None, hack: Path | None = None) -> str:
        """Return the set as export text."""
        return _format_team(Team([self]), "export", data, hack).removesuffix("\n")

    def copy(self) -> "Set":
        """Return a copy that shares no list or dict with this set."""
        return replace(self, moves=self.moves[:], evs=self.evs.copy(), ivs=self.ivs.copy())

    def __hash__(self) -> int:
        """Hash the current values. A set must not be modified while it is a key."""
        return hash(tuple(map(_freeze_value, _get_json_values(self))))

    def __repr__(self) -> str:
        default_set = Set(self.species)
        changed_names = (name for name in _FIELD_NAMES if getattr(self, name) != getattr(default_set, name))
        return f"Set({self.species!r}{''.join(f', {name}={getattr(self, name)!r}' for name in changed_names)})"


def _freeze_value(value: object) -> object:
    if isinstance(value, dict):
        return frozenset(value.items())
    return tuple(value) if isinstance(value, list) else value


_FIELD_NAMES = [set_field.name for set_field in fields(Set)]
# In the order of `JSON_KEYS` in native/serialize_sets.rs.
_get_json_values = operator.attrgetter(
    *("nickname", "species", "item", "ability", "moves", "nature", "evs", "gender", "ivs", "shiny", "level"),
    *("happiness", "hidden_power", "ball", "gigantamax", "dynamax_level", "tera_type"),
)


@dataclass(slots=True, repr=False)
class Team:
    """A list of sets, with the name, folder and format from a backup."""

    sets: list[Set] = field(default_factory=list)
    name: str = ""
    folder: str = ""
    format: str = ""

    @staticmethod
    def parse(text: str, *, data: Path | None = None, hack: Path | None = None) -> "Team":
        """Parse one team from export text, packed text or JSON.

        Raises InputError with every error. Anything that is omitted or assumed gives a DexsmithWarning.
        """
        team, warnings = Sources.from_arguments(data, hack=hack).open_workspace().parse_team(text)
        emit_warnings(warnings)
        return create_team(team)

    @staticmethod
    def parse_all(text: str, *, data: Path | None = None, hack: Path | None = None) -> "list[Team]":
        """Parse every team in `text`, such as a teambuilder backup."""
        teams, warnings = Sources.from_arguments(data, hack=hack).open_workspace().parse_teams(text)
        emit_warnings(warnings)
        return [create_team(team) for team in teams]

    def pack(self, *, data: Path | None = None, hack: Path | None = None) -> str:
        """Return the team as packed text, which a server accepts."""
        return _format_team(self, "packed", data, hack)

    def export(self, *, data: Path | None = None, hack: Path | None = None) -> str:
        """Return the team as export text."""
        return _format_team(self, "export", data, hack)

    def to_json(self, *, data: Path | None = None, hack: Path | None = None) -> str:
        """Return the team as Showdown's JSON."""
        return _format_team(self, "json", data, hack)

    def copy(self) -> "Team":
        """Return a copy that shares no set with this team."""
        return replace(self, sets=[member.copy() for member in self.sets])

    def __hash__(self) -> int:
        """Hash the current values. A team must not be modified while it is a key."""
        return hash((*self.sets, self.name, self.folder, self.format))

    def __len__(self) -> int:
        return len(self.sets)

    def __iter__(self) -> Iterator[Set]:
        return iter(self.sets)

    def __getitem__(self, slot: int) -> Set:
        return self.sets[slot]

    def __setitem__(self, slot: int, member: Set) -> None:
        self.sets[slot] = member

    def __repr__(self) -> str:
        label = "".join(f" {part!r}" for part in (self.name, self.format) if part)
        species_names = ", ".join(str(getattr(member, "species", type(member).__name__)) for member in self.sets)
        return f"<Team{label}: {species_names or 'no sets'}>"


def create_team(arguments: tuple[list[tuple[Any, ...]], str, str, str]) -> Team:
    """Create a team from the values that the extension module returns."""
    sets, name, folder, format = arguments
    return Team([Set(*values) for values in sets], name, folder, format)


def serialize_team(team: Team | str) -> str:
    """Return text that the extension module parses."""
    if isinstance(team, str):
        return team
    if not isinstance(team, Team):
        raise TypeError(f"a team must be a Team or a str, not {type(team).__name__}")
    if not isinstance(team.sets, list | tuple):
        raise TypeError(f"`Team.sets` must be a list, not {type(team.sets).__name__}")
    sets = team.sets[:_OVER_LIMIT_SET_COUNT]
    for member in sets:
        if not isinstance(member, Set):
            raise TypeError(f"each element of `Team.sets` must be a Set, not {type(member).__name__}")
    return serialize_sets(list(map(_get_json_values, sets)))


def serialize_labeled_team(team: Team | str) -> str:
    """Like `serialize_team`, but keep the team's name, folder and format."""
    text = serialize_team(team)
    if isinstance(team, str):
        return text
    label = {"name": team.name, "folder": team.folder, "format": team.format}
    for key, value in label.items():
        if not isinstance(value, str):
            raise TypeError(f"`Team.{key}` must be a str, not {type(value).__name__}")
    return f'[{json.dumps(label, ensure_ascii=False).removesuffix("}")}, "data": {text}}}]'


def _format_team(team: Team, to: TeamFormat, data: Path | None, hack: Path | None) -> str:
    workspace = Sources.from_arguments(data, hack=hack).open_workspace(depth=2)
    text, warnings = Converter(workspace, to).convert_team(serialize_team(team))
    emit_warnings(warnings, depth=2)
    return text


def check_team_iterable(teams: Iterable[Team | str]) -> Iterable[Team | str]:
    """Reject one team, which is itself iterable, in place of an iterable of teams."""
    if isinstance(teams, str | Team):
        raise TypeError(f"`teams` must be an iterable of teams, such as a list, not one {type(teams).__name__}")
    return teams


@overload
def convert_teams(
    teams: Iterable[Team | str],
    to: TeamFormat,
    *,
    strict: Literal[True] = True,
    ids: bool = False,
    pretty: bool = False,
    backup: bool = False,
    sheet: bool = False,
    language: str = "en",
    jobs: int | None = None,
    data: Path | None = None,
    hack: Path | None = None,
) -> list[str]: ...
@overload
def convert_teams(
    teams: Iterable[Team | str],
    to: TeamFormat,
    *,
    strict: bool,
    ids: bool = False,
    pretty: bool = False,
    backup: bool = False,
    sheet: bool = False,
    language: str = "en",
    jobs: int | None = None,
    data: Path | None = None,
    hack: Path | None = None,
) -> list[str | None]: ...
def convert_teams(
    teams: Iterable[Team | str],
    to: TeamFormat,
    *,
    strict: bool = True,
    ids: bool = False,
    pretty: bool = False,
    backup: bool = False,
    sheet: bool = False,
    language: str = "en",
    jobs: int | None = None,
    data: Path | None = None,
    hack: Path | None = None,
) -> list[Any]:
    """Convert each team to `packed`, `export` or `json` text, on all cores and without the GIL.

    An invalid team raises InputError, or gives None if `strict` is false. `ids`, `pretty`, `backup`, `sheet` and
    `language` are the options of `pack-team`, `json-team` and `export-team`.
    """
    workspace = Sources.from_arguments(data, hack=hack).open_workspace()
    converter = Converter(workspace, to, ids, pretty, backup, sheet, language)
    serialize = serialize_labeled_team if backup or sheet else serialize_team
    outputs, warnings = converter.convert_teams(check_team_iterable(teams), serialize, bool(strict), jobs)
    emit_warnings(*warnings)
    return outputs


def convert_text(
    text: str | bytes,
    to: TeamFormat,
    *,
    lines: bool = False,
    ids: bool = False,
    pretty: bool = False,
    backup: bool = False,
    sheet: bool = False,
    language: str = "en",
    jobs: int | None = None,
    data: Path | None = None,
    hack: Path | None = None,
) -> str:
    """Return the output of `pack-team`, `export-team` or `json-team` for a text or file of any number of teams.

    An invalid team raises InputError. With `lines`, it gives an empty line and a DexsmithWarning instead.
    """
    workspace = Sources.from_arguments(data, hack=hack).open_workspace()
    converter = Converter(workspace, to, ids, pretty, backup, sheet, language)
    output, warnings = converter.convert_text(text, lines, jobs)
    emit_warnings(warnings)
    return output
