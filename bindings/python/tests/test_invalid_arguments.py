"""Every function raises only its documented exceptions, and enforces the limits."""

import contextlib
import enum
import inspect
import itertools
import os
import subprocess
import sys
from fractions import Fraction

import pytest
from conftest import LEGAL_TEAM, ROOT

import dexsmith
from dexsmith import Set, Team, Validator

DOCUMENTED_EXCEPTIONS = (TypeError, UnicodeEncodeError, dexsmith.Error)
HACK = ROOT / "examples/platinum"


def create_invalid_values():
    circular_list = []
    circular_list.append(circular_list)
    deep_dict = {}
    for _ in range(5000):
        deep_dict = {"battle": deep_dict}
    scalars = [None, True, -1, 0, 2**40, 2**70, -(10**5000), 1.5, float("nan"), Fraction(1, 2), b"Mew", object()]
    scalars += ["", "\0", "a\0b", "\ud800", "\udc80", "[" * 9999]
    containers = [{}, {1: circular_list}, {(1, 2): 3}, deep_dict, circular_list, set(), (), range(2**62)]
    return scalars + containers + [[value] * 4 for value in scalars] + [{"hp": value} for value in scalars]


def list_valid_calls():
    validator = Validator("gen9ou")
    dex = dexsmith.Dex("gen9ou")
    team = Team.parse(LEGAL_TEAM)
    script = (ROOT / "examples/battles/first.json").read_text("utf-8")
    return [
        (Team.parse, LEGAL_TEAM),
        (Team.parse_all, LEGAL_TEAM),
        (team.pack,),
        (team.export,),
        (team.to_json,),
        (team[0].export,),
        (Validator, "gen9ou"),
        (validator.validate, team),
        (validator.validate_many, [team]),
        (validator.judge, team),
        (dexsmith.Dex, "gen9ou"),
        (dex.species, "Mew"),
        (dex.move, "Surf"),
        (dex.allowed_moves, "Ditto"),
        (dexsmith.Problem, "code", "message"),
        (dexsmith.convert_teams, [team], "json"),
        (dexsmith.learn, "gen9ou", "Mew", ["Surf"]),
        (dexsmith.legal_formats, team),
        (dexsmith.generate_team, "gen9randombattle"),
        (dexsmith.generate_teams, "gen9randombattle", 1),
        (dexsmith.build_replay, script),
        (dexsmith.import_replay, dexsmith.build_replay(script, "log")),
        (dexsmith.build_species, HACK),
        (dexsmith.diff_species, HACK, HACK),
        (dexsmith.export_mod, HACK, "mod"),
        (dexsmith.generate_schema, "replay"),
        (dexsmith.list_rules, "gen9ou"),
        (dexsmith.convert_text, LEGAL_TEAM, "json"),
        (validator.validate_text, LEGAL_TEAM),
    ]


@pytest.mark.filterwarnings("ignore::dexsmith.DexsmithWarning")
def test_raises_documented_exceptions_for_each_parameter(tmp_path, monkeypatch):
    # Some of the invalid values are valid output directories.
    monkeypatch.chdir(tmp_path)
    invalid_values = create_invalid_values()
    for function, *arguments in list_valid_calls():
        signature = inspect.signature(function)
        valid_arguments = signature.bind(*arguments).arguments
        function(**valid_arguments)
        for parameter, value in itertools.product(signature.parameters, invalid_values):
            with contextlib.suppress(*DOCUMENTED_EXCEPTIONS):
                function(**valid_arguments | {parameter: value})
        for parameter in signature.parameters.keys() - {"strict"}:
            with pytest.raises(TypeError):
                function(**valid_arguments | {parameter: object()})


