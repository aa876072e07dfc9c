import json

import numpy
import pytest
from conftest import LEGAL_TEAM, ROOT

import dexsmith
from dexsmith import Set, Team


@pytest.mark.filterwarnings("ignore::dexsmith.DexsmithWarning")
def test_round_trips_every_field():
    packed = "🐸 Pip|Slowbro|MadeUp|Regenerator|Scald,NoSuch|Bold|-4,,252,,4,|F|,0,,,,|S|50|70,Fire,DiveBall,G,3,Steel"
    team = Team.parse(packed)
    assert (team[0].nickname, team[0].ball, team[0].hidden_power, team[0].evs["hp"]) == (
        "🐸 Pip",
        "Dive Ball",
        "Fire",
        -4,
    )
    assert team.pack() == packed
    assert Team.parse(team.export()) == Team.parse(team.to_json()) == team
    assert json.loads(team.to_json())[0]["teraType"] == "Steel"


def test_sets_are_mutable():
    team = Team.parse("Ttar @ lefties\n- Crunch")
    team[0].moves.append("stoneedge")
    team[0].evs["atk"] = numpy.int64(252)
    team.sets.append(Set("Mew", ivs={"atk": 0}))
    assert team.pack() == "Tyranitar||Leftovers||Crunch,StoneEdge||,252,,,,|||||]Mew||||||||,0,,,,|||"
    assert team[1].export() == "Mew  \nIVs: 0 Atk  \n"
    with pytest.raises(AttributeError):
        team[0].move = "Surf"


def test_repr_omits_defaults():
    team = Team.parse("=== [gen9ou] Sand ===\nTtar @ lefties\n- Crunch\n\nMew\n- Surf")
    assert repr(team) == "<Team 'Sand' 'gen9ou': Tyranitar, Mew>"
    assert repr(team[0]) == "Set('Tyranitar', item='Leftovers', moves=['Crunch'])"


def test_raises_errors_and_warns_of_skipped_lines():
    with pytest.raises(ValueError, match=r"line 2: .*`fifty`") as raised:
        Team.parse("Mew\nLevel: fifty\nEVs: 4 Charm")
    assert [problem.code for problem in raised.value.problems] == ["bad-number", "bad-stat"]
    with pytest.warns(dexsmith.DexsmithWarning, match="OT: Red") as warnings:
        Team.parse("Mew\nOT: Red\n- Surf")
    assert (warnings[0].message.problem.code, warnings[0].filename) == ("skipped", __file__)


def test_parses_backup_labels():
    backup = (ROOT / "examples/backup.txt").read_text("utf-8")
    assert [(team.format, team.folder) for team in Team.parse_all(backup)] == [
        ("gen1ou", "Classics"),
        ("gen1ubers", ""),
    ]
    with pytest.raises(dexsmith.InputError, match="a second team"):
        Team.parse(backup)


@pytest.mark.parametrize("jobs", [1, 3])
def test_batch_preserves_order(jobs):
    teams = [f"N{number}|Mew||Synchronize|Surf|||||||" for number in range(40_000)]
    assert dexsmith.convert_teams(iter(teams), "packed", jobs=jobs) == teams
    teams[35_000] = "Mew||x"
    assert dexsmith.convert_teams(teams, "packed", strict=False, jobs=jobs).index(None) == 35_000
    with pytest.raises(dexsmith.InputError, match="team 35000: "):
        dexsmith.convert_teams(teams, "json", jobs=jobs)
    assert (
        dexsmith.convert_teams([Team.parse(LEGAL_TEAM), LEGAL_TEAM], "export") == [Team.parse(LEGAL_TEAM).export()] * 2
    )


def test_seed_forms_and_batches_agree():
    team = dexsmith.generate_team("gen9randombattle", (1, 2, 3, 4))
    assert (len(team), team[0].species, team[0].level) == (6, "Orthworm", 88)
    for seed in ("1,2,3,4", 0x0001_0002_0003_0004, numpy.array([1, 2, 3, 4]), numpy.int64(0x0001_0002_0003_0004)):
        assert dexsmith.generate_team("gen9randombattle", seed) == team
    assert dexsmith.generate_team("gen9randombattle") != dexsmith.generate_team("gen9randombattle")
    batch = dexsmith.generate_teams("gen9randombattle", 3000, "1,2,3,4")
    assert (batch[0], len(set(batch))) == (team.pack(), 3000)
    assert dexsmith.generate_teams("gen9randombattle", 3000, "1,2,3,4", jobs=1) == batch
    assert dexsmith.generate_teams("gen9randombattle", 1, "1,2,3,4", to="export") == [team.export()]
