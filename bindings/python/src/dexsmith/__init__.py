"""Convert, validate and generate Pokémon Showdown teams, with Showdown's exact results.

>>> team = Team.parse("Garchomp||RockyHelmet|RoughSkin|Earthquake,Spikes|Jolly|,252,,,4,252|||||")
>>> Validator("gen9ou").validate(team)
[]
"""

from ._bulk import (
    BulkResult,
    count_usage,
    export_sheets,
    extract_teams,
    pack_canonical,
    tabulate_teams,
    validate_entries,
)
from ._data import generate_schema, import_data
from ._dex import Dex, list_formats, list_rules
from ._errors import DataError, DexsmithWarning, Error, FormatError, InputError, UnknownNameError, UsageError
from ._generate import generate_team, generate_teams
from ._hack_workflow import (
    check_hack,
    document_hack,
    export_species,
    export_trainers,
    import_species,
    import_trainers,
    unpack_species,
)
from ._native import VERSION, Problem
from ._records import Ability, Explanation, Format, FormeRequirements, Item, Move, Nature, Rule, Species
from ._repairer import Change, Fix, Options, RejectedOption, Repair, Repairer
from ._replay import build_replay, import_replay
from ._species import build_species, diff_species, export_mod
from ._team import Set, Team, convert_teams, convert_text
from ._validator import Validator, Verdict, learn, legal_formats

__version__ = VERSION

__all__ = [
    "Ability",
    "BulkResult",
    "Change",
    "DataError",
    "Dex",
    "DexsmithWarning",
    "Error",
    "Explanation",
    "Fix",
    "Format",
    "FormatError",
    "FormeRequirements",
    "InputError",
    "Item",
    "Move",
    "Nature",
    "Options",
    "Problem",
    "RejectedOption",
    "Repair",
    "Repairer",
    "Rule",
    "Set",
    "Species",
    "Team",
    "UnknownNameError",
    "UsageError",
    "Validator",
    "Verdict",
    "build_replay",
    "build_species",
    "check_hack",
    "convert_teams",
    "convert_text",
    "count_usage",
    "diff_species",
    "document_hack",
    "export_mod",
    "export_sheets",
    "export_species",
    "export_trainers",
    "extract_teams",
    "generate_schema",
    "generate_team",
    "generate_teams",
    "import_data",
    "import_replay",
    "import_species",
    "import_trainers",
    "learn",
    "legal_formats",
    "list_formats",
    "list_rules",
    "pack_canonical",
    "tabulate_teams",
    "unpack_species",
    "validate_entries",
]