@pytest.mark.filterwarnings("ignore::dexsmith.DexsmithWarning")
def test_raises_documented_exceptions_for_each_set_field():
    validator = Validator("gen9ou")
    teams = [Team(value) for value in create_invalid_values()]
    for field_name, value in itertools.product(inspect.signature(Set).parameters, create_invalid_values()):
        teams.append(Team([Set(**{"species": "Mew", field_name: value})]))
    failure_count = 0
    for function, team in itertools.product([Team.pack, validator.validate, validator.judge], teams):
        try:
            function(team)
        except DOCUMENTED_EXCEPTIONS:
            failure_count += 1
    assert failure_count > len(teams)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: dexsmith.generate_teams("gen9ou", -1), "`count` must be an integer from 0 .* not -1"),
        (lambda: dexsmith.convert_teams([], "json", jobs=0), "`jobs` must be an integer from 1"),
        (lambda: dexsmith.convert_teams([], "xml"), "export, packed or json"),
        (lambda: dexsmith.generate_team("gen9ou", itertools.count()), "four integers"),
        (lambda: dexsmith.learn("gen9ou", "Mew", itertools.repeat("Surf")), "`moves` exceeds"),
    ],
)
def test_raises_usage_error_for_value_out_of_range(call, message):
    with pytest.raises(dexsmith.UsageError, match=message):
        call()


@pytest.mark.skipif(sys.platform == "win32", reason="the working directory cannot be deleted")
def test_raises_data_error_without_working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    os.rmdir(tmp_path)
    with pytest.raises(dexsmith.DataError, match="working directory"):
        dexsmith.Dex(data="data")


def test_accepts_string_enum_and_rejects_nested_list():
    names = enum.Enum("Names", {"HP": "hp", "SURF": "Surf"}, type=str)
    assert Team([Set("Mew", moves=(names.SURF,), evs={names.HP: 4})]).pack() == "Mew||||Surf||4,,,,,|||||"
    with pytest.raises(TypeError, match="`moves` must be a str, a number or a bool, not list"):
        Team([Set("Mew", moves=[["Surf"]])]).pack()


def test_enforces_limits():
    validator = Validator("gen9ou")
    functions = [dexsmith.legal_formats, lambda team: dexsmith.convert_teams([team], "json")]
    texts = ["x" * (2 << 20), "[" * 500_000, "]".join([LEGAL_TEAM] * 1001)]
    for team in [*texts, Team([Set("Mew")] * 1001), Team([Set("Mew", moves=["x" * 2**20] * 10**5)])]:
        for function in functions + ([Team.parse, Team.parse_all] if team in texts else [Team.pack, Team.export]):
            with pytest.raises(dexsmith.InputError) as raised:
                function(team)
            assert raised.value.problems[0].code == "over-limit"
        assert validator.validate(team)[0].code == validator.judge(team).problems[0].code == "over-limit"
    for function in [dexsmith.build_replay, dexsmith.import_replay]:
        for document in [" " * ((64 << 20) + 1), {"battle": [["x" * 2**20] * 1000] * 1000}]:
            with pytest.raises(dexsmith.InputError, match="64 MiB"):
                function(document)
    with pytest.raises(dexsmith.InputError, match=r"5,?000"):
        Validator("gen9ou@@@" + ",".join(["-Mew"] * 5001))
    with pytest.raises(dexsmith.InputError) as raised:
        Team([Set("Mew", level=2**70)]).pack()
    assert raised.value.problems[0].code == "bad-number"


@pytest.mark.skipif(sys.platform != "linux", reason="`ru_maxrss` is in KiB only on Linux")
@pytest.mark.parametrize(
    ("call", "exception_name"),
    [
        ("Team.parse_all((']'.join(['Mew|||||||||||'] * 1000) + '\\n') * 301)", "InputError"),
        ("convert_teams(itertools.repeat('🐸' + 'x' * 500_000 + '|Mew||||||||||'), 'packed')", "UsageError"),
    ],
)
def test_stops_below_one_gigabyte(call, exception_name):
    source = f"""
import itertools, resource
from dexsmith import *
try:
    {call}
except {exception_name}:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
    assert int(subprocess.check_output([sys.executable, "-c", source])) * 1024 < 10**9
