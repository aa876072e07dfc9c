import pickle
import runpy

import pytest
from conftest import ROOT

from dexsmith import Repairer, Set, Team, UsageError, Validator


def create_team():
    return Team([Set("Garchomp", ability="Rough Skin", moves=["Earthquke"], evs={"atk": 252})], name="Sand")


def test_fix_team_returns_new_legal_team_and_changes():
    team = create_team()
    repair = pickle.loads(pickle.dumps(Repairer("gen9ou"))).fix_team(team)
    assert (repair.team[0].moves, repair.team.name, team) == (["Earthquake"], "Sand", create_team())
    assert [(change.old, change.new, change.code) for change in repair.changes] == [
        ("Earthquke", "Earthquake", "unknown-move")
    ]


def test_fix_team_reports_rules_that_allow_no_team():
    repair = Repairer("gen9ou@@@-All Pokemon").fix_team(create_team())
    assert (bool(repair), repair.team, repair.problems[0].code) == (False, None, "no-legal-team")


def test_suggest_fixes_pairs_each_problem_with_edit():
    [(problem, fix)] = Repairer("gen9ou").suggest_fixes(create_team())
    assert (problem.code, fix.new, fix.safe) == ("unknown-move", "Earthquake", False)


def test_list_options_lists_allowed_and_rejected_values():
    repairer = Repairer("gen9ou")
    options = repairer.list_options(create_team(), 0, "ability", rejected=True)
    assert options.allowed == ["Rough Skin"]
    assert [option.code for option in options.rejected if option.name == "Sand Veil"] == ["banned-ability"]
    assert "Garchomp" in repairer.list_options(Team(), 0, "species").allowed
    with pytest.raises(UsageError, match="slot 1 is out of range"):
        repairer.list_options(create_team(), 1, "item")


@pytest.mark.parametrize("battle_format", ["gen9ou", "gen9vgc2024regg"])
def test_genetic_example_improves_fitness_with_legal_teams(battle_format):
    evolver = runpy.run_path(ROOT / "examples/genetic_teams.py")["TeamEvolver"](battle_format, seed=1)
    initial_fitness = max(map(evolver.compute_fitness, evolver.population))
    assert evolver.compute_fitness(evolver.evolve_team(5)) > initial_fitness
    assert not any(Validator(battle_format).validate_many(evolver.population))
