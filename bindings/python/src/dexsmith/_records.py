"""Response types. Pickles refer to them by this module's name."""

import re
from dataclasses import dataclass
from typing import Any

from ._native import Problem


def convert_keys(record: dict[str, Any]) -> dict[str, Any]:
    """Convert a record's keys from camel case to snake case."""
    return {re.sub("([A-Z])", r"_\1", key).lower(): value for key, value in record.items()}


@dataclass(frozen=True)
class Format:
    """A format. `refusal` says why it cannot be used, and `warning` why its results may differ from Showdown's."""

    id: str
    name: str
    section: str | None
    game: str
    game_type: str
    supplies_teams: bool
    refusal: str | None
    warning: str | None
    retired: bool = False


@dataclass(frozen=True)
class Rule:
    """A rule or ban, in the syntax of custom rules. `source` is the format or rule from which it is inherited."""

    text: str
    source: str | None


@dataclass(frozen=True)
class Species:
    """A species or forme in one game. `abilities` is keyed by slot: 0, 1, H and S.

    `gender` is its only gender, if it has just one. `nonstandard` says why it is not in the game, such as `Past`.
    """

    id: str
    name: str
    number: int
    base_species: str
    forme: str | None
    generation: int
    types: list[str]
    base_stats: dict[str, int]
    abilities: dict[str, str]
    gender: str | None
    kilograms: float
    egg_groups: list[str]
    prevo: str | None
    evos: list[str]
    tier: str | None
    doubles_tier: str | None
    nonstandard: str | None


@dataclass(frozen=True)
class Move:
    """A move in one game. `accuracy` is None if it never misses."""

    id: str
    name: str
    number: int
    generation: int
    type: str
    category: str
    base_power: int
    accuracy: int | None
    pp: int
    priority: int
    target: str
    flags: list[str]
    nonstandard: str | None


@dataclass(frozen=True)
class Item:
    """An item in one game. `mega_evolutions` maps each holder to its Mega Evolution.

    `forced_forme` is the forme that its holder takes, and `users` are the species that it is specific to.
    """

    id: str
    name: str
    number: int
    generation: int
    mega_evolutions: dict[str, str]
    forced_forme: str | None
    users: list[str]
    is_z_crystal: bool
    is_gem: bool
    is_ball: bool
    nonstandard: str | None


@dataclass(frozen=True)
class Ability:
    """An ability in one game. `rating` is Showdown's rating of its usefulness, from -1 to 5."""

    id: str
    name: str
    number: int
    generation: int
    rating: float
    nonstandard: str | None


@dataclass(frozen=True)
class Nature:
    """A nature. Its stats are keys such as `spe`, or None for a neutral nature."""

    id: str
    name: str
    increased_stat: str | None
    decreased_stat: str | None


@dataclass(frozen=True)
class FormeRequirements:
    """What a set needs in order to be in a forme: one of `items`, and each other field that is not None.

    For a forme that exists only in battle, `starting_formes` are the formes that can start the battle.
    """

    items: list[str]
    ability: str | None
    move: str | None
    tera_type: str | None
    starting_formes: list[str]


@dataclass(frozen=True)
class Explanation:
    """How a species can have some moves together, or why it cannot. It is truthy if it can.

    `ways` has one method for each learnable move, `demands` the constraints on the rest of the set, and `conflict` the
    moves that are each learnable but incompatible.
    """

    possible: bool
    summary: str
    ways: dict[str, str]
    demands: list[str]
    conflict: list[str]
    problems: list[Problem]
    warnings: list[Problem]

    def __bool__(self) -> bool:
        return self.possible
