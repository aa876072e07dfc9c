import pytest
from conftest import LEGAL_TEAM

from dexsmith import Dex, FormeRequirements, Nature, Set, Team, UnknownNameError, Validator


def test_looks_up_items_abilities_and_natures():
    dex = Dex("gen7ou")
    assert dex.get_item("charizardite x").mega_evolutions == {"Charizard": "Charizard-Mega-X"}
    assert dex.get_ability("Libero").nonstandard == "Future"
    assert dex.get_nature("jolly") == Nature("jolly", "Jolly", "spe", "spa")
    with pytest.raises(UnknownNameError, match="Leftovers"):
        dex.get_item("Leftoverz")


def test_looks_up_forme_requirements():
    expected = FormeRequirements([], None, "Dragon Ascent", None, ["Rayquaza"])
    assert Dex().get_forme_requirements("Rayquaza-Mega") == expected
    assert Dex().get_forme_requirements("Ogerpon-Wellspring").items == ["Wellspring Mask"]


def test_computes_stats_at_the_level_of_the_format():
    garchomp = Set("Garchomp", nature="Jolly", evs={"spe": 252})
    assert Dex("gen9ou").compute_stats(garchomp)["spe"] == 333
    assert Dex("gen9vgc2025regi").compute_team_stats(Team([garchomp]))[0]["spe"] == 169
    with pytest.raises(UnknownNameError):
        Dex().compute_stats(Set("Garchmop"))


def test_validates_one_set_without_team_checks():
    validator = Validator("gen9vgc2025regi")
    team = Team.parse(LEGAL_TEAM)
    assert validator.validate(team)
    assert validator.validate_set(team[0]) == validator.validate_set(LEGAL_TEAM) == []
    team[0].moves.append("Spore")
    assert [problem.code for problem in validator.validate_set(team[0])] == ["cannot-learn"]


def test_copy_is_independent_and_has_the_same_hash():
    team = Team.parse(LEGAL_TEAM)
    copy = team.copy()
    copy[0].evs = dict(reversed(copy[0].evs.items()))
    assert len({team, copy}) == 1
    copy[0].moves.append("Surf")
    copy[0].ivs["atk"] = 0
    assert len({team, copy}) == 2
    assert team == Team.parse(LEGAL_TEAM)
